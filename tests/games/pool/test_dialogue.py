"""The manual, from the first screen to the last."""

import pytest

from cart.core.geometry import Point
from cart.games.pool.physics.cue import English
from cart.games.pool.physics.fixed import fix
from cart.games.pool.physics.table import POCKETS, QBALL, RIGHT_SPOT
from cart.games.pool.rules.position import InHand, Level
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.computer import ComputerTurn
from cart.games.pool.screens.drawing import marks, pens
from cart.games.pool.screens.final import FinalScreen
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.questions import Question
from cart.games.pool.screens.rolling import Rolling
from cart.machine.sound import Sound
from tests.games.pool import watch
from tests.games.pool.player import BEHIND, IN_LINE, ONE_LEFT, TWO_LEFT, Player


def pixel(x, y):
    return layout.on_screen((fix(x), fix(y)))


def pot(player):
    return player.keys("down").shoot(60)


def scratch(player):
    return player.keys("up").shoot(60)


def test_the_option_screens_by_key():
    player = Player()
    assert player.sees("Voices on") and player.sees("Sounds on")
    assert player.keys("v s").sees("Voices off") and player.sees("Sounds off")
    assert player.keys("c").sees("How many players?")
    assert player.keys("1").sees("How many balls?")
    assert player.keys("7").sees("Set the qball")
    assert sorted(player.position.balls) == [1, 2, 3, 4, 5, 6, 8]


def test_the_balls_screen_names_only_the_rules_that_are_in_force():
    player, games = Player().keys("c 1"), ["rotation", "eight", "nine"]
    assert player.sees("referee is off") and not any(map(player.sees, games))
    assert player.keys("r").sees("referee is on") and all(map(player.sees, games))


def test_a_hotkey_leaves_enter_where_it_was():
    assert len(Player().keys("v enter enter r enter").position.balls) == 6


def test_the_option_screens_by_mouse():
    player = Player().click(Point(5, 5), "right")
    player.click(player.top.chooser.choices[0].area.centre)
    player.click(player.top.chooser.choices[2].area.centre)
    assert player.sees("Set the qball")
    assert len(player.position.balls) == 9


@pytest.mark.parametrize("switches", ["", "v", "s", "v s"])
def test_voices_and_sounds_are_switched_apart_and_remembered(switches):
    player = Player(drive=Player().keys(switches).drive).keys("c 1 6").do("wait 70")
    assert ("pool/set" in player.heard) == ("v" not in switches)
    assert ("pool/click" in player.keys("enter").shoot(90).heard) == ("s" not in switches)


def test_every_voice_comes_with_its_caption(monkeypatch):
    voices, spoken, captioned = {voice.sample: voice for voice in Voice}, [], set()

    def read_captions(console):
        while spoken:
            voice = voices[spoken.pop()]
            assert voice.value.upper() in console.text().upper()
            captioned.add(voice)

    monkeypatch.setattr(Sound, "say", lambda _, sample: spoken.append(sample))
    monkeypatch.setattr(watch, "check", read_captions)
    at_the_lag()
    Player().keys("c 1 r 9").do("wait 70").keys("enter").do("wait 70").keys("q n").shoot(5)
    scratch(Player.facing(TWO_LEFT))
    Player.facing({**TWO_LEFT, 4: (0.07, 0.07)}).shoot(55)
    pot(Player.facing(ONE_LEFT))
    assert captioned == set(Voice)


def test_at_the_break_the_qball_goes_only_left_of_the_left_spot():
    player = Player().keys("c 1 9").click(pixel(0.51, 0.5))
    assert player.sees("Left of the left spot")
    assert QBALL not in player.position.balls
    assert player.click(pixel(0.48, 0.3)).sees("Aim and shoot")
    assert layout.on_screen(player.position.balls[QBALL]) == pixel(0.48, 0.3)
    assert player.keys("q y").position.hand is InHand.BEHIND_SPOT


def test_strokes_are_counted_and_the_first_hit_and_the_ball_return_are_shown():
    player = pot(Player.facing(TWO_LEFT, scores=(4, 0)))
    assert player.sees("P-1 5") and player.sees("F_H 2")
    assert player.keys("s").sees("1 4 5 6 2")
    assert player.keys("x").click(layout.SHOW_BALLS.centre).sees("return")


def test_a_scratch_puts_the_ball_back_and_gives_the_qball_anywhere():
    player = scratch(Player.facing(TWO_LEFT))
    assert all(map(player.sees, ["Scratch!", "Respotted: 2", "Set the qball"]))
    assert player.do("wait 70").heard[-3:] == ["pool/scratch", "pool/groan", "pool/set"]
    assert player.click(pixel(1.7, 0.8)).sees("A ball is in the way")
    assert isinstance(player.click(pixel(1.8, 0.2)).top, Aiming)


