"""The keyboard as an ordered list of keys.

Pyxel reports a frame's keys in order, and apart from them its text. Neither is whole: Enter types
no text, a dead key types none, and auto-repeat types text with no key. They are merged here.
"""

from collections.abc import Sequence

import pyxel

from cart.host.events import NAMED_KEYS, Key

_NAMES: dict[int, str] = {
    getattr(pyxel, "KEY_" + {"enter": "RETURN", "esc": "ESCAPE"}.get(name, name.upper())): name
    for name in NAMED_KEYS
    if name != "space"
} | {pyxel.KEY_KP_ENTER: "enter"}
_KEYPAD: dict[int, str] = {getattr(pyxel, f"KEY_KP_{digit}"): digit for digit in "0123456789"}
_FIRST_NON_CHARACTER = 0x110000
_REPEATING = ("up", "down", "left", "right", "backspace", "pageup", "pagedown")
_REPEAT_DELAY, _REPEAT_EVERY = 18, 3


def merge(codes: Sequence[int], text: str, *, ctrl: bool, shift: bool) -> list[Key]:
    """The keys of one frame. `ctrl` and `shift` say that they were down at some time in it."""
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
            while len(typed) > len(later):
                type_next()
            keys.append(Key(_NAMES[code], "", ctrl, shift))
        elif face and typed and _types(face, typed[0].lower(), len(typed), later, ctrl):
            type_next()
        elif face and ctrl:
            keys.append(Key.pressed(f"ctrl+{'shift+' * shift}{face.strip() or 'space'}"))
    while typed:
        type_next()
    return keys


def _face(code: int) -> str:
    """The character on the key, if it is one that types."""
    if code < _FIRST_NON_CHARACTER and chr(code).isprintable():
        return chr(code).lower()[0]
    return _KEYPAD.get(code, "")


def _types(face: str, character: str, waiting: int, later: list[str], ctrl: bool) -> bool:
    """Whether this key typed the next character, rather than leaving it to a later key."""
    return face == character or waiting > len(later) or not (ctrl or character in later)


class Keyboard:
    def __init__(self) -> None:
        self._held: int | None = None
        self._held_for = 0

    def let_go(self) -> None:
        self._held = None

    def poll(self) -> list[Key]:
        codes = list(pyxel.input_keys)
        if _was_down(pyxel.KEY_ALT) and not pyxel.input_text:
            return []  # Pyxel's own shortcuts, or the window manager's
        self._held_for += 1
        for code in codes:
            if _NAMES.get(code) in _REPEATING:
                self._held, self._held_for = code, 0
        if self._held is not None and not pyxel.btn(self._held):
            self._held = None
        overdue = self._held_for - _REPEAT_DELAY
        if self._held is not None and overdue >= 0 and overdue % _REPEAT_EVERY == 0:
            codes.append(self._held)
        if not codes and not pyxel.input_text:
            return []
        ctrl, shift = _was_down(pyxel.KEY_CTRL), _was_down(pyxel.KEY_SHIFT)
        return merge(codes, pyxel.input_text, ctrl=ctrl, shift=shift)


def _was_down(modifier: int) -> bool:
    # In a fast chord the modifier is up again by the time that the frame is read.
    return pyxel.btn(modifier) or pyxel.btnr(modifier)
