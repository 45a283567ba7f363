"""The screen of the PC's A:\\> prompt: the typed line, the scrolling output and its pauses."""

from collections import deque
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import partial

from cart.core.events import FPS, Button, Key
from cart.core.geometry import Point
from cart.core.offer import Keyboard
from cart.machine.characters import COLUMNS, ROWS
from cart.machine.modes import EGA_TEXT, Machine
from cart.machine.text import Ink, Mda, Style, TextScreen
from cart.shell.catalogue import GAMES, game_called, printout_names, save_formats
from cart.shell.documents import documents
from cart.shell.dos.drive import WIDE_COLUMN, DosFile, escaped, unescaped
from cart.shell.dos.interpreter import VERSION, Interpreter, Reply
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.dos import dos_line
from cart.ui.scene import Description, Scene
from cart.ui.skins import plain, spans, wrap

_PLAIN, _BRIGHT = Style(Ink.GREY), Style(Ink.WHITE, mono=Mda.BRIGHT)
_HINT = "Type {DIR} to see the files, {HELP} for the commands, or {EXIT} for the menu."
_QUESTION = "Abort, Retry, Fail? "
_PAGE = ROWS - 2
_MADE = date(1989, 9, 16)
_PROGRAM_SIZE = 2_989  # bytes for each letter of its title, as there is no real EXE to measure
_DAY = 24 * 60 * 60


