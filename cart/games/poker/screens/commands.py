"""Commands that several screens share. On a phone, those with a `menu` line are under More."""

from cart.games.poker.hand import Hand
from cart.games.poker.screens.coach_plays import CoachPlays
from cart.games.poker.screens.high_scores import HighScores
from cart.games.poker.screens.layout import SHARE
from cart.games.poker.screens.review import ReviewPage
from cart.games.poker.screens.session import LAST_FRESH_DEAL, PokerSession
from cart.games.poker.sharing import shared_text
from cart.ui.commands import Action, Command
from cart.ui.popups import ask_yes_or_no
from cart.ui.scene import Flow


def side_commands(
    session: PokerSession, lowball: bool, deal: Action, options: Action
) -> list[Command]:
    """The commands that are offered both during a hand and after it."""
    return [
        tables_command(session, lowball),
        Command("d", "", deal, "Choose a deal by its number", menu="Deal"),
        Command("o", "", options, "Hidden mode, lowball, points and looks", menu="Options"),
        watch_command(session),
        quit_command(session),
    ]


def tables_command(session: PokerSession, lowball: bool) -> Command:
    about = "The high scores and your long-run average"
    return Command("t", "", lambda: HighScores(session, lowball).ask(), about, menu="Tables")


def watch_command(session: PokerSession) -> Command:
    def watch() -> Flow:
        again = True
        while again:
            # No fresh deal has such a number, so a player never gets cards that they have watched.
            number = session.console.decor.between(LAST_FRESH_DEAL + 1, 1000 * LAST_FRESH_DEAL)
            hand = Hand(number, session.options.rules)
            again = bool((yield from CoachPlays(session, hand, offers_another=True).ask()))

    return Command("w", "", watch, "Watch the coach play a hand", menu="Watch")


def review_command(session: PokerSession, hand: Hand) -> Command:
    about = "The coach's review of the hand"
    return Command("r", "Review", lambda: ReviewPage(session, hand).ask(), about)


def share_command(session: PokerSession, hand: Hand) -> Command:
    def share() -> None:
        text = shared_text(hand, session.review_of(hand).coachs_hand)
        link = {"game": "poker", "seed": str(hand.number), "quick": "1"}
        session.console.notify(session.console.disk.share(text, link))

    return Command("s", "Share", share, "Send a friend this deal and your score", area=SHARE)


def quit_command(session: PokerSession) -> Command:
    def leave() -> Flow:
        yes, no = "{Y}es, leave the game", "{N}o, stay"
        if (yield from ask_yes_or_no(session.console, "Quit?", yes, no, session.quit_note)):
            session.console.leave_game()

    return Command("q", "", leave, "Leave the game", menu="Quit")
