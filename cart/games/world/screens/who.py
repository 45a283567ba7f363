"""WHO: the list of the players who have a file."""

from bisect import bisect_left
from functools import partial

from cart.games.world import names
from cart.games.world.saves import PLAYER
from cart.games.world.screens import layout
from cart.games.world.screens.prompt import verbatim
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.text_page import FAINT, TextPage
from cart.machine.text import Ink, Mda
from cart.ui.chooser import Choice
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Asking

_PER_PAGE = len(layout.WHO_TAGS)
_SHADOW = FAINT._replace(ink=Ink.BLACK, mono=Mda.HIDDEN)


def who(console: Console) -> Asking[str]:
    """Returns the player who was picked, if any. The start of a name turns to its page."""
    players = sorted(file.removesuffix(names.EXTENSION) for file in console.disk.names(PLAYER))
    first, found = 0, None
    while first < max(len(players), 1):
        answer, found = (yield from WhoPage(console, players, first, found).ask()), None
        if isinstance(answer, int):
            first = answer
        elif not answer:
            first += _PER_PAGE
        elif (name := names.tidy(answer)) in players:
            return name
        else:
            at = min(bisect_left(players, name[: names.LONGEST]), len(players) - 1)
            first, found = at - at % _PER_PAGE, players[at]
    return ""


class WhoPage(TextPage[int]):
    """Closes with a name, with what was typed, or with the number of the player to turn to."""

    def __init__(self, console: Console, players: list[str], first: int, found: str | None) -> None:
        pages = -(-len(players) // _PER_PAGE)
        title = f"page {first // _PER_PAGE + 1} of {pages}" * (pages > 1)
        super().__init__(WorldSession(console), title, headline="WHO")
        self.heading = f"Players, {title}" if title else "Players"
        how = "Tap yours." if console.touch else "Click yours, or pick it with the arrows."
        news = f"These are the players that I know. {how}"
        self.centre(layout.WHO_ROW, news if players else "Nobody has a file yet. Be the first!")
        for at, place in enumerate(layout.WHO_TAGS, first):
            if at < len(players):
                self.button(Choice(players[at], verbatim(players[at]), area=place), players[at])
                self.put(place.right, place.y, "▄", _SHADOW)
                self.put(place.x + 1, place.bottom, "▀" * place.w, _SHADOW)
            else:
                self.put(place.x + 1, place.y, "·" * names.LONGEST, FAINT)
        self.choices.sort(key=lambda choice: choice.area or ())  # so that the down arrow goes down
        if found:
            self.chooser.choose(found)
        if pages <= 1:
            self.pause()
            return
        self.pause(f"{self.go_on} for more, or type the start of your name:", can_type=True)
        self.keyboard = "letters"
        back, on = ((first + by) % (pages * _PER_PAGE) for by in (-_PER_PAGE, _PER_PAGE))
        self.more_commands = [
            Command("pagedown", "Next", partial(self.close, on), "Next page"),
            Command("pageup", "Back", partial(self.close, back), "Page back"),
            Command("end", "END", partial(self.close, len(players)), "Leave the list"),
        ]
