"""The page's own scripts with a real cartridge behind them, which runs in the test's Python."""

from cart.core.events import FPS
from cart.machine.monitors import tube_for
from cart.platform.web.messages import offer_for_page, read_messages
from tests.web.bare_page import BarePage

# A touch's moves reach a page with its next frame.
_TAKE = "new Promise(requestAnimationFrame).then(() => (floppy89.draw(), floppy89.take()))"


class WiredPage(BarePage):
    """The cartridge's frames pass only when a test waits, so timing is exact and costs nothing."""

    def __init__(self, page, device, rig):
        self.rig, self._mode = rig, None
        super().__init__(page, device, kiosk=rig.console.kiosk)
        rig.do(f"touch {'on' if self.by_touch else 'off'}")
        self._show()

    def settle(self):
        events, typed = read_messages(self.page.evaluate(_TAKE), bytes)
        self.rig.use(events, wait=0).use(typed, typed=True)
        return self._show()

    def wait(self, milliseconds):
        super().wait(milliseconds)
        self.rig.use([], wait=int(milliseconds * FPS / 1000))
        return self._show()

    def do(self, *lines):
        """Script lines take the cartridge to where the test starts."""
        self.rig.do(*lines)
        return self._show()

    @property
    def offered(self):
        return self.rig.cartridge.offer()

    def _show(self):
        mode = self.rig.cartridge.on_view.top.screen.mode
        if mode is not self._mode:
            self._mode = mode
            self.tube(tube_for(mode, "color", "sharp"))
        return (
            self.show_offer(self.offered) if offer_for_page(self.offered, self._offered) else self
        )
