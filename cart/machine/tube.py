"""The monitor's settings and geometry, which the shaders and the photos share."""

from dataclasses import dataclass
from typing import NamedTuple

from cart.core.events import HEIGHT, WIDTH

GAMMA = 2.2
ROWS_FOR_TUBE = 600  # a smaller frame is sharp by default: 200 scanlines need three rows each
_ST_WIDTH = WIDTH // 2
_ST_ALWAYS_BORDERED = 1280  # a wider frame has room for a border at the sides
_ST_LEAST_SHARE = 0.8
_SHARE = 0.95  # of the frame's width and height. The rest is the overscan margin


class Box(NamedTuple):
    """A part of the window, in its own pixels."""

    x: int
    y: int
    w: int
    h: int

    def centred(self, w: int, h: int) -> "Box":
        return Box(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)


@dataclass(frozen=True)
class Tube:
    """How the 640x400 canvas is to be shown. The shaders' uniforms have the same names."""

    top: int = 0  # the canvas's first row of picture
    rows: int = HEIGHT
    lines: int = HEIGHT  # scanlines in those rows
    square: bool = False  # the ST has square pixels, and the PC has a 4:3 picture
    border: int = 0  # the index of the border's colour, or -1 for black
    depth: float = 0.0  # how dark the gap between two lines is, from 0 to 1
    loss: float = 0.0  # the share of its light that white gives up, so that it has gaps too
    softness: float = 0.0  # the width of a pixel's left or right edge, in canvas pixels
    glow: float = 0.0  # the share of the light that is spread around
    fade: float = 0.0  # the share of the light that is left a frame later
    panel_top: int = 0  # these canvas rows are the gamepad's panel, which has no scanlines
    panel_rows: int = 0

    def picture_in(self, frame: Box) -> Box:
        """The picture's place. The rest of the frame is border.

        The PC's margin shrinks in a small window, so that no column of the canvas is lost. The
        ST's pixel is a whole number of window pixels, if that leaves the picture large enough.
        """
        if not self.square:
            share = min(max(_SHARE, WIDTH / frame.w), 1)
            return frame.centred(round(frame.w * share), round(frame.h * share))
        room = int(frame.w * _SHARE) if frame.w > _ST_ALWAYS_BORDERED else frame.w
        width = room - room % _ST_WIDTH
        if width < _ST_LEAST_SHARE * frame.w:
            width = room
        return frame.centred(width, round(width * HEIGHT / WIDTH))

    def to_canvas(self, frame: Box, x: int, y: int) -> tuple[int, int]:
        """The canvas pixel under the middle of a window pixel. Beyond the picture, its edge."""
        box = self.picture_in(frame)
        column = (2 * (x - box.x) + 1) * WIDTH // (2 * box.w)
        row = (2 * (y - box.y) + 1) * self.rows // (2 * box.h)
        return min(max(column, 0), WIDTH - 1), self.top + min(max(row, 0), self.rows - 1)


# For each place in a 2x2 block of the canvas, in reading order, the colour that each pen shows.
Tables = tuple[bytes, bytes, bytes, bytes]
_UNCHANGED = bytes(range(256))


@dataclass(frozen=True)
class Signal:
    """One frame for the monitor. `changes` differs when its pixels or its tables change.

    The pixels are pens, `width` to a row. They are enlarged by whole numbers to fill the canvas,
    and are centred in any rows that are left.
    """

    pixels: memoryview | bytearray
    colours: tuple[int, ...]
    changes: int
    tube: Tube
    width: int = WIDTH
    tables: Tables = (_UNCHANGED, _UNCHANGED, _UNCHANGED, _UNCHANGED)

    @property
    def height(self) -> int:
        return len(self.pixels) // self.width

    def enlarged(self) -> bytearray:
        """The pens at the canvas's scale, without the rows that are left over."""
        across, down = WIDTH // self.width, HEIGHT // self.height
        wide = bytearray(len(self.pixels) * across)
        for offset in range(across):
            wide[offset::across] = self.pixels
        return bytearray().join(wide[at : at + WIDTH] * down for at in range(0, len(wide), WIDTH))

    def picture(self) -> bytes:
        """The 640x400 indices of `colours`, as the first shader makes them on a graphics card."""
        pens, dithers = self.enlarged(), []
        for left, right in self.tables[:2], self.tables[2:]:
            dithers.append(pens.translate(left))
            if right != left:
                dithers[-1][1::2] = pens[1::2].translate(right)
        rows = (dithers[at // WIDTH % 2][at : at + WIDTH] for at in range(0, len(pens), WIDTH))
        return b"".join(rows).center(WIDTH * HEIGHT, b"\0")


def light_of(value: int) -> float:
    """The linear light, from 0 to 1, of a colour channel's value."""
    return float((value / 255) ** GAMMA)


def frame_in(width: int, height: int) -> Box:
    """The largest 4:3 frame in a window. All around it is black."""
    w, h = min(width, round(height * 4 / 3)), min(height, round(width * 3 / 4))
    return Box(0, 0, width, height).centred(max(w, 2), max(h, 2))
