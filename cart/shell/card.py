"""The card that announces a program in the demo."""

from collections.abc import Callable

from cart.core.geometry import Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit
from cart.machine.sprites import picture
from cart.shell import backdrop
from cart.shell.backdrop import BLACK, BLUE, NIGHT, RING, RING_SIZE, SILVER, WHITE, YELLOW
from cart.shell.catalogue import GameEntry
from cart.shell.intro import draw_invitation
from cart.ui.console import Console
from cart.ui.scene import Description, Scene
from cart.ui.skins import wrap

_PLATE = Rect(12, 12, 296, 166)


class Card(Scene[None]):
    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console, game: GameEntry, invitation: Callable[[], str]) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "shell")
        self._game, self._invitation = game, invitation
        self._credit = f"{game.author}, {game.machine}" if game.author else str(game.machine)

    def describe(self) -> Description:
        game = self._game
        return Description(
            game.title, f"{self._credit}.\n{game.trick}\n{self._invitation()}".strip()
        )

    def tick(self) -> None:
        backdrop.cycle(self.screen, self.console.backdrop_clock)

    def draw(self) -> None:
        screen, game = self.screen, self._game
        screen.clear(BLACK)
        for ring in range(RING_SIZE):
            screen.frame(_PLATE.grown(ring + 1), RING + ring)
        screen.fill(_PLATE.grown(-1), NIGHT)
        art = picture(f"menu/{game.name}").zoomed(2)
        left = 160 - art.width // 2
        screen.fill(Rect(left, 42, art.width, art.height).grown(2), WHITE)
        screen.blit(art, left, 42)
        title = Canvas(8 * len(game.title), 8)
        title.text(0, 0, game.title, YELLOW)
        screen.blit(title.zoomed(1, 2), 160 - title.width // 2, 19)
        screen.text(160, 108, self._credit, WHITE, align="centre", shadow=BLACK)
        screen.line(40, 122, 279, 122, lit(BLUE))
        for row, line in enumerate(wrap(game.trick, 34)):
            screen.text(160, 130 + 12 * row, line, SILVER, align="centre")
        draw_invitation(screen, 190, self._invitation())
