"""Key, click and soft-key commands that several screens share."""

from cart.games.poker.hand import Hand
from cart.games.poker.screens.coach_plays import CoachPlays
from cart.games.poker.screens.high_scores import HighScores
from cart.games.poker.screens.layout import SHARE
from cart.games.poker.screens.review import ReviewPage
from cart.games.poker.screens.session import PokerSession
from cart.games.poker.sharing import shared_text
from cart.ui.commands import Action, Command
from cart.ui.popups import ask_yes_or_no
from cart.ui.scene import Flow


def side_commands(
    session: PokerSession, lowball: bool, deal: Action, options: Action
) -> list[Command]:
    """Those that are there both during a hand and after it."""
    return [
        tables_command(session, lowball),
        Command("d", "Deal", deal, "Choose a deal by its number"),
        Command("o", "Options", options, "Hidden mode, lowball, points and video"),
        watch_command(session),
        quit_command(session),
    ]


def tables_command(session: PokerSession, lowball: bool) -> Command:
    about = "The daily and all-time high scores"
    return Command("t", "Tables", lambda: HighScores(session, lowball).ask(), about)


def watch_command(session: PokerSession) -> Command:
    def watch() -> Flow:
        sitting, again = session.sitting, True
        while again:
            hand = Hand(sitting.fresh_deal(), sitting.options.rules)
            sitting.saw(hand.number)
            again = bool((yield from CoachPlays(session, hand, offers_another=True).ask()))

    return Command("w", "Watch", watch, "Watch the coach play a hand")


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

    return Command("q", "Quit", leave, "Leave the game")
