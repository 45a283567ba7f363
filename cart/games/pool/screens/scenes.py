"""The base classes of the scenes that show the table, and the commands that every scene has."""

from collections.abc import Sequence
from typing import TypeVar

from cart.core.events import Button, Key
from cart.core.geometry import Point
from cart.games.pool.physics.cue import English
from cart.games.pool.screens import description, layout, wording
from cart.games.pool.screens.announcer import Announcement
from cart.games.pool.screens.drawing.marks import draw_balls
from cart.games.pool.screens.drawing.overlays import draw_banner
from cart.games.pool.screens.drawing.widgets import Plate
from cart.games.pool.screens.drawing.window import Readout, Status, draw_notice
from cart.games.pool.screens.session import PoolSession
from cart.machine.bitmap import Bitmap
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Scene, Skippable
from cart.ui.skins import wrap

T = TypeVar("T")

_PLATES = (Plate(layout.HELP_PLATE, "f1", "help"), Plate(layout.MENU_PLATE, "esc", "menu"))
_MORE = Plate(layout.MORE_PLATE, "m", "more")
# Taps with fewer frames than this between them are one run of taps.
_RUN_OF_TAPS = 40
_FAST = 6
_WINDOW_COLUMNS = 49


def shell_commands(console: Console, plates: Sequence[Plate]) -> list[Command]:
    """Leaving the game, and the clicks on the plates of the shell's keys."""
    return [
        Command("f12 shift+f6", action=console.leave_game, help="Leave the game", gesture="Esc"),
        *(Command(plate.key, area=plate.area.grown(1)) for plate in plates if plate != _MORE),
    ]


class TableScene(Scene[T]):
    screen: Bitmap
    prompt_is_low = False
    hides_arrow = False  # over the table; the mouse arrow always shows over the window and plates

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

    def describe(self) -> Description:
        banner = self.announcer.banner
        paragraphs = (
            wording.sentences(*banner.lines) if banner else "",
            *self.news(),
            description.standing(self.session),
        )
        heading = self.message.replace("{", "(")
        return Description(heading, "\n".join(filter(None, paragraphs)), places=self.places())

    def news(self) -> Sequence[str]:
        """What its description says between the banner and the scores."""
        return (description.last_shot(self.session.game),)

    def places(self) -> Sequence[tuple[str, Point]]:
        return ()

    def obey(self, command: Command) -> None:
        if not self.is_stray_tap():
            super().obey(command)

    def is_stray_tap(self) -> bool:
        """Whether a finger that was hurrying the play has yet to pause. If so, ignore its tap."""
        session, now = self.session, self.console.clock
        is_stray = session.hurried_at is not None and now - session.hurried_at < _RUN_OF_TAPS
        session.hurried_at = now if is_stray else None
        return is_stray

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
        """Redraw only if `looks` changed, as in most frames a slow ball stays on its pixel."""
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
            self._draw_banner(banner)

    def draw_play(self) -> None:
        """The balls, with whatever lies under them and over them."""
        self.draw_balls()

    def draw_balls(self) -> None:
        draw_balls(self.screen, self.position.balls, self.session.game.setup.size)

    def _draw_banner(self, banner: Announcement) -> None:
        area, lines = banner.area, banner.lines
        if self.console.touch:  # the close-up would cut through words on the table
            draw_notice(self.screen, wrap(wording.sentences(*lines), _WINDOW_COLUMNS))
            area, lines = area._replace(w=layout.PORTRAIT_BOARD, h=layout.PORTRAIT_BOARD), ()
        if lines or banner.rival:
            draw_banner(self.screen, area, lines, banner.rival)
            # A crowded table may leave the banner no clear place.
            with self.screen.clipped(area.grown(1)):
                self.draw_balls()

    def _show_arrow(self) -> None:
        at = self.screen.from_canvas(self.console.pointer)
        self.shows_arrow = not (self.hides_arrow and self.is_on_table(at))

    def _readout(self) -> Readout:
        setup, position = self.session.game.setup, self.position
        refusals = wording.refusals(self.session)
        buttons = {
            layout.SHOW_BALLS: refusals.before_rack,
            layout.REPLAY: refusals.before_rack,
            layout.RESPOT: refusals.spots_and_scores,
            layout.RESET_BALLS: refusals.spots_and_scores,
            layout.QBALL_IN_HAND: refusals.qball,
        }
        return Readout(
            captions=wording.captions(self.session, position),
            scores=position.scores,
            names_players=not setup.par,
            shooter=position.turn if setup.refereed and not setup.is_solo else None,
            english=self.english,
            first_hit=position.first_hit,
            ball_on=wording.ball_on(setup, position),
            plates=self.plates,
            refused=[area for area, refusal in buttons.items() if refusal],
            touch=self.console.touch,
            mono=self.screen.mono,
        )


class Watching(TableScene[T]):
    """The player only watches, and may hurry the play or stop autoplay."""

    hides_arrow = True
    hurry_keys = "f"
    pace = 1  # frames of the play in each frame of the picture

    def commands(self) -> list[Command]:
        label = "Slow" if self.pace > 1 and not self.console.touch else "Fast"
        return [
            Command(self.hurry_keys, label, self._hurry, help="Fast forward"),
            Command("a", "Stop", self.stop, help="Stop autoplay", enabled=self.session.autoplay),
            *super().commands(),
        ]

    def is_stray_tap(self) -> bool:
        return False

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right" and self.session.autoplay:
            self.stop()
        else:
            self._hurry()

    def stop(self) -> None:
        self.session.stop_autoplay()

    def _hurry(self) -> None:
        """A second key or click slows the play again. A tap never does, as people keep tapping."""
        if self.console.touch:
            self.pace, self.session.hurried_at = _FAST, self.console.clock
        else:
            self.pace = 1 if self.pace > 1 else _FAST


class Glance(Skippable, TableScene[None]):
    """Something to look at over the table. Any key or button closes it."""

    def commands(self) -> list[Command]:
        return [*Skippable.commands(self), *TableScene.commands(self)]
