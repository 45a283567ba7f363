"""The ST's alert boxes and buttons."""

from collections.abc import Sequence
from typing import Literal

from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.geometry import Point, Rect
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import sheet
from cart.ui.console import Console
from cart.ui.events import Button, Key, SoftKey
from cart.ui.scene import Asking, Popup
from cart.ui.skins import wrap

Icon = Literal["note", "question", "stop"]

_MARGIN, _LINE, _BUTTON_HEIGHT, _ICON = 8, 10, 16, 32


def draw_dialog(canvas: Canvas, area: Rect) -> None:
    """An empty dialog box. Its outline lies 3 pixels outside `area`."""
    canvas.cover(area.grown(3), BLACK)
    canvas.fill(area.grown(2), WHITE)
    canvas.fill(area, BLACK)
    canvas.fill(area.grown(-2), WHITE)


def draw_button(
    canvas: Canvas, area: Rect, label: str, *, default: bool = False, pressed: bool = False
) -> None:
    ink, paper = (WHITE, BLACK) if pressed else (BLACK, WHITE)
    canvas.fill(area.grown(default), BLACK)
    canvas.fill(area.grown(-2), paper)
    canvas.text(area.centre.x, area.centre.y - 4, label, ink, align="centre")


class Alert(Popup):
    """Closes with the label of the button pressed, or None on Esc.

    Enter presses the default button, the arrows choose another, and so does its first letter.
    """

    screen: Bitmap

    def __init__(
        self,
        console: Console,
        text: str,
        buttons: Sequence[str] = ("OK",),
        *,
        icon: Icon | None = "note",
        default: int = 0,
    ) -> None:
        super().__init__(console)
        self.text, self.buttons, self.default, self._icon = text, buttons, default, icon
        self._pressed: int | None = None
        self._indent = _ICON + _MARGIN if icon else 0
        self._lines = wrap(text, 32)
        if len(self._lines) > 5 or not 1 <= len(buttons) <= 3 or max(map(len, buttons)) > 10:
            raise ValueError(f"GEM could not show the alert {text!r}")
        wide = 8 * max(4, *map(len, buttons)) + 12
        gap = 16 if len(buttons) * (wide + 16) < 300 else 6
        row = len(buttons) * (wide + gap) - gap
        text_height = max(len(self._lines) * _LINE, _ICON if icon else 0)
        w = max(self._indent + 8 * max(map(len, self._lines)), row) + 2 * _MARGIN
        h = text_height + _BUTTON_HEIGHT + 3 * _MARGIN
        self._area = area = Rect((self.screen.width - w) // 2, (self.screen.height - h) // 2, w, h)
        self._text_top = area.y + _MARGIN + (text_height - len(self._lines) * _LINE) // 2 + 1
        left, top = area.centre.x - row // 2, area.bottom - _MARGIN - _BUTTON_HEIGHT
        self.button_areas = [
            Rect(left + at * (wide + gap), top, wide, _BUTTON_HEIGHT) for at in range(len(buttons))
        ]

    def draw(self) -> None:
        screen, left = self.screen, self._area.x + _MARGIN
        draw_dialog(screen, self._area)
        if self._icon:
            screen.blit(sheet("gem")[self._icon], left, self._area.y + _MARGIN)
        for row, line in enumerate(self._lines):
            screen.text(left + self._indent, self._text_top + row * _LINE, line, BLACK)
        for at, (label, area) in enumerate(zip(self.buttons, self.button_areas, strict=True)):
            draw_button(
                screen, area, label, default=at == self.default, pressed=at == self._pressed
            )

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey(label, label[0].lower()) for label in self.buttons]

    def on_key(self, key: Key) -> None:
        initials = [label[0].lower() for label in self.buttons]
        if key.name in ("enter", "space"):
            self.close(self.buttons[self.default])
        elif key.name in ("left", "right", "tab"):
            self.default = (self.default + (-1 if key.name == "left" else 1)) % len(self.buttons)
        elif key.name in initials and not key.ctrl:
            self.close(self.buttons[initials.index(key.name)])

    def on_press(self, button: Button, at: Point) -> None:
        self._pressed = self._button_at(at)

    def on_release(self, button: Button, at: Point) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and pressed == self._button_at(at):
            self.close(self.buttons[pressed])

    def on_blur(self) -> None:
        self._pressed = None

    def _button_at(self, at: Point) -> int | None:
        return next(
            (n for n, area in enumerate(self.button_areas) if area.grown(3).holds(at)), None
        )


def confirm(console: Console, question: str, *, default: bool = True) -> Asking[bool]:
    """`if (yield from confirm(console, "Start again?")):` Y and N answer it too."""
    answer = yield Alert(
        console, question, ("Yes", "No"), icon="question", default=int(not default)
    )
    return bool(answer == "Yes")
