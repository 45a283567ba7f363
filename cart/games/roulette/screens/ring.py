"""The colours of the eight registers that turn the wheel's ring.

The ring has two paintings. In wheel.png the registers cover two pockets, and in wheel-blur.png
they cover half a turn. So at any speed a pixel changes slowly enough not to flash.
"""

from functools import cache
from math import ceil

from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.wheel_shape import POCKET, RING_REGISTERS, SLICE, STREAK, TURN
from cart.machine.palette import GREYS, Colour, load_palette

PALETTE = "roulette-wheel"
RING = range(TableInk.RING, TableInk.RING + RING_REGISTERS)

# Speeds, in ticks a frame. Down to BLURRED, the highlights of the blur fade to an even tone.
# From there to DISTINCT, red and black grow out of that tone.
FAST, BLURRED, DISTINCT = 4.4, 2.3, 1.2

_ST_LEVEL = 0x22
_FADES = 4  # steps in which the highlights fade
_MOST_SMEAR = 10  # ticks each way over which a register mixes the pockets that pass


def palette(rotor: int, speed: float = 0) -> tuple[Colour, ...]:
    """All sixteen registers, when the rotor has turned by so many ticks."""
    if speed > BLURRED:
        strength = min((speed - BLURRED) / (FAST - BLURRED), 1)
        ring = _highlights(rotor % (TURN // 2), ceil(strength * _FADES))
    else:
        smear = max(speed - DISTINCT, 0) / (BLURRED - DISTINCT)
        ring = _pockets(rotor % (2 * POCKET), round(smear * _MOST_SMEAR))
    colours = load_palette(PALETTE)
    return (*colours[: RING.start], *ring, *colours[RING.stop :])


def _pockets(phase: int, smear: int) -> list[Colour]:
    """Every SLICE ticks the colours move on by one register. In between, two of them are mixed."""
    colours, ticks = load_palette(PALETTE), SLICE + 2 * smear
    red, black = colours[RING[0]], colours[RING[-1]]
    starts = (at * SLICE - smear - phase for at in range(RING_REGISTERS))
    return [_mix(black, red, _red_ticks(at + ticks) - _red_ticks(at), ticks) for at in starts]


def _red_ticks(until: int) -> int:
    """How many ticks are red, from the start of a red pocket."""
    pairs, rest = divmod(until, 2 * POCKET)
    return pairs * POCKET + min(rest, POCKET)


def _highlights(phase: int, strength: int) -> list[Colour]:
    """Every STREAK ticks the colours move on by one register. In between, all are mixed."""
    colours, plain = load_palette("roulette-blur"), load_palette(PALETTE)
    even = _mix(plain[RING[-1]], plain[RING[0]], 1, 2)
    steps, ticks = divmod(phase, STREAK)
    ring = [_mix(colours[at], colours[at - 1], ticks, STREAK) for at in range(RING_REGISTERS)]
    return [_mix(even, ring[at - steps], strength, _FADES) for at in range(RING_REGISTERS)]


@cache
def _mix(old: Colour, new: Colour, part: int, whole: int) -> Colour:
    """The ST's nearest colour, and the nearest grey, to `part` of `whole` of the way between."""

    def between(a: int, b: int, step: int = 1) -> int:
        return step * round((a + (b - a) * part / whole) / step)

    channels = zip(old.rgb.to_bytes(3), new.rgb.to_bytes(3), strict=True)
    rgb = int.from_bytes(bytes(between(a, b, _ST_LEVEL) for a, b in channels))
    return Colour(rgb, GREYS[between(old.dots.bit_count(), new.dots.bit_count())])
