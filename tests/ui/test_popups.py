import pytest

from cart.machine import modes
from cart.machine.bitmap import Bitmap
from cart.machine.text import TextScreen
from cart.ui.chooser import Choice
from cart.ui.dos import Prompt
from cart.ui.gem import Alert
from cart.ui.popups import Menu, Pages, message
from cart.ui.scene import Scene
from tests.rig import Rig

SCREENS = {
    "text": lambda: TextScreen(modes.EGA_TEXT),
    "ST": lambda: Bitmap(modes.ST_LOW, "tos"),
    "EGA": lambda: Bitmap(modes.EGA, "rgbi"),
}


def ask(make, screen="ST"):
    """A rig with the pop-up open, and the list that its answer goes into."""
    rig, answers = Rig().do("key space"), []
    below = Scene(rig.console)
    below.screen = SCREENS[screen]()
    rig.console.open(below)

    def flow():
        answers.append((yield make(rig.console)))

    rig.console.run(flow())
    return rig, answers


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["key enter"], "{O}ne"),
        (["key up", "key space"], "Three"),
        (["key t"], "{T}wo"),
        (["key esc"], None),
        (["click 320 195"], "{T}wo"),
        (["click 1 1"], None),
    ],
)
def test_a_menu_answers_to_keys_and_clicks(screen, lines, answer):
    choices = [Choice(text, text) for text in ("{O}ne", "{T}wo", "Three")]
    rig, answers = ask(lambda console: Menu(console, "Pick", choices), screen)
    assert "Three" in rig.text
    rig.do(*lines)
    assert answers == [answer]


@pytest.mark.parametrize("screen", SCREENS)
def test_a_long_menu_scrolls_by_arrows_and_wheel(screen):
    choices = [Choice(number, f"Line {number:02}") for number in range(60)]
    rig, answers = ask(lambda console: Menu(console, "Pick", choices), screen)
    assert "Line 00" in rig.text and "Line 59" not in rig.text
    assert "Line 59" in rig.do("key up").text and "Line 00" not in rig.text
    assert "Line 00" in rig.do("wheel 100").text
    choice, area = rig.do("wheel -7").top.chooser.visible()[0]
    rig.click(area.centre)
    assert answers == [choice.value] == [7]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("left x", "abxc"),
        ("home x", "xabc"),
        ("home delete end x", "bcx"),
        ("left backspace", "ac"),
    ],
)
def test_a_line_is_edited_at_its_cursor(keys, line):
    rig, answers = ask(lambda console: Prompt(console, "Name", ["Who?"], 8))
    rig.do("type abc", *(f"key {key}" for key in keys.split()), "key enter")
    assert answers == [line]


@pytest.mark.parametrize("screen", SCREENS)
def test_a_prompt_stops_at_the_end_of_its_field(screen):
    rig, answers = ask(lambda console: Prompt(console, "Name", ["Who?"], 4), screen)
    rig.do("type abcdef", "key backspace", "type {", "key enter")
    assert answers == ["abc{"] and rig.heard[-1] == "pc/full"


def test_pages_turn_both_ways_and_the_last_closes():
    rig, answers = ask(lambda console: Pages(console, "Help", "first", "second"))
    assert "second" in rig.do("key enter").text
    assert "first" in rig.do("key left").text
    rig.do("click 1 1", "key x")
    assert answers == [True]


def test_a_message_of_any_length_fits():
    rig, _ = ask(lambda console: message(console, "Long", "/a-long-path" * 100 + " end"))
    assert "1/3" in rig.text
    assert "end" in rig.do(*["key enter"] * 2).text
    assert rig.top.describe().text == "/a-long-path" * 100 + " end"


def test_an_alerts_button_acts_when_it_is_let_go_over_itself():
    rig, answers = ask(lambda console: Alert(console, "Sure?", {"Yes": True, "No": False}))
    x, y = rig.top.screen.to_canvas(rig.top.chooser.choices[1].area.centre)
    rig.do(f"move {x} {y}", "down left", "move 0 0", "up left")
    rig.do(f"move {x} {y}", "down left", "blur", "up left")
    assert answers == []
    rig.do(f"click {x} {y}")
    assert answers == [False]


def test_the_close_box_of_a_gem_window_closes_it():
    rig, answers = ask(lambda console: Pages(console, "Help", "first", "second"))
    rig.click(rig.top.skin.closer(rig.top.cells).centre)
    assert answers == [None]
