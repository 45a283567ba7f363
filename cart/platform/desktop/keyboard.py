"""The keyboard as an ordered list of keys.

Pyxel reports a frame's keys in order, and its text separately. Neither list is complete: Enter and
dead keys type no text, and auto-repeat types text with no key. So the two are merged here.
"""

import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from cart.core.events import ARROWS, NAMED_KEYS, Key, latin_key

RENAMED_ALT = pyxel.KEY_LALT + 0x100  # no real key has this code: see shortcuts.py
_ALT_KEYS = (pyxel.KEY_LALT, pyxel.KEY_RALT, RENAMED_ALT)
_TAKEN = RENAMED_ALT + 1  # stands for a key that Alt took, which also uses up Shift and Ctrl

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
_REPEAT_AFTER = 18  # frames
# The frames between repeats. Pages turn more slowly, or the screen would flash.
_REPEATING = dict.fromkeys((*ARROWS, "backspace", "delete"), 3) | {"pageup": 12, "pagedown": 12}
_MAC_CHORDS = ("ctrl+h", "ctrl+m")  # Cmd+H hides the window and Cmd+M minimises it
_SOONEST_REPEAT = 5  # frames. X11 can report a very fast second press as a repeat


class Modifier(NamedTuple):
    """Ctrl, Shift or Alt in one frame.

    Pyxel lists a modifier's presses among the frame's keys, but not its releases. So a modifier
    that is up again by the frame's end is assumed to apply to the one key that followed it.
    """

    code: int
    was_down: bool = False  # as the frame began
    is_down: bool = False  # as it ended
    is_used: bool = False  # a key has followed its last press, in an earlier frame

    def next(self, codes: Sequence[int], *, is_down: bool) -> "Modifier":
        """The modifier in the next frame. `codes` are this frame's keys."""
        presses = [at for at, code in enumerate(codes) if code == self.code]
        is_used = any(map(_is_key, codes[max(presses, default=0) :]))
        is_used |= self.is_used and not presses
        # Up and down again in one frame looks like down and up, so a press waits for its key.
        return Modifier(self.code, self.is_down or bool(presses and not is_used), is_down, is_used)

    def was_ever_down(self, codes: Sequence[int]) -> bool:
        return self.was_down or self.code in codes

    def applies_to(self, codes: Sequence[int], at: int) -> bool:
        if self.is_down and self.code not in codes[at:]:
            return True
        return self.was_ever_down(codes[:at]) and not self.next(codes[:at], is_down=False).is_used


def merge(
    codes: Sequence[int], text: str, control: Modifier, shifter: Modifier, last: str = ""
) -> list[Key]:
    """The keys of one frame. `last` is the character typed before them, which may be repeating."""
    # For a key that types, the text tells whether the modifier was on that key or on another.
    ctrl, shift = (it.is_down or it.was_ever_down(codes) for it in (control, shifter))
    typed = [character for character in text if character.isprintable()]
    faces = [_face(code) for code in codes]
    keys: list[Key] = []

    def type_next() -> None:
        character = typed.pop(0)
        shifted = shift and character.isascii() and character.isupper()
        keys.append(Key.pressed(f"shift+{character}") if shifted else Key.typed(character))

    def chord(at: int) -> Key:
        shifted = "shift+" * shifter.applies_to(codes, at)
        return Key.pressed(f"ctrl+{shifted}{latin_key(faces[at]).strip() or 'space'}")

    for at, (code, face) in enumerate(zip(codes, faces, strict=True)):
        later = [face for face in faces[at + 1 :] if face]
        if code in _NAMES:
            # Text with no key is a repeat: of the key before this one, if it can be.
            while len(typed) > len(later) and (
                typed[0] == (keys[-1].text if keys else last) or typed[0].lower() not in later[:1]
            ):
                type_next()
            keys.append(
                Key(_NAMES[code], "", control.applies_to(codes, at), shifter.applies_to(codes, at))
            )
        elif _types_under_ctrl(face, typed) and control.applies_to(codes, at):
            keys.append(chord(at))
            del typed[0]
        elif face and typed and _types(face, typed[0].lower(), len(typed), later, ctrl):
            type_next()
        elif face and ctrl:
            keys.append(chord(at))
    while typed:
        type_next()
    return keys


def _is_key(code: int) -> bool:
    return code in _NAMES or code == _TAKEN or bool(_face(code))


def _face(code: int) -> str:
    """The character on the key, if it is one that types."""
    if code < _FIRST_NON_CHARACTER and chr(code).isprintable():
        return chr(code).lower()[0]
    return _KEYPAD.get(code, "")


