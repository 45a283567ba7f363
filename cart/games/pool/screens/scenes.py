"""The base class of the scenes that show the table, and the commands that every scene has."""

from collections.abc import Sequence
from typing import TypeVar

from cart.core.events import Button, Key
from cart.core.geometry import Point
from cart.games.pool.physics.cue import English
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.drawing.marks import draw_balls
from cart.games.pool.screens.drawing.overlays import draw_banner
from cart.games.pool.screens.drawing.widgets import Plate
from cart.games.pool.screens.drawing.window import Readout, Status
from cart.games.pool.screens.session import PoolSession
from cart.machine.bitmap import Bitmap
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Scene

T = TypeVar("T")

_PLATES = (Plate(layout.HELP_PLATE, "f1", "help"), Plate(layout.MENU_PLATE, "esc", "menu"))
_MORE = Plate(layout.MORE_PLATE, "m", "more")


def shell_commands(console: Console, plates: Sequence[Plate]) -> list[Command]:
    """Leaving the game, and the clicks on the plates of the shell's keys."""
    return [
        Command("f12 shift+f6", action=console.leave_game, help="Leave the game", gesture="Esc"),
        *(Command(plate.key, area=plate.area.grown(1)) for plate in plates if plate != _MORE),
    ]


class TableScene(Scene[T]):
    screen: Bitmap
    prompt_is_low = False
    hides_arrow = False  # over the table; the window and the plates always have it

    def __init__(self, session: PoolSession, message: str = "") -> None:
        super().__init__(session.console)
        self.session, self.screen, self.announcer = session, session.screen, session.announcer
        self.message, self.power = message, 0
        self.position = session.game.position
        self._drawn_for: object = None
        self._show_arrow()

    @property
    def english(self) -> English:
        return self.session.next_shot.english

    @property
    def status(self) -> Status:
        return Status(self.message, self.power)

    @property
    def plates(self) -> Sequence[Plate]:
        is_in_play = self.session.is_racked and not self.session.game.position.ending
        return (*_PLATES, _MORE) if is_in_play else _PLATES

    def commands(self) -> list[Command]:
        return shell_commands(self.console, self.plates)

    def is_typing(self, key: Key) -> bool:
        """Ctrl and a character is never one of Pool's commands."""
        return key.ctrl and len(key.name) == 1

    def refuse(self, reason: str) -> None:
        self.announcer.refuse(*reason.split("\n"))

    def is_on_table(self, at: Point) -> bool:
        return layout.TABLE.holds(at) and not any(it.area.grown(1).holds(at) for it in self.plates)

    def prompt_for(self, words: str) -> str:
        return wording.prompt(self.session.game.setup, self.position, words)

    def click_score(self, button: Button, at: Point) -> None:
        """On a score, the left button adds one, the right takes one, and both make it zero."""
        for player, area in enumerate(layout.SCORES):
            if area.holds(at):
                score = self.position.scores[player] + (1 if button == "left" else -1)
                self.session.set_score(player, 0 if len(self.console.held) == 2 else score)
                self.position = self.session.game.position

    def redraw_if_changed(self, *looks: object) -> None:
        """Most frames of a slow movement move nothing by a whole pixel."""
        if looks != self._drawn_for:
            self._drawn_for = looks
            self.console.animate()

    def tick(self) -> None:
        self._show_arrow()
        self.announcer.tick()

    def draw(self) -> None:
        screen = self.screen
        screen.blit(self.session.backdrop.showing(self._readout(), self.status), opaque=True)
        self.draw_play()
        if banner := self.announcer.banner:
            draw_banner(screen, banner.area, banner.lines)
            # A crowded table may leave it no clear place.
            with screen.clipped(banner.area.grown(1)):
                self.draw_balls()

    def draw_play(self) -> None:
        """The balls, with whatever lies under them and over them."""
        self.draw_balls()

    def draw_balls(self) -> None:
        draw_balls(self.screen, self.position.balls, self.session.game.setup.size)

    def _show_arrow(self) -> None:
        at = self.screen.from_canvas(self.console.pointer)
        self.shows_arrow = not (self.hides_arrow and self.is_on_table(at))

    def _readout(self) -> Readout:
        setup, position = self.session.game.setup, self.position
        return Readout(
            captions=wording.captions(self.session, position),
            scores=position.scores,
            shooter=position.turn if setup.refereed and not setup.is_solo else None,
            english=self.english,
            first_hit=position.first_hit,
            ball_on=wording.ball_on(setup, position),
            plates=self.plates,
            touch=self.console.touch,
        )
