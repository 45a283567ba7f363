import re
import struct

import pytest

from cart.core.geometry import Point
from cart.core.options import Options
from cart.games.poker.screens.layout import KEY_BAR
from cart.games.roulette.screens.layout import HELP_KEY
from cart.launch import Run, prepare
from cart.machine.fonts import font
from cart.shell.catalogue import GAMES, game_called
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
from tests.rig import SAMPLES, Rig

# For each game: the way to a first move, the save that it makes, and what that then holds.
FIRST_MOVES = {
    "poker": (
        ["key space", "type 13", "key enter"],
        "1POKER.SAV",
        lambda saved: saved["hand"]["boxes"] == [13],
    ),
    "roulette": (
        ["key 2", "click 320 200", "key s"],
        "ROULETTE.SAV",
        lambda saved: saved["wagered"] == 5,
    ),
    "pool": (
        ["key c", "key 1", "key 9", "click 120 230", "slider 80 release", "key f", "wait 300"],
        "POOL.SAV",
        lambda saved: saved["game"]["position"]["strokes"] == 1,
    ),
    "world": (
        ["type BOB", *["key enter"] * 5, "type Atlantis, Oz", "key enter"],
        "BOB.WNG",
        lambda saved: saved["scores"]["today"][0]["attempts"] == 1,
    ),
}


def menu():
    return Rig().do("key space")


def test_the_boot_counts_memory_and_ends_within_two_seconds():
    rig = Rig().do("wait 60")
    assert "640 KB OK" in rig.text and rig.heard == ["pc/post", "pc/drive"]
    assert isinstance(rig.do("wait 60").top, GameMenu)


@pytest.mark.parametrize("line", ["key 1", "key esc", "click 320 120"])
def test_any_input_skips_the_boot_and_does_nothing_else(line):
    assert isinstance(Rig().do(line).top, GameMenu)


def test_the_menu_lists_the_games_that_exist():
    text = Rig().do("key space").text
    assert all(game.title in text for game in GAMES) and all(it.line in text for it in GAMES[1:])


@pytest.mark.parametrize("number", range(1, len(GAMES) + 1))
def test_a_game_starts_has_help_and_is_left_through_esc(number):
    rig = Rig().do("key space", f"key {number}")
    first = rig.top
    assert type(first) is type(Rig(GAMES[number - 1].name).top)
    for key in ("f1", "f2"):
        assert rig.do(f"key {key}").top is not first
        assert rig.do("key esc").top is first
    assert isinstance(rig.do("key esc", "key l").top, GameMenu)


def test_monitor_and_sound_are_remembered_but_flags_are_not():
    rig = Rig().do("key space", "key f9", "key f9", "key f10", "key shift+f9")
    assert rig.drive.files == {"FLOPPY89.CFG": SAMPLES["FLOPPY89.CFG"]}
    assert Rig(drive=rig.drive, monitor="white").do("wait 1").console.monitor == "white"
    again = Rig(drive=rig.drive).console
    assert (again.monitor, again.sound.muted, again.picture) == ("amber", True, "sharp")


@pytest.mark.parametrize("game", FIRST_MOVES)
def test_bad_saves_give_a_message_and_a_working_game(game):
    rig = Rig(game, drive=Drive(dict.fromkeys([*SAMPLES, "BOB.WNG"], b'{"format": '))).do("wait 2")
    assert "cannot be read" in rig.text
    lines, name, made = FIRST_MOVES[game]
    for line in lines:
        rig.do(line, "wait 60")
    assert made(rig.saved(name))
    assert list(rig.drive.files.values()).count(b'{"format": ') == len(SAMPLES) + 1


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_one_press_of_a_key_or_a_button_is_quick_play(game):
    by_flag = Rig(game.name, quick=True).do("wait 60").text
    row = menu().top.chooser.visible()[GAMES.index(game)][1]
    for rig in menu().do(f"key {game.quick_key}"), menu().click(Point(row.x + 9, row.y + 9)):
        assert rig.do("wait 60").text == by_flag != Rig(game.name).do("wait 60").text


def test_the_menu_has_a_target_for_each_game_and_two_more():
    assert len({it.area.centre for it in menu().top.all_commands() if it.area}) == len(GAMES) + 2