def _types_under_ctrl(face: str, typed: list[str]) -> bool:
    """X11 types a key's character even while Ctrl is down, unless it is a letter from A to Z."""
    return bool(typed) and typed[0].lower() == face and not "a" <= face <= "z"


def _types(face: str, character: str, waiting: int, later: list[str], ctrl: bool) -> bool:
    """Whether this key typed the next character, rather than leaving it to a later key."""
    return face == character or waiting > len(later) or not (ctrl or character in later)


def _split_by_alt(codes: list[int], text: str, alt: Modifier) -> tuple[list[int], list[int], str]:
    """The keys pressed with Alt, the other keys, and the text that those others typed.

    A character typed with AltGr or a Mac's Option key is no chord, and stays in the text.
    """
    chords, others = [], []
    for at, code in enumerate(codes):
        face = _face(code)
        is_chord = _is_key(code) and alt.applies_to(codes, at)
        others.append(_TAKEN if is_chord else code)
        if is_chord and (not (face and text) or face in text.lower()):
            chords.append(ord(latin_key(face)) if face else code)
            text = re.sub(re.escape(face), "", text, count=1, flags=re.IGNORECASE)
    if text and alt.was_down and alt.is_down:  # a chord that repeats has text and no key
        text = re.sub("[0-9A-Za-z]", "", text)
    return chords, others, text


class Keyboard:
    """`alt_chords` are the keys that the last `poll` found pressed with Alt. No game gets them."""

    def __init__(self) -> None:
        self.alt_chords: list[int] = []
        self._ctrl_keys = [pyxel.KEY_CTRL, *[pyxel.KEY_GUI] * (sys.platform == "darwin")]
        self._ctrl, self._shift = Modifier(pyxel.KEY_CTRL), Modifier(pyxel.KEY_SHIFT)
        self._alt = Modifier(pyxel.KEY_ALT)
        self._codes: list[int] = []  # the last frame's keys
        self._held: int | None = None  # the key that may repeat
        self._last_typed = ""
        self._quiet_for = 0  # frames without a key

    def poll(self, *, typing: bool) -> list[Key]:
        """Letters, digits and Space repeat only while `typing`, or a held key would flash boxes."""
        last_codes, pressed = self._codes, list(pyxel.input_keys)
        self._ctrl = self._ctrl.next(last_codes, is_down=any(map(_is_down, self._ctrl_keys)))
        self._shift = self._shift.next(last_codes, is_down=_is_down(pyxel.KEY_SHIFT))
        self._alt = self._alt.next(last_codes, is_down=any(map(_is_down, _ALT_KEYS)))
        self._codes = list(map(self._meaning, pressed))
        self.alt_chords, codes, text = _split_by_alt(self._codes, pyxel.input_text, self._alt)
        for key, code in zip(pressed, self._codes, strict=True):
            if _NAMES.get(code) in _REPEATING and code in codes:
                self._held = key
            elif key == self._held:
                self._held = None
        if self._held and self._held not in pressed:
            code = self._meaning(self._held)
            if pyxel.btnp(self._held, _REPEAT_AFTER, _REPEATING.get(_NAMES.get(code, ""), 0)):
                codes.append(code)
        last = self._last_typed
        self._quiet_for = 0 if codes else self._quiet_for + 1
        repeats = self._quiet_for > _SOONEST_REPEAT and set(text) == {last}
        unwanted = repeats and not typing and (last.isalnum() or last == " ")
        unwanted |= self._ctrl.is_down and not self._alt.is_down  # a held chord's text repeats too
        if not codes and (unwanted or not text):
            return []
        keys = merge(codes, text, self._ctrl, self._shift, last)
        self._last_typed = keys[-1].text if keys else ""
        return [key for key in keys if sys.platform != "darwin" or key.chord not in _MAC_CHORDS]

    def _meaning(self, key: int) -> int:
        """Pyxel does not report NumLock, but with it off the keypad types nothing."""
        if key in self._ctrl_keys or key in _ALT_KEYS:
            return pyxel.KEY_ALT if key in _ALT_KEYS else pyxel.KEY_CTRL
        characters, unlocked = _UNLOCKED.get(key, ("", key))
        return key if any(it in pyxel.input_text for it in characters) else unlocked


def _is_down(modifier: int) -> bool:
    # Pyxel counts a key as down for the rest of the frame in which it was both pressed and let go.
    return pyxel.btn(modifier) and not pyxel.btnr(modifier)