def test_english_by_arrows_home_and_mouse():
    player = Player.facing(TWO_LEFT)
    x, y = layout.ENGLISH_BALL.centre
    for key, dx, dy, english in [
        ("up", 0, -7, English.TOP),
        ("down", 0, 7, English.BOTTOM),
        ("left", -7, 0, English.LEFT),
        ("right", 7, 0, English.RIGHT),
        ("home", 0, 0, English.CENTRE),
    ]:
        assert player.keys(key).top.english is english
        assert (
            player.keys("up" if dx else "left").click(Point(x + dx, y + dy)).top.english is english
        )


@pytest.mark.parametrize("side", [0, 1])
def test_a_score_goes_up_down_and_to_zero_and_is_red_below_it(side):
    player, box = Player.facing(TWO_LEFT, ("ANN", "BOB")), layout.SCORES[side]

    def is_red():
        pixels, _ = player.point((160, 100)).picture()
        rows = range(2 * box.y, 2 * box.bottom)
        return any(pens.RED in pixels[640 * y + 2 * box.x : 640 * y + 2 * box.right] for y in rows)

    assert player.click(box.centre).click(box.centre).position.scores[side] == 2
    assert not is_red()
    for _ in range(5):
        player.click(box.centre, "right")
    assert player.sees(f"P-{side + 1} -3") and is_red()
    player.point(box.centre).do("down left", "down right", "up left", "up right")
    assert player.position.scores == (0, 0)


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize(
    ("key", "up"),
    [("4", [0, 2, 3, 4]), ("r", [0, 1, 2, 3, 4, 5, 6]), ("q", [2, 3]), ("shift+q", [*range(1, 7)])],
)
def test_each_command_waits_for_yes_or_no(key, up, by_mouse):
    player = Player.facing(TWO_LEFT)
    before = player.position

    def answer(at):
        assert player.keys(key).sees("Are you sure?")
        return (
            player.click(player.top.chooser.choices[at].area.centre)
            if by_mouse
            else player.keys("yn"[at])
        )

    assert answer(1).position == before
    balls = answer(0).position.balls
    assert sorted(balls) == up
    assert all(balls[n][0] > RIGHT_SPOT[0] for n in balls if n not in before.balls and n != 1)


def test_a_command_that_cannot_be_done_says_why():
    player = Player.at_the_break(6)
    assert player.keys("9").sees("no 9 ball")
    assert player.keys("r").sees("No ball is down")
    assert player.keys("i").sees("no shot to replay")
    player = Player.facing(TWO_LEFT, refereed=True)
    before = player.position
    for key in "1rpq":
        assert player.keys(key).sees("The referee")
    assert player.position == before


@pytest.mark.parametrize("monitor", ["color", "amber"])
def test_the_buttons_that_can_only_refuse_are_dimmed(monitor):
    def looks(**game):
        player = Player.facing(TWO_LEFT, **game)
        player.console.monitor = monitor
        pixels, _ = player.picture()
        areas = (
            layout.SHOW_BALLS,
            layout.REPLAY,
            layout.RESPOT,
            layout.RESET_BALLS,
            layout.QBALL_IN_HAND,
        )
        return [
            [pixels[640 * y + 2 * at.x : 640 * y + 2 * at.right] for y in range(2 * at.bottom)]
            for at in areas
        ]

    free, refereed = looks(), looks(refereed=True)
    assert [a != b for a, b in zip(free, refereed, strict=True)] == [False, False, True, True, True]
    assert looks(refereed=True, hand=InHand.ANYWHERE)[-1] == free[-1]


def test_under_the_referee_the_balls_that_are_on_are_marked(monkeypatch):
    def marked(places, **game):
        seen = set()
        monkeypatch.setattr(marks, "draw_ball_on", lambda _, place: seen.add(place))
        balls = Player.facing(places, **game).position.balls
        return [number for number, place in balls.items() if place in seen]

    assert marked(TWO_LEFT) == [] and marked(TWO_LEFT, refereed=True) == [2]
    eight_ball = {**TWO_LEFT, 5: (1.0, 0.2), 8: (1.2, 0.2)}
    assert marked(eight_ball, refereed=True, size=7, solids=0) == [2, 3]


def test_the_title_stands_still_and_has_music_while_sounds_are_on():
    player = Player()
    assert len({player.do("wait 7").picture()[0] for _ in range(10)}) == 1
    for key, has_music in ("v", True), ("s", False), ("s", True), ("c", False):
        sound = player.keys(key).do("wait 60").console.sound
        assert any(map(sound.playing, range(3))) == has_music, key


def test_a_replay_is_kept_or_taken_over_from_any_earlier_shot():
    player = Player.facing(TWO_LEFT)
    first = player.position
    third = pot(player).shoot(10).position
    assert player.keys("i y").settle().sees("Replay 6")
    assert player.top.position.balls == third.balls
    assert player.keys("k").position == third
    assert player.keys("i y e").settle().sees("Replay 5")
    assert player.keys("t").position == first
    assert player.keys("enter").settle().position.pocketed[-1] == 2


