"""Quick play's ladder of rivals: on request during a rack, and as the rack's final screen."""

from cart.games.pool.rules import quick
from cart.games.pool.rules.rivals import RIVALS
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.drawing.rivals import draw_ladder
from cart.games.pool.screens.final import FinalScreen, Words
from cart.games.pool.screens.quick import QuickSession
from cart.games.pool.screens.scenes import Glance
from cart.ui.scene import Description


class Ladder(Glance):
    session: QuickSession

    def describe(self) -> Description:
        lines = self._lines()
        return Description(lines[0], _in_words(self.session, lines[1:]))

    def draw(self) -> None:
        super().draw()
        session = self.session
        way_out = "Tap to go on" if self.console.touch else "Any key or click goes on"
        level = quick.next_level(session.game)
        draw_ladder(self.screen, self._lines(), session.beaten, level, way_out)

    def _lines(self) -> tuple[str, str, str]:
        rival = self.session.rival
        assert rival
        return "The ladder", f"{rival.name} {rival.remark}", "A win moves you up, and a loss down"


class LadderResult(FinalScreen):
    session: QuickSession
    buttons = layout.LADDER_BUTTONS
    leave = Words("Quit the game", "Quit", "Q = quit\nthe game", "Quit the game?")
    again = Words("Next rack", "Next rack", "S = start\nnext rack")
    new = Words("New game", "New game", "N = new\ngame", "Leave the ladder for a new game?")

    def lines(self) -> tuple[str, str, str]:
        game = self.session.game
        headline, ending, _ = super().lines()
        rival = RIVALS[quick.next_level(game)]
        if game.helped:
            ending = "With help, so the rack does not count"
        elif max(RIVALS) in quick.beaten_in(game):
            headline = "You are the champion"
        return headline, ending, f"Next: {rival.name}, who {rival.remark}"

    def describe(self) -> Description:
        lines = self.lines()
        return Description(lines[0], _in_words(self.session, lines[1:]))

    def draw_board(self) -> None:
        level = quick.next_level(self.session.game)
        draw_ladder(self.screen, self.lines(), self.session.beaten, level)


def _in_words(session: QuickSession, lines: tuple[str, ...]) -> str:
    def listed(*, beaten: bool) -> str:
        rivals = (rival for level, rival in RIVALS.items() if (level in session.beaten) == beaten)
        return "; ".join(f"{rival.name}, {rival.looks}" for rival in rivals) or "nobody"

    won, lost = session.game.position.scores
    return (
        f"{wording.sentences(*map(wording.capitalised, lines))}\n"
        f"You have won {wording.counted(won, 'rack')} and lost {lost}.\n"
        f"Beaten: {listed(beaten=True)}.\nStill to beat: {listed(beaten=False)}."
    )
