"""The features that the coach's network reads from a position. Each selects a row of weights.

A set of cards is an int with a bit for each card of PACK, so a rank is four adjacent bits.
`live` is the set not yet seen. The trainer compiles these very functions, which is why they
keep to ints and tuples. After any change here, the weights must be trained again.
"""

from cart.games.poker.cards import RANKS
from cart.games.poker.scoring import STRAIGHTS

LANES = 64  # numbers in a row of weights
EVERY_CARD = (1 << 52) - 1
CLUBS = EVERY_CARD // 15
RUNS = tuple(sum(15 << 4 * RANKS.index(rank) for rank in run) for run in STRAIGHTS)

# Lines, and boxes, that are mirror images form an orbit and share their weights. Rows and
# columns have separate orbits even so, which lets the coach give them different jobs.
LINE_ORBITS = (0, 0, 1, 0, 0, 3, 3, 4, 3, 3, 2, 2)
BOX_ORBITS = (2, 0, 1, 0, 2, 0, 2, 1, 2, 0, 1, 1, 3, 1, 1, 0, 2, 1, 2, 0, 2, 0, 1, 0, 2)

# An unfinished line's shape, 0-11, tells how its ranks repeat: empty, a, ab, aa, abc, aab, aaa,
# abcd, aabc, aabb, aaab, aaaa. Its kind is its shape, or 12-14 for two to four cards of a
# straight, or 15-16 for three or four cards of a flush.
_FIRST_SHAPE = (0, 1, 2, 4, 7)
_KINDS = 17
_KIND_PAIRS = _KINDS * (_KINDS + 1) // 2

_ends = [0]


def _rows(count: int) -> int:
    """Reserve the next rows of the weights, and return the offset of the first."""
    _ends.append(_ends[-1] + count)
    return _ends[-2]


# The blocks of rows, in the order of the file. Each comment says what selects a row in its block.
# For an unfinished line. These rows are added to each of its empty boxes:
OUTS = _rows(12 * 5 * 13)  # shape; live cards that match its repeated ranks, and its single ones
STRAIGHT_WAYS = _rows(5 * 44)  # cards held; the logarithm of the ways to complete a straight
FLUSH_OUTS = _rows(5 * 14)  # cards held; live cards of its suit
STRAIGHT_FLUSH_WAYS = _rows(5 * 6)  # cards held; straight flushes that are still possible
PLACE = _rows(5 * _KINDS)  # orbit; kind
RIVALRY = _rows(6 * _KINDS)  # kind; wanted cards that another line wants too
# These are added to the line itself:
OWN = _rows(_ends[-1])  # a second row for each of the above, at OWN + row
CROSSED_BY = _rows(2 * _KINDS * _KINDS)  # kind; a crossing line's kind; whether they share a want
# For an empty box:
BOTH_WANT = _rows(4 * _KIND_PAIRS)  # the kinds of two lines that cross there; cards that both want
BOTH_WELCOME = _rows(4 * _KIND_PAIRS)  # the same kinds; cards that help both
PAIRING = _rows(4 * 16)  # orbit; cards that would make a pair from there
# Biases for every line, and for every empty box:
LINE_TURN = _rows(25)  # cards placed
BOX_TURN = _rows(25)  # cards placed
# For the last hidden layer, which sees the whole grid:
FROM_LINES = _rows(LANES)  # a lane of the sum over all lines
FROM_BOXES = _rows(LANES)  # a lane of the sum over all empty boxes
WANTED = _rows(26)  # half the number of cards that some line wants
GRID_TURN = _rows(25)  # cards placed
# From that layer to the expected score:
OUTPUT = _rows(25)  # cards placed
ROW_COUNT = _ends[-1]

# A line's kind, and three sets of live cards: those that it wants most, those that help it at
# all, and those that match one of its ranks.
Needs = tuple[int, int, int, int]


