import pytest

from cart.core.geometry import Point
from cart.shell.gem.desktop import DRIVE, Desktop
from cart.shell.gem.window import closer_of
from cart.shell.menu import GameMenu
from tests.rig import Rig


def icon(rig, name):
    return next(area.centre for choice, area in rig.top.chooser.visible() if choice.value == name)


def double_click(rig, name, gap=5):
    at = icon(rig, name)
    return rig.click(at).do(f"wait {gap}").click(at).do("wait 20")


def test_the_window_opens_moves_and_closes():
    rig = double_click(Rig("gem"), DRIVE)
    before = icon(rig, "ROULETTE.PRG")
    rig.do("move 400 60", "down left", "move 360 100", "up left", "move 0 0")
    assert icon(rig, "ROULETTE.PRG") == Point(before.x - 20, before.y + 20)
    assert "ROULETTE.PRG" not in rig.click(closer_of(rig.top.window).centre).text


def test_two_slow_clicks_open_nothing_but_two_slow_taps_do():
    assert "items" not in double_click(Rig("gem"), DRIVE, gap=60).text
    assert "items" in double_click(Rig("gem").do("touch on"), DRIVE, gap=60).text


@pytest.mark.parametrize(
    ("file", "leaving"), [("ROULETTE.PRG", ["esc", "l"]), ("STUSPOOL.PRG", ["f12"])]
)
def test_a_program_loads_with_the_bee_and_quits_to_the_desktop(file, leaving):
    rig = double_click(double_click(Rig("gem"), DRIVE), file)
    assert rig.text.strip() == file and not rig.top.shows_arrow
    assert rig.do("wait 60").console.program
    assert isinstance(rig.do(*(f"key {key}" for key in leaving)).top, Desktop)


def test_keys_alone_show_a_document_and_a_placard_and_leave():
    rig = Rig("gem").do("key enter", "wait 20", *["key right"] * 4, "key enter")
    assert "STUSPOOL.DOC" in rig.text and "lag" in rig.text
    assert "Laser C" in rig.do("key esc", "key d", "key down", "key enter").text
    assert isinstance(rig.do("key esc", "key f", "key up", "key enter").top, GameMenu)
