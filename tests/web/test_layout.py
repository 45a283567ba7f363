"""Where the page puts the picture and the controls, on phones and in windows."""

import pytest

from cart.core.events import Choose, Key
from cart.core.offer import SoftKey
from tests.web.bare_page import CGA, EGA, ST, commands
from tests.web.hands import PHONE, PHONE_SIZES, desktop, phone

AREA = (200, 120, 220, 140)
GRID = (128, 25, 272, 280)
SENTENCE = "A sentence of the usual length, with a {marked} word in it."
OFFERS = {
    "plain": {},
    "twenty": {"keys": commands(18), "text": SENTENCE},
    "close-up": {"keys": commands(18), "close_up": AREA, "text": f"{SENTENCE}\n" * 9},
    "letters": {"keys": commands(4), "keyboard": "letters", "line": ("Ad", "dis"), "text": "Who?"},
    "list": {"choices": ("Bandar Seri Begawan, Brunei",) * 30, "text": SENTENCE},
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
            assert it.offer(**fields).faults() == [], name
            assert it.box("#pyxel-screen") == picture, name
            if size[1] >= 640 and size[0] < size[1]:
                assert bool(it.box("#f89-close-up")) == ("close_up" in fields), name


@pytest.mark.parametrize("size", [(360, 640), (375, 667), (390, 664)], ids=str)
def test_a_second_row_of_keys_never_takes_the_room_of_pokers_grid(bare, size):
    it = bare(phone(*size, dots=1), tube=EGA).offer(commands(6), close_up=GRID, text=SENTENCE)
    assert it.box("#f89-close-up")


def test_the_main_key_is_the_largest_and_the_rest_are_under_more(bare):
    it = bare(PHONE).offer(commands(18), more=(SoftKey("Instant replay", "i"),))
    *others, main = it.boxes("#f89-keys button")
    assert it.labels[-1] == "Command00" and main["width"] > 2 * max(key["width"] for key in others)
    in_view = it.labels
    it.soft("More").check_layout()
    assert {key.label for key in commands(18)} <= {*in_view, *it.labels}
    assert it.soft("Instant replay").events() == [Key.pressed("i")] and it.labels == in_view


def test_a_double_tap_on_more_opens_it_and_presses_nothing(bare):
    it = bare(PHONE).offer(commands(18))
    spot = it.key_spot("More")
    assert it.tap(spot, pause=100).tap(spot).events() == [] and "Help" in it.labels


def test_words_beside_a_close_up_fold_between_paragraphs_and_unfold_at_a_tap(bare):
    it = bare(PHONE).offer(**OFFERS["close-up"])
    assert len(it.boxes("#f89-text p:not(.f89-unseen)")) == 1
    it.tap(it.spot("#f89-words")).check_layout()
    assert len(it.boxes("#f89-text p:not(.f89-unseen)")) == 9 and not it.box("#f89-close-up")
    assert it.tap(it.spot("#f89-words")).box("#f89-close-up") and it.events() == []


def test_a_long_list_keeps_its_place_when_a_choice_changes(bare):
    choices = tuple(f"The setting with the number {number}: Off" for number in range(20))
    it = bare(PHONE).offer(choices=choices)
    spot = it.key_spot(choices[-1])
    it.offer(choices=(*choices[:-1], choices[-1].replace("Off", "On")))
    assert it.tap(spot).events() == [Choose(19)]


def test_long_words_leave_the_first_choice_in_view_on_a_phone_on_its_side(bare):
    it = bare(phone(750, 342, dots=1)).offer(**OFFERS["list"] | {"text": f"{SENTENCE}\n" * 9})
    assert it.box("#f89-choices button")["bottom"] < it.box("#f89-body")["bottom"]
    assert len(it.tap(it.spot("#f89-words")).boxes("#f89-text p:not(.f89-unseen)")) == 9


def test_words_stay_text(bare):
    markup = "<img src=x onerror=errors.push(1)>"
    it = bare(PHONE).offer(heading=markup, text=markup, choices=(markup,), line=(markup, ""))
    assert it.page.inner_text("#f89-panel").count(markup) == 4 and not it.box("img")


def test_an_area_that_would_be_no_larger_leaves_its_room_to_the_words(bare):
    assert not bare(PHONE).offer(close_up=(0, 0, 640, 400)).box("#f89-close-up")


def test_the_keyboard_moves_the_cursor_clears_the_line_and_has_the_only_enter(bare):
    it = bare(PHONE).offer((SoftKey("Enter", "enter"),), keyboard="letters")
    assert it.labels.count("Enter") == 1
    chords = [key.chord for key in it.soft("◄", "►", "Clear").events()]
    assert chords == ["left", "right", "ctrl+backspace"]


@pytest.mark.parametrize("size", [(640, 400), (1280, 800), (1366, 768), (500, 900)], ids=str)
def test_with_a_mouse_the_picture_fills_the_window_and_no_button_covers_it(bare, size):
    it = bare(desktop(*size))
    for tube in (CGA, ST):
        picture = it.tube(tube).check_layout().box("#pyxel-screen")
        assert max(picture["width"] / size[0], picture["height"] / size[1]) > 0.89
        assert bool(it.box("#f89-full")) == (size != (640, 400) or tube is CGA)


def test_full_screen_has_a_button_for_the_menu(bare):
    it = bare(desktop(640, 400), tube=ST)
    assert not it.box("#f89-menu")
    it.press("Alt+Enter").page.wait_for_function("document.fullscreenElement")
    assert it.settle().check_layout().events() == []
    assert it.tap(it.spot("#f89-menu")).events() == [Key("esc")]
    it.tap(it.spot("#f89-full")).page.wait_for_function("!document.fullscreenElement")
