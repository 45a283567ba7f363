"""All of Pool that draws or takes input."""

from cart.ui.program import Program

from .act import act
from .help import show_about, show_help
from .play import run

PROGRAM = Program(run, show_help, show_about, act)
