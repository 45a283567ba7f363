"""The dial, the slider and the close-up of a phone, and aiming by a gamepad's buttons alone."""

import pytest

from cart.core.geometry import Point
from cart.games.pool.physics.cue import FULL
from cart.games.pool.physics.fixed import DEGREE, heading_to, swing
from cart.games.pool.physics.table import QBALL
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.computer import ComputerTurn
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.rolling import Rolling
from cart.platform.gamepad import Gamepad, PadState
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
                ["key tab"],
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


@pytest.mark.parametrize("percent", [10, 100])
def test_after_a_hint_any_pull_plays_it(percent):
    player = on_a_phone().soft("Hint")
    assert "will not count" in player.words and not player.session.game.helped
    player.soft("Yes").do("wait 1").wait_for(Aiming)
    assert "Pull the slider to play it" in player.words
    assert player.do(f"slider {percent} release").settle().position.pocketed[-1] == 2


def test_a_tap_on_the_top_cushion_aims_there():
    player = on_a_phone().do("click 560 70")
    assert (player.top.status.mark, player.top.cursor) == (None, (280, 35))


def test_no_key_or_tap_shoots_by_touch():
    player = on_a_phone()
    assert labels(player)[:3] == ["Next ball", "English", "Hint"]
    for way in "key enter", "key space", "key tab", "click 400 38", "click 300 200":
        assert has_not_shot(player.do("key +", *[way, "wait 20"] * 4)), way


@pytest.mark.parametrize("gap", [6, 20, 35])
@pytest.mark.parametrize("on_the_key", [False, True])
def test_taps_that_hurry_the_computer_do_not_run_on_into_the_players_turn(on_the_key, gap):
    def tap():
        return player.soft(labels(player)[0]) if on_the_key else player.click(Point(60, 160))

    player = Player(quick=True, seed=3).do("touch on", "dial 4", "slider 100 release")
    player.settle().wait_for(ComputerTurn)
    began = player.console.clock
    while not isinstance(player.top, Placing):
        assert labels(player)[0] == "Fast"
        tap().do(f"wait {gap}")
    assert player.console.clock - began < 300
    for _ in range(5):
        assert isinstance(tap().do(f"wait {gap}").top, Placing)
    player.do("wait 45")
    assert isinstance(tap().top, Aiming)


@pytest.mark.parametrize("at", [Point(2, 34), Point(160, 100), Point(318, 180)])
def test_the_close_up_shows_the_circle_and_stays_on_the_screen(at):
    player = on_a_phone().click(at)
    area = player.top.close_up()
    assert area.holds(player.top.cursor) and player.top.cursor == at
    assert area.x >= 0 and area.right <= 320


@pytest.mark.parametrize("at", [Point(70, 24), Point(160, 70), Point(100, 199), Point(230, 187)])
def test_the_close_up_cuts_through_no_word(at):
    player = Player(quick=True).do("touch on").click(at)
    assert player.sees("lowest ball")
    assert not any(map(player.top.close_up().overlaps, player.top.screen.labels))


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
            reading = PadState(down if frame == 0 or repeats else (), down)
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
