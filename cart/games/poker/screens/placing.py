"""The scene in which the player places cards: by number, by click or by the arrows."""

from cart.core.events import Button, Key
from cart.core.geometry import Point
from cart.games.poker.cards import DEALT, name_of
from cart.games.poker.hand import BadMove, Hand
from cart.games.poker.scoring import BOXES, SIDE
from cart.games.poker.screens import grid, layout, styles, words
from cart.games.poker.screens.faces import short_name
from cart.games.poker.screens.grid_scene import GridScene
from cart.games.poker.screens.session import PokerSession
from cart.games.poker.screens.unseen import Unseen
from cart.ui.commands import Command, arrows
from cart.ui.dos import dos_line, number_in
from cart.ui.scene import Description, Flow

_CENTRE = DEALT // 2
_FIELD = 4  # longer than any box's number, so that 100 is refused and not taken for 10

_HOW_TO_PLACE = "Type its {number} and {Enter}, {click} it, or use the {arrows}."


class Placing(GridScene[Hand]):
    """Closes with the finished hand."""

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        super().__init__(session, hand)
        self.cursor: int | None = None  # none until asked for, so a stray Enter places nothing
        self._line = dos_line(self.console, _FIELD)
        self.begin(hand)

    def change_to(self, hand: Hand) -> None:
        self.session.keep(hand)
        super().change_to(hand)

    def commands(self) -> list[Command]:
        place = "Choose a box, and put the card in it"
        return [
            *arrows(self._step, place, gesture="Tap a box"),
            Command("enter", action=self._enter, help=place, gesture="Tap a box"),
        ]

    def unseen_command(self) -> Command:
        return Command("c", "Cards", self._show_unseen, "The cards not yet seen")

    @property
    def lit_box(self) -> int | None:
        typed = self._typed()
        return self.cursor if not self._line.text else typed if typed in BOXES else None

    @property
    def message(self) -> str:
        is_for_finger = self._message == _HOW_TO_PLACE and self.console.touch
        return "{Tap} an empty box." if is_for_finger else self._message

    @property
    def news(self) -> str:
        return self.message or words.last_move(self.hand)

    def describe(self) -> Description:
        heading, typed = (
            f"Lay the {name_of(self.hand.card)}",
            self._line if self._line.text else None,
        )
        return Description(
            heading, f"{self.news}\n{self.summary()}", typed, words.places(self.hand)
        )

    def draw(self) -> None:
        super().draw()
        if self.lit_box is not None:
            grid.point_at(self.screen, self.lit_box)
        column = self.prompt(f"Box for the {{{short_name(self.hand.card)}}}? ")
        self._line.draw(self.screen, column, layout.PROMPT.y, styles.PROMPT_MARKED)
        if self._is_word:
            way_out = "{Tap} one." if self.console.touch else "{Esc} clears the line."
            self.prompt(f"Boxes go by {{number}}. {way_out}", layout.MESSAGE.x + 1)
        elif self.is_complaining:
            self.screen.write(*layout.MESSAGE, f" {self._message} ", styles.COMPLAINT)
        else:
            self.prompt(self.message, layout.MESSAGE.x + 1)

    def is_typing(self, key: Key) -> bool:
        """Within a word, a command's letter is only a letter."""
        return bool(key.text) and self._is_word

    def obey(self, command: Command) -> None:
        if command.area:  # A command of the key bar discards a half-typed number.
            self._line.take()
        super().obey(command)

    def refuse(self, reason: str) -> None:
        self._message, self.is_complaining = reason, True
        self.console.sound.play("pc/beep")

    def on_key(self, key: Key) -> None:
        if key.name != "space" or self._line.text:
            self._line.edit(key)

    def on_escape(self) -> bool:
        return bool(self._line.take())

    def on_move(self, at: Point) -> None:
        box = layout.box_at(at)
        if box not in (None, self.cursor) and not self.console.touch:
            self.cursor = box
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if button == "left" and (box := layout.box_at(at)) is not None:
            self._line.take()
            self.cursor = None
            self._place(box)

    def begin(self, hand: Hand) -> None:
        self.change_to(hand)
        self.cursor, self.lit_lines = None, ()
        self.console.sound.play("poker/shuffle")
        self.say(_HOW_TO_PLACE)

    def say(self, message: str) -> None:
        self._message, self.is_complaining = message, False
        self.redraw()

    def _typed(self) -> int | None:
        number = number_in(self._line.text)
        return None if number is None else number - 1

    @property
    def _is_word(self) -> bool:
        return bool(self._line.text) and self._typed() is None

    def _enter(self) -> None:
        box = self._typed()
        if self._line.take():
            self.cursor = None
            if box is None:
                self.refuse(f"That is not a box. Type a number from 1 to {DEALT}.")
            else:
                self._place(box)
        elif self.cursor is None:
            self._step(0, 0)
            self.say("Type a number, or use the {arrows} and then {Enter}.")
        elif self._place(self.cursor) and not self.hand.finished:
            self.cursor = self._empty_box_near(self.cursor)

    def _step(self, across: int, down: int) -> None:
        self._line.take()
        if self.cursor is None:
            self.cursor = self._empty_box_near(_CENTRE)
        else:
            row, column = divmod(self.cursor, SIDE)
            self.cursor = (row + down) % SIDE * SIDE + (column + across) % SIDE

    def _empty_box_near(self, box: int) -> int:
        def distance(other: int) -> tuple[int, bool]:
            return abs(other // SIDE - box // SIDE) + abs(other % SIDE - box % SIDE), other < box

        return min((other for other in BOXES if other not in self.hand.boxes), key=distance)

    def _place(self, box: int) -> bool:
        try:
            self.lay(box)
        except BadMove as refusal:
            self.refuse(str(refusal))
            return False
        self.say("")
        if self.hand.finished:
            self.close(self.hand)
        return True

    def _show_unseen(self) -> Flow:
        if self.hand.hidden:
            self.refuse("In hidden mode you count the cards yourself.")
        else:
            yield Unseen(self.console, self.hand)
