"""The order of Poker Solitaire's screens."""

from dataclasses import replace

from cart.games.poker.hand import Hand, HandOptions
from cart.games.poker.screens.intro import RulesPage, Title, Values
from cart.games.poker.screens.options import OptionsPage
from cart.games.poker.screens.play import Play
from cart.games.poker.screens.question import CarryOnQuestion, FileQuestion, NextHandOffer
from cart.games.poker.screens.session import PokerSession
from cart.games.poker.screens.tally import Tally
from cart.ui.console import Console
from cart.ui.scene import Asking, Flow


def run(console: Console) -> Flow:
    session = PokerSession(console)
    for page in Title, RulesPage, Values:
        if (wish := (yield from page(session).ask())) != "next":
            break
    else:
        yield OptionsPage(session, "Play")
    session.bookmark.catch_up()
    hand = _quick_hand(session) if wish == "quick" else (yield from _first_hand(session))
    yield from _play_from(session, hand)


def quick(console: Console) -> Flow:
    session = PokerSession(console)
    yield from _play_from(session, _quick_hand(session))


def _quick_hand(session: PokerSession) -> Hand:
    """An unfinished hand carries on, unless a link asks for another deal."""
    session.console.restart_with(quick)
    session.start_quick_play()
    if session.console.seed is not None:
        # A friend's link is to the standard game, whatever this player's own options are.
        return session.next_hand(HandOptions())
    return session.carry_on(session.unfinished[-1]) if session.unfinished else session.next_hand()


def _first_hand(session: PokerSession) -> Asking[Hand]:
    scores = session.scores
    if scores.unanswered:
        scores.settle((yield from FileQuestion(session, scores.unanswered[-1].hand).ask()))
    for hand in session.unfinished[-1:]:
        if (yield from CarryOnQuestion(session, hand).ask()):
            return session.carry_on(hand)
        session.give_up(hand)
    return session.next_hand()


def _play_from(session: PokerSession, hand: Hand) -> Flow:
    while True:
        hand = yield from Play(session, hand).ask()
        tally, earns_replay = Tally(session, hand), session.sitting.earns_replay(hand)
        session.record(hand)
        yield tally
        if session.scores.answer is None:
            session.scores.set_answer((yield from FileQuestion(session, hand).ask()))
        accepts = yield from NextHandOffer(session, hand, replay=earns_replay).ask()
        if not earns_replay:
            hand = session.next_hand(replace(session.options, hidden=accepts))
        elif accepts:
            hand = Hand(hand.number, hand.rules, hidden=session.options.hidden, replay=True)
        else:
            hand = session.next_hand()
