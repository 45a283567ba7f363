"""The title, and the screens of rules and values that Enter leads through."""

from typing import Literal

from cart.core.geometry import Point, Rect
from cart.games.poker.scoring import BOXES, LINES, POINTS, category
from cart.games.poker.screens import faces, grid, layout, styles
from cart.games.poker.screens.commands import quit_command, tables_command, watch_command
from cart.games.poker.screens.help import rules_text
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.machine.text import Ink, Style
from cart.ui.commands import Command
from cart.ui.scene import Description
from cart.ui.skins import wrap

_ROYAL_FAN = ("Td", "Jc", "Qh", "Ks", "Ah")
_LAMP_FRAMES, _LINE_FRAMES = 10, 50
# The best grid that the original's author could build.
_BEST_GRID = "Ah 9d 9c 9h 9s 8d Jd Jc Jh Js 8s Qd Qc Qh Qs 8h Td Tc Th Ts 8c Kd Kc Kh Ks"
_EXAMPLES = (
    "5h 6h 7h 8h 9h",
    "Qs Qh Qd Qc 4s",
    "Ad 2c 3h 4s 5d",
    "8s 8d 8c Kh Ks",
    "7c 7h 7s Jd 2s",
    "2c 6c 9c Jc Kc",
    "Ah As 4d 4c 9s",
    "Js Jd 3c 6h Ts",
    "Qd Kc As 2h 3s",
)
_VALUE_NOTE = (
    "Hands rank by how hard they are to make here, so a straight beats a flush. "
    "An {ace} is high or low."
)
_CREDIT = "After the game by {Robert Gellman}, release 1.3 of September 1989"


Wish = Literal["next", "play", "quick"]


class _Intro(Page[Wish]):
    onward = "Next"
    redraw_frames = 0  # the frames between changes of its picture, or 0 for a still one

    def __init__(self, session: PokerSession) -> None:
        super().__init__(session)
        self.age = 0

    def commands(self) -> list[Command]:
        onward = Command("enter", self.onward, lambda: self.close("next"), "The next screen")
        play = Command("space", "Play", lambda: self.close("play"), "Start playing")
        bar = key_bar(onward, play, *self.extras())
        return [*bar, onward._replace(area=layout.ABOVE_KEY_BAR)]

    def extras(self) -> list[Command]:
        return [quit_command(self.session)]

    def invite(self, to_what: str) -> None:
        if self.console.touch:
            self.centred_prompt(f"{{Tap}} for {to_what}, or tap {{Play}} to start at once.")
        else:
            self.centred_prompt(f"Press {{Enter}} for {to_what}, or {{Space}} to play at once.")

    def tick(self) -> None:
        """Under reduced motion the picture stands still."""
        if self.redraw_frames and not self.console.reduced_motion:
            self.age += 1
            if self.age % self.redraw_frames == 0:
                self.console.animate()


class Title(_Intro):
    onward = "Rules"
    redraw_frames = _LAMP_FRAMES

    def __init__(self, session: PokerSession) -> None:
        super().__init__(session)
        self.console.sound.play("poker/title")

    def extras(self) -> list[Command]:
        return [
            tables_command(self.session, lowball=False),
            watch_command(self.session),
            *super().extras(),
            Command("f3", "Quick", lambda: self.close("quick"), "Play with no questions asked"),
        ]

    def commands(self) -> list[Command]:
        """Play comes first, as a phone's main key."""
        return sorted(super().commands(), key=lambda command: command.chord != "space")

    def describe(self) -> Description:
        aim = "Lay 25 cards in a grid so as to make twelve poker hands."
        return Description("Poker Solitaire", f"{aim}\n{_CREDIT}.")

    def draw(self) -> None:
        super().draw()
        screen, sign = self.screen, layout.MARQUEE
        screen.plate(sign)
        screen.logo(layout.LOGO)
        screen.middle(sign, sign.bottom - 2, "  ".join("SOLITAIRE"), styles.GOLD)
        self._draw_lamps(sign)
        for turn, (at, card) in enumerate(zip(layout.FAN, _ROYAL_FAN, strict=True), 1):
            area = Rect(*at, *layout.LARGE_CARD)
            if self.age < turn * _LAMP_FRAMES and not self.console.reduced_motion:
                screen.part(area, faces.draw_back, area)
            else:
                screen.part(area, faces.draw_large, at, card)
        screen.caption(layout.FELT, layout.CREDIT_ROW, _CREDIT)
        self.invite("the rules")

    def _draw_lamps(self, sign: Rect) -> None:
        for turn, row in enumerate(range(sign.y + 2, sign.bottom - 1)):
            lit = (turn + self.age // _LAMP_FRAMES) % 4 == 0
            style = styles.GOLD if lit else Style(Ink.LIGHT_RED, styles.PLATE)
            for column in sign.x + 2, sign.right - 3:
                self.screen.write(column, row, "♠♥♣♦"[turn % 4], style)


class RulesPage(_Intro):
    """Beside the text, the twelve lines of a full grid light up in turn."""

    redraw_frames = _LINE_FRAMES

    def describe(self) -> Description:
        return Description("The rules", rules_text(self.console.touch))

    def draw(self) -> None:
        super().draw()
        screen, cards = self.screen, _BEST_GRID.split()
        line = LINES[self.age // _LINE_FRAMES % len(LINES)]
        for box in BOXES:
            area = layout.BOX_AREAS[box].moved(*layout.EXAMPLE_SHIFT)
            if box in line:
                faces.draw_small(screen, Point(area.x, area.y), cards[box])
            else:
                grid.draw_box(screen, area, box, lit=False)
        made = category([cards[box] for box in line])
        caption = f"{made.value}: {{{POINTS['standard'][made]} points}}"
        screen.caption(layout.EXAMPLE_CAPTION, layout.EXAMPLE_CAPTION.y, caption)
        screen.plate(layout.RULES, "THE RULES")
        text = rules_text(self.console.touch)
        screen.prose(layout.RULES_TEXT, text.replace("\n", "\n\n"))
        self.invite("what each hand is worth")


class Values(_Intro):
    def describe(self) -> Description:
        values = (f"{kind.value}: {{{points}}}" for kind, points in POINTS["standard"].items())
        return Description("What each hand is worth", "\n".join([*values, _VALUE_NOTE]))

    def draw(self) -> None:
        super().draw()
        screen = self.screen
        for area, example in zip(layout.VALUE_CELLS, _EXAMPLES, strict=True):
            cards = example.split()
            for at, card in enumerate(cards):
                faces.draw_small(screen, Point(area.x + at * layout.SMALL_CARD.x, area.y), card)
            made = category(cards)
            label = area.x + len(cards) * layout.SMALL_CARD.x + 1
            words = wrap(made.value, area.right - label)
            for row, word in enumerate(words, area.y + 3 - len(words)):
                screen.write(label, row, word, styles.FELT)
            screen.write(label, area.y + 3, str(POINTS["standard"][made]), styles.FELT_GOLD)
        screen.plate(layout.VALUE_NOTE)
        screen.prose(layout.VALUE_NOTE_TEXT, _VALUE_NOTE)
        self.invite("the options")
