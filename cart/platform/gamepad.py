"""The gamepad as a pointer, a few keys, and a panel of on-screen keys for the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import pyxel

from cart.core import events as ev
from cart.core.offer import Offer, SoftKey
from cart.platform.keypad import beside_keyboard, keyboard_rows

HINT = "Stick: point   A: click or Enter   X: right button   Y: keys   B: Esc"

_BUTTONS = {
    **{name: f"DPAD_{name.upper()}" for name in ("up", "down", "left", "right")},
    **{name: name.upper() for name in ("a", "b", "x", "y", "start", "back")},
    **{"l": "LEFTSHOULDER", "r": "RIGHTSHOULDER"},
}
_CODES = {name: getattr(pyxel, f"GAMEPAD1_BUTTON_{code}") for name, code in _BUTTONS.items()}
_KEYS = {"start": "enter", "b": "esc", "back": "esc"} | {name: name for name in ev.ARROWS}
_DEAD_ZONE, _TOP_SPEED = 0.2, 7.0
_MOST_NOTCHES = 160  # of the dial, for one repeat of a shoulder button
_MOST_COLUMNS, _PANEL_CHARACTERS = 7, 80
_HINT_FRAMES = 6 * ev.FPS


@dataclass(frozen=True)
class PadState:
    """The buttons that went down or repeated, those that are down, and the stick from -1 to 1."""

    pressed: tuple[str, ...] = ()
    down: tuple[str, ...] = ()
    stick: tuple[float, float] = (0.0, 0.0)


_UNTOUCHED = PadState()


def read() -> PadState:
    down = tuple(compress(_CODES, map(pyxel.btn, _CODES.values())))
    pressed = tuple(
        name
        for name in down
        if pyxel.btnp(_CODES[name], *((18, 4) if name in (*ev.ARROWS, "l", "r") else ()))
    )
    x, y = pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTX), pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTY)
    return PadState(pressed, down, (x / 32768, y / 32768)) if down or x or y else _UNTOUCHED


def hide_pyxels_chord() -> None:
    """Pyxel has shortcuts that begin with A, B, X and Y held together. A kiosk must have none."""
    # The 2.6.2 engine of the browser tests lacks `set_btn`.
    if all(pyxel.btn(_CODES[name]) for name in "abxy") and hasattr(pyxel, "set_btn"):
        pyxel.set_btn(_CODES["y"], False)


def _panel_of(offer: Offer) -> object:
    return offer.keys, offer.more, offer.keyboard


def _in_rows(keys: Sequence[SoftKey]) -> list[list[SoftKey]]:
    """Each row holds as many keys as the longest label allows."""
    longest = max((len(key.label) for key in keys), default=0)
    columns = min(max(_PANEL_CHARACTERS // (longest + 1), 1), _MOST_COLUMNS)
    return [list(keys[at : at + columns]) for at in range(0, len(keys), columns)]


class Gamepad:
    """`rows` are the panel's keys while it is open, and `chosen` is the one under the cursor."""

    def __init__(self) -> None:
        self.rows: list[list[SoftKey]] = []
        self.chosen = (0, 0)
        self._in_use = False
        self._hinted = 0
        self._offer = Offer(())
        self._pointing = self._keyboard_just_closed = False
        self._held: dict[str, ev.Button] = {}
        self._remainder = (0.0, 0.0)
        self._repeats: Counter[str] = Counter()  # of the buttons that are down

    @property
    def shows_hint(self) -> bool:
        return self._in_use and self._hinted < _HINT_FRAMES

    def put_down(self) -> None:
        """The player has turned to other controls, or to another window."""
        self._in_use, self.rows = False, []
        self._held.clear()

    def events(self, reading: PadState, offer: Offer, pointer: tuple[int, int]) -> list[ev.Event]:
        tilted = max(map(abs, reading.stick)) > _DEAD_ZONE
        picked_up = not self._in_use and (tilted or bool(reading.pressed))
        self._in_use |= picked_up
        if not self._in_use:
            return []
        self._hinted += 1
        if picked_up or _panel_of(offer) != _panel_of(self._offer):
            self._follow(offer, picked_up)
        self._offer = offer
        events: list[ev.Event] = [
            ev.Release(self._held.pop(name))
            for name in list(self._held)
            if name not in reading.down
        ]
        if tilted and not (self.rows and offer.keyboard):  # a keyboard outlasts a slip of the thumb
            self.rows = []
            events += self._point(reading.stick, pointer)
        for name in reading.pressed:
            events += self._in_panel(name) if self.rows else self._in_game(name)
        self._repeats.update(reading.pressed)
        self._repeats = Counter({name: self._repeats[name] for name in reading.down})
        return events

    def _follow(self, offer: Offer, picked_up: bool) -> None:
        """The panel opens when words are wanted, and closes when the typing is over."""
        self._keyboard_just_closed = False
        changed, self._offer = picked_up or offer.keyboard != self._offer.keyboard, offer
        if not picked_up and (changed or not offer.keyboard):
            self.chosen = (0, 0)
        if offer.keyboard == "letters" if changed else self.rows:
            self._open()
        else:
            self.rows = []

    def _open(self) -> None:
        offer = self._offer
        keys = beside_keyboard(offer.keys, offer)
        self.rows = [*keyboard_rows(offer), *_in_rows(keys), *_in_rows(offer.more)]
        row = min(self.chosen[1], len(self.rows) - 1)
        self.chosen = min(self.chosen[0], len(self.rows[row]) - 1), row

    def _point(self, stick: tuple[float, float], pointer: tuple[int, int]) -> list[ev.Event]:
        self._pointing, self._keyboard_just_closed = True, False
        # Squared, so that a light touch creeps pixel by pixel.
        tilts = (max(abs(axis) - _DEAD_ZONE, 0) / (1 - _DEAD_ZONE) for axis in stick)
        dx, dy = (
            rest + tilt * tilt * _TOP_SPEED * (1 if axis > 0 else -1)
            for rest, tilt, axis in zip(self._remainder, tilts, stick, strict=True)
        )
        self._remainder = dx - int(dx), dy - int(dy)
        return [ev.Move.within(pointer[0] + int(dx), pointer[1] + int(dy))]

    def _in_game(self, name: str) -> list[ev.Event]:
        # After a key, A takes what is lit, and not what the pointer happens to lie on.
        self._pointing &= name not in _KEYS
        was_closed, self._keyboard_just_closed = self._keyboard_just_closed, False
        if name == "y" or (name == "a" and was_closed):  # Enter would give an empty answer
            self._open()
            return []
        if self._offer.dial and name in ("l", "r"):
            # A touch is one notch, and the longer it is held the faster it turns.
            notches = min(1 + self._repeats[name] ** 2 // 4, _MOST_NOTCHES)
            return [ev.Dial(notches if name == "r" else -notches)]
        if self._offer.dial and name == "x" and not self._pointing:
            return [ev.Key.pressed("tab")]
        if name == "x" or (name == "a" and self._pointing):
            self._held[name] = "left" if name == "a" else "right"
            return [ev.Press(self._held[name])]
        if name in ("l", "r"):
            return [ev.Wheel(1 if name == "r" else -1)]
        return [ev.Key.pressed(_KEYS.get(name, "enter"))]

    def _in_panel(self, name: str) -> list[ev.Event]:
        column, row = self.chosen
        if name in ev.ARROWS:
            dx, dy = ev.ARROWS[name]
            to = (row + dy) % len(self.rows)
            column = (2 * column + 1) * len(self.rows[to]) // (2 * len(self.rows[row]))
            self.chosen = (column + dx) % len(self.rows[to]), to
            return []
        chord = {"a": self.rows[row][column].chord, "x": "backspace", "start": "enter"}.get(name)
        is_command = row >= len(keyboard_rows(self._offer)) and not self.rows[row][column].repeats
        if name in ("b", "y", "back") or (name == "a" and is_command):
            self.rows, self._pointing = [], False
            self._keyboard_just_closed = name != "a" and self._offer.keyboard == "letters"
        return [ev.Key.pressed(chord)] if chord else []
