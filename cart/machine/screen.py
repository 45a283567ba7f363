"""What a scene draws on, as the display and the console see it."""

from abc import ABC, abstractmethod

from cart.core.geometry import Point, Rect
from cart.machine.modes import Mode
from cart.machine.palette import Registers, load_palette


class Screen(ABC):
    """`mono` is true while the monitor is monochrome. The console sets it before each draw."""

    mono = False
    area: Rect  # the whole screen, in its own units

    def __init__(self, mode: Mode, palette: str) -> None:
        self.mode = mode
        self.registers = Registers(mode.allows, load_palette(palette))

    @property
    def signal(self) -> Mode:
        """The mode that reaches the monitor."""
        return self.mode

    @property
    def unit(self) -> Point:
        """The size, in canvas pixels, of the unit that this screen is addressed in."""
        return Point(self.signal.zoom_x, self.signal.zoom_y)

    def from_canvas(self, at: Point) -> Point:
        row = (at.y - self.signal.border) // self.unit.y
        return Point(at.x // self.unit.x, min(max(row, 0), self.area.h - 1))

    def to_canvas(self, at: Point) -> Point:
        """The canvas point in the middle of that pixel or cell."""
        w, h = self.unit
        return Point(at.x * w + w // 2, at.y * h + h // 2 + self.signal.border)

    @abstractmethod
    def scan(self, clock: int, pointer: Point | None) -> bytearray:
        """The pens of all pixels at frame `clock`, with the mouse pointer if there is one.

        The result is never changed afterwards. It is a bytearray only because that translates
        twice as fast as bytes.
        """

    @abstractmethod
    def text_lines(self) -> list[str]:
        """All the text that can be seen, from top to bottom."""
