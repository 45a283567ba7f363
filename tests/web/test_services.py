"""The browser's services: Back, the wake lock and reduced motion."""

from cart.core.events import Key, Motion
from cart.ui.offer import DEMO_OFFER
from tests.web.hands import DESKTOP, PHONE

BACK = "new Promise((done) => (addEventListener('popstate', () => done()), history.back()))"
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"""
MOUSE_BACK = "dispatchEvent(new MouseEvent('mouseup', { button: 3, cancelable: true }))"


def back(it):
    it.settle().page.evaluate(BACK)
    return it.settle().wait(600)


def test_back_closes_each_box_then_leaves_the_game_and_only_then_the_page(wired):
    it = wired(PHONE, "roulette")
    table, address = it.rig.top, it.page.url
    it.soft("Menu", "More").call("share", "270 points")
    assert not back(it).box("#f89-dialog") and it.box("#f89-more")
    assert not back(it).box("#f89-more") and it.rig.top is not table
    assert back(it).rig.top is table
    assert back(it).rig.console.program is None and it.page.url == address
    assert it.page.evaluate("history.state") is None  # so the next Back leaves


def test_back_passes_over_the_entries_of_screens_that_have_closed(bare, blank_tabs):
    blank_tabs(DESKTOP).goto("about:blank")
    it = bare().offer(depth=3).offer(depth=0)
    it.page.evaluate("history.back()")
    it.page.wait_for_url("about:blank")
    it.page.evaluate("window.errors = []")


def test_back_does_nothing_in_a_kiosk(bare):
    it = bare(kiosk=True).offer(depth=1)
    assert not it.page.evaluate(MOUSE_BACK)
    assert back(back(back(it))).events() == []


def test_the_demo_and_a_kiosk_keep_the_screen_awake(bare):
    it = bare(before=WAKE_LOCK)
    assert it.page.evaluate("locks") == 0
    assert it.show_offer(DEMO_OFFER).page.evaluate("locks") == 1
    assert it.offer().page.evaluate("locks") == 0
    assert bare(before=WAKE_LOCK, kiosk=True).tap((9, 9)).page.evaluate("locks") == 1


def test_a_tap_anywhere_ends_the_demo_and_does_nothing_else(bare):
    it = bare(PHONE)
    for spot in (9, 9), (200, 400), (2, 660), (300, 640):
        it.show_offer(DEMO_OFFER).tap(spot).events()
        assert [tap.event for tap in it.taps] == [Key("enter")]


def test_reduced_motion_is_known_before_the_first_frame_and_is_followed(bare, blank_tabs):
    tab = blank_tabs(DESKTOP)
    tab.emulate_media(reduced_motion="reduce")
    try:
        it = bare()
    finally:
        tab.emulate_media(reduced_motion="no-preference")
    assert it.first_events == [Motion(True)]
    assert it.settle().settle().events() == [Motion(False)]


def test_an_iphone_is_told_of_its_silent_switch_beside_the_sound_setting(bare):
    it = bare(PHONE, before="Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' })")
    assert "silent switch" not in it.page.inner_text("#f89-words")
    assert "silent switch" in it.offer(choices=("Sound: On",)).page.inner_text("#f89-words")
