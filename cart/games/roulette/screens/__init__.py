"""Roulette on the Atari ST."""

from cart.games.roulette.screens.demo import demo
from cart.games.roulette.screens.exhibit import PaletteExhibit
from cart.games.roulette.screens.flow import quick, run
from cart.games.roulette.screens.help import show_about, show_help
from cart.ui.program import Program

PROGRAM = Program(run, show_help, show_about, demo, quick=quick, encore=PaletteExhibit)
