"""The keyboard as an ordered list of keys.

Pyxel reports a frame's keys in order, and apart from them its text. Neither is whole: Enter types
no text, a dead key types none, and auto-repeat types text with no key. They are merged here.
"""

import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from cart.core.events import NAMED_KEYS, Key

RENAMED_ALT = pyxel.KEY_LALT + 0x100  # see shortcuts.py; no real key has this code
ALT_KEYS = (pyxel.KEY_LALT, pyxel.KEY_RALT, RENAMED_ALT)

_NAMES: dict[int, str] = {
    getattr(pyxel, "KEY_" + {"enter": "RETURN", "esc": "ESCAPE"}.get(name, name.upper())): name
    for name in NAMED_KEYS
    if name != "space"
} | {pyxel.KEY_KP_ENTER: "enter"}
_KEYPAD: dict[int, str] = {getattr(pyxel, f"KEY_KP_{digit}"): digit for digit in "0123456789"}
# What a keypad key types with NumLock on, and the key that it is with NumLock off.
_UNLOCKED = {
    pyxel.KEY_KP_1: ("1", pyxel.KEY_END),
    pyxel.KEY_KP_2: ("2", pyxel.KEY_DOWN),
    pyxel.KEY_KP_3: ("3", pyxel.KEY_PAGEDOWN),
    pyxel.KEY_KP_4: ("4", pyxel.KEY_LEFT),
    pyxel.KEY_KP_6: ("6", pyxel.KEY_RIGHT),
    pyxel.KEY_KP_7: ("7", pyxel.KEY_HOME),
    pyxel.KEY_KP_8: ("8", pyxel.KEY_UP),
    pyxel.KEY_KP_9: ("9", pyxel.KEY_PAGEUP),
    pyxel.KEY_KP_PERIOD: (".,", pyxel.KEY_DELETE),
}
_FIRST_NON_CHARACTER = 0x110000
_REPEATING = ("up", "down", "left", "right", "backspace", "pageup", "pagedown")
_REPEAT_DELAY, _REPEAT_EVERY = 18, 3
_SOONEST_REPEAT = 5  # frames; what X11 calls a repeat any sooner is a second, very fast press


class Modifier(NamedTuple):
    """A modifier in one frame. Its presses stand among the keys, but its releases do not."""

    code: int
    was_down: bool = False  # as the frame began
    is_down: bool = False  # as it ended
    spent: bool = False  # it has already served a key, in an earlier frame

    @property
    def is_in_play(self) -> bool:
        return self.was_down or self.is_down

    def next(self, codes: Sequence[int], *, is_down: bool) -> "Modifier":
        """The modifier in the next frame. `codes` are this frame's keys."""
        spent = any(map(_is_key, self._since_press(codes)))
        spent |= self.spent and self.code not in codes
        # Up and down again in one frame looks like down and up: the press awaits its key.
        awaits = self.code in codes and not spent
        return Modifier(self.code, self.is_down or awaits, is_down, spent)

    def touches(self, codes: Sequence[int]) -> bool:
        return self.was_down or self.code in codes

    def holds(self, codes: Sequence[int], at: int) -> bool:
        """Whether it was down for this key. One that has come up is taken to have served one."""
        if self.is_down and self.code not in codes[at:]:
            return True
        return self.touches(codes[:at]) and not self.next(codes[:at], is_down=False).spent

    def _since_press(self, codes: Sequence[int]) -> Sequence[int]:
        presses = [at for at, code in enumerate(codes) if code == self.code]
        return codes[max(presses, default=0) :]


def merge(
    codes: Sequence[int], text: str, control: Modifier, shifter: Modifier, last: str = ""
) -> list[Key]:
    """The keys of one frame. `last` is what the key before them typed, which may be repeating."""
    # For a key that types, the text tells whether the modifier was on that key or on another.
    ctrl, shift = (it.is_down or it.touches(codes) for it in (control, shifter))
    typed = [character for character in text if character.isprintable()]
    faces = [_face(code) for code in codes]
    keys: list[Key] = []

    def type_next() -> None:
        character = typed.pop(0)
        shifted = shift and character.isascii() and character.isupper()
        keys.append(Key.pressed(f"shift+{character}") if shifted else Key.typed(character))

    for at, (code, face) in enumerate(zip(codes, faces, strict=True)):
        later = [face for face in faces[at + 1 :] if face]
        if code in _NAMES:
            # Text with no key is a repeat: of the key before this one, if it can be.
            while len(typed) > len(later) and (
                typed[0] == (keys[-1].text if keys else last) or typed[0].lower() not in later[:1]
            ):
                type_next()
            keys.append(Key(_NAMES[code], "", control.holds(codes, at), shifter.holds(codes, at)))
        elif face and typed and _types(face, typed[0].lower(), len(typed), later, ctrl):
            type_next()
        elif face and ctrl:
            shifted = "shift+" * shifter.holds(codes, at)
            keys.append(Key.pressed(f"ctrl+{shifted}{face.strip() or 'space'}"))
    while typed:
        type_next()
    return keys


