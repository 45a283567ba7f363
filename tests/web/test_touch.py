"""Fingers on the picture, the close-up, the soft keys, the dial and the slider."""

import pytest

from cart.core.events import Blur, Dial, Key, Move, Press, Release, Slider, Touch
from cart.core.offer import SoftKey
from tests.web.bare_page import EGA, ST
from tests.web.hands import PHONE

CUE = {"dial": "Aim", "slider": "Shoot", "close_up": (200, 120, 200, 150)}
# The page's clock stands still until a test moves it.
CLOCK = "window.now = 0; performance.now = () => now"
TIMERS = """const timers = (window.timers = new Set());
window.setTimeout = (ring) => (timers.add(ring), ring);
window.clearTimeout = (ring) => timers.delete(ring)"""
RING = "[...timers].forEach((ring) => (timers.delete(ring), ring()))"
GLIDE = "for (let frame = 0; frame < 40; frame++) floppy89.draw()"


def near(x, y):
    return pytest.approx((x, y), abs=1)


def tapped(it, selector, across=0.5, down=0.5):
    """The canvas pixel that a tap there reaches."""
    move, press, *_, release = it.tap(it.spot(selector, across, down)).events()
    assert (press, release) == (Press("left"), Release("left"))
    return move.x, move.y


def test_a_tap_lands_on_the_pixel_under_it(bare):
    it = bare(PHONE, tube=EGA)
    assert tapped(it, "#pyxel-screen", 0.25, 0.1) == near(160, 25 + 35)
    assert tapped(it.tube(ST), "#pyxel-screen", 0.75, 0.9) == near(480, 360)


def test_a_second_finger_neither_presses_nor_moves_the_pointer(bare):
    it = bare(PHONE).offer(**CUE)
    it.down(it.spot("#pyxel-screen")).events()
    assert it.down(it.spot("#f89-close-up"), finger=1).up(1).events() == []
    assert it.up().events()[-1] == Release("left")


def test_the_page_says_when_the_pointer_changes_kind(bare):
    it = bare(PHONE)
    it.page.mouse.click(*it.spot("#pyxel-screen"))
    assert Touch(False) in it.settle().events() and not it.labels
    assert it.tap(it.spot("#pyxel-screen")).events()[0] == Touch(True)


def test_the_close_up_shows_the_area_enlarged_and_takes_touches_there(bare):
    pixels = bytearray(640 * 400)
    for row in range(190, 200):
        pixels[row * 640 + 330 : row * 640 + 340] = b"\1" * 10
    it = (
        bare(PHONE, tube=ST, paints=True)
        .offer(close_up=(200, 120, 200, 150))
        .show(pixels, [0, 0xFFFFFF])
    )
    assert tapped(it, "#f89-close-up") == near(300, 195)
    box = it.box("#f89-close-up")
    line = it.greens(box["x"], box["y"] + box["height"] / 2, width=round(box["width"]))
    lit = [at for at, green in enumerate(line) if green > 128]
    assert len(lit) >= 18  # where the picture has 6
    assert tapped(it, "#f89-close-up", (lit[0] + lit[-1]) / 2 / box["width"]) == near(335, 195)


def test_the_close_up_is_steady_under_a_finger_and_for_a_second_tap_and_then_follows(bare):
    it = bare(PHONE, tube=ST, before=CLOCK).offer(close_up=(100, 120, 200, 150))
    box, first = it.box("#f89-close-up"), it.down(it.spot("#f89-close-up")).events()[0]
    it.offer(close_up=(400, 120, 200, 150), dial="Aim").page.evaluate(f"now += 5000; {GLIDE}")
    assert it.box("#f89-close-up") == box
    it.offer(close_up=(400, 120, 200, 150))
    assert it.up().events() == [Release("left")]
    it.page.evaluate(GLIDE)
    assert Move(*tapped(it, "#f89-close-up")) == first
    it.page.evaluate(f"now += 1000; {GLIDE}")
    assert tapped(it, "#f89-close-up") == near(500, 195)


def test_the_close_up_follows_a_finger_on_the_picture_and_stays_within_it(bare):
    it = bare(PHONE, tube=EGA).offer(close_up=(200, 120, 200, 100))
    it.down(it.spot("#pyxel-screen")).offer(close_up=(-100, -50, 200, 100)).page.evaluate(GLIDE)
    it.up().events()
    assert tapped(it, "#f89-close-up") == near(100, 75)


