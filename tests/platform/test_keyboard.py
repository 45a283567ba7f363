from functools import partial
from types import SimpleNamespace

import pytest
import pyxel

from cart.platform.desktop.keyboard import RENAMED_ALT, Keyboard, Modifier, merge

CTRL, SHIFT, ENTER = pyxel.KEY_CTRL, pyxel.KEY_SHIFT, pyxel.KEY_RETURN
BACK, DEAD = pyxel.KEY_BACKSPACE, ord("´")


def chords(keys, text, ctrl=None, shift=None):
    codes = [ord(key) if isinstance(key, str) else key for key in keys]
    merged = merge(codes, text, ctrl or Modifier(CTRL), shift or Modifier(SHIFT))
    return " ".join(key.text if key.text.strip() else key.chord for key in merged)


@pytest.mark.parametrize(
    ("keys", "text", "wanted"),
    [
        (["1", "3", ENTER, "7", ENTER], "137", "1 3 enter 7 enter"),
        (["a", "b", BACK, "c"], "abc", "a b backspace c"),
        ([], "aaa", "a a a"),  # auto-repeat
        ([ENTER], "a", "a enter"),
        ([ENTER, "1", ENTER, "1", "8"], "1118", "enter 1 1 enter 1 8"),  # X11 took a 1 for a repeat
        ([DEAD], "", ""),
        ([DEAD, "e", ENTER, "x"], "éx", "é enter x"),
        ([pyxel.KEY_KP_5, pyxel.KEY_KP_ENTER], "5", "5 enter"),
        ([SHIFT, "p", "a", " ", SHIFT, "1"], "Pa !", "P a space !"),
    ],
)
def test_keys_and_text_merge_in_the_order_typed(keys, text, wanted):
    assert chords(keys, text) == wanted


@pytest.mark.parametrize(
    ("keys", "text", "wanted"),
    [
        ([CTRL, "s"], "", "ctrl+s"),
        (["a", CTRL, "s", "b"], "ab", "a ctrl+s b"),
        (["2", ENTER, CTRL, "s"], "2", "2 enter ctrl+s"),
        ([CTRL, "s", ENTER], "", "ctrl+s enter"),
        ([CTRL, "1", "2"], "12", "ctrl+1 2"),
        ([SHIFT, "a", ENTER], "A", "A enter"),
        ([SHIFT, pyxel.KEY_F6, ENTER], "", "shift+f6 enter"),
    ],
)
def test_a_modifier_that_is_up_again_serves_its_own_key_alone(keys, text, wanted):
    assert chords(keys, text) == wanted


def test_a_held_modifier_serves_every_key():
    held = Modifier(SHIFT, was_down=True, is_down=True, is_used=True)
    assert chords([pyxel.KEY_LEFT] * 2, "", shift=held) == "shift+left shift+left"


def test_a_modifier_from_the_last_frame_serves_a_key_only_if_it_had_none():
    down = Modifier(CTRL, is_down=True)
    assert chords([BACK], "", down.next([CTRL], is_down=False)) == "ctrl+backspace"
    assert chords([BACK], "", down.next([CTRL, ord("s")], is_down=False)) == "backspace"


@pytest.mark.parametrize(
    ("key", "typing", "count"), [("n", False, 1), ("n", True, 3), ("+", False, 3)]
)
def test_a_held_letter_repeats_only_in_a_text_field(key, typing, count, monkeypatch):
    raw = SimpleNamespace(**vars(pyxel) | {"btn": lambda _: False, "btnr": lambda _: False})
    monkeypatch.setattr("cart.platform.desktop.keyboard.pyxel", raw)
    keyboard, keys = Keyboard(), []
    for raw.input_keys, raw.input_text in [([ord(key)], key), *[([], "")] * 15, *[([], key)] * 2]:
        keys += keyboard.poll(typing=typing)
    assert len(keys) == count


def repeats(down, age, key, hold, repeat):
    """Pyxel's `btnp`, for a key that went down `age` frames ago."""
    return key in down and repeat and age >= hold and (age - hold) % repeat == 0


def polled(monkeypatch, *frames):
    """Each frame is its keys, its text, and the keys that are down at its end."""
    raw = SimpleNamespace(**vars(pyxel) | {"btnr": lambda _: False})
    monkeypatch.setattr("cart.platform.desktop.keyboard.pyxel", raw)
    keyboard, keys = Keyboard(), []
    for age, (raw.input_keys, raw.input_text, down) in enumerate(frames):
        raw.btn = down.__contains__
        raw.btnp = partial(repeats, down, age)
        keys += keyboard.poll(typing=True)
    return [key.chord for key in keys]


@pytest.mark.parametrize("alt", [pyxel.KEY_LALT, pyxel.KEY_RALT, RENAMED_ALT])
def test_alt_takes_its_own_key_alone_and_altgr_types(alt, monkeypatch):
    held, nine = ([alt], "", [alt]), ord("9")
    assert (
        polled(monkeypatch, held, ([nine], "9", [alt]), ([], "9", [alt]), ([ENTER], "", [alt]))
        == []
    )
    assert polled(monkeypatch, ([ord("a"), alt, nine, ord("b")], "a9b", [])) == ["a", "b"]
    assert polled(monkeypatch, ([alt, nine, alt], "9", []), ([nine], "9", [])) == []
    assert polled(monkeypatch, held, ([nine], "]", [alt])) == ["]"]


def test_the_shift_of_an_alt_chord_does_not_pass_to_the_next_key(monkeypatch):
    keys = [RENAMED_ALT, SHIFT, ord("1"), pyxel.KEY_F11]
    assert polled(monkeypatch, (keys, "", [])) == ["f11"]


def test_the_keypad_moves_and_repeats_with_numlock_off_and_types_with_it_on(monkeypatch):
    four = pyxel.KEY_KP_4
    assert polled(monkeypatch, ([four], "", [four]), *[([], "", [four])] * 21) == ["left"] * 3
    assert polled(monkeypatch, ([four], "4", [four]), *[([], "", [four])] * 21) == ["4"]


@pytest.mark.parametrize(
    ("key", "count"), [(pyxel.KEY_DELETE, 10), (pyxel.KEY_PAGEDOWN, 4), (ENTER, 1)]
)
def test_delete_repeats_and_pages_turn_slowly(key, count, monkeypatch):
    assert len(polled(monkeypatch, ([key], "", [key]), *[([], "", [key])] * 42)) == count


@pytest.mark.parametrize("letter", "ыσדس")
def test_ctrl_s_works_in_any_alphabet_and_types_nothing(letter, monkeypatch):
    assert chords([CTRL, letter], "") == chords([CTRL, letter], letter) == "ctrl+s"
    held = ([CTRL], "", [CTRL]), ([ord(letter)], letter, [CTRL]), *[([], letter, [CTRL])] * 9
    assert polled(monkeypatch, *held) == ["ctrl+s"]


@pytest.mark.parametrize(("system", "wanted"), [("darwin", ["ctrl+s"]), ("win32", [])])
def test_cmd_is_ctrl_on_a_mac_except_for_hiding_the_window(system, wanted, monkeypatch):
    monkeypatch.setattr("cart.platform.desktop.keyboard.sys", SimpleNamespace(platform=system))
    cmd = [pyxel.KEY_LGUI, pyxel.KEY_GUI]
    assert polled(monkeypatch, (cmd, "", cmd), ([ord("s"), ord("h")], "", cmd)) == wanted