def test_the_right_button_a_pocket_and_a_ball_draw_the_aiming_line():
    player = Player.facing(TWO_LEFT).point(pixel(1, 0.9))
    plain = player.picture()
    assert player.click(pixel(1, 0.5), "right").sees("pick the hole")
    assert player.click(pixel(1.95, 0)).sees("pick the ball")
    player.click(pixel(1.7, 0.8)).point(pixel(1, 0.9))
    assert player.session.next_shot.line == (POCKETS[2], 3)
    assert player.picture() != plain
    assert player.keys("backspace").picture() == plain


def test_the_final_screen_confirms_each_choice():
    player = pot(Player.facing(ONE_LEFT))
    assert player.sees("Table cleared") and player.sees("Game over")
    for key in "qsn":
        assert isinstance(player.keys(f"{key} n").top, FinalScreen)
    assert len(player.keys("s y").position.balls) == 6
    assert pot(Player.facing(ONE_LEFT)).keys("n y").sees("How many players?")
    assert len(pot(Player.facing(ONE_LEFT)).keys("q y").console.scenes) == 1


@pytest.mark.parametrize("key", ["f12", "shift+f6"])
def test_leaving_for_the_menu(key):
    assert len(Player.at_the_break().keys(key).console.scenes) == 1


def test_help_lists_the_manuals_keys():
    player, pages = Player.at_the_break().keys("f1"), ""
    while not isinstance(player.top, Aiming):
        pages += player.text
        player.keys("enter")
    pages = " ".join(pages.split())
    for words in ("Home", "1-9", "Shift+Q", "F12", "F_H", "aiming line", "replay", "guide"):
        assert words in pages
    assert player.keys("f2").sees("Milliman")


def test_help_opens_with_the_fingers_page_on_a_phone():
    assert Player().do("touch on").keys("f1").sees("Tap the table")


def lag(player, row, power):
    assert player.sees("Set the qball")
    return player.click(pixel(0.4, row)).point(pixel(1.5, row)).shoot(power)


def at_the_lag():
    player = Player().keys("c 2")
    assert player.sees("Name of player 1?") and not player.position.balls
    player.do("type Ann", "key enter", "type ann", "key enter")
    assert player.sees("That name is taken")
    return player.keys("backspace " * 3).do("type Bartholomew", "key enter")


def test_two_players_give_their_names_and_lag_until_one_wins():
    player = at_the_lag()
    assert player.sees("Lag for break") and player.heard[-1] == "pool/lag"
    assert lag(player, 0.3, 10).sees("Ann: foul, missed the right bumper")
    assert lag(player, 0.7, 10).sees("Both fouled")
    assert lag(lag(player.keys("enter"), 0.3, 50), 0.7, 50).sees("A tie")
    assert lag(lag(player.keys("enter"), 0.3, 40), 0.7, 55).sees("Bartholo wins the lag")
    assert player.do("wait 300").sees("cm from the bumper")
    assert player.keys("enter 9").sees("Bartholo: Set the qball")
    assert player.keys("enter").shoot(100).position.scores == (0, 0)


def test_the_referee_calls_fouls_turns_and_the_winner():
    player = Player.facing({QBALL: BEHIND, 9: IN_LINE}, ("ANN", "BOB"), True, size=9)
    assert player.sees("On 9")
    assert player.shoot(5).sees("Foul! no ball hit") and player.sees("Bob has ball in hand")
    assert pot(player.click(pixel(*BEHIND)).keys("tab")).sees("Bob wins")
    assert player.sees("Ann 0, Bob 1")


def test_the_computer_lags_and_breaks_in_full_view():
    player = Player().keys("c 3 3").do("type Ann", "key enter")
    assert lag(player, 0.3, 10).settle().sees("Hustler wins the lag")
    assert isinstance(player.top, Question)
    player.keys("enter 9").wait_for(ComputerTurn)
    powers = set()
    while isinstance(player.top, ComputerTurn):
        powers.add(player.top.status.power)
        player.do("wait 1")
    assert len(powers) > 30
    assert isinstance(player.top, Rolling)
    assert player.session.game.setup.level is Level.HUSTLER


def test_a_hint_lines_up_a_shot_that_works_and_forfeits_the_record():
    player = Player.facing({2: (1.2, 0.3)}, hand=InHand.ANYWHERE)
    assert isinstance(player.top, Placing)
    assert player.keys("h").wait_for(Aiming).sees("Hint: pocket the 2")
    hinted, (x, y) = player.top.cue.aim, player.top.cursor
    assert (
        player.point((x + 30, y + 9)).point((x - 9, y + 30)).top.cue.aim.heading != hinted.heading
    )
    assert player.point((x + 1, y - 1)).top.cue.aim.heading == hinted.heading
    assert player.keys("enter").settle().sees("With help, so no record")