def _is_key(code: int) -> bool:
    return code in _NAMES or bool(_face(code))


def _face(code: int) -> str:
    """The character on the key, if it is one that types."""
    if code < _FIRST_NON_CHARACTER and chr(code).isprintable():
        return chr(code).lower()[0]
    return _KEYPAD.get(code, "")


def _types(face: str, character: str, waiting: int, later: list[str], ctrl: bool) -> bool:
    """Whether this key typed the next character, rather than leaving it to a later key."""
    return face == character or waiting > len(later) or not (ctrl or character in later)


class AltKey:
    """Alt's chords are the window's, but what AltGr or a Mac's Option key types is the game's."""

    def __init__(self) -> None:
        self._alt = Modifier(pyxel.KEY_ALT)
        self._codes: list[int] = []

    def split(self) -> tuple[list[int], list[int], str]:
        """This frame's keys under Alt, its other keys, and the text that is left. Once a frame."""
        if not (self._codes or self._alt.is_in_play or pyxel.input_keys):
            return [], [], pyxel.input_text
        self._alt = alt = self._alt.next(self._codes, is_down=any(map(_is_down, ALT_KEYS)))
        self._codes = codes = [alt.code if key in ALT_KEYS else key for key in pyxel.input_keys]
        chords, others, text = [], [], pyxel.input_text
        for at, code in enumerate(codes):
            face = _face(code)
            if not (_is_key(code) and alt.holds(codes, at)):
                others.append(code)
            elif face and face in text.lower():
                chords.append(code)
                text = re.sub(re.escape(face), "", text, count=1, flags=re.IGNORECASE)
            elif not (face and text):
                chords.append(code)
        if alt.was_down and alt.is_down:  # a chord that repeats has text and no key
            text = re.sub("[0-9A-Za-z]", "", text)
        return chords, others, text


class Keyboard:
    def __init__(self) -> None:
        self._ctrl_keys = [pyxel.KEY_CTRL, *[pyxel.KEY_GUI] * (sys.platform == "darwin")]
        self._held: int | None = None
        self._held_for = 0
        self._last_typed = ""
        self._quiet_for = 0
        self._codes: list[int] = []
        self._ctrl, self._shift = Modifier(pyxel.KEY_CTRL), Modifier(pyxel.KEY_SHIFT)
        self._alt = AltKey()

    def let_go(self) -> None:
        self._held = None

    def poll(self, *, typing: bool) -> list[Key]:
        """Letters, digits and Space repeat only while `typing`, or a held key would flash boxes."""
        if self._codes or self._ctrl.is_in_play or self._shift.is_in_play or pyxel.input_keys:
            self._ctrl = self._ctrl.next(self._codes, is_down=any(map(_is_down, self._ctrl_keys)))
            self._shift = self._shift.next(self._codes, is_down=_is_down(pyxel.KEY_SHIFT))
        _, pressed, text = self._alt.split()
        self._codes = codes = list(map(self._meaning, pressed))
        self._held_for += 1
        for key, code in zip(pressed, codes, strict=True):
            if _NAMES.get(code) in _REPEATING:
                self._held, self._held_for = key, 0
        if self._held is not None and not pyxel.btn(self._held):
            self._held = None
        overdue = self._held_for - _REPEAT_DELAY
        if self._held is not None and overdue >= 0 and overdue % _REPEAT_EVERY == 0:
            codes.append(self._meaning(self._held))
        last = self._last_typed
        self._quiet_for = 0 if codes else self._quiet_for + 1
        repeats = self._quiet_for > _SOONEST_REPEAT and set(text) == {last}
        unwanted = repeats and not typing and (last.isalnum() or last == " ")
        if not codes and (unwanted or not text):
            return []
        keys = merge(codes, text, self._ctrl, self._shift, last)
        self._last_typed = keys[-1].text if keys else ""
        return keys

    def _meaning(self, key: int) -> int:
        """Pyxel does not tell of NumLock, but with it off the keypad types nothing."""
        if key in self._ctrl_keys:
            return pyxel.KEY_CTRL
        characters, unlocked = _UNLOCKED.get(key, ("", key))
        return key if any(it in pyxel.input_text for it in characters) else unlocked


def _is_down(modifier: int) -> bool:
    # Pyxel counts a key as down for the rest of the frame in which it was both pressed and let go.
    return pyxel.btn(modifier) and not pyxel.btnr(modifier)
