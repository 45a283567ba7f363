"""A screen in a graphics mode: CGA, EGA or ST low resolution."""

from itertools import groupby, pairwise

from cart.machine.canvas import Canvas
from cart.machine.geometry import Point, Rect
from cart.machine.modes import Mode
from cart.machine.screen import Screen
from cart.machine.sprites import sheet


class Bitmap(Canvas, Screen):
    def __init__(self, mode: Mode, palette: str) -> None:
        Screen.__init__(self, mode, palette)
        Canvas.__init__(self, mode.width, mode.height, mode.font)
        self._arrow = sheet("gem")["arrow"]
        self._under_arrow = Canvas(self._arrow.width, self._arrow.height)
        self.clear(0)

    def scan(self, clock: int, pointer: Point | None) -> bytes:
        if pointer is None:
            return self.pixels.tobytes()
        # As GEM did it: save what lies under the arrow, draw it, and put the picture back.
        x, y, w, h = pointer.x - 1, pointer.y - 1, self._arrow.width, self._arrow.height
        self._under_arrow._image.blt(0, 0, self._image, x, y, w, h)
        self.blit(self._arrow, x, y)
        pixels = self.pixels.tobytes()
        self.blit(self._under_arrow, x, y, opaque=True)
        return pixels

    def text_lines(self) -> list[str]:
        seen: list[Rect] = [box for box in self.labels if box.overlaps(self.area)]
        rows = groupby(sorted(seen, key=lambda box: (box.y, box.x)), key=lambda box: box.y)
        return [self._joined(list(boxes)) for _, boxes in rows]

    def _joined(self, boxes: list[Rect]) -> str:
        gaps = ("" if a.right == b.x else "  " for a, b in pairwise(boxes))
        pieces = (gap + self.labels[box] for gap, box in zip(("", *gaps), boxes, strict=True))
        return "".join(pieces).strip()
