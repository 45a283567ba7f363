import pytest

from cart.core.events import FPS, Key
from cart.core.rng import Rng
from cart.games import poker
from cart.games.poker.coach.reasons import why_better, why_here
from cart.games.poker.coach.review import Review
from cart.games.poker.coach.search import conclusion
from cart.games.poker.hand import Hand
from cart.games.poker.screens import PROGRAM
from cart.games.poker.screens.layout import REVIEW_REASON
from cart.games.poker.screens.play import Play
from cart.games.poker.screens.question import Question
from cart.ui.demo_player import DemoPlayer
from tests.games.poker import watch
from tests.games.poker.player import Player
from tests.games.poker.test_coach_strength import twins_games


def test_a_hint_is_the_coachs_box_and_enter_takes_it():
    player = Player().place(*range(1, 13))
    advice = poker.advise(player.hand.grid, player.hand.card)
    player.do("key h")
    player.until(lambda: f"box {advice + 1}. Enter agrees" in player.prompt)
    assert why_here(player.hand, advice).text in player.top.describe().text
    assert "THE COACH" in player.text and f"Box {advice + 1} " in player.text
    assert player.do("key enter").hand.boxes[-1] == advice


def test_a_hint_in_hidden_mode_gives_no_reason():
    player = Player().do("key o", "key h", "key enter").place(1, 2, 3).do("key h")
    player.until(lambda: player.top.hint is not None)
    assert "give your hidden cards away" in player.top.describe().text


def test_a_hint_that_is_overtaken_by_a_move_never_arrives():
    player = Player().feed([[*map(Key.pressed, ("h", "1", "enter"))]]).do("wait 60")
    assert player.top.hint is None


def test_the_coach_finds_no_fault_with_its_own_game():
    hand = twins_games("high")[0].after(8)
    review = Review(hand)
    for turn in range(8):
        conclusion(review.judge(hand.boxes[:turn]))
    assert (review.slips(hand), review.coachs_hand) == ([], hand)


def test_the_review_is_worked_out_unseen_while_the_player_thinks_and_survives_undo_and_restart():
    first = Player().place(*range(1, 8))
    player = Player(drive=first.drive).do("key y").place(20).do("wait 20", "key u")
    busy = frames = 0
    for box in range(8, 26):
        before = player.do("wait 45").text, player.heard
        for _ in range(195):
            player.console.tick()
            busy, frames = busy + player.console.thinking, frames + 1
        assert (player.text, player.heard) == before
        player.place(box)
    assert 0 < busy <= frames / 3
    player.until(lambda: isinstance(player.top, Question)).do("key r")
    slips = player.top.slips
    assert "the coach scores" in player.prompt
    assert slips[0].cost >= slips[1].cost >= slips[2].cost > 5
    for slip in slips:
        before = Hand(7, boxes=tuple(range(slip.turn)))
        assert (slip.box, slip.better) == (slip.turn, poker.advise(before.grid, before.card))
        assert f"box {slip.better + 1} promised {slip.cost:.1f}" in player.do("key down").prompt
        panel = (row[REVIEW_REASON.x :] for row in player.text.split("\n"))
        reason = why_better(before, slip.better, slip.box).text
        assert reason.replace(" ", "") in "".join(panel).replace(" ", "")


def test_watching_the_coach_leaves_the_players_hand_and_average_alone():
    player = Player().place(3)
    mine = player.hand
    player.do("key w", "key f").until(lambda: len(player.hand.boxes) == 4)
    assert str(player.hand.number) not in player.text
    assert player.do("key enter").hand == mine
    assert player.session.sitting.scores(mine.rules) == []


@pytest.mark.parametrize(("seed", "hidden"), [(0, False), (3, True)])
def test_the_demo_plays_a_whole_hand_in_under_a_minute(seed, hidden):
    player, played = Player(start=False), None
    for events in PROGRAM.demo(DemoPlayer(player.console, Rng(seed))):
        player.feed([events])
        played = player.hand if isinstance(player.top, Play) else played
    watch.check(player.console)
    assert (played.hidden, player.hand.finished) == (hidden, True)
    assert player.console.clock < 55 * FPS
    assert "pc/beep" not in player.heard
