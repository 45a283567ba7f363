"""Where the page puts the picture and the controls, on phones and in windows."""

import pytest

from cart.core.events import Key
from cart.core.offer import SoftKey
from tests.web.bare_page import CGA, EGA, ST, commands
from tests.web.hands import PHONE_SIZES, PORTRAIT, desktop, phone

AREA = (200, 120, 220, 140)
OFFERS = {
    "plain": {},
    "twenty": {"keys": commands(18)},
    "close-up": {"keys": commands(18), "close_up": AREA},
    "letters": {"keys": commands(4), "keyboard": "letters", "close_up": AREA},
    "digits": {"keys": commands(8), "keyboard": "digits"},
    "cue": {"keys": commands(18), "close_up": AREA, "dial": "Aim", "slider": "Shoot"},
}


@pytest.mark.parametrize("size", [*PHONE_SIZES, (320, 568), (820, 1100), (1180, 750)], ids=str)
def test_on_a_phone_everything_fits_and_the_picture_never_moves(bare, size):
    it = bare(phone(*size, dots=1))
    for tube, aspect in ((EGA, 4 / 3), (ST, 8 / 5)):
        picture = it.tube(tube).box("#pyxel-screen")
        assert picture["width"] / picture["height"] == pytest.approx(aspect, abs=0.01)
        assert picture["width"] >= min(size)  # which is its width upright
        for name, fields in OFFERS.items():
            it.offer(**fields).check_layout()
            assert it.box("#pyxel-screen") == picture, name
            assert min(key["height"] for key in it.boxes("#f89-keys button")) >= 30, name
            assert "Esc" in it.labels
            if size[1] >= 640 and size[0] < size[1]:
                assert bool(it.box("#f89-close-up")) == ("close_up" in fields), name


@pytest.mark.parametrize("size", PHONE_SIZES, ids=str)
def test_twenty_keys_are_within_two_taps_and_no_label_is_cut(bare, size):
    it = bare(phone(*size, dots=1)).offer(**OFFERS["cue"])
    assert it.labels[0] == "Command00" and it.labels[-2:] == ["•••", "Esc"]
    it.tap(it.key_spot("•••")).check_layout()
    assert {key.label for key in commands(18)} <= set(it.labels)
    cut = "keys => keys.filter((key) => key.scrollWidth > key.clientWidth).length"
    assert it.page.eval_on_selector_all("#f89-keys button", cut) == 0
    it.page.wait_for_timeout(350)
    assert it.tap(it.key_spot("Command17")).events() == [Key.pressed("r")]
    assert it.box("#f89-slider") and "Command17" not in it.labels


def test_a_double_tap_on_the_key_for_more_presses_nothing(bare):
    clock = "performance.now = () => 0"
    it = bare(PORTRAIT, before=clock).offer(**OFFERS["cue"])
    spot = it.key_spot("•••")
    assert it.tap(spot).tap(spot).tap(it.key_spot("Command09")).events() == []


def test_an_area_that_would_be_no_larger_leaves_its_room_to_the_keys(bare):
    it = bare(PORTRAIT).offer(keys=commands(18), close_up=(0, 0, 640, 400))
    assert not it.box("#f89-close-up") and len(it.labels) == 20


def test_a_keyboards_own_key_is_not_offered_twice(bare):
    it = bare(PORTRAIT).offer(keys=(SoftKey("Enter", "enter"),), keyboard="letters")
    assert it.labels.count("Enter") == 1


@pytest.mark.parametrize("size", [(640, 400), (1280, 800), (1366, 768), (500, 900)], ids=str)
def test_with_a_mouse_the_picture_fills_the_window_and_no_button_covers_it(bare, size):
    it = bare(desktop(*size))
    for tube in (CGA, ST):
        picture = it.tube(tube).check_layout().box("#pyxel-screen")
        assert max(picture["width"] / size[0], picture["height"] / size[1]) > 0.95
        assert bool(it.box("#f89-full")) == (size != (640, 400) or tube is CGA)


def test_full_screen_has_a_button_for_the_menu(bare):
    it = bare(desktop(640, 400), tube=ST)
    assert not it.box("#f89-menu")
    it.press("Alt+Enter").page.wait_for_function("document.fullscreenElement")
    assert it.settle().check_layout().events() == []
    assert it.tap(it.spot("#f89-menu")).events() == [Key("esc")]
    it.tap(it.spot("#f89-full")).page.wait_for_function("!document.fullscreenElement")
