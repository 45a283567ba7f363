"""The title page, and the finding out of who is going to play."""

from collections.abc import Sequence

from cart.games.world import names
from cart.games.world.atlas import ERAS, atlas
from cart.games.world.raster import raster
from cart.games.world.record import Record
from cart.games.world.saves import PLAYER
from cart.games.world.screens import layout
from cart.games.world.screens.asking import EVERYWHERE, YES_OR_NO, Asker, Shortcut, letter_in
from cart.games.world.screens.globe import Globe, passing_picture
from cart.games.world.screens.looks import CGA_LOOK, EGA_LOOK
from cart.games.world.screens.page import FAINT, Page
from cart.games.world.screens.player import Player
from cart.games.world.screens.typeface import typeface
from cart.machine.bitmap import Bitmap
from cart.machine.fonts import font
from cart.machine.geometry import Point, Rect
from cart.machine.modes import EGA
from cart.machine.palette import WHITE
from cart.ui.console import Console
from cart.ui.events import Button
from cart.ui.scene import Asking

# palettes/world-title.pyxpal
_NIGHT, _SKY, _YELLOW, _LIGHT_RED, _GREY = 1, 4, 10, 12, 14

_FRAMES_A_STEP = 3
_LONGEST_TYPED = 24
_CREDITS = ("207 national and 50 state capitals", "after Robert L. Lloyd's game of 1989")
_NAME_HINT = "Type your name and hit ENTER.   WHO lists the players."
_WHO = Shortcut("WHO", "tab", names.WHO)
_GUEST = Shortcut.to("GUEST", "Guest")  # a name for those who would rather not type one


class TitlePage:
    """The picture, which stays while the questions under it change."""

    def __init__(self) -> None:
        self.screen = Bitmap(EGA, "world-title")
        self.backdrop = passing_picture("title")
        self.globe = Globe()


class TitleQuestion(Asker):
    screen: Bitmap

    def __init__(
        self,
        console: Console,
        title: TitlePage,
        question: str,
        remark: str = "",
        shortcuts: Sequence[Shortcut] = YES_OR_NO,
    ) -> None:
        wants_name = _WHO in shortcuts
        super().__init__(console, _LONGEST_TYPED if wants_name else 3, shortcuts)
        self.screen, self._backdrop, self._globe = title.screen, title.backdrop, title.globe
        self.keyboard = "letters" if wants_name else None
        self._question, self._remark = question, remark
        self._hint = _NAME_HINT if wants_name else "Type Y or N and hit ENTER. ENTER alone is Yes."

    def tick(self) -> None:
        if self.console.clock % _FRAMES_A_STEP == 0:
            self.redraw()

    def draw(self) -> None:
        screen, clock, small = self.screen, self.console.clock, font("pc-8x8")
        screen.blit(self._backdrop, opaque=True)
        screen.blit(self._globe.turned(clock // _FRAMES_A_STEP, screen.mono), *layout.GLOBE[:2])
        x, y = layout.TITLE_CREDITS
        screen.text(x, y, _CREDITS[0], _YELLOW, align="centre", outline=0)
        screen.text(x, y + 20, _CREDITS[1], _GREY, font=small, align="centre", outline=0)

        panel, x = layout.TITLE_PANEL, layout.TITLE_MARGIN
        screen.fill(panel, _NIGHT)
        screen.fill(Rect(0, panel.y, panel.w, 1), _SKY)
        upper, lower = layout.TITLE_LINES
        screen.text(x, upper, self._remark, _LIGHT_RED if self.keyboard else WHITE)
        y = lower if self._remark else (upper + lower) // 2
        asked = screen.text(x, y, self._question + " ", WHITE)
        typed = screen.text(asked.right, y, self.line.text, _YELLOW)
        if clock // 18 % 2:
            screen.fill(Rect(typed.right, typed.bottom - 3, 8, 2), WHITE)
        screen.text(x, layout.TITLE_HINT, self._hint, _SKY, font=small)
        for (words, chord), x in zip(EVERYWHERE.items(), layout.TITLE_KEYS, strict=True):
            box = screen.text(x, layout.TITLE_HINT, words, _SKY, font=small)
            self.key_words[box.grown(4)] = chord
        for shortcut, box in zip(self.shortcuts, layout.TITLE_BUTTONS, strict=True):
            screen.frame(box, _SKY)
            screen.text(box.centre.x, box.y + 3, shortcut.label, _SKY, align="centre")

    def on_click(self, button: Button, at: Point) -> None:
        for shortcut, box in zip(self.shortcuts, layout.TITLE_BUTTONS, strict=True):
            if box.holds(at):
                self.close(shortcut.answer)


def sign_in(console: Console) -> Asking[Player]:
    title = TitlePage()
    _load_the_world()
    console.sound.play("world/title")
    name = yield from _ask_name(console, title)
    file = names.file_name(name)
    record = console.disk.load(PLAYER, file)
    offer = "Would you like me to set up your score file [Y] or N?"
    if not record and (
        yield from _agrees(console, title, f"I didn't find your file {name}", offer)
    ):
        record = console.disk.update(PLAYER, lambda found: found or Record(), file)
    return Player(console, name, record)


def _load_the_world() -> None:
    """Now, so that it holds up no frame of play."""
    raster()
    for era in ERAS:
        atlas(era)
    for look in (CGA_LOOK, EGA_LOOK):
        typeface(look.typeface)


def _ask_name(console: Console, title: TitlePage) -> Asking[str]:
    objection = None
    while True:
        question = "Who is going to play?"
        typed = yield TitleQuestion(console, title, question, objection or "", [_WHO, _GUEST])
        name, objection = names.tidy(typed), None
        if name == names.WHO and not (name := (yield from _who(console))):
            continue
        if objection := names.objection(name):
            console.sound.play("pc/beep")
            continue
        chopped = name[: names.LONGEST]
        remark = f"A name can have only {names.LONGEST} characters, so I chopped yours."
        if name == chopped or (
            yield from _agrees(console, title, remark, f"Is {chopped} OK [Y] or N?")
        ):
            return chopped


def _agrees(console: Console, title: TitlePage, remark: str, question: str) -> Asking[bool]:
    while True:
        typed = yield TitleQuestion(console, title, question, remark)
        if answer := letter_in(typed, ("Yes", "No"), "Yes"):
            return answer == "Yes"
        console.sound.play("pc/beep")


def _who(console: Console) -> Asking[str]:
    """Lists the players. Returns the one that was clicked, if any."""
    players = [file.removesuffix(names.EXTENSION) for file in console.disk.names(PLAYER)]
    for first in range(0, max(len(players), 1), len(layout.WHO_TAGS)):
        page = Page(console, headline="WHO")
        news = "These are the players that I know. Click yours, or pick it with the arrows."
        page.centre(layout.WHO_ROW, news if players else "Nobody has a file yet. Be the first!")
        for at, place in enumerate(layout.WHO_TAGS, first):
            if at < len(players):
                page.button(place, players[at], players[at])
                page.shade(place)
            else:
                page.put(place.x + 1, place.y, "·" * names.LONGEST, FAINT)
        page.choices.sort()  # so that the down arrow goes down
        picked: str = yield page.pause()
        if picked:
            return picked
    return ""
