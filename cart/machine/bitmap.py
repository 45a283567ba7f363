"""A screen in a graphics mode: CGA, EGA, or the ST's low or high resolution."""

from itertools import groupby, pairwise

from cart.core.geometry import Point, Rect
from cart.machine.canvas import Canvas, Step
from cart.machine.high_res import HighRes
from cart.machine.modes import ST_HIGH, ST_LOW, Mode
from cart.machine.screen import Screen
from cart.machine.sprites import sheet
from cart.machine.surface import Surface


class Bitmap(Canvas, Screen):
    """As the real ST did, one in ST_LOW goes to ST_HIGH on a monochrome monitor.

    Its coordinates stay 320x200, and it is drawn on in one resolution at a time.
    """

    def __init__(self, mode: Mode, palette: str) -> None:
        Screen.__init__(self, mode, palette)
        Canvas.__init__(self, mode.width, mode.height, mode.font)
        self._arrow = sheet("gem")["arrow"]._surface
        self._under_arrow = Surface(self._arrow.width, self._arrow.height)
        self.clear(0)

    @property
    def signal(self) -> Mode:
        return ST_HIGH if self.mono and self.mode is ST_LOW else self.mode

    @property
    def unit(self) -> Point:
        return Point(self.mode.zoom_x, self.mode.zoom_y)

    def scan(self, clock: int, pointer: Point | None) -> bytearray:
        shown = self._in_use()
        if pointer is None:
            return bytearray(shown.pixels)
        # As GEM did it: save what lies under the arrow, draw it, and put the picture back.
        scale, under = shown.width // self.width, self._under_arrow
        x, y = scale * pointer.x - 1, scale * pointer.y - 1
        under.image.blt(0, 0, shown.image, x, y, under.width, under.height)
        Surface.sprite(shown, self._arrow, x, y)
        pixels = bytearray(shown.pixels)
        shown.image.blt(x, y, under.image, 0, 0, under.width, under.height)
        return pixels

    def _in_use(self) -> Surface:
        if not self.mono or self.mode is not ST_LOW:
            return self._surface
        if self._high is None:
            self._high = HighRes(self.width, self.height)
            self._high.paste(self.pixels.tobytes())
        return self._high

    def _draw(self, step: Step) -> None:
        step(self._in_use() if self.mono else self._surface)

    def text_lines(self) -> list[str]:
        seen: list[Rect] = [box for box in self.labels if box.overlaps(self.area)]
        rows = groupby(sorted(seen, key=lambda box: (box.y, box.x)), key=lambda box: box.y)
        return [self._joined(list(boxes)) for _, boxes in rows]

    def _joined(self, boxes: list[Rect]) -> str:
        gaps = ("" if a.right == b.x else "  " for a, b in pairwise(boxes))
        pieces = (gap + self.labels[box] for gap, box in zip(("", *gaps), boxes, strict=True))
        return "".join(pieces).strip()
