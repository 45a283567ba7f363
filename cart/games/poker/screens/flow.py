"""The order of Poker Solitaire's screens."""

from dataclasses import replace

from cart.games.poker.hand import Hand
from cart.games.poker.saves import HIGH_SCORES
from cart.games.poker.screens.intro import Rules, Title, Values
from cart.games.poker.screens.options import OptionsPage
from cart.games.poker.screens.play import Play
from cart.games.poker.screens.question import AfterHand, HiddenOffer, Question, ReplayOffer
from cart.games.poker.screens.session import PokerSession
from cart.games.poker.screens.tally import Tally
from cart.games.poker.sitting import Options
from cart.ui.console import Console
from cart.ui.scene import Asking, Flow


def run(console: Console) -> Flow:
    session = PokerSession(console)
    session.read_records()
    for page in Title, Rules, Values:
        if (wish := (yield from page(session).ask())) != "next":
            break
    else:
        yield OptionsPage(session, "Play")
    hand = _quick_hand(session) if wish == "quick" else (yield from _first_hand(session))
    yield from _play_from(session, hand)


def quick(console: Console) -> Flow:
    session = PokerSession(console)
    session.read_records()
    yield from _play_from(session, _quick_hand(session))


def _quick_hand(session: PokerSession) -> Hand:
    """An unfinished hand goes on, unless another deal was asked for. Then it waits on the disk."""
    sitting, seed = session.sitting, session.console.seed
    for hand in reversed(session.bookmark.hands):
        if seed in (None, hand.number):
            return session.resume(hand)
    # A friend's link is to the standard game, whatever this player's own options are.
    return sitting.next_hand(None if seed is None else Options())


def _first_hand(session: PokerSession) -> Asking[Hand]:
    if session.unfiled:
        session.settle_scores((yield from _ask_about_file(session, session.unfiled[-1].hand)))
    for hand in session.bookmark.hands[-1:]:
        question = "Carry on with this {unfinished hand}?"
        if (yield from Question(session, hand, question, default=True).ask()):
            return session.resume(hand)
        session.give_up(hand)
    return session.sitting.next_hand()


def _play_from(session: PokerSession, hand: Hand) -> Flow:
    sitting = session.sitting
    while True:
        hand = session.marked_if_replay((yield from Play(session, hand).ask()))
        tally, earns_replay = Tally(session, hand), sitting.earns_replay(hand)
        session.record(hand)
        yield tally
        if session.keeps_scores is None:
            session.settle_sittings_scores((yield from _ask_about_file(session, hand)))
        if not earns_replay:
            hidden = yield from HiddenOffer(session, hand).ask()
            hand = replace(sitting.next_hand(), hidden=hidden)
        elif (yield from ReplayOffer(session, hand).ask()):
            hand = replace(hand, boxes=(), hidden=sitting.options.hidden, replay=True, helped=False)
        else:
            hand = sitting.next_hand()


def _ask_about_file(session: PokerSession, hand: Hand) -> Asking[bool]:
    """Nothing is chosen beforehand, so a key meant for the tally cannot answer."""
    session.read_records()
    if not session.has_file:
        action = "Create the high score file"
    elif not session.has_earlier_scores:
        action = "Add this sitting's scores to"
    else:
        action = f"Add the unsaved score{'s' * (len(session.unfiled) > 1)} to"
    return AfterHand(session, hand, f"{action} {{{HIGH_SCORES.name}}}?", default=None).ask()
