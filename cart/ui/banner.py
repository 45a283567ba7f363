"""Notices that come and go at the top of the screen, and a caption. They take no input."""

from collections import deque

from cart.core.geometry import Rect
from cart.machine.screen import Screen
from cart.ui.skins import skin_of, wrap


class Banner:
    def __init__(self) -> None:
        self._waiting: deque[tuple[str, int]] = deque(maxlen=8)
        self._age = 0
        self.caption = ""

    @property
    def notice(self) -> str:
        return self._waiting[0][0] if self._waiting else ""

    def post(self, notice: str, frames: int) -> None:
        if (notice, frames) not in self._waiting:
            self._waiting.append((notice, frames))

    def tick(self) -> bool:
        """Whether a notice has just gone."""
        self._age += bool(self._waiting)
        if not self._waiting or self._age < self._waiting[0][1]:
            return False
        self._waiting.popleft()
        self._age = 0
        return True

    def draw(self, screen: Screen) -> None:
        if self.caption:
            skin_of(screen).caption(self.caption)
        if self._waiting:
            skin = skin_of(screen)
            lines = wrap(self._waiting[0][0], skin.columns - 6)[:6]
            width = max(map(len, lines)) + 4
            area = Rect((skin.columns - width) // 2, 0, width, len(lines) + 2)
            with skin.narrowed():
                skin.window(area)
                for row, line in enumerate(lines, 1):
                    skin.write(area.x + 2, row, line)
