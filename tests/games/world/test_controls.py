"""Playing by mouse or touch alone, the year on every screen, the demo and a short monkey."""

import re
from pathlib import Path

import pytest

from cart.core import events as ev
from cart.core.geometry import Point, Rect
from cart.core.rng import Rng
from cart.games.world.record import PALETTES
from cart.games.world.screens import PROGRAM, layout
from cart.games.world.screens.verdict import Verdict
from cart.platform.keypad import keyboard_rows
from cart.replay import script
from cart.ui.demo_player import DemoPlayer
from tests.games.world import watch
from tests.games.world.player import at_control, click_on, enter, settled
from tests.rig import Rig

CONTROL = "99 - EXIT to DOS"


def tap(rig, *labels):
    """Press on-screen keys, which must be on offer."""
    for label in labels:
        offer = rig.cartridge.offer()
        keys = [*offer.keys, *(key for row in keyboard_rows(offer) for key in row)]
        assert len(offer.keys) <= 12 and all(len(key.label) <= 9 for key in offer.keys)
        rig.do(f"key {next(key.chord for key in keys if key.label == label)}")
    return rig


def test_everything_can_be_done_by_touch_alone():
    rig = tap(Rig("world", seed=1), *"JO", "Enter", "Yes", "Enter")
    tap(rig, "Set up", "Countries", "EGA", "USA", "4", "No", "Yes", "Play")
    tap(rig, *rig.top.capital.code[-2:], "Enter")
    assert "Right!" in rig.text
    tap(rig, "END", "Enter", "Nations", "Next", "Back", *"42", "Enter", "Zoom +", "Go back")
    tap(rig, "END", "Tutor", "Region ►", "Type/pick", "Start")
    tap(rig.do("choose 2"), "END", "Enter", "END")
    tap(rig, "Print", "OK", "Atlas", "Enter", "Exit")
    assert len(rig.console.scenes) == 1
    assert rig.saved("JO.WNG")["settings"]["era"] == "1989"


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_a_lesson_by_mouse_alone(display):
    yes, guest = (button.centre for button in layout.TITLE_BUTTONS)
    rig = Rig("world").click(guest).click(yes).click(Point(40, 12))
    click_on(rig, "Set Up")
    for button in ("[ Normal", f"   {display} " if display == "EGA" else "[ CGA", "[ Nat", "[ 3"):
        click_on(rig, button)
    click_on(click_on(click_on(rig, "[ Yes"), "[ Yes"), "Tutor")
    places = rig.top.map.layout
    rig.click(Point(places.map.right - 20, places.lines[0])).click(places.map.centre)
    assert isinstance(rig.click(places.choices[2].centre).top, Verdict)
    rig.click(places.end.centre).click(Point(40, 22)).click(places.end.centre)
    assert f"Monitor is {display}" in rig.text
    assert len(click_on(rig, CONTROL).console.scenes) == 1


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_the_year_is_on_every_screen_of_1989(display):
    rig = at_control(display=display, era="1989").do("date 2026-01-01")
    for line in (
        "1",
        "x",
        "END",
        "",
        "3",
        "7",
        "END",
        "6",
        "",
        "x",
        "END",
        "",
        "END",
        "5",
        "",
        "4",
    ):
        enter(rig, line)
        assert "1989" in rig.text.replace("#091989", ""), rig.text
        if hasattr(rig.top, "map"):
            assert "1989" in rig.do("key f1").text
            rig.do("key esc")


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_the_gamepads_keyboard_leaves_the_target_and_the_prompt_in_sight(display):
    rig = settled(enter(at_control(display=display), "1"))
    board = rig.top.map
    assert rig.cartridge.offer().prompt_is_low
    marker_top = board.area.centre.y - int(board.layout.marker)
    assert board.screen.to_canvas(Point(0, marker_top)).y > 120


@pytest.mark.parametrize("display", ["CGA", "EGA"])
@pytest.mark.parametrize(("words", "opens"), [("F1 Help", "How to play"), ("Esc Menu", "Resume")])
def test_a_click_on_the_name_of_a_key_presses_it(display, words, opens):
    title, question = Rig("world").do("wait 1"), settled(enter(at_control(display=display), "1"))
    for rig in (title, question):
        box = next(box for box, text in rig.top.screen.labels.items() if text == words)
        assert opens in rig.click(box.centre).text
    scores = enter(at_control(display=display), "7")
    assert opens in click_on(scores, words).text
    assert "SCORES" in scores.do("key esc").text


