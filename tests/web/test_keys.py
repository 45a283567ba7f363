"""The real keyboard and the wheel: what reaches the game, and what the browser keeps."""

import pytest

from cart.core.events import Key, Touch, Wheel
from tests.web.hands import DESKTOP, PHONE

# Pyxel listens on the window. This notes what it would hear, and whether each key was cancelled.
SPY = """
window.heard = [];
window.pressed = [];
addEventListener("keydown", (event) => pressed.push(event), true);
for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, () => heard.push(type))
"""
SEND = """init => document.body.dispatchEvent(
  new KeyboardEvent("keydown", { ...init, cancelable: true }))"""
SCROLL = (
    "init => document.getElementById('pyxel-screen').dispatchEvent(new WheelEvent('wheel', init))"
)
BROWSERS_OWN = [
    {"key": "F5"},
    {"key": "F11"},
    {"key": "F12"},
    {"key": "l", "ctrlKey": True},
    {"key": "+", "ctrlKey": True, "shiftKey": True},
    {"key": "0", "metaKey": True},
    {"key": "ArrowLeft", "altKey": True},
    {"key": "r", "altKey": True},
    {"key": "3", "altKey": True},
    {"key": "Tab", "ctrlKey": True},
]


def test_fast_typing_arrives_whole_and_in_order_and_pyxel_hears_none_of_it(bare):
    it = bare(before=SPY).offer(keyboard="letters")
    it.page.keyboard.type("a, b")
    it.press("Backspace", "Shift+C", "Shift+Tab", "Enter", "Escape")
    chords = ["a", ",", "space", "b", "backspace", "shift+c", "shift+tab", "enter", "esc"]
    assert it.events() == it.typed == [Key.pressed(chord) for chord in chords]
    assert it.page.evaluate("heard") == []
    assert it.page.evaluate("pressed.every((it) => it.defaultPrevented || it.key === 'Shift')")


def test_the_browser_keeps_what_is_no_command_here(bare):
    it = bare().offer(chords=frozenset({"ctrl+s", "f1"}))
    assert all(it.page.evaluate(SEND, key) for key in BROWSERS_OWN)
    assert it.events() == []


@pytest.mark.parametrize(
    ("sent", "key"),
    [
        ({"key": "F5"}, Key("f5")),
        ({"key": "F9", "shiftKey": True}, Key("f9", shift=True)),
        ({"key": "s", "ctrlKey": True}, Key("s", ctrl=True)),
        ({"key": "s", "metaKey": True}, Key("s", ctrl=True)),
        ({"key": "ы", "code": "KeyS", "ctrlKey": True}, Key("s", ctrl=True)),
        ({"key": "]", "ctrlKey": True, "altKey": True, "modifierAltGraph": True}, Key.typed("]")),
        ({"key": "ы", "code": "KeyS"}, Key("s", "ы")),
        ({"key": "ד", "code": "KeyS"}, Key("s", "ד")),
        ({"key": "Q"}, Key.typed("Q")),  # Caps Lock is not Shift
        ({"key": "É", "shiftKey": True}, Key.typed("É")),
        ({"key": "ArrowUp", "code": "Numpad8"}, Key("up")),
    ],
    ids=lambda it: getattr(it, "chord", ""),
)
def test_a_command_or_a_character_is_taken(bare, sent, key):
    it = bare().offer(chords=frozenset({"ctrl+s", "f5", "shift+f9"}))
    assert not it.page.evaluate(SEND, sent)
    assert it.events() == [key]


def test_a_foreign_letter_stays_itself_where_text_is_wanted(bare):
    it = bare().offer(keyboard="letters")
    it.page.evaluate(SEND, {"key": "ы", "code": "KeyS"})
    assert it.events() == [Key.typed("ы")]


def test_the_documented_chords_reach_the_cartridge(wired):
    it = wired(DESKTOP, "world")
    it.page.keyboard.type("Jo")
    assert it.settle().rig.cartridge.offer().line == ("Jo", "")
    assert it.press("Control+Backspace").rig.cartridge.offer().line == ("", "")
    assert wired(DESKTOP, kiosk=True).press("Control+Shift+F12").rig.cartridge.finished


def test_a_real_key_on_a_tablet_turns_touch_off(bare):
    assert bare(PHONE).press("Enter").events() == [Touch(False), Key("enter")]


def test_letters_repeat_only_where_text_is_wanted_and_enter_never(bare):
    it = bare()
    for keyboard, repeated in ((None, ["left", "+"]), ("letters", ["a", "space", "left", "+"])):
        it.offer(keyboard=keyboard)
        for key in ("a", " ", "Enter", "ArrowLeft", "+", "Dead"):
            it.page.evaluate(SEND, {"key": key, "repeat": True})
        assert [key.name for key in it.events()] == repeated


def test_a_kiosk_gives_no_key_to_the_browser_and_has_no_buttons(bare):
    it = bare(kiosk=True)
    assert not any(it.page.evaluate(SEND, key) for key in BROWSERS_OWN)
    assert it.events() == [] and not it.box("#f89-tools")


def test_the_wheel_adds_up_small_scrolls_and_leaves_zooming_alone(bare):
    it = bare()

    def scroll(times, **fields):
        allowed = [it.page.evaluate(SCROLL, fields | {"cancelable": True}) for _ in range(times)]
        assert set(allowed) == {"ctrlKey" in fields}
        return it.events()

    assert scroll(8, deltaY=2) == []
    assert scroll(12, deltaY=2) == [Wheel(-1)]
    assert scroll(2, deltaY=-120) == [Wheel(1)] * 2
    assert scroll(1, deltaY=3, deltaMode=1) == [Wheel(-1)]
    assert scroll(1, deltaY=120, ctrlKey=True) == []
