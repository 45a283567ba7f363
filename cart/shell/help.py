"""F1 and F2 outside the games."""

from cart import __version__
from cart.ui.console import Console
from cart.ui.help import key_pages, prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_GAMEPAD = """With a gamepad, the {stick} moves the pointer and the {D-pad} is the arrow keys.
{A} clicks, or is Enter. {Start} is Enter, {B} is Esc, and {X} is the right button.
{L} and {R} scroll, or turn the aim.
{Y} opens the keys of this screen, and a keyboard for text."""
_CREDITS = f"""{{Floppy '89}}, version {__version__}, has four programs of the late 1980s, \
rebuilt from their manuals alone. Their authors had no part in it.
It is under the MIT licence, and is made with Pyxel, by Takashi Kitao."""


def keys(console: Console) -> Flow:
    gamepad = [] if console.touch else prose_pages(console, _GAMEPAD)
    yield Pages(console, "Help", *key_pages(console), *gamepad)


def about(console: Console) -> Flow:
    story = console.in_view[0].about()
    yield Pages(console, "About", *prose_pages(console, f"{story}\n{_CREDITS}".strip()))