@pytest.mark.parametrize("row", range(len(GAMES)))
def test_the_chosen_game_offers_quick_play_and_its_1989_start(row):
    name, down = GAMES[row].name, ["key down"] * row
    quick, original = (Rig(name, quick=it).do("wait 60").text for it in (True, False))
    assert menu().do(*down, "key enter", "wait 60").text == quick
    assert menu().do(*down, "key right", "key enter", "wait 60").text == original
    assert menu().click(Point(200, 60 + 35 * row)).do("wait 60").text == original


def test_a_fingers_first_tap_on_a_game_shows_its_buttons_and_the_second_plays():
    for tap in "choose 2", "click 400 190":
        rig = menu().do("touch on", tap, "wait 30")
        assert not rig.console.program and "Roulette" in rig.top.describe().text
        assert rig.do(tap).console.program


def test_more_holds_the_rest_and_about_tells_the_chosen_games_story():
    rig = menu().do("key up", "key right", "key enter")
    assert all(
        line in rig.text for line in ("Demo", "DOS", "GEM", "Sound test", "Settings", "Quit")
    )
    about = [
        menu().do("key down", "wait 1", *keys).text
        for keys in (["key f2"], ["key i"], ["key m", "key a"])
    ]
    assert about[0] == about[1] == about[2] and "Laser C" in about[0]


def test_settings_change_in_place_and_are_remembered():
    rig = menu().do("key s", "key v", "key left", "key left", "key left", "key down", "key enter")
    rig.do("key p", "key down", "key right")
    assert "Reduced" in rig.text and rig.top.chooser.choices[-1].value == "back"
    again = Rig(drive=rig.drive).console
    assert again.reduced_motion and again.sound.music is False
    assert again.sound.volume == rig.console.sound.volume != Rig().console.sound.volume


def test_under_reduced_motion_the_menu_stands_still_and_starts_no_demo():
    rig = menu().do("motion reduced", "wait 1")
    still = rig.picture()
    for _ in range(61 * 60):
        rig.cartridge.update([])
    assert rig.picture() == still and not rig.cartridge.demo
    assert not rig.do("key s", "key p", "key down", "key enter").console.reduced_motion


def test_a_links_seed_fixes_the_luck_of_its_own_game_only():
    def luck(linked, game):
        console = prepare(Run(Options(linked, seed=7))).cartridge.console
        console.unwind(1)
        game_called(game).run(console, lambda: iter(()))
        return console.seed, console.rng.bits()

    assert luck("poker", "poker") == luck("poker", "poker") and luck("poker", "poker")[0] == 7
    assert luck(None, "roulette") == luck(None, "roulette")
    for linked in "poker", "daily":
        assert luck(linked, "roulette") != luck(linked, "roulette")
    assert luck("pool", "poker")[0] is None


def test_f8_saves_a_photo_and_says_where():
    rig = menu().do("key f8", "wait 2")
    assert "PHOTO001.PNG" in rig.text
    assert struct.unpack_from(">II", rig.drive.handed_out["PHOTO001.PNG"], 16) == (1280, 960)


def test_the_gamepads_panel_keeps_away_from_each_games_prompt():
    assert Rig("world").cartridge.offer().prompt_is_low
    assert not Rig("pool").do("key c", "key 1", "key 9").cartridge.offer().prompt_is_low


@pytest.mark.parametrize(("game", "word"), [("poker", KEY_BAR), ("roulette", HELP_KEY)])
def test_a_click_on_help_opens_the_one_help_that_f1_does(game, word):
    rig = Rig(game)
    first = rig.top
    opened = rig.click(Point(word.x + 2, word.y)).top
    assert opened is not first
    assert rig.do("key f1").top is opened
    assert rig.do("key esc").top is first


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_link_speaks_to_a_finger_that_is_noticed_only_after_the_start(game, quick):
    key = game.quick_key if quick else GAMES.index(game) + 1
    from_menu = menu().do("touch on", f"key {key}", "wait 60")
    assert Rig(game.name, quick=quick).do("touch on", "wait 60").text == from_menu.text


@pytest.mark.parametrize("start", [None, "daily", "gem", *(game.name for game in GAMES)])
def test_a_finger_is_shown_no_function_key_and_no_missing_letter(start):
    rig = Rig(start).do("touch on", "wait 120")
    assert not re.search(r"\bF\d", rig.text)
    labels = "".join(key.label for key in rig.cartridge.offer().keys)
    assert "?" not in map(font("st-8x8").shown_as, labels)