def test_a_change_of_monitor_repaints_the_map():
    rig = settled(enter(at_control(display="EGA"), "1"))
    amber = settled(enter(at_control(display="EGA", monitor="amber"), "1"))
    settled(rig.do("key f9", "key f9", "wait 300"))
    assert rig.console.monitor == "amber"
    amber.until(lambda: amber.console.clock == rig.console.clock)
    assert rig.picture() == amber.picture()


def test_the_tour_reaches_every_screen():
    tour = (Path(__file__).parents[2] / "tours/world.txt").read_text(encoding="utf-8")
    rig, seen = Rig("world", seed=3), {}
    for step in script.parse(tour).play():
        if isinstance(step, list):
            watch.check(rig.feed([step]).console)
        else:
            seen[step.name] = rig.text
    assert 'Check "Yemmen"' in seen["cga-retry"] and "Aden" in seen["cga-verdict"]
    assert "Redo from start" in seen["nations"] and "Bonn, West Germany" in seen["ega-1989"]
    assert "Robert L. Lloyd" in seen["about"] and rig.console.clock < 4000


def test_the_demo_tours_in_two_cga_palettes_and_in_ega_within_a_minute():
    rig, right = Rig("world", seed=5), {}
    for events in PROGRAM.demo(DemoPlayer(rig.console, Rng(5))):
        rig.feed([events])
        if isinstance(rig.top, Verdict) and rig.top not in right:
            assert "Right!" in rig.text
            right[rig.top] = rig.top.screen.registers[2].rgb
    assert set(right.values()) == {0xFF5555, 0xFF55FF, 0x55AAFF} and len(right) >= 5
    assert rig.console.clock < 60 * ev.FPS


