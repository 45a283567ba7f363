"""Real keys, a real mouse and real fingers on a page, and the devices that they are tried on."""

import os
import time
from pathlib import Path


def desktop(width, height):
    return {"viewport": {"width": width, "height": height}}


def phone(width, height, dots=2):
    touch = {"has_touch": True, "is_mobile": True, "device_scale_factor": dots}
    return desktop(width, height) | touch


DESKTOP, PORTRAIT, LANDSCAPE = desktop(800, 600), phone(390, 664), phone(750, 342)
PHONE = phone(390, 664, dots=1)  # which costs less to paint
PHONE_SIZES = [(390, 664), (360, 640), (750, 342)]
BUTTONS = "#f89-panel:not(.f89-unseen) > :not(#f89-places) button"
AT_LEISURE = 600  # milliseconds between two touches that have nothing to do with each other

_BOXES = """selector => [...document.querySelectorAll(selector)]
  .map((it) => it.getBoundingClientRect().toJSON()).filter((box) => box.width)"""

# What is cut, too small, or out of place. A box that scrolls hides nothing for good.
FAULTS = """(buttons) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((it) => it.checkVisibility() && !it.closest(".f89-unseen"));
  const name = (it) => JSON.stringify(it.textContent.slice(0, 40) || it.id);
  const scrolls = (it) => getComputedStyle(it).overflowY === "auto";
  for (const it of all(`${buttons}, #f89-panel :is(h1, p, span), #f89-notice:not(:empty)`)) {
    const box = it.getBoundingClientRect();
    const isKey = it.closest("#f89-keyboard");
    if (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2) {
      faults.push(`${name(it)} overflows`);
    }
    if (it.matches("button") && Math.min(box.width, box.height) < (isKey ? 20 : 44)) {
      faults.push(`${name(it)} is small`);
    }
    let mayScroll = false;
    for (let above = it.parentElement; above; above = above.parentElement) {
      const room = above.getBoundingClientRect();
      mayScroll ||= scrolls(above) && room.height >= 40;
      const isOut = box.left < room.left - 1 || box.right > room.right + 1
        || (!mayScroll && (box.top < room.top - 1 || box.bottom > room.bottom + 1));
      if (isOut) faults.push(`${name(it)} is cut by ${above.id || above.tagName}`);
    }
  }
  const parts = all("#pyxel-screen, #f89-tools, #f89-panel")
    .map((it) => it.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  if (parts.some((a, at) => parts.slice(at + 1).some((b) => overlap(a, b)))) faults.push("overlap");
  if (all("#f89-keys button").length > 8) faults.push("more than eight keys");
  return faults;
}"""
_BUTTON = """([buttons, label]) => {
  const found = [...document.querySelectorAll(`${buttons}, #f89-dialog button`)]
    .filter((it) => it.checkVisibility() && it.textContent.startsWith(label));
  const button = found.findLast((it) => it.textContent === label) ?? found[0];
  button?.scrollIntoView({ block: "nearest" });
  return button?.getBoundingClientRect().toJSON();
}"""


def eventually(page, condition, seconds=30):
    """The condition's first true value, or its last false one when the deadline has passed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()) and time.monotonic() < deadline:
        page.wait_for_timeout(20)
    return value


class Hands:
    """Points are in the page's pixels. A subclass says how to `settle` after each input.

    Touches carry the time of a clock of their own, so a busy machine does not slow a gesture.
    """

    def __init__(self, page, device):
        self.page = self.frame = page
        self.by_touch = "has_touch" in device
        self.fingers = {}
        self._devtools, self._clock = None, time.time()

    def settle(self):
        raise NotImplementedError

    def boxes(self, selector):
        return self.frame.evaluate(_BOXES, selector)

    def box(self, selector):
        return next(iter(self.boxes(selector)), None)

    def spot(self, selector, across=0.5, down=0.5):
        box = self.box(selector)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    @property
    def labels(self):
        return self.frame.locator(BUTTONS).filter(visible=True).all_text_contents()

    def key_spot(self, label):
        """The middle of the button with these words, or whose words begin with them."""
        box = self.frame.evaluate(_BUTTON, [BUTTONS, label])
        assert box, f"{label!r} is not among {self.labels}"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def wait(self, milliseconds):
        """Let time pass on the fingers' clock."""
        self._clock += milliseconds / 1000
        return self

    def soft(self, *labels):
        """Tap these buttons in turn, looking under More for one that is not in view."""
        for label in labels:
            if not self.settle().frame.evaluate(_BUTTON, [BUTTONS, label]):
                self.tap(self.key_spot("More"))
            self.tap(self.key_spot(label), pause=AT_LEISURE if len(label) > 1 else 50)
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()
        return self

    def down(self, *points, finger=0):
        """Go down at the first point, unless already down, and drag through the others."""
        for x, y in points:
            is_new = finger not in self.fingers
            self.fingers[finger] = {"x": x, "y": y, "id": finger}
            if self.by_touch:
                self._touch("touchStart" if is_new else "touchMove", self.fingers.values())
            else:
                self.page.mouse.move(x, y)
                if is_new:
                    self.page.mouse.down()
            self.settle()
        return self

    def up(self, finger=0):
        lifted = self.fingers.pop(finger)
        self._touch("touchEnd", [lifted]) if self.by_touch else self.page.mouse.up()
        return self.settle()

    def tap(self, point, pause=AT_LEISURE):
        return self.down(point).wait(60).up().wait(pause)

    def stroke(self, start, across, down, milliseconds):
        """A straight drag that takes this long, from the touch to the lift."""
        self.down(start)
        for part in 1, 2, 3:
            self.wait(milliseconds / 3)
            self.down((start[0] + across * part / 3, start[1] + down * part / 3))
        return self.up().wait(AT_LEISURE)

    def faults(self):
        return self.frame.evaluate(FAULTS, BUTTONS)

    def check_layout(self):
        assert self.faults() == []
        assert bool(self.boxes(BUTTONS)) == self.by_touch
        return self

    def shot(self, name):
        """FLOPPY89_SHOTS names a folder for screenshots."""
        if folder := os.environ.get("FLOPPY89_SHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))
        return self.check_layout()

    def _touch(self, kind, points):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        touch = {"type": kind, "touchPoints": [*points], "timestamp": self._clock}
        self._devtools.send("Input.dispatchTouchEvent", touch)
