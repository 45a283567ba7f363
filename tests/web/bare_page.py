"""The page's own scripts in a real browser, with a test in the place of front_end.py."""

import base64
import json

from cart.core.offer import Offer, SoftKey
from cart.core.options import Options
from cart.machine.tube import Signal, Tube
from cart.platform.double_press import Tap
from cart.platform.web import scripts as web
from cart.platform.web.messages import offer_for_page, read_messages
from tests.web.hands import Hands

CGA, ST = Tube(lines=200), Tube(lines=200, square=True)
EGA = Tube(top=25, rows=350, lines=350)
ESC_AND_HELP = (SoftKey("Menu", "esc"), SoftKey("Help", "f1"))

# What Pyodide makes of Python's bytes, and a note of any script's error.
_PRELUDE = """
window.errors = [];
onerror = (message) => errors.push(message);
onunhandledrejection = ({ reason }) => errors.push(String(reason));
window.bytes = (base64) => {
  const data = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  return { getBuffer: () => ({ data, release() {} }) };
};
"""
# Without a real GPU, painting is most of a test's cost. This is a canvas that does nothing.
_BLIND = """
HTMLCanvasElement.prototype.getContext = (kind) => (kind === "2d" ? { putImageData() {} } : null);
"""
# A touch's moves reach a page with its next frame.
_FRAME = "new Promise((done) => requestAnimationFrame(() => done(floppy89.draw())))"
_FONTS = "Promise.all([...document.fonts].map((font) => font.load())).then(() => 0)"
_SHOW = """([pixels, width, tables, colours]) => {
  floppy89.pixels(bytes(pixels), width);
  floppy89.tables(bytes(tables));
  floppy89.colours(colours);
}"""
_GREENS = """async (png) => {
  const image = await createImageBitmap(new Blob([bytes(png).getBuffer().data]));
  const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
  copy.drawImage(image, 0, 0);
  const { data } = copy.getImageData(0, 0, image.width, image.height);
  return [...data].filter((_, at) => at % 4 === 1);
}"""
# The tests' GPU is emulated, and the page would not use it.
REAL_GPU = "WebGLRenderingContext.prototype.getParameter = () => 'A real GPU'"


def commands(count):
    """That many soft keys, with the longest labels, and then Esc and Help."""
    return (*(SoftKey(f"Command{n:02}", chr(ord("a") + n)) for n in range(count)), *ESC_AND_HELP)


class BarePage(Hands):
    HTML = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Floppy</title><link rel="icon" href="data:,">
    <div id="pyxel-screen"><canvas id="canvas"></canvas></div>"""

    def __init__(self, page, device, *, before="", tube=CGA, paints=False, **options):
        super().__init__(page, device)
        page.add_style_tag(content=web.style())
        prelude = _PRELUDE if paints else _PRELUDE + _BLIND
        page.add_script_tag(content=f"{prelude}{before};\n{web.script(Options(**options))}")
        self._offered = None
        page.evaluate(_FONTS)
        self.first_events = self.tube(tube).offer().events()

    def finish(self):
        for finger in list(self.fingers):
            self.up(finger)
        assert self.page.evaluate("errors") == []

    def settle(self):
        self.page.evaluate(_FRAME)
        return self

    def call(self, name, *arguments):
        self.page.evaluate(f"given => (floppy89.{name}(...given), floppy89.draw())", [*arguments])
        return self

    def offer(self, keys=ESC_AND_HELP, **fields):
        usual = {"buttons": keys, "touch": self.by_touch}
        return self.show_offer(Offer(keys, **usual | fields))

    def show_offer(self, offer):
        old, self._offered = self._offered, offer
        return self.call("offer", offer_for_page(offer, old) or "{}")

    def tube(self, tube):
        return self.call("tube", json.dumps(vars(tube)))

    def show(self, pixels, colours):
        return self.show_signal(Signal(pixels, colours, 0, Tube()))

    def show_signal(self, signal):
        """All but its tube."""
        pixels, tables = (
            base64.b64encode(it).decode() for it in (signal.pixels, b"".join(signal.tables))
        )
        self.page.evaluate(_SHOW, [pixels, signal.width, tables, json.dumps(signal.colours)])
        return self.call("draw")

    def greens(self, x, y, width=1, height=1):
        """The green of each device pixel of a screenshot of that part of the page."""
        png = self.page.screenshot(clip={"x": x, "y": y, "width": width, "height": height})
        return self.page.evaluate(_GREENS, base64.b64encode(png).decode())

    def events(self):
        """Those since the last call."""

        def take_file():
            return bytes(self.page.evaluate("[...floppy89.takeFile()]"))

        events, self.typed = read_messages(self.page.evaluate("floppy89.take()"), take_file)
        self.taps = [event for event in events if isinstance(event, Tap)]
        bare = (event.event if isinstance(event, Tap) else event for event in events)
        return [*filter(None, bare), *self.typed]
