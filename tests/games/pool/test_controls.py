"""Aiming and shooting by mouse, keys and finger, and what is seen and heard of a shot."""

import pytest

from cart.core.geometry import Point
from cart.core.rng import Rng
from cart.games.pool.physics.cue import FULL, English
from cart.games.pool.physics.fixed import DEGREE, heading_to
from cart.games.pool.physics.table import QBALL
from cart.games.pool.screens import PROGRAM, layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.final import FinalScreen
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.rolling import Rolling
from cart.platform.gamepad import Gamepad, PadState
from cart.ui.demo_player import DemoPlayer
from tests.games.pool.player import BEHIND, TWO_LEFT, Player

THERE = Point(200, 80)


def held_for(frames):
    return Player.facing(TWO_LEFT).point(THERE).do("down left", f"wait {frames}")


def test_holding_the_button_grows_the_bar_and_letting_go_shoots_at_the_circle():
    powers = []
    for frames in (15, 60, 400):
        player = held_for(frames)
        qball, power = player.position.balls[QBALL], player.top.status.power
        stroke = player.do("up left").wait_for(Rolling).session.game.struck
        assert stroke == (heading_to(qball, layout.on_table(THERE)), power, English.CENTRE)
        powers.append(power)
    assert 0 < powers[0] < powers[1] < powers[2] == FULL


@pytest.mark.parametrize(
    "interruption",
    [["key esc"], ["key backspace"], ["down right", "up right"], ["blur"], ["key f1", "key esc"]],
)
def test_a_growing_bar_is_called_off_without_a_shot(interruption):
    player = held_for(40).do(*interruption, "up left", "wait 30")
    assert isinstance(player.top, Aiming)
    assert (player.top.status.power, player.position.strokes) == (0, 4)
    assert player.sees("Aim and shoot")


def test_losing_the_focus_stops_a_bar_started_by_key_and_a_fingers_drag():
    player = Player.facing(TWO_LEFT).keys("space").do("wait 40", "blur", "wait 200")
    assert player.top.status.power == 0
    aim = player.top.cue.aim
    player.do("touch on", "move 300 200", "down left", "blur", "move 400 300", "up left")
    assert player.top.cue.aim == aim


def test_a_mere_click_wastes_no_stroke_and_tells_how_to_shoot():
    player = Player.facing(TWO_LEFT).click(THERE).do("wait 30")
    assert isinstance(player.top, Aiming)
    assert player.sees("Hold the button down")


def test_fine_aim_is_finer_than_a_pixel_and_outlasts_a_tremor():
    player = Player.facing(TWO_LEFT).point(THERE)
    start = player.top.cue.aim.heading
    player.do("type <", "wheel 1", f"move {2 * THERE.x + 1} {2 * THERE.y + 1}")
    assert (player.top.cue.aim.heading, player.top.cursor) == (start + 3, THERE)
    assert player.do("type [[],..>").top.cue.aim.heading == start + 3 + 2 * DEGREE - 4 - 1


def test_a_game_by_keyboard_alone():
    player = Player().keys("enter enter enter")
    start = player.top.cursor
    player.keys("left up ctrl+up enter")
    assert layout.on_screen(player.position.balls[QBALL]) == (start.x - 4, start.y - 5)
    circle = player.top.cursor
    assert player.keys("shift+down ctrl+left").top.cursor == (circle.x - 1, circle.y + 4)
    assert player.keys("space").do("wait 120").keys("space").settle().position.first_hit


def test_the_qball_is_first_offered_where_it_may_go():
    player = Player.facing(TWO_LEFT).point(THERE).keys("shift+q y enter")
    assert player.sees("Aim and shoot")


def test_tab_goes_round_the_balls():
    player = Player.facing(TWO_LEFT)
    balls = [layout.on_screen(player.position.balls[n]) for n in (3, 2, 3)]
    assert [player.keys("tab").top.cursor for _ in balls] == balls


def test_fast_forward_changes_the_wait_and_nothing_else():
    slow, fast = (Player.at_the_break().keys("+ enter").wait_for(Rolling) for _ in range(2))
    slow.wait_for(Aiming)
    fast.keys("f").wait_for(Aiming)
    assert slow.position == fast.position
    assert slow.console.clock > 4 * fast.console.clock


def test_the_guide_is_off_until_asked_for_and_then_remembered():
    player = Player.facing(TWO_LEFT)
    plain = player.picture()
    guided = player.keys("g").do("wait 300").picture()
    assert guided != plain
    assert Player(drive=player.drive).keys("c r").picture() == guided


def test_impacts_sound_as_loud_as_they_are_hit(monkeypatch):
    def volumes(places, power):
        player, heard = Player.facing(places), {}
        sound = player.console.sound
        monkeypatch.setattr(sound, "play", lambda name, volume, _: heard.setdefault(name, volume))
        player.shoot(power)
        return heard

    for places, name in [
        (TWO_LEFT, "pool/click"),
        (TWO_LEFT, "pool/pocket"),
        ({QBALL: BEHIND, 1: (0.2, 0.5)}, "pool/cushion"),
    ]:
        assert 0 < volumes(places, 30)[name] < 0.7 * volumes(places, 90)[name]


