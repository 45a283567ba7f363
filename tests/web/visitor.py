"""Someone at the exported page, on the real runtime."""

from cart.core.events import FPS
from tests.web.hands import AT_LEISURE, Hands, eventually
from tools import chromium


class Visitor(Hands):
    """The points of `click` and `hold` are in canvas pixels."""

    def visit(self, address):
        self.page.goto(address)
        chromium.switch_on(self.page, by_touch=self.by_touch)
        return self.pause()

    def reload(self):
        return self.visit(self.page.url)

    def python(self, code):
        return chromium.python(self.frame, f"cartridge = loop.runner.cartridge\n{code}")

    @property
    def text(self):
        """What the picture and the panel say."""
        return self.python("cartridge.text() + cartridge.offer().heading + cartridge.offer().text")

    @property
    def saves(self):
        return self.frame.evaluate("({...localStorage})")

    def until(self, happened, seconds=60):
        def check():
            assert not self.frame.query_selector("#pyxel-error-overlay")
            return happened()

        assert eventually(self.page, check, seconds), (
            f"still waiting, and the screen says:\n{self.text}"
        )
        return self

    def sees(self, words):
        return self.until(lambda: words.lower() in self.text.lower())

    def settle(self, frames=3):
        then = self.python("import pyxel; pyxel.frame_count")
        return self.until(lambda: self.python("pyxel.frame_count") - then >= frames)

    def wait(self, milliseconds):
        """The cartridge's own frames measure the time, however slow the machine is."""
        super().wait(milliseconds)
        return self.settle(milliseconds * FPS // 1000)

    def pause(self):
        """Long enough for the next tap not to be taken for half of a double one."""
        return self.wait(AT_LEISURE)

    def enter(self, line):
        """Type a line, on the real keyboard or the on-screen one."""
        if self.by_touch:
            return self.soft(*("Space" if it == " " else it for it in line.upper()), "Enter")
        self.page.keyboard.type(line + "\n")
        return self.pause()

    def click(self, at):
        return self.tap(self.place(at))

    def hold(self, *points):
        return self.down(*map(self.place, points))

    def let_go(self):
        return self.up().pause()

    def place(self, at):
        top = self.python("cartridge.display.mode.border")
        across, down = (at[0] + 0.5) / 640, (at[1] - top + 0.5) / (400 - 2 * top)
        return self.spot("#pyxel-screen", across, down)
