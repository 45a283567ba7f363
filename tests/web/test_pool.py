"""Stu's Pool Table in the page: a rack by mouse and keyboard, and shots by touch alone."""

import json

import pytest

from cart.games.pool.physics.cue import FULL
from cart.games.pool.physics.table import RIGHT_SPOT
from cart.games.pool.screens import layout
from tests.web.hands import LANDSCAPE, PORTRAIT

CONTINUE, ONE_PLAYER, SIX_BALLS = (520, 300), (180, 300), (120, 300)
KITCHEN = (150, 210)
PHONES = {"portrait": PORTRAIT, "landscape": LANDSCAPE}


def canvas(at):
    return 2 * at[0], 2 * at[1]


APEX = canvas(layout.on_screen(RIGHT_SPOT))


def at_the_break(it, address):
    it.visit(f"{address}?game=pool&seed=7").sees("Sound options")
    if it.by_touch:
        it.soft("Continue", "One", "6 balls")
    else:
        it.click(CONTINUE).click(ONE_PLAYER).click(SIX_BALLS)
    return it.sees("Set the qball").click(KITCHEN).sees("Aim and shoot")


def saved(it):
    return json.loads(it.saves["floppy89/POOL.SAV"])["game"]


def bar_reaches(it, power):
    return it.until(lambda: it.python("cartridge.console.top.status.power") >= power)


def hurry(it):
    """Fast-forward the shot that has just been played, to its end."""
    return at_rest(it.sees("fast forward").click(KITCHEN))


def at_rest(it):
    """A soft shot may be over before a slow browser has been asked what it shows."""
    return it.settle().until(lambda: not (saved(it) or {}).get("struck")).pause()


def clear_the_table(it):
    it.press("h")
    while saved(at_rest(it.sees("to play it").pause().press("Enter"))):
        it.press("h")
    return it.sees("Table cleared")


def test_a_rack_by_mouse_and_keyboard(visitor, address):
    it = at_the_break(visitor(), address).shot("pool-mouse-aim")
    hurry(bar_reaches(it.hold(APEX), FULL).shot("pool-mouse-bar").let_go()).sees("F_H  1")
    it.click(canvas(layout.MORE_PLATE.centre)).sees("Autoplay").press("Escape")
    clear_the_table(it).shot("pool-mouse-final")

    it.press("s", "y").pause().press("Enter").pause().press("ArrowUp", "Space")
    before = saved(at_rest(bar_reaches(it, 40).press("Space")))
    assert [shot["english"] for shot in before["shots"]] == ["top"]
    it.reload().sees("Sound options").press("c", "r").sees("P-1  1").shot("pool-mouse-resumed")
    assert saved(it) == before


@pytest.mark.parametrize("name", PHONES)
def test_two_shots_by_touch(visitor, address, name):
    it = at_the_break(visitor(PHONES[name]), address).shot(f"pool-{name}-aim")
    aim = "cartridge.console.top.cue.aim"
    before = it.click(APEX).python(f"str({aim})")
    x, y = it.spot("#f89-dial")
    assert it.down((x, y), (x + 30, y)).up().python(f"str({aim})") != before
    top, bottom = (it.spot("#f89-slider", down=down) for down in (0.05, 0.99))
    it.soft("English", "Bottom").down(top, bottom).pause().shot(f"pool-{name}-pulled")
    assert saved(it.down(top).let_go())["struck"] is None
    (shot,) = saved(hurry(it.down(top, bottom).pause().up()))["shots"]
    assert (shot["power"], shot["english"]) == (FULL, "bottom")
    it.soft("Hint", "Yes").sees("to play it").pause()
    before = saved(at_rest(it.stroke(it.spot("#f89-slider span"), 0, 100, 450)))
    it.reload().sees("Sound options").soft("Continue", "Resume").sees("P-1  2")
    assert saved(it) == before


def test_a_lost_focus_while_the_bar_grows_fires_no_shot(visitor, address):
    it = bar_reaches(at_the_break(visitor(), address).hold(APEX), 20)
    # A headless browser's pages never really lose the focus.
    it.page.evaluate("window.dispatchEvent(new Event('blur'))")
    it.sees("Aim and shoot").let_go().settle(30)
    assert (saved(it)["struck"], saved(it)["shots"]) == (None, [])
    it.page.evaluate("window.dispatchEvent(new Event('focus'))")
    bar_reaches(it.hold(APEX), 20).let_go().sees("fast forward")
