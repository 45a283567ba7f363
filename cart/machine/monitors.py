"""Each monitor's beam and phosphor. The numbers were chosen by eye, on a flat colour."""

from dataclasses import replace
from functools import cache

from cart.core.events import HEIGHT
from cart.machine.modes import CGA_LOW, Machine, Mode
from cart.machine.tube import Tube

_THICK_LINES = Tube(depth=0.8, loss=0.2, softness=1.0)
_FINE_LINES = Tube(depth=0.42, loss=0.12, softness=0.5)
_PAPER_WHITE_LINES = Tube(depth=0.12, loss=0.06, softness=0.5)
# Green is the IBM 5151's P39 phosphor, which smeared whatever moved.
_GLOW = {"green": 0.09, "amber": 0.07}
_FADE = {"green": 0.55, "amber": 0.3}


@cache
def tube_for(mode: Mode, monitor: str, picture: str) -> Tube:
    is_st, is_mono = mode.machine is Machine.ST, monitor != "color"
    look = Tube()
    if picture == "tube":
        fine = _PAPER_WHITE_LINES if is_st and monitor == "white" else _FINE_LINES
        beam = _THICK_LINES if mode.height <= HEIGHT // 2 else fine
        look = replace(beam, glow=_GLOW.get(monitor, 0.0), fade=_FADE.get(monitor, 0.0))
    return replace(
        look,
        top=mode.border,
        rows=HEIGHT - 2 * mode.border,
        lines=mode.height,
        square=is_st,
        # The ST and the CGA's four-colour mode fill their border with colour 0.
        border=0 if (is_st or mode is CGA_LOW) and not is_mono else -1,
    )
