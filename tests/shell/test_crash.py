import pytest

from cart import launch
from cart.core.assets import AssetError
from cart.core.events import Key
from cart.machine.modes import EGA_TEXT, ST_LOW
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
from tests.rig import SAMPLES, Rig


def fail(*_):
    raise ZeroDivisionError("a planted fault")


@pytest.mark.parametrize("part", ["tick", "draw", "on_key"])
@pytest.mark.parametrize(("game", "mode"), [("roulette", ST_LOW), ("poker", EGA_TEXT)])
def test_a_crash_keeps_the_saves_writes_a_report_and_ends_in_the_menu(game, mode, part):
    rig = Rig(game, drive=Drive(SAMPLES))
    rig.cartridge.survives_crashes = True
    setattr(rig.top, part, fail)
    rig.cartridge.update([Key("f4")])
    rig.cartridge.draw()
    assert rig.top.screen.mode is mode
    assert "CRASH.TXT" in rig.text
    assert b"in fail\n" in rig.drive.handed_out["CRASH.TXT"]
    assert rig.drive.files == SAMPLES
    assert isinstance(rig.do("key enter").top, GameMenu)


def test_without_a_window_a_crash_is_loud():
    rig = Rig("roulette")
    rig.top.tick = fail
    with pytest.raises(ZeroDivisionError):
        rig.do("wait 1")


def test_a_mistake_in_a_games_asset_is_one_line_and_no_traceback(monkeypatch, capsys):
    line = "palettes/pool.pyxpal, line 3: the ST cannot show FF8000; its nearest is EE8800"

    def load(name):
        raise AssetError(line)

    rig = Rig().do("key space")
    rig.cartridge.survives_crashes = True
    monkeypatch.setattr("cart.games.pool.screens.session.Bitmap", lambda _, name: load(name))
    assert line in rig.do("key 3").top.describe().text and not rig.drive.handed_out
    assert capsys.readouterr().out == f"floppy89: {line}\n"


def test_a_mistake_that_stops_main_py_from_starting_is_one_line(monkeypatch, capsys):
    def start(*_):
        raise AssetError("palettes/shell.pyxpal, line 3: no")

    monkeypatch.setattr(launch, "play_in_window", start)
    with pytest.raises(SystemExit):
        launch.play_packaged()
    assert capsys.readouterr().err == "floppy89: palettes/shell.pyxpal, line 3: no\n"