def test_a_finger_that_rolls_stays_on_its_pixel(bare):
    it = bare(PHONE, tube=ST).offer(**CUE)
    for view in "#pyxel-screen", "#f89-close-up":
        events = it.stroke(it.spot(view), 6, -6, 120).events()
        assert [type(event) for event in events] == [Move, Press, Release]


def test_a_drag_goes_from_the_picture_to_the_close_up_and_back(bare):
    it = bare(PHONE, tube=ST).offer(close_up=(200, 120, 200, 150))
    picture, close_up = it.spot("#pyxel-screen", 0.25, 0.1), it.spot("#f89-close-up")
    for path, end in ((picture, close_up), near(300, 195)), ((close_up, picture), near(160, 40)):
        *_, move, release = it.down(*path).up().events()
        assert ((move.x, move.y), release) == (end, Release("left"))
    assert it.down(picture, it.key_spot("Menu")).up().events()[-1] == Blur()


def test_only_a_key_that_repeats_does_and_only_while_it_is_held_and_offered(bare):
    keys = (SoftKey("Left", "left", repeats=True), SoftKey("Up", "up"))
    it = bare(PHONE, before=TIMERS).offer(keys)
    it.down(it.key_spot("Up")).page.evaluate(RING)
    assert it.up().events() == [Key("up")] and it.typed == []
    it.down(it.key_spot("Left")).page.evaluate(f"{RING}; {RING}")
    assert it.events() == [Key("left")] * 3
    it.offer().page.evaluate(RING)
    assert it.events() == []


def test_a_key_is_not_pressed_by_a_brush_or_once_its_screen_has_gone(bare):
    it = bare(PHONE).offer((SoftKey("OK", "enter"),))
    assert it.stroke(it.key_spot("OK"), 40, -10, 200).events() == []
    assert it.down(it.key_spot("OK")).offer((SoftKey("OK", "enter"),), scene=1).up().events() == []


def test_the_dial_turns_by_a_drag_and_by_one_notch_at_a_tap(bare):
    it = bare(PHONE).offer(**CUE)
    x, y = it.spot("#f89-dial")
    turns = it.down((x, y), (x + 33, y), (x + 93, y - 80), (x + 63, y)).up().events()
    assert turns == [Dial(10), Dial(20), Dial(-10)]
    assert it.tap((x - 60, y)).tap((x + 60, y)).events() == [Dial(-1), Dial(1)]


def pulled(bare):
    """A page whose slider has been held half-way down for a while, and where that finger is."""
    it = bare(PHONE).offer(**CUE)
    top, middle = it.spot("#f89-slider", down=0.05), it.spot("#f89-slider")
    (pull,) = it.down(top, middle).events()
    assert 30 < pull.percent < 60 and not pull.released
    return it.wait(400), middle


def test_the_slider_shoots_when_it_is_pulled_and_let_go(bare):
    it, (x, y) = pulled(bare)
    assert it.down((x - 30, y + 150)).up().events() == [Slider(100), Slider(100, released=True)]


CANCELS = {
    "pushed back": lambda it, x, y: it.down(it.spot("#f89-slider", down=0.07)),
    "slid off": lambda it, x, y: it.down((x - 100, y)),
    "a key": lambda it, x, y: it.down(it.key_spot("Menu"), finger=1).up(1),
    "a lost focus": lambda it, x, y: it.page.evaluate("dispatchEvent(new Event('blur'))"),
    "withdrawn": lambda it, x, y: it.offer(),
    "turned": lambda it, x, y: it.page.set_viewport_size({"width": 664, "height": 390}),
}


@pytest.mark.parametrize("how", CANCELS)
def test_every_other_way_of_ending_a_pull_cancels(bare, how):
    it, finger = pulled(bare)
    CANCELS[how](it, *finger)
    events = it.settle().settle().up().events()
    assert [it for it in events if getattr(it, "released", False)] == [Slider(0, released=True)]
    assert (Blur() in events) == (how == "a lost focus")


def test_the_page_tells_the_guard_where_a_finger_is_and_whether_its_key_has_changed(bare):
    it = bare(PHONE).offer((SoftKey("Fast", "space"),))
    spot = it.key_spot("Fast")
    it.tap(spot).tap(spot).offer((SoftKey("Set", "enter"),)).tap(spot).events()
    assert [tap.is_on_new_control for tap in it.taps[1:]] == [False, True]
    assert it.taps[0].at == near(*spot)