class Dos(Scene[None]):
    screen: TextScreen
    ignored_modifiers = ("shift",)

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = TextScreen(EGA_TEXT)
        self._dos = Interpreter()
        self._line = dos_line(console, self._room())
        self._files: dict[str, DosFile] = {}  # as the last command found them
        self._shown = deque([VERSION, "", _HINT, ""], maxlen=ROWS - 1)
        self._news = [VERSION, _HINT]  # the latest output, in unwrapped lines
        self._unread: list[tuple[str, str]] = []  # rows yet to show, each with its unwrapped line
        self._pause = ""  # what is shown while they wait
        self._failing: Reply | None = None  # the reply that waits for Abort, Retry or Fail
        self._previous = ""
        self._errors = 0  # in a row
        self._has_reminded = False
        console.sound.stop()

    @property
    def keyboard(self) -> Keyboard | None:  # type: ignore[override]
        """A pause needs no letters, so a phone has more room for the text."""
        return None if self._waiting() else "letters"

    def commands(self) -> list[Command]:
        stop = Command("ctrl+c", "Stop", self._break, "Stop, and go back to the prompt")
        if self._unread:
            return [Command("enter", "Next page", self._turn_page, "Go on. Any key does"), stop]
        if self._failing:
            return [
                Command("a ctrl+c", "Abort", partial(self._answer, "a"), "Give up the command"),
                Command("r", "Retry", partial(self._answer, "r"), "Try to write again"),
                Command("f", "Fail", partial(self._answer, "f"), "Let the command fail"),
            ]
        numbered = {
            f"ctrl+{number}": game.file.partition(".")[0]
            for number, game in enumerate(GAMES, 1)
            if game.machine is Machine.PC
        }
        return [
            Command("enter", "Enter", self._enter, "Run the command"),
            *(
                Command(chord, line, partial(self._enter, line), f"Type {line} and Enter")
                for chord, line in {"ctrl+d": "DIR", **numbered, "ctrl+x": "EXIT"}.items()
            ),
            *(
                Command(sign, sign, partial(self.on_key, Key.typed(sign)), "Type that sign")
                for sign in "*/"
            ),
            Command("f3 up", "Again", self._recall, "Bring back the last command"),
            stop,
        ]

    def describe(self) -> Description:
        waiting = self._waiting()
        text = "\n".join(filter(None, map(str.strip, [*self._news, waiting])))
        places = {command: at for at, command in self._listed().items()}  # each file once
        return Description("DOS prompt", text, None if waiting else self._line, [*places.items()])

    def draw(self) -> None:
        screen = self.screen
        screen.clear(_PLAIN)
        for row, line in enumerate(self._shown):
            for offset, piece, marked in spans(line):
                screen.write(offset, row, unescaped(piece), _BRIGHT if marked else _PLAIN)
        row = len(self._shown)
        column = screen.write(0, row, self._waiting() or unescaped(self._dos.prompt), _PLAIN)
        self._line.draw(screen, column, row, _PLAIN)

    def on_key(self, key: Key) -> None:
        if self._unread:
            self._turn_page()
        elif self._failing:
            self._answer(key.text, is_valid=False)
        else:
            self._line.edit(key)

    def on_press(self, button: Button, at: Point) -> None:
        """A click on a file in a listing types the command that opens it."""
        if command := self._listed().get(Point(at.x - at.x % WIDE_COLUMN, at.y)):
            self._enter(command)
        elif self._unread:
            self._turn_page()

    def on_escape(self) -> bool:
        if self._waiting():
            self._break()
        elif not self._line.take():
            self.dismiss()
        return True

    def _waiting(self) -> str:
        """What stands in the prompt's place while DOS waits for a key."""
        return self._pause if self._unread else _QUESTION if self._failing else ""

    def _enter(self, line: str = "") -> None:
        typed = self._line.take()
        line = line or typed
        self._shown.append(self._dos.prompt + escaped(line))
        if not line.strip():
            return
        self._previous, self._news, self._files = line, [self._shown[-1]], self._read_disk()
        seconds = timedelta(seconds=self.console.clock / FPS % _DAY)
        now = datetime.combine(self.console.today, time()) + seconds
        reply = self._dos.obey(line, self._files, now)
        self._line.longest = self._room()
        self._errors = self._errors + 1 if reply.is_error else 0
        if reply.clears:
            self._shown.clear()
        if reply.fault:
            self._failing = reply
            self._print(["", reply.fault], ends=False)
        else:
            self._print([*reply.lines, *self._reminder()], reply.pause, ends=not reply.clears)
        if reply.exits:
            self.dismiss()
        elif reply.starts:
            game = game_called(reply.starts)
            self._print(game.program().exit_lines, ends=False)
            game.start(self.console)
        elif reply.fault or len(reply.lines) > 2:
            self.console.sound.play("pc/drive")

    def _reminder(self) -> list[str]:
        """A user who is stuck after the opening hint has left the screen gets it back, once."""
        if self._errors < 2 or self._has_reminded or _HINT in self._shown:
            return []
        self._has_reminded = True
        return [_HINT]

    def _print(self, lines: Iterable[str], pause: str = "", *, ends: bool = True) -> None:
        """Output that `ends` a command is followed by a blank line."""
        self._pause = pause
        self._unread = [
            (row, line)
            for line in lines
            for row in ([line] if len(plain(line)) <= COLUMNS else wrap(line, COLUMNS - 2))
        ]
        self._unread += [("", "")] * ends
        self._show(_PAGE if pause else len(self._unread))

    def _turn_page(self) -> None:
        self._news = []
        self._show(_PAGE)

    def _show(self, count: int) -> None:
        count += len(self._unread) == count + 1  # the last blank line gets no page of its own
        page, self._unread = self._unread[:count], self._unread[count:]
        for row, line in page:
            self._shown.append(row)
            if row == line or self._news[-1:] != [line]:
                self._news.append(line)

    def _answer(self, letter: str, *, is_valid: bool = True) -> None:
        assert self._failing
        self._shown.append(_QUESTION + escaped(letter))
        if not is_valid:
            return
        reply, self._news = self._failing, []
        if letter == "r":
            self.console.sound.play("pc/drive")
            self._print(["", reply.fault], ends=False)
        else:
            self._failing = None
            self._print(reply.lines if letter == "f" else ())

    def _break(self) -> None:
        start = self._waiting() or self._dos.prompt + escaped(self._line.take())
        self._failing, self._news = None, []
        self._print([f"{start}^C"])

    def _recall(self) -> None:
        self._line.text = self._previous[: self._line.longest]

    def _room(self) -> int:
        return COLUMNS - len(self._dos.prompt) - 1

    def _listed(self) -> dict[Point, str]:
        """Where each file of a listing is on the screen, and the command that opens it."""
        found = {}
        for row, line in enumerate(() if self._waiting() else self._shown):
            for column in range(0, len(line), WIDE_COLUMN):
                stem, extension = line[column : column + 8].strip(), line[column + 9 : column + 12]
                if file := self._files.get(name := unescaped(f"{stem}.{extension.strip()}")):
                    found[Point(column, row)] = stem if file.program else f"TYPE {name}"
        return found

    def _read_disk(self) -> dict[str, DosFile]:
        saved = self.console.disk.files(save_formats(), printout_names())
        files = {name: DosFile(len(data), raw=data) for name, data in saved.items()}
        for name, text in documents(Machine.PC).items():
            lines = [line for paragraph in text.split("\n") for line in ("", paragraph)]
            files[name] = DosFile(len(text), lines, day=_MADE)
        for game in GAMES:
            if game.machine is Machine.PC:
                size = _PROGRAM_SIZE * len(game.title)
                files[game.file] = DosFile(size, program=game.name, day=_MADE)
        return files
