"""Drive A's window: its size and place, its view of the files, and its scroll bars."""

from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.palette import BLACK, WHITE
from cart.shell.gem import icons
from cart.shell.gem.files import ORDERS, GemFile, on_disk
from cart.ui.gem_frame import BOX, draw_box, draw_frame, draw_pattern, letter_width

DESK = Rect(0, BOX, 320, 200 - BOX)  # the screen under the menu bar

_FIRST_AREA = Rect(76, 26, 240, 132)
_SMALLEST = Point(100, 76)
_KEPT_IN_SIGHT = 40  # pixels of the title bar, so that the window can be dragged back
_STEP = BOX - 1  # neighbouring boxes share a line
_TEXT_ROW, _TEXT_LETTERS = 10, 28


class DiskWindow:
    def __init__(self, screen: Bitmap) -> None:
        self.area = _FIRST_AREA
        self.files = on_disk()
        self.order = "Name"
        self.as_text = False
        self._screen = screen
        self._smaller = _FIRST_AREA  # what the full-size box goes back to
        self._scrolled = Point(0, 0)

    @property
    def bytes_used(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def info(self) -> str:
        return f"{self.bytes_used} bytes used in {len(self.files)} items."

    @property
    def title_bar(self) -> Rect:
        return self.area._replace(h=BOX)

    @property
    def inside(self) -> Rect:
        """Where the files are shown."""
        x, y, w, h = self.area
        return Rect(x + 1, y + BOX + _STEP, w - BOX - 1, h - 2 * BOX - _STEP)

    def boxes(self) -> dict[str, Rect]:
        """The frame's boxes other than the close box, each under the name of its sign."""
        left, top = self.area.x, self.area.y
        right, bottom = self.area.right - BOX, self.area.bottom - BOX
        corners = {
            "fuller": (right, top),
            "up": (right, top + 2 * _STEP),
            "down": (right, bottom - _STEP),
            "left": (left, bottom),
            "right": (right - _STEP, bottom),
            "sizer": (right, bottom),
        }
        return {sign: Rect(x, y, BOX, BOX) for sign, (x, y) in corners.items()}

    def file_areas(self) -> dict[GemFile, Rect]:
        """Where each file is, including those that are scrolled out of sight."""
        (w, h), (columns, _), inside = self._pitch, self._grid, self.inside
        left, top = inside.x - self._scroll.x, inside.y - self._scroll.y + 1
        return {
            file: Rect(left + at % columns * w, top + at // columns * h, w, h)
            for at, file in enumerate(sorted(self.files, key=ORDERS[self.order]))
        }

    def moved(self, by: Point) -> Rect:
        """Its area if it were dragged so far."""
        x = min(max(self.area.x + by.x, 0), DESK.right - _KEPT_IN_SIGHT)
        y = min(max(self.area.y + by.y, DESK.y), DESK.bottom - BOX)
        return self.area._replace(x=x, y=y)

    def resized(self, by: Point) -> Rect:
        """Its area if its size box were dragged so far."""
        w, h = max(self.area.w + by.x, _SMALLEST.x), max(self.area.h + by.y, _SMALLEST.y)
        return self.area._replace(w=min(w, DESK.w), h=min(h, DESK.h))

    def show(self, *, as_text: bool) -> None:
        self.as_text = as_text

    def sort(self, order: str) -> None:
        self.order = order

    def toggle_full_size(self) -> None:
        if self.area != DESK:
            self._smaller = self.area
        self.area = self._smaller if self.area == DESK else DESK

    def scroll(self, across: int, down: int) -> None:
        """One step is the height of a row of files, in either direction."""
        step, now = self._pitch.y, self._scroll
        self._scrolled = Point(now.x + across * step, now.y + down * step)

    def reveal(self, file: GemFile) -> None:
        area, inside = self.file_areas()[file], self.inside
        down = min(max(area.bottom - inside.bottom, 0), area.y - 1 - inside.y)
        self._scrolled = self._scroll._replace(y=self._scroll.y + down)

    def slide_to(self, track: Rect, at: Point) -> None:
        """Bring the middle of that track's slider to the pointer."""
        (across, down), spare, now = self.tracks(), self._spare, self._scroll
        slider = self._sliders()[track == down]
        if track == across:
            x = (at.x - track.x - slider.w // 2) * spare.x // max(track.w - slider.w, 1)
            self._scrolled = now._replace(x=x)
        else:
            y = (at.y - track.y - slider.h // 2) * spare.y // max(track.h - slider.h, 1)
            self._scrolled = now._replace(y=y)

    def tracks(self) -> tuple[Rect, Rect]:
        """The scroll bars between their arrows: the horizontal one, then the vertical one."""
        boxes = self.boxes()
        across, down = boxes["left"].moved(_STEP, 0), boxes["up"].moved(0, _STEP)
        return (
            across._replace(w=boxes["right"].x + 1 - across.x),
            down._replace(h=boxes["down"].y + 1 - down.y),
        )

    def draw(self, chosen: str | None) -> None:
        screen, info_line = self._screen, self.title_bar.moved(0, _STEP)
        draw_frame(screen, self.area, "A:\\")
        draw_box(screen, info_line)
        with screen.clipped(info_line.grown(-1)):
            screen.text(info_line.x + 3, info_line.y + 2, self.info, BLACK)
        for track, slider in zip(self.tracks(), self._sliders(), strict=True):
            draw_pattern(screen, track, "track")
            screen.frame(track, BLACK)
            draw_box(screen, slider)
        for sign, box in self.boxes().items():
            draw_box(screen, box, sign)
        with screen.clipped(self.inside):
            for file, area in self.file_areas().items():
                if area.overlaps(self.inside):
                    self._draw_file(file, area, selected=file.name == chosen)

    def _draw_file(self, file: GemFile, area: Rect, selected: bool) -> None:
        screen = self._screen
        if self.as_text:
            screen.fill(area, BLACK if selected else WHITE)
            left = area.x + letter_width(screen) // 2
            screen.text(left, area.y + 1, file.line, WHITE if selected else BLACK)
        else:
            art = "program" if file.game else "document"
            icons.draw_icon(screen, art, file.name, area, selected)

    @property
    def _pitch(self) -> Point:
        text = Point(_TEXT_LETTERS * letter_width(self._screen), _TEXT_ROW)
        return text if self.as_text else icons.pitch(self._screen)

    @property
    def _grid(self) -> Point:
        """The columns and rows of files."""
        columns = 1 if self.as_text else max(self.inside.w // self._pitch.x, 1)
        return Point(columns, -(-len(self.files) // columns))

    @property
    def _spare(self) -> Point:
        """How far the files reach beyond the window."""
        (columns, rows), (w, h), inside = self._grid, self._pitch, self.inside
        return Point(max(columns * w - inside.w, 0), max(rows * h + 1 - inside.h, 0))

    @property
    def _scroll(self) -> Point:
        (x, y), spare = self._scrolled, self._spare
        return Point(min(max(x, 0), spare.x), min(max(y, 0), spare.y))

    def _sliders(self) -> tuple[Rect, Rect]:
        (across, down), inside, spare, now = self.tracks(), self.inside, self._spare, self._scroll
        x, w = _slider(across.w, inside.w, spare.x, now.x)
        y, h = _slider(down.h, inside.h, spare.y, now.y)
        return across._replace(x=across.x + x, w=w), down._replace(y=down.y + y, h=h)


def _slider(track: int, seen: int, spare: int, scrolled: int) -> tuple[int, int]:
    """A slider's start and length, in a track of that length."""
    length = max(track * seen // (seen + spare), BOX)
    return (track - length) * scrolled // max(spare, 1), length
