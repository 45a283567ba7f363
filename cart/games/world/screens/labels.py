"""Which capitals a map shows, and where their names go."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.world.atlas import Capital
from cart.games.world.projection import MapView
from cart.games.world.spelling import words

_NAMES_AT_ONCE = 36
_LINES_AWAY = (-1, 1, 0, -2, 2, -3, 3)
_GAP = 6  # pixels between a name and the marker, for the line that leads to it
_APART = 4  # pixels between the end of a name and anything that it does not name


def around(x: int, y: int, radii: tuple[int, int]) -> Rect:
    return grown(Rect(x, y, 1, 1), *radii)


def grown(box: Rect, across: int, down: int) -> Rect:
    return Rect(box.x - across, box.y - down, box.w + 2 * across, box.h + 2 * down)


@dataclass(frozen=True)
class Lettering:
    """The sizes of one display's names and markers, in pixels."""

    width_of: Callable[[str], int]
    height: int
    circle: tuple[int, int]  # the radii of a capital, across and down
    marker: tuple[int, int]  # the radii of the ring round the target
    spacing: int  # rows kept clear above and below a name; at its ends, twice as many


class LabelSpot(NamedTuple):
    capital: Capital
    x: int
    y: int


class Label(NamedTuple):
    spot: LabelSpot
    text: str
    box: Rect


def spots(view: MapView, capitals: Iterable[Capital]) -> list[LabelSpot]:
    """The capitals that are on the map, from the centre outwards."""
    near = (capital for capital in capitals if abs(capital.lat - view.lat) <= view.span / 2)
    placed = (LabelSpot(capital, *view.place(capital.lat, capital.lon)) for capital in near)
    seen = [spot for spot in placed if 0 <= spot.x < view.width and 0 <= spot.y < view.height]
    x, y = view.width // 2, view.height // 2
    return sorted(seen, key=lambda spot: (spot.x - x) ** 2 + (spot.y - y) ** 2)


def gives_away(text: str, target: Capital) -> bool:
    """Whether one name holds the other, as East Jerusalem holds Jerusalem."""
    said = _spaced(text)
    return any(name in said or said in name for name in map(_spaced, (target.city, target.country)))


@cache
def _spaced(name: str) -> str:
    return f" {' '.join(words(name))} "


def twins(
    view: MapView, shown: Iterable[LabelSpot], target: Capital, lettering: Lettering
) -> list[LabelSpot]:
    """The capitals so near to the target that their circles cannot be told from its dot."""
    dot = around(*view.place(target.lat, target.lon), lettering.circle).grown(1)
    near = (spot for spot in shown if dot.holds(Point(spot.x, spot.y)))
    return [spot for spot in near if spot.capital.code != target.code]


def name_for(capital: Capital, secret: Capital | None) -> str:
    """The city's name, or the country's if that gives `secret` away, or "" if both do."""
    texts = (capital.city, capital.country)
    return next((text for text in texts if not (secret and gives_away(text, secret))), "")


def arrange(
    view: MapView,
    shown: Sequence[LabelSpot],
    target: Capital,
    lettering: Lettering,
    *,
    reserved: Iterable[Rect],
    is_barred: Callable[[Rect], bool],
    is_named: Callable[[Capital], bool],
    secret: bool,
) -> Generator[None, None, list[Label]]:
    """Name the nearest first, each to the right if there is room, else elsewhere, else not at all.

    No name lies where `is_barred` says, such as on the target's land. The names of capitals
    inside the marker stand beside it. It yields now and then, to spread over frames.
    """
    marker = around(*view.place(target.lat, target.lon), lettering.marker)
    others = [spot for spot in shown if spot.capital.code != target.code]
    circles = [around(spot.x, spot.y, lettering.circle) for spot in others]
    taken, names = _Mask(view, reserved), _Mask(view)
    in_sight = [taken.is_free(Rect(spot.x, spot.y, 1, 1)) for spot in others]
    taken.take(marker, *circles)

    def is_free(box: Rect, owners: Sequence[Rect]) -> bool:
        """A name keeps its distance at both ends, except from what it names."""
        if min(box.x, box.y, view.width - box.right, view.height - box.bottom) < 0:
            return False
        left = 0 if box.x in [owner.right for owner in owners] else _APART
        right = 0 if box.right in [owner.x for owner in owners] else _APART
        return (
            taken.is_free(Rect(box.x - left, box.y, left + box.w + right, box.h))
            and names.is_free(grown(box, 2 * lettering.spacing, lettering.spacing))
            and not is_barred(box)
        )

    named = [at for at, spot in enumerate(others) if in_sight[at] and is_named(spot.capital)]
    labels = []
    for count, at in enumerate(named):
        if count % _NAMES_AT_ONCE == 0:
            yield
        spot, beside = others[at], circles[at]
        if text := name_for(spot.capital, target if secret else None):
            width, height = lettering.width_of(text), lettering.height
            corners = _beside_circle(beside, width, height)
            if marker.overlaps(beside):
                beside = grown(marker, _GAP, 0)
                corners += _beside_marker(beside, spot, width, height)
            places = (Rect(x, y, width, height) for x, y in corners)
            if place := next((box for box in places if is_free(box, (circles[at], beside))), None):
                taken.take(place)
                names.take(place)
                labels.append(Label(spot, text, place))
    return labels


def _beside_circle(circle: Rect, width: int, height: int) -> list[tuple[int, int]]:
    """Where the top left corner of a name may go, the best place first."""
    level = (circle.y + circle.bottom - height) // 2
    centred = (circle.x + circle.right - width) // 2
    right, left, nudge = circle.right, circle.x - width, height // 2
    return [
        (right, level),
        (right, level - nudge),
        (right, level + nudge),
        (left, level),
        (centred, circle.y - height),
        (centred, circle.bottom),
        (left, level - nudge),
        (left, level + nudge),
    ]


def _beside_marker(marker: Rect, spot: LabelSpot, width: int, height: int) -> list[tuple[int, int]]:
    """Corners on the spot's own side of the marker, with those above and below it first."""
    x = marker.x - width if spot.x < marker.centre.x else marker.right
    return [(x, spot.y - height // 2 + lines * height) for lines in _LINES_AWAY]


class _Mask:
    """The pixels of the map that are taken. Each row is an integer with a bit for each pixel."""

    def __init__(self, view: MapView, taken: Iterable[Rect] = ()) -> None:
        self._rows = [0] * view.height
        self.take(*taken)

    def take(self, *boxes: Rect) -> None:
        for box in boxes:
            bits, rows = _bits(box), slice(max(box.y, 0), box.bottom)
            self._rows[rows] = [row | bits for row in self._rows[rows]]

    def is_free(self, box: Rect) -> bool:
        bits = _bits(box)
        return not any(row & bits for row in self._rows[max(box.y, 0) : box.bottom])


def _bits(box: Rect) -> int:
    return (1 << max(box.right, 0)) - (1 << max(box.x, 0))
