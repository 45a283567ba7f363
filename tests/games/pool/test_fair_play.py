"""What the screen promises is kept: scores, hints, autoplay, banners and taking a shot over."""

import pytest

from cart.core.geometry import Point
from cart.core.rng import Rng
from cart.games.pool.opponent.hint import hint
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.physics.fixed import DEGREE
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import InHand, Level, Setup
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.final import FinalScreen
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.questions import Question
from tests.games.pool.player import BEHIND, IN_LINE, ONE_LEFT, TWO_LEFT, Player, laid
from tools.pool.measure import decided

NAMES = ("ANN", "BOB")
FAR_AWAY = Point(250, 150)


def pot(player):
    return player.keys("down").shoot(60)


@pytest.mark.parametrize(("size", "refereed"), [(9, True), (7, True), (6, False)])
def test_a_rerack_keeps_the_match_and_says_so(size, refereed):
    places = {**TWO_LEFT, size + (size == 7): (1.0, 0.2)}
    player = Player.facing(places, NAMES, refereed, size=size, scores=(3, 2))
    assert player.keys("shift+q").sees("keep the scores")
    assert (player.keys("y").position.scores, player.position.strokes) == ((3, 2), 0)


@pytest.mark.parametrize(
    "way",
    [
        ["click 470 14"],
        ["key p", "key o", "key +", "key d"],
        ["touch on", "click 470 14", "key o", "key +", "key d"],
    ],
)
def test_two_players_score_the_last_ball_on_the_final_screen(way):
    player = pot(Player.facing(ONE_LEFT, NAMES, scores=(3, 2))).do(*way)
    assert isinstance(player.top, FinalScreen) and player.sees("Ann 3, Bob 3")
    assert Player(drive=player.drive).keys("r s y").position.scores == (3, 3)


def test_the_referees_final_score_cannot_be_changed():
    player = pot(Player.facing({QBALL: BEHIND, 9: IN_LINE}, NAMES, True, size=9))
    assert player.do("click 470 14", "key p").position.scores == (1, 0)
    assert isinstance(player.top, FinalScreen)


def test_a_changed_count_is_no_longer_called_strokes():
    player = Player.facing(ONE_LEFT, scores=(4, 0))
    assert player.sees("Strokes")
    assert not player.click(layout.SCORES[0].centre, "right").sees("Strokes")
    assert pot(player).sees("5 strokes played, score 4")


def hinted():
    player = Player.facing(TWO_LEFT).point(FAR_AWAY).keys("h").do("wait 1").wait_for(Aiming)
    assert player.sees("Press Enter to play it")
    return player


@pytest.mark.parametrize("keys", ["h", "tab", "shift+up", "+ enter"])
def test_a_nudged_mouse_leaves_an_aim_that_was_made_without_it(keys):
    player = Player.facing(TWO_LEFT).point(FAR_AWAY).keys(keys)
    if "enter" in keys:
        player.settle().keys("i y t")
    aim = player.do("wait 1").wait_for(Aiming).top.cue.aim
    x, y = FAR_AWAY
    assert player.point((x + 1, y)).point((x + 3, y - 4)).top.cue.aim == aim
    assert player.point((x + 9, y)).point((x + 10, y)).top.cursor == (x + 10, y)


@pytest.mark.parametrize(
    "change", ["move 100 100", "key ,", "key left", "key +", "dial 1", "key backspace"]
)
def test_a_hints_promise_goes_as_soon_as_the_stroke_is_another(change):
    assert not hinted().do(change).sees("to play it")


@pytest.mark.parametrize("keys", ["4 y", "q y"])
def test_it_goes_when_a_ball_is_moved_too(keys):
    assert not hinted().keys(keys).sees("to play it")


@pytest.mark.parametrize("size", [6, 7, 9])
def test_a_hinted_break_never_fouls(size):
    for seed in range(25):
        rng = Rng(seed)
        game = Game.racked(Setup(size, ("",), refereed=True), rng)
        plan, _ = decided(hint(game.setup, game.position, rng))
        game.set_qball(plan.place)
        game.play(plan.stroke)
        assert (plan.fouls, game.position.foul) == (False, None)


def with_the_one_walled_in():
    places = {1: (0.03, 0.03), 2: (0.1, 0.035), 3: (0.035, 0.1)}
    return Player.facing(places, refereed=True, hand=InHand.ANYWHERE)


def test_a_hint_that_would_foul_is_not_given_and_costs_no_record():
    player = with_the_one_walled_in().keys("h").wait_for(Placing)
    assert player.sees("no fair shot") and not player.session.game.helped


def test_autoplay_gives_up_on_a_foul_that_it_would_repeat_for_ever():
    player = with_the_one_walled_in().keys("a y").settle().settle()
    assert isinstance(player.top, Placing) and player.sees("Stalemate")
    assert (player.position.strokes, player.session.autoplay) == (6, False)


def test_twelve_strokes_with_no_ball_down_are_a_stalemate_too():
    game = Game(Setup(6, ("",)), laid(6, TWO_LEFT))
    for stroke in range(12):
        assert not game.is_stalemate(since=4)
        game.play(Stroke(stroke * 30 * DEGREE, 2 + stroke % 5))
    assert game.is_stalemate(since=4) and not game.is_stalemate(since=5)


def test_a_banner_goes_where_it_hides_no_ball():
    lines, hidden = ["Foul! wrong ball first", "Bartholo has ball in hand"], 0
    for seed in range(300):
        rng, cloth = Rng(seed), layout.CLOTH.grown(-4)
        balls = [
            Point(rng.between(cloth.x, cloth.right), rng.between(cloth.y, cloth.bottom))
            for _ in range(10)
        ]
        hidden += any(map(layout.banner(lines, balls, ()).grown(5).holds, balls))
    assert hidden < 30


def test_where_no_place_is_clear_the_balls_are_drawn_over_the_banner():
    player = Player.facing({QBALL: (1.0, 0.5), **{n: (0.9, 0.14 * n) for n in range(1, 7)}})
    player.point(Point(300, 100))

    def middles():
        pixels, _ = player.picture()
        places = map(layout.on_screen, player.position.colours.values())
        return [pixels[1280 * (y + dy) + 2 * x - 4 :][:8] for x, y in places for dy in (-1, 0, 1)]

    plain = middles()
    player.session.announcer.show("A banner across the whole table")
    player.console.redraw()
    area = player.session.announcer.banner.area
    assert any(area.holds(layout.on_screen(place)) for place in player.position.colours.values())
    assert middles() == plain


def test_the_computers_shot_cannot_be_taken_over_but_the_players_own_can():
    places = {QBALL: BEHIND, 1: IN_LINE, 9: (1.7, 0.8)}
    player = Player.facing(places, ("ANN", "NOVICE"), True, Level.NOVICE, size=9)
    start = player.position
    player.shoot(5).until(
        lambda: not player.session.game.is_computers_turn or player.position.ending
    )
    after = player.position
    assert player.keys("i y t").sees("The computer's shot stands")
    assert isinstance(player.keys("t").top, Question) and player.position == after
    assert player.keys("e " * after.strokes + "t").position == start
