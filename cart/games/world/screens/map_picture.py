"""One map: the land, a grid over the sea, the capitals, their names and the position."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from cart.core.geometry import Point, Rect
from cart.games.world import printout, terrain
from cart.games.world.atlas import Atlas, Capital
from cart.games.world.projection import MapView, wrapped
from cart.games.world.raster import raster
from cart.games.world.screens import labels
from cart.games.world.screens.labels import Label, LabelSpot, Lettering, around
from cart.games.world.screens.map_styles import TARGET_SHADE, MapStyle, Scheme, pens
from cart.games.world.screens.markers import circle
from cart.games.world.screens.typeface import typeface
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import BLACK, WHITE
from cart.ui.work import Steps

_GRID_STEPS = (2, 5, 10, 15, 30)  # degrees
_LABELS_AT_ONCE = 18
_IS_SHADED = bytes(bool(pixel & terrain.SHADE) for pixel in range(256))


@lru_cache(maxsize=4)
def owners(atlas: Atlas, with_states: bool) -> list[str]:
    return [atlas.owner(code, with_states) for code in raster().codes]


def paints(atlas: Atlas, with_states: bool, shades: dict[str, int]) -> list[int]:
    tints = raster().tints[atlas.era]
    return [
        tints[owner] | shades.get(owner, 0) << terrain.SHADE_SHIFT if owner else terrain.WATER
        for owner in owners(atlas, with_states)
    ]


def ground(style: MapStyle, view: MapView, pixels: bytes, scheme: Scheme, mono: bool) -> Canvas:
    """The terrain in colour, with dotted parallels and meridians over the open sea."""
    canvas = Canvas.of(view.width, pixels.translate(pens(scheme, mono)))
    for at in _grid(view):
        if not pixels[at] & ~terrain.ODD:
            canvas.pixels[at] = style.grid
    return canvas


def _grid(view: MapView) -> Iterator[int]:
    step = next((step for step in _GRID_STEPS if step * 4 >= view.span), _GRID_STEPS[-1])
    for lat in range(-90 + 90 % step, 90, step):
        y = view.place(lat, view.lon)[1]
        if 0 <= y < view.height:
            yield from range(y * view.width, (y + 1) * view.width, 4)
    reach = view.width / view.scale_along(view.lat)
    offsets = [wrapped(lon - view.lon) for lon in range(0, 360, step)]
    offsets = [offset for offset in offsets if abs(offset) < reach]
    for y in range(0, view.height, 4):
        scale = view.scale_along(view.lat_at(y))
        for offset in offsets:
            if 0 <= (x := view.width // 2 + round(offset * scale)) < view.width:
                yield y * view.width + x


@dataclass(frozen=True)
class Subject:
    """What a map is to show."""

    atlas: Atlas
    target: Capital
    view: MapView
    with_states: bool
    labelled: bool
    secret: bool  # whether the target is a question
    unnamed: tuple[Capital, ...] = ()  # the four choices: naming one on the map would rule it out
    close_up: Rect | None = None  # the part that a phone enlarges. No name may cross its edge


class MapPicture:
    """A map that is laid out and painted in small steps. Run `drawing` to its end to get it."""

    def __init__(self, style: MapStyle, subject: Subject) -> None:
        self.subject = subject
        self.spots: list[LabelSpot] = []
        self.twins: list[LabelSpot] = []  # in a question, the capitals that lie under its dot
        self.labels: list[Label] = []
        self._style = style
        self._face = typeface(style.typeface)
        self._pixels = self._target_land = b""
        self._lettering = Lettering(
            width_of=self._face.width_of,
            height=self._face.height,
            circle=style.radii(style.layout.circle),
            marker=style.radii(style.layout.marker),
            spacing=style.layout.spacing,
        )

    @property
    def target_at(self) -> Point:
        return Point(*self.subject.view.place(self.subject.target.lat, self.subject.target.lon))

    def drawing(self, mono: bool) -> Steps[Canvas]:
        subject, style = self.subject, self._style
        if not self._pixels:
            yield from self._work_out()
        canvas = ground(style, subject.view, self._pixels, style.political, mono)
        yield None
        ink, rim = (WHITE, BLACK) if mono else style.label
        for label in self.labels:
            self._draw_leader(canvas, label, ink if mono or style.is_narrow else rim)
        for spot in self.spots:
            if spot.capital.code != subject.target.code and spot not in self.twins:
                canvas.blit_centred(circle(style), Point(spot.x, spot.y))
        for count, label in enumerate(self.labels, 1):
            if mono:  # A rim alone does not keep thin letters clear of a dither.
                canvas.fill(label.box, BLACK)
            self._face.write(canvas, label.box.x, label.box.y, label.text, ink, rim)
            if count % _LABELS_AT_ONCE == 0:
                yield None
        for box, text in self.tags():
            self._draw_tag(canvas, box, text)
        return canvas

    def capital_at(self, x: int, y: int) -> Capital | None:
        """The capital whose circle or name is there."""
        near = around(x, y, self._lettering.circle).grown(2)
        circles = (spot for spot in self.spots if near.holds(Point(spot.x, spot.y)))
        names = (label.spot for label in self.labels if label.box.holds(Point(x, y)))
        return next((spot.capital for spot in (*circles, *names)), None)

    def tags(self) -> list[tuple[Rect, str]]:
        """Latitude at right centre, longitude at bottom centre and, in study, the whole name."""
        view, target = self.subject.view, self.subject.target
        lat, lon = printout.latitude(view.lat), printout.longitude(view.lon)
        right, bottom = self._tag_box(lat), self._tag_box(lon)
        tags = [
            (right.moved(view.width - right.w, (view.height - right.h) // 2), lat),
            (bottom.moved((view.width - bottom.w) // 2, view.height - bottom.h), lon),
        ]
        if not self.subject.secret:
            box = self._tag_box(target.name)
            tags.append((box.moved((view.width - box.w) // 2, 0), target.name))
        return tags

    def arranging(self) -> Iterator[None]:
        """Find the capitals in sight, and room for their names."""
        subject, view, atlas = self.subject, self.subject.view, self.subject.atlas
        self.spots = labels.spots(view, atlas.capitals if subject.with_states else atlas.nations)
        if subject.secret:
            self.twins = labels.twins(view, self.spots, subject.target, self._lettering)
        unnamed = {capital.code for capital in subject.unnamed}
        self.labels = yield from labels.arrange(
            view,
            [spot for spot in self.spots if spot not in self.twins],
            subject.target,
            self._lettering,
            reserved=[box for box, _ in self.tags()],
            is_barred=lambda box: self._is_cut(box) or self.is_on_target(box),
            is_named=lambda capital: subject.labelled and capital.code not in unnamed,
            secret=subject.secret,
        )

    def is_on_target(self, box: Rect) -> bool:
        width, find = self.subject.view.width, self._target_land.find
        rows = range(box.y * width, box.bottom * width, width)
        return any(find(1, row + box.x, row + box.right) >= 0 for row in rows)

    def _is_cut(self, box: Rect) -> bool:
        if (frame := self.subject.close_up) is None or not frame.overlaps(box):
            return False
        last = Point(box.right - 1, box.bottom - 1)
        return not (frame.holds(Point(box.x, box.y)) and frame.holds(last))

    def _work_out(self) -> Iterator[None]:
        subject = self.subject
        atlas, target = subject.atlas, subject.target
        shades = {target.code: TARGET_SHADE}
        if target.code == "US":
            shades |= {owner: TARGET_SHADE for owner in owners(atlas, True) if owner[:3] == "US-"}
        pixels = yield from terrain.render(subject.view, paints(atlas, subject.with_states, shades))
        yield None
        if not (target.code == "US" and subject.with_states):  # The states need their names.
            self._target_land = pixels.translate(_IS_SHADED)
        yield from self.arranging()
        self._pixels = pixels
        yield None

    def _draw_leader(self, canvas: Canvas, label: Label, ink: int) -> None:
        """A line from the circle to a name that had to stand apart from it."""
        (_, x, y), box = label.spot, label.box
        if not around(x, y, self._lettering.circle).grown(1).overlaps(box):
            end = box.x if box.x > x else box.right - 1
            canvas.line(x, y, end, box.centre.y, ink)

    def _tag_box(self, text: str) -> Rect:
        if self._style.is_narrow:
            return Rect(0, 0, self._face.width_of(text) + 4, self._face.height + 4)
        return Rect(0, 0, 8 * len(text) + 8, 18)

    def _draw_tag(self, canvas: Canvas, box: Rect, text: str) -> None:
        style = self._style
        canvas.fill(box, style.panel)
        canvas.frame(box, style.rule)
        if style.is_narrow:
            self._face.write(canvas, box.x + 2, box.y + 2, text, style.bright)
        else:
            canvas.text(box.x + 4, box.y + 2, text, style.bright, font=font(style.mode.font))
