"""The title page and its questions, which sign a player in."""

from functools import partial

from cart.core.geometry import Rect
from cart.games.world import names
from cart.games.world.record import Record
from cart.games.world.saves import PLAYER
from cart.games.world.screens import layout
from cart.games.world.screens.commands import shell_commands, shell_words
from cart.games.world.screens.globe import Globe
from cart.games.world.screens.prompt import LinePrompt, verbatim, word_begun
from cart.games.world.screens.session import WorldSession, load_tables
from cart.games.world.screens.who import who
from cart.machine.bitmap import Bitmap
from cart.machine.fonts import font
from cart.machine.modes import EGA
from cart.machine.palette import WHITE
from cart.machine.sprites import load_picture
from cart.ui.commands import Action, Command
from cart.ui.console import Console
from cart.ui.dos import dos_line
from cart.ui.scene import Asking, Description

# palettes/world-title.pyxpal
_NIGHT, _SKY, _YELLOW, _LIGHT_RED, _GREY = 1, 4, 10, 12, 14

_FRAMES_A_STEP = 3
_LONGEST_TYPED = 24
_CREDITS = ("207 national and 50 state capitals", "after Robert L. Lloyd's game of 1989")


class Title(LinePrompt[str]):
    """The picture stays while the questions under it change."""

    screen: Bitmap
    _question = _remark = ""

    def __init__(self, console: Console, quick: Action) -> None:
        super().__init__(console, _LONGEST_TYPED)
        self._quick = quick
        self.screen = Bitmap(EGA, "world-title")
        self._backdrop, self._globe = load_picture("world/title"), Globe()

    def ask_name(self, objection: str) -> Asking[str]:
        self._question, self._remark, self.keyboard = "Who is going to play?", objection, "letters"
        self.line = dos_line(self.console, _LONGEST_TYPED)
        return self.ask()

    def agrees(self, remark: str, question: str) -> Asking[bool]:
        self._question, self._remark, self.keyboard = question, remark, None
        while True:
            self.line = dos_line(self.console, len("Yes"))
            if answer := word_begun((yield from self.ask()), ("Yes", "No"), "Yes"):
                return answer == "Yes"
            self.console.sound.play("pc/beep")

    def commands(self) -> list[Command]:
        help = "Quick play: ten maps, with no sign-in"
        is_name = self.keyboard is not None
        quick = Command("f3", "Quick" * is_name, self._quick, help, area=layout.TITLE_QUICK)
        enter = self.enter_command("Enter" * is_name)
        return [quick, *self._buttons(), enter, *shell_commands(layout.TITLE_KEYS)]

    def _buttons(self) -> list[Command]:
        left, right = layout.TITLE_BUTTONS
        if self.keyboard:
            who, guest = partial(self.close, names.WHO), partial(self.close, "GUEST")
            return [
                Command("tab", "WHO", who, "List the players", area=left),
                Command("ctrl+g", "Guest", guest, "Play as GUEST", area=right),
            ]
        return [
            Command("ctrl+y", "Yes", partial(self.close, "Y"), area=left),
            Command("ctrl+n", "No", partial(self.close, "N"), area=right),
        ]

    def _hint(self) -> str:
        if self.console.touch:
            return "Type your name, or tap Guest." if self.keyboard else "Tap Yes or No."
        if self.keyboard:
            return "Type your name and hit ENTER.   WHO lists the players."
        return "Type Y or N and hit ENTER. ENTER alone is Yes."

    def describe(self) -> Description:
        question = self._question.replace(" [Y] or N", "")
        return self.description("The WORLD Name Game", map(verbatim, (self._remark, question)))

    def tick(self) -> None:
        if self.console.clock % _FRAMES_A_STEP == 0:
            self.console.animate()

    def draw(self) -> None:
        screen, clock, small = self.screen, self.console.clock, font("pc-8x8")
        screen.blit(self._backdrop, opaque=True)
        steps = self.console.backdrop_clock // _FRAMES_A_STEP
        screen.blit(self._globe.turned(steps, screen.mono), layout.GLOBE.x, layout.GLOBE.y)
        x, y = layout.TITLE_CREDITS
        screen.text(x, y, _CREDITS[0], _YELLOW, align="centre", outline=0)
        screen.text(x, y + 20, _CREDITS[1], _GREY, font=small, align="centre", outline=0)
        box, words = layout.TITLE_QUICK, "Quick play" if self.console.touch else "F3  Quick play"
        screen.fill(box, _NIGHT)
        screen.frame(box, _YELLOW)
        screen.text(box.centre.x, box.y + 5, words, _YELLOW, align="centre")

        panel, x = layout.TITLE_PANEL, layout.TITLE_MARGIN
        screen.fill(panel, _NIGHT)
        screen.fill(Rect(0, panel.y, panel.w, 1), _SKY)
        upper, lower = layout.TITLE_LINES
        screen.text(x, upper, self._remark, _LIGHT_RED if self.keyboard else WHITE)
        y = lower if self._remark else (upper + lower) // 2
        asked = screen.text(x, y, self._question + " ", WHITE)
        typed = screen.text(asked.right, y, self.line.text, _YELLOW)
        if clock // 18 % 2:
            screen.fill(Rect(typed.x + 8 * self.line.cursor, typed.bottom - 3, 8, 2), WHITE)
        screen.text(x, layout.TITLE_HINT, self._hint(), _SKY, font=small)
        for words, area in zip(shell_words(self.console.touch), layout.TITLE_KEYS, strict=True):
            screen.text(area.x + 4, layout.TITLE_HINT, words, _SKY, font=small)
        for button, box in zip(self._buttons(), layout.TITLE_BUTTONS, strict=True):
            screen.frame(box, _SKY)
            screen.text(box.centre.x, box.y + 3, button.label, _SKY, align="centre")


def sign_in(console: Console, quick: Action) -> Asking[WorldSession]:
    title = Title(console, quick)
    load_tables()
    console.sound.play("world/title")
    name = yield from _ask_name(title)
    file = names.file_name(name)
    record = console.disk.load(PLAYER, file)
    offer = "Would you like me to set up your score file [Y] or N?"
    fault = "couldn't read" if console.disk.trouble(file) else "didn't find"
    if not record and (yield from title.agrees(f"I {fault} your file {name}", offer)):
        record = console.disk.update(PLAYER, lambda found: found or Record(), file)
    return WorldSession(console, name, record)


def _ask_name(title: Title) -> Asking[str]:
    objection = None
    while True:
        name, objection = names.tidy((yield from title.ask_name(objection or ""))), None
        if name == names.WHO and not (name := (yield from who(title.console))):
            continue
        if objection := names.objection(name):
            title.console.sound.play("pc/beep")
            continue
        chopped = name[: names.LONGEST]
        remark = f"A name can have only {names.LONGEST} characters, so I chopped yours."
        if name != chopped and title.console.disk.raw(names.file_name(chopped)) is not None:
            remark = f"I chopped yours, and {chopped} has a file already. Say N unless it is yours."
        if name == chopped or (yield from title.agrees(remark, f"Is {chopped} OK [Y] or N?")):
            return chopped
