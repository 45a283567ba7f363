"""Real devices' double presses, through the guard and into the real games."""

import pytest

from cart.core import events as ev
from cart.core.geometry import Point
from cart.platform.double_press import TAP_WINDOW, WINDOW, Tap
from tests.rig import GuardedRig


def key(chord):
    return [ev.Key.pressed(chord)]


def click(x, y):
    return [ev.Move(x, y), ev.Press("left"), ev.Release("left")]


def scene_of(rig):
    return type(rig.top).__name__


@pytest.mark.parametrize("gap", [0, 1, 8, WINDOW - 2])
def test_a_double_click_answers_one_screen(gap):
    once, twice = (GuardedRig("pool").do("key c") for _ in range(2))
    place = twice.top.screen.to_canvas(twice.top.chooser.visible()[0][1].centre)
    once.use(click(*place), wait=60)
    twice.use(click(*place), wait=gap).use(click(place.x + 3, place.y - 2), wait=60)
    assert twice.text == once.text


def test_a_click_after_the_window_or_elsewhere_passes():
    for second, gap in (click(320, 120), WINDOW + 1), (click(100, 300), 2):
        rig = GuardedRig("poker").use(click(320, 120), wait=gap)
        assert scene_of(rig) != "Title"
        assert rig.use(second).passed == [second]


def test_a_gamepads_double_press_on_speed_does_not_shoot():
    rig = GuardedRig("pool").do("key c", "key 1", "key 6", "wait 30", "key enter", "wait 30")
    aiming = rig.top
    rig.use(key("enter"), wait=8).use(key("enter"), wait=30)
    assert rig.top is aiming and rig.cartridge.offer().keys[0].label == "Shoot"
    assert rig.use(key("enter"), wait=30).top is not aiming


def test_a_quick_enter_enter_on_a_keyboard_is_a_soft_shot():
    rig = GuardedRig("pool").do("key c", "key 1", "key 6", "wait 30", "key enter", "wait 30")
    aiming = rig.top
    rig.use(key("enter"), typed=True, wait=16).use(key("enter"), typed=True, wait=30)
    assert rig.top is not aiming


@pytest.mark.parametrize("gap", [0, 10])
def test_the_enter_after_a_key_that_answered_is_dropped(gap):
    rig = GuardedRig().do("key space")
    rig.use(key("1"), typed=True, wait=gap).use(key("enter"), typed=True, wait=5)
    assert scene_of(rig) == "Title"


@pytest.mark.parametrize("gap", [0, 1, 3])
def test_fast_typing_loses_nothing(gap):
    lines = "anna\n\n\n\nAddis Ababa, Ethiopia\n\n11\n"
    scripted, typed = GuardedRig("world", seed=4), GuardedRig("world", seed=4)
    for character in lines:
        event = ev.Key.pressed("enter") if character == "\n" else ev.Key.typed(character)
        scripted.feed([[event]])
        typed.use([event], typed=True, wait=gap)
    assert typed.use([], wait=90).text == scripted.do("wait 90").text


def test_keys_that_come_in_one_frame_all_count():
    rig = GuardedRig("poker")
    rig.use([*key("space"), *key("1"), *key("enter"), *key("2"), *key("enter")], typed=True, wait=9)
    assert rig.top.hand.boxes == (0, 1)


def test_double_letters_on_the_touch_keyboard_are_both_typed():
    rig = GuardedRig("world")
    for letter in "anna":
        rig.use(tap(ev.Key.pressed(letter)), wait=4)
    assert "ANNA" in rig.text.upper()


def test_two_clicks_on_one_spot_lay_two_chips():
    rig = GuardedRig("roulette").do("key 2")
    rig.use(click(300, 200), wait=6).use(click(300, 200), wait=6)
    assert "$10" in rig.text.replace("$10,", "")


def test_a_click_on_demo_starts_it_although_the_hand_trembles():
    rig = GuardedRig().do("key space", "key m")
    x, y = rig.top.screen.to_canvas(rig.top.chooser.visible()[0][1].centre)
    rig.use([ev.Move(x, y), ev.Press("left")], wait=5)
    rig.use([ev.Move(x + 2, y), ev.Release("left")], wait=5).use(click(x + 2, y), wait=30)
    assert rig.cartridge.demo


def tap(event, x=200, y=500, *, is_on_new_control=False):
    return [Tap(event, Point(x, y), is_on_new_control)]


def test_taps_at_one_place_answer_one_screen_however_long_they_go_on():
    rig = GuardedRig("pool").do("key c")
    first = rig.top
    second = rig.use(tap(ev.Choose(0)), wait=TAP_WINDOW).top
    for _ in range(6):
        assert rig.use(tap(ev.Choose(0), 210, 490), wait=TAP_WINDOW - 1).top is second is not first
    assert rig.use([], wait=2).use(tap(ev.Choose(0))).top is not second


def test_a_tap_elsewhere_passes_at_once():
    rig = GuardedRig("pool").do("key c")
    second = rig.use(tap(ev.Choose(0))).top
    assert rig.use(tap(ev.Choose(0), y=400)).top is not second


def test_a_tap_is_judged_by_the_finger_and_not_by_the_canvas():
    """The close-up can put any part of the canvas under a finger that has not moved."""
    rig = GuardedRig("poker")
    rig.use([ev.Move(10, 10), *tap(ev.Press("left")), ev.Release("left")], wait=9)
    rig.use([ev.Move(600, 300), *tap(ev.Press("left")), ev.Release("left")])
    assert rig.passed == [[ev.Move(600, 300)]]


def test_a_key_that_has_taken_anothers_place_is_not_pressed_by_the_same_finger():
    rig = GuardedRig("roulette").use(tap(None), wait=9)
    assert rig.use(tap(ev.Key("s"), is_on_new_control=True), wait=9).passed == [[]] * 9
    assert rig.use(tap(ev.Key("s"))).passed == [[]]


def test_a_setting_can_be_tapped_quickly():
    rig = GuardedRig("roulette").do("key esc")
    index = next(at for at, it in enumerate(rig.cartridge.offer().choices) if "Monitor" in it)
    monitors = {rig.use(tap(ev.Choose(index)), wait=9).console.monitor for _ in range(3)}
    assert len(monitors) == 3