def read_line(cards: int, live: int, orbit: int) -> tuple[Needs, tuple[int, int, int, int, int]]:
    """What a line of up to four cards needs, and its rows."""
    count = cards.bit_count()
    held = (cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS
    each = (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)
    pairing = held * 15 & live
    repeated = ((each >> 1 | each >> 2) & CLUBS) * 15
    repeats = count - held.bit_count()
    shape = _FIRST_SHAPE[count] + repeats
    if count == 4 and repeats >= 2 and repeated.bit_count() == 4:
        shape += 1

    suited = ways = suited_ways = filling = 0
    if count and not repeats:
        for suit in range(4):
            if not cards & ~(CLUBS << suit):
                suited = CLUBS << suit & live
        for run in RUNS:
            if not cards & ~run:
                missing = run & ~(held * 15)
                fills = _ways_to_fill(missing, live)
                if fills:
                    ways += fills
                    filling |= missing & live
                    suited_ways += (missing & suited).bit_count() == 5 - count
        if suited.bit_count() < 5 - count:
            suited = 0

    kind, wants, welcomes = shape, pairing & repeated or pairing, pairing | filling
    if suited and count >= 3:
        kind, wants, welcomes = 12 + count, suited, welcomes | suited
    if ways and count >= 2:
        kind, wants = 10 + count, filling
    outs = 13 * (pairing & repeated).bit_count() + (pairing & ~repeated).bit_count()
    return (kind, wants, welcomes, pairing), (
        OUTS + 65 * shape + outs,
        STRAIGHT_WAYS + 44 * count + (ways * ways * ways * ways).bit_length(),
        FLUSH_OUTS + 14 * count + suited.bit_count(),
        STRAIGHT_FLUSH_WAYS + 6 * count + suited_ways,
        PLACE + _KINDS * orbit + kind,
    )


def _ways_to_fill(ranks: int, live: int) -> int:
    ways = 1
    while ranks:
        lowest = (ranks & -ranks) * 15
        ways *= (lowest & live).bit_count()
        ranks ^= lowest
    return ways


def rivalry_row(needs: Needs, contested: int) -> int:
    """How many of the cards that a line wants are wanted by another line too."""
    return RIVALRY + 6 * needs[0] + min((needs[1] & contested).bit_count(), 5)


def crossing_rows(one: Needs, other: Needs) -> tuple[int, int]:
    """How many cards would serve both lines that cross at an empty box."""
    low, high = min(one[0], other[0]), max(one[0], other[0])
    kinds = 4 * (high * (high + 1) // 2 + low)
    return (
        BOTH_WANT + kinds + min((one[1] & other[1]).bit_count(), 3),
        BOTH_WELCOME + kinds + min((one[2] & other[2]).bit_count().bit_length(), 3),
    )


def crossed_row(line: Needs, other: Needs) -> int:
    """Which kind of line crosses this one at an empty box."""
    return CROSSED_BY + 2 * (_KINDS * line[0] + other[0]) + (line[1] & other[1] != 0)


def pairing_row(box: int, pairing: int) -> int:
    """How many cards would pair something from an empty box."""
    return PAIRING + 16 * BOX_ORBITS[box] + min((pairing.bit_count() + 1) // 2, 15)


def wanted_row(wanted: int) -> int:
    """How many cards some line is waiting for."""
    return WANTED + (wanted.bit_count() + 1) // 2


def full_line_points(cards: int) -> int:
    """The standard points of five cards, as `scoring.points` gives them."""
    held = (cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS
    each = (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)
    ranks = held.bit_count()
    if ranks == 2:
        return 65 if each >> 2 & CLUBS else 45
    if ranks == 3:
        return 30 if each & each >> 1 & CLUBS else 15
    if ranks == 4:
        return 5
    flush = cards % held == 0 and (cards // held).bit_count() == 1
    if held * 15 in RUNS:
        return 100 if flush else 55
    return 25 if flush else 0
