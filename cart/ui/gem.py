"""The ST's alert boxes and buttons."""

from collections.abc import Mapping
from typing import Literal, TypeVar

from cart.core.events import Key
from cart.core.geometry import Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import sheet
from cart.ui.chooser import LEFT_AND_RIGHT, Choice, Chooser
from cart.ui.console import Console
from cart.ui.gem_frame import draw_dialog
from cart.ui.scene import Asking, Description, Popup
from cart.ui.skins import wrap

T = TypeVar("T")

Icon = Literal["note", "question", "stop"]

OK = {"OK": True}

_HEADINGS = {"note": "Note", "question": "Question", "stop": "Stop"}
_MARGIN, _LINE, _BUTTON_HEIGHT, _ICON = 8, 10, 16, 32
_INDENT = _ICON + _MARGIN
_MISS = 3  # pixels by which a click may miss a button


def _draw_button(
    canvas: Canvas, area: Rect, label: str, *, default: bool = False, pressed: bool = False
) -> None:
    ink, paper = (WHITE, BLACK) if pressed else (BLACK, WHITE)
    canvas.fill(area.grown(default), paper)
    canvas.frame(area.grown(default), BLACK, thickness=2 + default)
    canvas.text(area.centre.x, area.centre.y - 4, label, ink, align="centre")


class Alert(Popup[T]):
    """`buttons` gives each label its value. Closes with that of the one pressed, or None on Esc.

    Enter presses the default button, the arrows choose another, and so does its first letter.
    """

    screen: Bitmap
    chooser: Chooser[T]
    command_buttons = ("left", "right")
    clicks_on_release = True

    def __init__(
        self,
        console: Console,
        text: str,
        buttons: Mapping[str, T],
        *,
        icon: Icon = "note",
        default: T | None = None,
    ) -> None:
        super().__init__(console)
        self.text, self._icon = text, icon
        self._lines = wrap(text, 32)
        if len(self._lines) > 5 or not 1 <= len(buttons) <= 3 or max(map(len, buttons)) > 10:
            raise ValueError(f"GEM could not show the alert {text!r}")
        wide = 8 * max(4, *map(len, buttons)) + 12
        gap = 16 if len(buttons) * (wide + 16) < 300 else 6
        row = len(buttons) * (wide + gap) - gap
        text_height = max(len(self._lines) * _LINE, _ICON)
        w = max(_INDENT + 8 * max(map(len, self._lines)), row) + 2 * _MARGIN
        h = text_height + _BUTTON_HEIGHT + 3 * _MARGIN
        self._area = area = Rect((self.screen.width - w) // 2, (self.screen.height - h) // 2, w, h)
        spare = (w - max((w + 2 * _MARGIN) // 2, row + 2 * _MARGIN)) // 2  # as text is half as wide
        self._mono_area = area._replace(x=area.x + spare, w=w - 2 * spare)
        self._text_top = area.y + _MARGIN + (text_height - len(self._lines) * _LINE) // 2 + 1
        left, top = area.centre.x - row // 2, area.bottom - _MARGIN - _BUTTON_HEIGHT
        first = Rect(left, top, wide, _BUTTON_HEIGHT)
        choices = [
            Choice(value, label, label[0].lower(), label, area=first.moved(at * (wide + gap), 0))
            for at, (label, value) in enumerate(buttons.items())
        ]
        self.chooser = Chooser(
            choices, self.close, steps=LEFT_AND_RIGHT, hover="nothing", margin=_MISS
        )
        if default is not None:
            self.chooser.choose(default)

    def describe(self) -> Description:
        return Description(_HEADINGS[self._icon], self.text.replace("{", "("))

    def is_typing(self, key: Key) -> bool:
        """Ctrl and a letter is a command of the program below, so it presses no button."""
        return key.ctrl and len(key.name) == 1

    def draw(self) -> None:
        screen, left = self.screen, self._area.x + _MARGIN
        draw_dialog(screen, self._mono_area if screen.mono else self._area)
        with screen.narrowed(self._area.centre.x):
            screen.blit(sheet("gem")[self._icon], left, self._area.y + _MARGIN)
            for row, line in enumerate(self._lines):
                screen.text(left + _INDENT, self._text_top + row * _LINE, line, BLACK)
        for choice, area in self.chooser.visible():
            pressed = area.grown(_MISS) == self.console.pressed_area
            default = choice is self.chooser.chosen
            _draw_button(screen, area, choice.text, default=default, pressed=pressed)


def confirm(console: Console, question: str, *, default: bool = True) -> Asking[bool]:
    """`if (yield from confirm(console, "Start again?")):` Y and N answer it too."""
    alert = Alert(console, question, {"Yes": True, "No": False}, icon="question", default=default)
    return bool((yield from alert.ask()))
