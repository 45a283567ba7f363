"""The dial, the slider and the close-up of a phone, and aiming by a gamepad's buttons alone."""

import pytest

from cart.core.geometry import Point
from cart.games.pool.physics.cue import FULL
from cart.games.pool.physics.fixed import DEGREE, heading_to, swing
from cart.games.pool.physics.table import QBALL
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.rolling import Rolling
from cart.platform.gamepad import Gamepad, Reading
from tests.games.pool.player import TWO_LEFT, Player

THREE_SECONDS = 180


def on_a_phone():
    return Player.facing(TWO_LEFT).do("touch on")


def labels(player):
    return [key.label for key in player.cartridge.offer().keys]


def has_not_shot(player):
    player.do("wait 60")
    return isinstance(player.top, Aiming) and (
        player.top.status.power,
        player.position.strokes,
    ) == (0, 4)


def test_the_dial_turns_the_aim_clockwise_by_twentieths_of_a_degree():
    player = on_a_phone()
    start = player.top.cue.aim.heading
    assert player.do("dial 20").top.cue.aim.heading == start - DEGREE
    assert player.do("dial -21").top.cue.aim.heading == start + DEGREE // 20
    offer = player.cartridge.offer()
    assert offer.dial and offer.slider
    assert {key.label for key in offer.keys if key.repeats} == {
        "Aim left",
        "Aim right",
        "Softer",
        "Harder",
    }


@pytest.mark.parametrize(("percent", "power"), [(5, 6), (50, 60), (100, FULL)])
def test_the_slider_shoots_as_hard_as_it_was_pulled_when_it_is_let_go(percent, power):
    player = on_a_phone().do("slider 20", f"slider {percent}", "wait 200")
    aim = player.top.cue.aim
    assert (player.top.status.power, player.position.strokes) == (power, 4)
    player.do(f"slider {percent} release").wait_for(Rolling)
    assert player.session.game.struck[:2] == (aim.heading, power)


@pytest.mark.parametrize(
    "cancel",
    [
        ["slider 0 release"],
        ["slider 2 release"],
        *(
            [*way, "slider 60 release"]
            for way in (
                ["key backspace"],
                ["key enter"],
                ["key esc"],
                ["blur"],
                ["click 300 200"],
                ["key f1", "key esc"],
            )
        ),
    ],
)
def test_a_pull_is_cancelled_with_no_shot_and_the_next_one_works(cancel):
    player = on_a_phone().do("slider 60", *cancel)
    assert has_not_shot(player)
    assert player.do("slider 30", "slider 30 release").wait_for(Rolling).top.status.power == 36


def test_the_slider_finds_a_hints_speed():
    player = on_a_phone().keys("h").do("wait 1").wait_for(Aiming)
    mark = player.top.status.mark
    assert player.do(f"slider {mark * 100 // FULL + 2}").top.status.power == mark


def test_a_tap_on_the_top_cushion_aims_there():
    player = on_a_phone().do("click 560 70")
    assert (player.top.status.mark, player.top.cursor) == (None, (280, 35))
    assert labels(player)[0] == "Speed"


@pytest.mark.parametrize("arm", [["click 560 38"], ["key enter", "wait 30"], ["slider 40"]])
def test_cancel_is_always_the_second_key_and_disarms_every_kind_of_shot(arm):
    player = on_a_phone()
    at_rest = labels(player)
    assert at_rest[:2] == ["Speed", "Cancel"] and labels(player.do(*arm))[1:] == at_rest[1:]
    assert labels(player.soft("Cancel")) == at_rest and has_not_shot(player)


@pytest.mark.parametrize("at", [Point(2, 24), Point(160, 100), Point(318, 180)])
def test_the_close_up_shows_the_circle_and_stays_on_the_screen(at):
    player = on_a_phone().click(at)
    area = player.top.close_up()
    assert area.holds(player.top.cursor) and player.top.cursor == at
    assert area.x >= 0 and area.right <= 320 and area.bottom <= 200


def test_the_page_is_told_where_the_close_up_has_moved_to():
    player = Player(quick=True).do("slider 100 release", "wait 2")
    places = {player.do("wait 5").cartridge.offer().close_up for _ in range(12)}
    assert len(places) > 3


def test_the_close_up_follows_the_ball_that_is_hit_into_its_pocket():
    player = on_a_phone().keys("down").do("slider 50 release").wait_for(Rolling)
    rolling = player.until(lambda: player.top.time > player.top.shot.sunk.get(2, 1 << 60)).top
    assert rolling.close_up().holds(Point(layout.CLOTH.x, layout.CLOTH.bottom))


class Pad:
    """Buttons repeat as `gamepad.read` has them do."""

    def __init__(self, player):
        self.player, self.pad = player, Gamepad()

    def hold(self, button, frames, pause=0):
        for frame in range(frames + pause):
            down = (button,) * (frame < frames)
            repeats = button in "lr" and frame >= 18 and (frame - 18) % 4 == 0
            reading = Reading(down if frame == 0 or repeats else (), down)
            offer, pointer = self.player.cartridge.offer(), self.player.console.pointer
            self.player.feed([self.pad.events(reading, offer, pointer)])


def test_at_four_presses_a_second_a_gamepad_has_aimed_at_all_nine_balls_in_three_seconds():
    places = {QBALL: (1.0, 0.5), **{n: (0.2 * n, 0.15 + 0.7 * (n % 2)) for n in range(1, 10)}}
    player = Player.facing(places, size=9)
    balls, pad, start = player.position.balls, Pad(player), player.console.clock
    unseen = {heading_to(balls[QBALL], balls[n]) for n in range(1, 10)}
    while unseen and player.console.clock - start < THREE_SECONDS:
        pad.hold("x", 6, pause=9)
        unseen.discard(player.top.cue.aim.heading)
    assert not unseen


def test_a_shoulder_turns_a_hair_at_a_touch_and_a_right_angle_in_under_three_seconds():
    player = Player.facing(TWO_LEFT)
    pad, start = Pad(player), player.top.cue.aim.heading
    pad.hold("l", 5, pause=5)
    assert swing(start, player.top.cue.aim.heading) == DEGREE // 20
    pad.hold("l", 140)
    assert swing(start, player.top.cue.aim.heading) > 90 * DEGREE
