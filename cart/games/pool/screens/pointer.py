"""How the player is pointing: by mouse or not, and the drag of a finger."""

from dataclasses import dataclass

from cart.core.geometry import Point

# A finger that strays no farther than this has tapped, not dragged.
_TAP = 3


def pixels_apart(a: Point, b: Point) -> int:
    return max(abs(a.x - b.x), abs(a.y - b.y))


@dataclass
class Pointer:
    """What carries over from one turn to the next."""

    by_mouse: bool = False
    has_shot: bool = False  # after which nobody needs telling how


@dataclass
class Drag:
    """A finger would hide the cursor, so it moves it from afar, as on a trackpad."""

    start: Point
    cursor: Point  # where that was at the start
    slack: int = _TAP
    is_tap: bool = True

    def moved_to(self, at: Point) -> Point | None:
        """The cursor's new place, or None while this may still be a tap."""
        self.is_tap &= pixels_apart(at, self.start) <= self.slack
        dx, dy = at.x - self.start.x, at.y - self.start.y
        return None if self.is_tap else Point(self.cursor.x + dx // 2, self.cursor.y + dy // 2)
