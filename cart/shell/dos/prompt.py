"""The PC's A:\\> prompt."""

from collections import deque
from datetime import date
from functools import partial

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.machine.characters import COLUMNS, ROWS
from cart.machine.modes import EGA_TEXT, Machine
from cart.machine.text import Ink, Mda, Style, TextScreen
from cart.shell.catalogue import GAMES, game_called, printout_names, save_formats
from cart.shell.documents import documents
from cart.shell.dos.interpreter import VERSION, File, obey, unmarked, with_braces
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.dos import dos_line
from cart.ui.scene import Scene
from cart.ui.skins import spans, wrap

PROMPT = "A:\\>"

_PLAIN, _BRIGHT = Style(Ink.GREY), Style(Ink.WHITE, mono=Mda.BRIGHT)
_MORE = "Strike a key when ready . . . "
_HINT = "Type {DIR} to see the files, {HELP} for the commands, or {EXIT} for the menu."
_MADE = date(1989, 9, 16)
_PROGRAM_SIZE = 2_989  # for each letter of its title: there is no real EXE file to measure
_CLOSE_UP = Point(50, 12)


class Dos(Scene[None]):
    screen: TextScreen
    keyboard = "letters"
    ignored_modifiers = ()

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = TextScreen(EGA_TEXT)
        self._line = dos_line(console, COLUMNS - len(PROMPT) - 1)
        self._shown = deque([VERSION, "", _HINT, ""], maxlen=ROWS - 1)
        self._unread: list[str] = []  # the rest of a reply that has filled the screen
        self._previous = ""
        self._errors = 0
        console.sound.stop()

    def commands(self) -> list[Command]:
        if self._unread:
            return [
                Command("enter", "More", self._turn_page, "Show more. Any key does"),
                Command("ctrl+c", "Stop", self._stop),
            ]
        lines = {"ctrl+d": "DIR", "ctrl+h": "HELP", "ctrl+x": "EXIT"} | {
            f"ctrl+{number}": game.file.partition(".")[0]
            for number, game in enumerate(GAMES, 1)
            if game.machine is Machine.PC
        }
        return [
            Command("enter", "Enter", self._enter, "Obey the line"),
            *(
                Command(chord, line, partial(self._enter, line), f"Type {line} and Enter")
                for chord, line in lines.items()
            ),
            *(
                Command(sign, sign, partial(self.on_key, Key.typed(sign)), "Type that sign")
                for sign in "/*"
            ),
            Command("f3 up", "Again", self._recall, "The last line again"),
        ]

    def close_up(self) -> Rect:
        return Rect(0, max(len(self._shown) + 1 - _CLOSE_UP.y, 0), *_CLOSE_UP)

    def draw(self) -> None:
        screen, row = self.screen, len(self._shown)
        screen.clear(_PLAIN)
        for at, line in enumerate(self._shown):
            for offset, piece, marked in spans(line):
                screen.write(offset, at, with_braces(piece), _BRIGHT if marked else _PLAIN)
        column = screen.write(0, row, _MORE if self._unread else PROMPT, _PLAIN)
        self._line.draw(screen, column, row, _PLAIN)

    def on_key(self, key: Key) -> None:
        if self._unread:
            self._turn_page()
        else:
            self._line.edit(key)

    def on_press(self, button: Button, at: Point) -> None:
        """A click on a file in a listing types the command that opens it."""
        if self._unread:
            self._turn_page()
        elif at.y < len(self._shown):
            entry = with_braces(self._shown[at.y])[at.x // 16 * 16 :][:12]
            name = f"{entry[:8].strip()}.{entry[9:].strip()}"
            if file := self._files().get(name):
                self._enter(entry[:8].strip() if file.program else f"TYPE {name}")

    def on_escape(self) -> bool:
        if self._unread:
            self._stop()
        elif not self._line.take():
            self.dismiss()
        return True

    def _enter(self, line: str = "") -> None:
        typed = self._line.take()
        line = line or typed
        self._previous = line or self._previous
        self._shown.append(PROMPT + unmarked(line))
        reply = obey(line, self._files(), self.console.today)
        self._errors = self._errors + 1 if reply.is_error else 0
        if reply.clears:
            self._shown.clear()
        lines = [*reply.lines, *[_HINT] * (self._errors >= 2)]
        self._unread = [*lines, ""] if lines else []
        self._turn_page(ROWS - 2 if reply.paged else len(self._unread))
        if reply.exits:
            self.dismiss()
        elif reply.starts:
            game = game_called(reply.starts)
            self._shown.extend(game.program().exit_lines)
            game.start(self.console)
        elif len(lines) > 2:
            self.console.sound.play("pc/drive")

    def _turn_page(self, rows: int = ROWS - 2) -> None:
        rows += len(self._unread) == rows + 1  # no page for the blank line alone
        self._shown.extend(self._unread[:rows])
        del self._unread[:rows]

    def _stop(self) -> None:
        self._unread.clear()
        self._shown.extend(["^C", ""])

    def _recall(self) -> None:
        self._line.text = self._previous

    def _files(self) -> dict[str, File]:
        saved = self.console.disk.files(save_formats(), printout_names())
        files = {name: File(len(data), raw=data) for name, data in saved.items()}
        for name, text in documents(Machine.PC).items():
            lines = wrap("\n" + text.replace("\n", "\n\n"), COLUMNS - 2)
            files[name] = File(len(text), lines, day=_MADE)
        for game in GAMES:
            if game.machine is Machine.PC:
                size = _PROGRAM_SIZE * len(game.title)
                files[game.file] = File(size, program=game.name, day=_MADE)
        return files
