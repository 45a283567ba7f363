"""What all of Pool's scenes have in common, and what those at the table add to it."""

from cart.games.pool.cue import English
from cart.games.pool.screens import layout, pens
from cart.games.pool.screens.boards import board, small_text
from cart.games.pool.screens.hall import Call, Hall
from cart.games.pool.screens.marks import draw_balls
from cart.games.pool.screens.window import Readout, ball_on, draw_speed, draw_window
from cart.machine.bitmap import Bitmap
from cart.machine.geometry import Rect
from cart.machine.sprites import picture
from cart.ui.events import Key
from cart.ui.scene import Scene

_LEAVE = ("f12", "shift+f6")


class HallScene(Scene):
    """Subclasses take keys in `press`, so that the two that leave work everywhere."""

    screen: Bitmap

    def __init__(self, hall: Hall) -> None:
        super().__init__(hall.console)
        self.hall = hall
        self.screen = hall.screen

    def on_key(self, key: Key) -> None:
        if key.chord in _LEAVE:
            self.console.unwind(1)
        else:
            self.press(key)

    def press(self, key: Key) -> None:
        pass


class TableScene(HallScene):
    def __init__(self, hall: Hall, message: str = "") -> None:
        super().__init__(hall)
        self.message = message
        self.position = hall.game.position
        self.power = 0

    @property
    def english(self) -> English:
        return self.hall.address.english

    @property
    def mark(self) -> int | None:
        return None

    def addressed(self, words: str) -> str:
        """Words for the player whose turn it is, by name if the game knows whose that is."""
        setup = self.hall.game.setup
        is_known = setup.refereed or self.position.strokes == 0
        if setup.is_solo or not is_known:
            return words
        return f"{setup.names[self.position.turn]}: {words}"

    def tick(self) -> None:
        call = self.hall.call
        if call and call.until is not None and self.console.clock >= call.until:
            self.hall.call = None
            self.redraw()

    def draw(self) -> None:
        hall, readout = self.hall, self._readout()
        if readout != hall.backdrop_shows:
            hall.backdrop_shows = readout
            hall.backdrop.blit(picture("pool/table"), opaque=True)
            draw_window(hall.backdrop, readout)
        self.screen.blit(hall.backdrop, opaque=True)
        draw_speed(self.screen, self.power, self.mark)
        self.draw_play()
        if hall.call:
            self._draw_call(hall.call)

    def draw_play(self) -> None:
        draw_balls(self.screen, self.position.balls, self.hall.game.setup.size)

    def _readout(self) -> Readout:
        setup, position = self.hall.game.setup, self.position
        if setup.is_solo:
            record = None if setup.refereed else self.hall.records.get(setup.size)
            captions = ("Strokes", f"Best {record.strokes}"[:8] if record else "")
        else:
            captions = (setup.names[0], setup.names[1])
        shooter = position.turn if setup.refereed and not setup.is_solo else None
        return Readout(
            self.message,
            captions,
            position.scores,
            shooter,
            self.english,
            position.first_hit,
            ball_on(setup, position),
        )

    def _draw_call(self, call: Call) -> None:
        width, height = 6 * max(map(len, call.lines)) + 15, 8 * len(call.lines) + 9
        row = layout.CALLS.bottom - height if call.is_low else layout.CALLS.y
        area = Rect(layout.CALLS.centre.x - width // 2, row, width, height)
        board(self.screen, area)
        for at, line in enumerate(call.lines):
            ink = pens.WHITE if at else pens.YELLOW
            small_text(self.screen, area.centre.x + 1, row + 6 + 8 * at, line, ink, "centre")