def drag(player, start, end):
    return player.point(start).do("down left").point(end).do("up left")


def test_a_finger_aims_from_afar_and_never_shoots():
    player = Player.facing(TWO_LEFT).do("touch on").click(THERE)
    assert player.top.cursor == THERE
    player.point((60, 160)).do("down left", "wait 100").point((80, 150)).do("up left", "wait 30")
    assert player.top.cursor == (THERE.x + 10, THERE.y - 5)
    assert (player.top.status.power, player.position.strokes) == (0, 4)


def test_a_finger_nudges_the_qball_before_setting_it_or_sets_it_with_a_tap():
    player = Player().do("touch on").soft("Continue").soft("One").soft("Six")
    x, y = player.top.cursor
    assert isinstance(drag(player, (200, 100), (180, 120)).top, Placing)
    assert layout.on_screen(player.soft("Set").position.balls[QBALL]) == (x - 10, y + 10)
    player.keys("q").soft("Yes").click(Point(50, 60))
    assert layout.on_screen(player.position.balls[QBALL]) == (50, 60)


def test_each_right_button_action_has_a_touch_form():
    player = Player.facing(TWO_LEFT).do("touch on").click(layout.SCORES[0].centre)
    assert player.soft("-").soft("Other").soft("+").position.scores == (-1, 1)
    assert player.soft("0").soft("Done").position.scores == (-1, 0)
    player.keys("l").click(Point(10, 190)).soft("2")
    assert player.session.next_shot.line[1] == 2
    assert player.soft("English").soft("Bottom").top.english is English.BOTTOM
    assert 4 in player.click(layout.RESPOT.centre).soft("4").soft("Yes").position.balls


@pytest.mark.parametrize(
    ("way_to_set", "lesson"),
    [
        (["click 100 200"], "Hold the button"),
        (["key enter"], "Enter again shoots"),
        (["touch on", "click 100 200"], "Pull the slider"),
    ],
)
def test_the_first_shot_of_a_visit_is_explained_for_the_controls_in_use(way_to_set, lesson):
    player = Player().keys("c 1 6").do(*way_to_set)
    assert player.sees(lesson)
    assert not player.do("slider 5 release").settle().keys("shift+q y").do(*way_to_set).sees(lesson)


def test_a_gamepads_a_ends_the_bar_that_it_started_even_after_the_stick_has_moved():
    player, pad = Player.facing(TWO_LEFT), Gamepad()

    def work(reading, frames=1):
        for _ in range(frames):
            player.feed([pad.events(reading, player.cartridge.offer(), player.console.pointer)])

    work(PadState(("a",), ("a",)))
    assert player.sees("Enter shoots")
    work(PadState(stick=(0.4, 0)), 40)
    work(PadState(("a",), ("a",)))
    work(PadState(), 10)
    assert isinstance(player.top, Rolling)


def test_no_click_depends_on_a_commands_key(monkeypatch):
    table = Aiming.commands
    rebound = lambda scene: [it._replace(keys="z") if it.action else it for it in table(scene)]  # noqa: E731
    monkeypatch.setattr(Aiming, "commands", rebound)
    player = Player.facing(TWO_LEFT)
    assert not player.keys("l").sees("pick the hole")
    assert player.click(THERE, "right").sees("pick the hole")
    assert player.keys("esc").click(layout.MORE_PLATE.centre).sees("Autoplay")
    assert player.keys("esc").do("touch on").click(layout.ENGLISH_BALL.centre).sees("Bottom")
    assert player.keys("esc").click(layout.SCORES[0].centre).sees("Other")


def test_a_click_on_a_plate_presses_its_key():
    assert Player().click(layout.BOARD_HELP.centre).sees("white circle")
    assert Player().keys("c 3").click(layout.BOARD_MENU.centre).sees("How many players?")
    player = Player.facing(TWO_LEFT).point(THERE).do("wait 1")
    assert not player.top.shows_arrow
    assert player.point(layout.HELP_PLATE.centre).do("wait 1").top.shows_arrow
    assert player.top.cursor == THERE
    assert player.click(layout.HELP_PLATE.centre).sees("white circle")
    assert player.keys("esc").click(layout.MENU_PLATE.centre).text == (
        Player.facing(TWO_LEFT).keys("esc").text
    )


def test_the_mouse_alone_finds_the_guide_and_the_hint_and_stops_autoplay():
    player = Player.facing(TWO_LEFT).click(layout.MORE_PLATE.centre)
    assert all(map(player.sees, ["Guide", "Hint", "Aiming line", "Autoplay"]))
    assert player.keys("a y").session.autoplay
    assert isinstance(player.click(THERE, "right").top, Aiming)
    assert not player.session.autoplay


def test_the_demo_breaks_and_runs_a_rack_within_a_minute():
    player = Player()
    player.feed(PROGRAM.demo(DemoPlayer(player.console, Rng(1))))
    assert isinstance(player.top, FinalScreen)
    assert player.console.clock < 3600
