import pytest

from cart.core.geometry import Point
from cart.machine import sound_banks
from cart.machine.sound_banks import catalogue, title_of, titles
from cart.shell.catalogue import GAMES
from cart.shell.menu import GameMenu
from cart.shell.sound_test import LONGEST_TITLE
from tests.rig import Rig


def sound_test(**options):
    return Rig(**options).do("key space", "key t")


def test_it_plays_everything_and_shows_its_title():
    rig, heard = sound_test(), set()
    for _ in range(len(GAMES) + 2):
        for _ in rig.top.chooser.choices:
            heard.add(name := rig.do("key down", "key enter").heard[-1])
            assert title_of(name)[:LONGEST_TITLE] in rig.text
        rig.do("key right")
    assert heard == set(catalogue())


def test_every_title_fits_and_has_a_sound():
    assert set(titles()) <= set(catalogue())
    assert max(map(len, titles().values())) <= LONGEST_TITLE


def test_a_sound_with_no_title_comes_last_under_its_own_name(monkeypatch):
    fewer = {name: title for name, title in titles().items() if name != "poker/take-back"}
    monkeypatch.setattr(sound_banks, "titles", lambda: fewer)
    assert title_of("poker/take-back") == "Take back"
    assert catalogue().index("poker/take-back") > catalogue().index("pool/sure")


def test_clicks_choose_a_list_play_a_sound_stop_it_and_leave():
    rig = sound_test().click(Point(120, 36)).click(Point(200, 62))
    assert (rig.heard[-1], "YM2149 C" in rig.text) == ("roulette/jackpot", True)
    assert "Hz" in rig.text
    assert "Hz" not in rig.click(Point(140, 192)).do("wait 3").text
    assert isinstance(rig.click(Point(280, 192)).top, GameMenu)


@pytest.mark.parametrize("monitor", ["color", "amber"])
def test_the_scope_shows_the_note_that_sounds_and_then_rests(monitor):
    rig = sound_test(monitor=monitor).do(*["key down"] * 3)
    assert "PC speaker" in rig.text
    assert "G5  800 Hz" in rig.do("key enter", "wait 3").text  # BASIC's BEEP
    assert "Hz" not in rig.do("wait 20").text


def test_the_scopes_move_with_the_music_and_are_the_same_in_every_run():
    def glasses(frames):
        rig = sound_test().do("key down", "key enter", f"wait {frames}")
        rig.console.draw()
        return [bytes(rig.top.screen.pixels[320 * y + 163 : 320 * y + 300]) for y in range(48, 168)]

    assert glasses(30) == glasses(30) != glasses(60)


def test_with_the_sound_off_it_says_so_and_the_scopes_lie_flat():
    text = sound_test(mute=True).do("key enter", "wait 9").text
    assert "Sound is off: F10" in text
    assert "Hz" not in text


def test_it_plays_music_even_with_the_music_off_and_says_what_is_playing():
    rig = sound_test().do("touch on")
    rig.console.sound.music = False
    assert "Hz" in rig.do("key enter", "wait 3").text
    heading, text, *_ = rig.top.describe()
    assert heading == "Sound test: the cartridge" and "silent switch" in text
    assert text.startswith("Playing Insert Disk One.")
    assert rig.do("key s", "wait 3").top.describe().text.startswith("Choose a sound.")


def test_a_voice_draws_its_own_wave():
    rig = sound_test().do("key left")
    flat = rig.picture()
    assert rig.do("key enter", "wait 12").picture()[0] != flat[0] and "8-bit sample" in rig.text
