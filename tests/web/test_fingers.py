"""Untidy fingers on the real games: none fires a shot or answers a screen that nobody has seen."""

import random

import pytest

from cart.games.poker.screens.layout import BOX_AREAS
from cart.games.roulette.screens import layout as roulette
from tests.games.roulette.player import where
from tests.web.hands import PHONE

TO_THE_BREAK = "key c", "key 1", "key 6", "wait 60", "click 150 210", "wait 60"


def scene_of(it):
    return type(it.rig.top).__name__


def on_picture(it, at):
    """Where the picture shows a point of the top scene."""
    screen = it.rig.top.screen
    (x, y), top = screen.to_canvas(at), screen.mode.border
    return it.spot("#pyxel-screen", (x + 0.5) / 640, (y - top + 0.5) / (400 - 2 * top))


@pytest.fixture
def aiming(wired):
    it = wired(PHONE, "pool", seed=7).do(*TO_THE_BREAK)
    assert it.offered.slider
    return it


def test_a_deliberate_pull_shoots_also_after_a_hint(aiming):
    it = aiming.soft("Hint", "Yes")
    it.rig.until(lambda: it.offered.slider)
    it.wait(1000).stroke(it.spot("#f89-slider span"), 8, 120, 450)
    assert scene_of(it) == "Rolling"


def test_no_brush_or_sweep_fires_a_shot(aiming):
    it, rng, scene = aiming, random.Random(23), aiming.rig.top
    knob, track = it.spot("#f89-slider span"), it.spot("#f89-slider")
    dial = it.box("#f89-dial")
    strokes = [
        (knob, 0, 25, 170),
        (track, 0, 25, 170),
        (track, 0, 100, 600),
        (knob, -60, 30, 250),
        (knob, -90, 60, 600),
        (knob, 0, 25, 900),
        (knob, 0, 200, 300),
        ((dial["right"] + 12, dial["y"] + 9), -90, 30, 500),
    ]
    for _ in range(8):
        start = rng.uniform(280, 385), rng.uniform(knob[1] - 20, dial["bottom"])
        strokes.append((start, rng.uniform(-60, 4), rng.uniform(0, 60), rng.uniform(150, 300)))
    for stroke in strokes:
        assert it.stroke(*stroke).rig.top is scene, stroke


def test_no_run_of_taps_fires_a_shot(aiming):
    it = aiming
    spots = [it.spot("#f89-slider span"), it.spot("#f89-close-up"), it.key_spot(it.labels[-1])]
    for spot in spots:
        for _ in range(3):
            assert scene_of(it.tap(spot, pause=130)) != "Rolling"
        it.wait(600)


def test_taps_that_hurry_a_shot_do_not_run_on_into_the_next_turn(aiming):
    it = aiming.stroke(aiming.spot("#f89-slider span"), 0, 90, 450)
    spot = it.key_spot("Fast")
    for _ in range(40):
        if scene_of(it.tap(spot, pause=300)) != "Rolling":
            break
    turn = it.rig.top
    assert scene_of(it) != "Rolling"
    for _ in range(3):
        assert it.tap(spot, pause=300).rig.top is turn


@pytest.mark.parametrize("taps", [2, 3])
def test_a_run_of_taps_on_an_answer_leaves_its_verdict_on_view(wired, taps):
    for choice in 0, 3:  # the close-up and the keys take their places
        it = wired(PHONE, "world", quick=True, seed=3).do("wait 120")
        spot, question = it.key_spot(it.offered.choices[choice]), it.rig.top
        verdict = it.tap(spot, pause=200).rig.top
        for _ in range(taps - 1):
            assert it.tap(spot, pause=200).rig.top is verdict is not question


def test_a_double_tap_on_the_last_box_in_the_close_up_does_not_skip_the_tally(wired):
    it = wired(PHONE, "poker", quick=True, seed=7).do("wait 60")
    for box in [*range(12), *range(13, 25)]:
        it.rig.click(BOX_AREAS[box].centre).do("wait 20")
    spot = it.wait(600).spot("#f89-close-up")
    assert scene_of(it.tap(spot, pause=150)) == "Tally"
    assert scene_of(it.tap(spot, pause=150)) == "Tally"


def test_a_chip_is_dragged_to_the_close_up_and_back_and_a_rolling_press_adds_one(wired):
    it = wired(PHONE, "roulette").do("wait 60")
    table, rack = it.rig.top.session, on_picture(it, where(100))
    it.down(rack, it.spot("#f89-close-up")).up().wait(600)
    (laid,) = table.table.stacks
    it.stroke(it.spot("#f89-close-up"), 6, 0, 120)
    assert table.table.stacks.keys() == {laid} and len(table.table.stacks[laid]) == 2
    it.down(it.spot("#f89-close-up"), on_picture(it, roulette.RACK.centre)).up().wait(600)
    assert len(table.table.stacks[laid]) == 1
