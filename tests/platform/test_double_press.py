"""Real devices' double presses, through the guard and into the real games."""

import pytest

from cart.core import events as ev
from cart.platform.double_press import WINDOW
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
        rig = GuardedRig().do("key space").use(click(320, 120), wait=gap)
        title = rig.top
        assert rig.use(second, wait=2).top is not title


def test_a_double_tap_on_speed_does_not_shoot():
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
        rig.use(key(letter), wait=4)
    assert "ANNA" in rig.text.upper()


def test_two_clicks_on_one_spot_lay_two_chips():
    rig = GuardedRig("roulette").do("key 2")
    rig.use(click(300, 200), wait=6).use(click(300, 200), wait=6)
    assert "$10" in rig.text.replace("$10,", "")


def test_a_click_on_demo_starts_the_show_although_the_hand_trembles():
    rig = GuardedRig().do("key space")
    rig.use([ev.Move(70, 370), ev.Press("left")], wait=5)
    rig.use([ev.Move(72, 369), ev.Release("left")], wait=5).use(click(72, 369), wait=30)
    assert rig.cartridge.demo


def test_a_double_tap_on_a_soft_key_does_not_land_on_the_close_up_that_takes_its_place():
    rig = GuardedRig("daily").use(key("enter"), wait=12).use(click(250, 150), wait=30)
    assert rig.top.hand.boxes == ()
    assert len(rig.use(click(250, 150), wait=30).top.hand.boxes) == 1


def test_a_double_tap_on_the_close_up_does_not_land_on_the_soft_key_that_takes_its_place():
    rig = GuardedRig("world", quick=True).do("wait 60", "key 1", "wait 60")
    rig.use(click(320, 150), wait=13).use(key("2"), wait=30)
    assert scene_of(rig) == "FourChoices"