def test_random_input_breaks_nothing():
    rig, rng = at_control(), Rng(9)
    keys = [*ev.NAMED_KEYS[:14], *["enter"] * 8, *"1234567e+-{é", "f1", "f9"]
    for _ in range(500):
        if len(rig.console.scenes) == 1:
            rig = at_control(drive=rig.drive)
        if rng.below(4):
            rig.feed([[ev.Key.pressed(rng.choice(keys))]])
        else:
            rig.do(f"click {rng.below(640)} {rng.below(400)} {rng.choice(['left', 'right'])}")
        watch.check(rig.console)


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_on_touch_no_screen_names_a_key_that_a_phone_lacks(display):
    rig = Rig("world", drive=at_control(display=display).drive).do("touch on")
    for line in ("who", "", "ann", "", "1", "x", "END", "", "2", "5", "END", "6", "END", "5", ""):
        enter(rig, line)
        for text in (rig.text, "\n".join(map(str, next(PROGRAM.help(rig.console))._pages))):
            assert not re.search(r"F\d|Esc Menu|[Aa]rrows|[Cc]lick|Hit |HOME|Ctrl", text), text


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_a_phone_enlarges_the_marker_and_has_the_question_in_wide_letters(display):
    rig = settled(enter(at_control(display=display).do("touch on"), "1")).do("type Ro")
    x, y, w, h = rig.cartridge.offer().close_up
    screen = rig.top.screen
    assert (
        w <= 320 and h <= 200 and Rect(x, y, w, h).holds(screen.to_canvas(rig.top.map.area.centre))
    )
    for words in ("Name this capital: city, country", "Ro"):
        box = next(box for box, text in screen.labels.items() if text == words)
        assert box.w * screen.unit.x == 16 * len(words)


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_a_drag_takes_the_map_with_it_and_a_trembling_click_is_still_a_click(display):
    rig = settled(enter(at_control(display=display), "2", "5"))
    study, unit = rig.top, rig.top.screen.unit
    austin, (x, y) = study.capital, study.map.picture.target_at
    rig.do("move 300 200", "down left", "move 340 220", "move 380 240", "up left")
    (left, top), (right, down) = study.map.picture.target_at, study.map.offset
    for at in ((left + right, top + down), settled(rig).top.map.picture.target_at):
        assert at == pytest.approx((x + 80 // unit.x, y + 40 // unit.y), abs=2)
    assert study.capital is austin and not any(study.map.offset)

    spot = next(spot for spot in study.map.picture.spots if spot.capital.city == "Phoenix")
    x, y = study.screen.to_canvas(Point(spot.x, spot.y + study.map.area.y))
    rig.do(f"move {x} {y}", "down left", f"move {x + 5} {y - 4}", "up left")
    assert study.capital is spot.capital


def test_the_line_can_be_edited_in_the_middle():
    rig = enter(at_control(), "1").do("type xaris", "key home", "key delete", "type P")
    assert "? Paris" in rig.do("key right", "key left").text and rig.top.line.cursor == 1
    assert "JOAN" in Rig("world").do("type JON", "key left", "type A", "key end").text


def test_end_moves_the_cursor_in_an_answer_and_stops_only_on_an_empty_line():
    rig = enter(at_control(), "1").do("type Pari", "key home", "key end", "key end", "type s")
    assert rig.top.line.text == "Paris"
    assert CONTROL in rig.do("key ctrl+backspace", "key end").text
    assert CONTROL in tap(enter(rig, "1").do("type Pa"), "END").text


def test_f4_or_a_click_goes_through_the_cgas_palettes_and_leaves_monochrome_alone():
    rig = settled(enter(at_control(), "1")).do("type Ro")
    colours = [colour.rgb for colour in rig.do("key f4").top.screen.registers.colours]
    assert colours == [0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF] and rig.top.line.text == "Ro"
    assert rig.click(layout.PALETTE_BUTTON.centre).top.screen.registers[2].rgb == 0xFF5555
    assert rig.do("key f4").top.screen.registers[1].rgb == 0x55FF55
    pictures = {
        settled(enter(at_control(monitor="amber", palette=palette), "1")).picture()[0]
        for palette in PALETTES
    }
    assert len(pictures) == 1


def test_with_reduced_motion_the_globe_stands_still_and_the_ring_does_not_close_in():
    rig = Rig("world").do("motion reduced")
    assert rig.do("wait 3").picture() == rig.do("wait 36").picture()
    assert rig.do("motion full", "wait 3").picture() != rig.do("wait 36").picture()
    rig = enter(at_control().do("motion reduced"), "1")
    rig.until(lambda: not rig.top.map.is_busy)
    assert rig.picture() == rig.do("wait 32").picture()


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_a_held_arrow_changes_the_study_map_at_most_five_times_a_second(display):
    rig = settled(enter(at_control(display=display, size=5), "3", "20"))
    board, shown = rig.top.map, set()
    for _ in range(60):
        rig.feed([[ev.Key.pressed("right")]])
        shown.add((board.picture, board.offset))
    assert 3 <= len(shown) - 1 <= 5
    assert settled(rig).top.map.picture.subject.view == rig.top.view


def test_it_leaves_its_name_and_serial_number_for_the_dos_prompt():
    assert PROGRAM.exit_lines and all(line in at_control().text for line in PROGRAM.exit_lines)


@pytest.mark.parametrize(
    ("lines", "keys", "shown"),
    [
        ([], "tab", "These are the players"),
        ([], "tab down enter", "ANN ***"),
        ([], "f3", "Which capital is marked?"),
        (["ann", ""], "down down enter", "CAPITALS OF THE USA"),
        (["ann", ""], "f6", "SCORES"),
        (["ann", ""], "f7", "STILL TO LEARN"),
        (["ann", "", "3"], "pagedown pagedown pageup", "page 2 of 4"),
        (["ann", "", "1"], "a b backspace", "? a"),
        (["ann", "", "1"], "a ctrl+backspace end", CONTROL),
        (["ann", "", "1", "x"], "enter", "Name this capital"),
        (["ann", "", "1", "x"], "end", "0 correct out of 1"),
        (["ann", "", "2", "5"], "+ + - home", "Map size 4"),
        (["ann", "", "2", "5"], "enter", "CAPITALS OF THE USA"),
        (["ann", "", "2", "5"], "end", CONTROL),
        (["ann", "", "6"], "right right left", "Europe"),
        (["ann", "", "6"], "up enter 4", "out of 1"),
        (["ann", "", "6"], "down enter down enter", "out of 1"),
    ],
)
def test_the_keys_that_the_releases_documented(lines, keys, shown):
    rig = enter(Rig("world", drive=at_control().drive), *lines)
    assert shown in rig.do(*(f"key {key}" for key in keys.split())).text
