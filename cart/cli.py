"""The command line: its flags, their checks, and the start of a run or an export."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from cart import __version__
from cart.core import terminal
from cart.core.assets import AssetError
from cart.core.options import MONITORS, PICTURES, REGIONS, Options, with_option
from cart.replay import script
from cart.shell.catalogue import start_names

_LONGEST_NAME = 255


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        terminal.fail(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """Print --help and --version so that a closed or full output gets a clear message."""
        terminal.say(message.rstrip())


def _path(word: str) -> Path:
    """The path is made absolute, because Pyxel changes the working directory when it starts."""
    path = Path(word)
    if any(len(part) > _LONGEST_NAME for part in path.parts):
        # Windows reports a name that is too long as a missing folder, which would mislead.
        terminal.fail(f"a name in {word[:40]}... has more than {_LONGEST_NAME} characters")
    # "~bet.txt" is the name of a file, unless there is such a user.
    with suppress(RuntimeError, OSError):
        if word.startswith("~") and Path(path.parts[0]).expanduser().is_dir():
            path = path.expanduser()
    try:
        return path.absolute()
    except FileNotFoundError:
        terminal.fail(f"cannot find {word}, as the current folder no longer exists")


def _add_options(parser: _Parser) -> None:
    """The flags that a run and an export share: --list, and one for each field of Options."""
    add = parser.add_argument
    add("game", nargs="?", choices=start_names(), help="start here, not in the menu")
    add("--seed", metavar="N", help="fix the random numbers, and Poker's first deal")
    add("--quick", action="store_true", help="put the game in play with no further key")
    add("--day", metavar="YYYY-MM-DD", help="open that day's disk")
    add("--monitor", choices=MONITORS)
    add("--picture", choices=PICTURES, help="with or without the tube's lines and glow")
    add("--mute", action="store_true", help="start with the sound off")
    add("--fullscreen", action="store_true")
    add("--no-save", action="store_true", help="read the saves, but write nothing")
    add("--demo", action="store_true", help="run the demo, and return to it when idle")
    add("--kiosk", action="store_true", help="run unattended: --demo, with nothing written")
    add = parser.add_argument_group("a round of The WORLD Name Game").add_argument
    add("--region", metavar="NAME", help=f"ask about one of: {', '.join(REGIONS)}")
    add("--list", type=_path, metavar="FILE", help="ask about the places in a text or CSV file")
    add("--capitals", metavar="CODES", help="a list as a shared round has it: de.fr.us-tx")
    add("--questions", metavar="N", help="how many; otherwise ten, or the whole list")
    add("--point", action="store_true", help="point on the map, and not pick from four")


def _options(said: argparse.Namespace, scripted: Options) -> Options:
    """The options that the flags give. They must also fit those of the script that is played."""
    options = Options()
    for field in vars(options):
        name, word = field.replace("_", "-"), getattr(said, field)
        try:
            if word not in (None, False):
                options = with_option(options, name, "1" if word is True else word, start_names())
        except ValueError as error:
            terminal.fail(f"--{name}: {error}")
    if said.list and options.capitals:
        terminal.fail("--list cannot go with --capitals, which is a list too")
    if said.list:
        options = replace(options, capitals=_read_list(said.list))
    start = options.over(scripted)
    for reason in start.misfits().values():
        terminal.fail(reason)
    if start.capitals:
        _check_codes(start.capitals)
    return options


def _parser() -> _Parser:
    parser = _Parser(
        prog="floppy89",
        description="Four programs of the late 1980s on one Pyxel cartridge.",
        epilog="floppy89 export DIR writes DIR/floppy89.pyxapp and DIR/index.html. "
        "floppy89 web plays in your browser.",
        allow_abbrev=False,
    )
    _add_options(parser)
    add = parser.add_argument
    add("--data-dir", type=_path, metavar="DIR", help="keep the saves here")
    add("--record", type=_path, metavar="FILE", help="write this run as a script")
    add("--script", type=_path, metavar="FILE", help="play a script or a recording")
    add("--headless", action="store_true", help="play the script with no window, at full speed")
    add("--out", type=_path, metavar="DIR", help="where the script's shots go")
    add("--video", type=_path, metavar="FILE", help="film the script or a demo round: MP4 or GIF")
    add("--version", action="version", version=f"floppy89 {__version__}")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    terminal.fill_closed_streams()
    try:
        match list(sys.argv[1:] if arguments is None else arguments):
            case ["export", *words]:
                _export(words)
            case ["web", *words]:
                _Parser(prog="floppy89 web", description="Play in your browser.").parse_args(words)
                from cart.export import serve

                serve()
            case words:
                _play(words)
    except AssetError as error:
        terminal.fail(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _export(words: list[str]) -> None:
    parser = _Parser(
        prog="floppy89 export",
        description="Write the .pyxapp and the web page. A game and flags become their defaults.",
    )
    add = parser.add_argument
    add("folder", type=_path, metavar="DIR")
    _add_options(parser)
    add("--offline", action="store_true", help="write a site that needs no other host")
    add("--runtime", type=_path, metavar="FOLDER", help="copy the runtime from here")
    add("--address", default="", metavar="URL", help="where it will be, for link previews")
    said = parser.parse_intermixed_args(words)
    if said.runtime and not said.offline:
        parser.error("--runtime needs --offline")
    if said.address and not said.address.startswith(("https://", "http://")):
        parser.error("--address needs the site's whole address, such as https://example.org/floppy")
    defaults = _options(said, Options())
    from cart.export import ExportError, export

    try:
        written = export(
            said.folder, defaults, offline=said.offline, runtime=said.runtime, address=said.address
        )
        terminal.say("\n".join(map(str, written)))
    except ExportError as error:
        parser.error(str(error))
    except OSError as error:
        parser.error(f"cannot write to {said.folder}: {error.strerror}")


def _play(words: list[str]) -> None:
    parser = _parser()
    said = parser.parse_args(words)
    if not said.script and (said.out or (said.headless and not said.video)):
        parser.error(f"--{'out' if said.out else 'headless'} needs --script FILE")
    if said.video and not (said.script or said.demo):
        parser.error("--video needs --script FILE or --demo")
    for flag, folder in (("--data-dir", said.data_dir), ("--out", said.out)):
        if folder:
            _check_folder(flag, folder)
    played = _read_script(said.script) if said.script else None
    scripted = played.options if played else Options()
    options = _options(said, scripted)
    for flag, path in (("--record", said.record), ("--video", said.video)):
        if path and (options.kiosk or scripted.kiosk):
            parser.error(f"{flag} cannot go with --kiosk, which writes nothing")
        if path:
            _check_output(flag, path, said.script)
    try:
        from cart import launch
        from cart.platform.front_end import NoWindow
    except ImportError as error:
        _without_window(f"Pyxel cannot be loaded ({error})")
    out = said.out or (_path(".") if played else Path())
    run = launch.Run(options, said.data_dir, played, out, said.record)
    try:
        if said.video:
            from cart.replay.ffmpeg import SUFFIXES
            from cart.replay.video import film

            if said.video.suffix.lower() not in SUFFIXES:
                parser.error(f"--video needs a name that ends in {' or '.join(SUFFIXES)}")
            film(launch.prepare(run), said.video)
        else:
            (launch.play_headless if said.headless else launch.play_in_window)(run)
    except NoWindow as reason:
        _without_window(str(reason))


def _read_file(path: Path, largest: int) -> bytes:
    """One byte more than `largest` is enough to show that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        terminal.fail(f"cannot read {path}: {error.strerror}")


def _read_script(path: Path) -> script.Script:
    try:
        return script.read(_read_file(path, script.LARGEST_SCRIPT), start_names())
    except script.ScriptError as error:
        terminal.fail(f"{path}: {error}")


def _read_list(path: Path) -> str:
    """The list as the `capitals` option holds it."""
    from cart.games.world import dealing, lists

    try:
        places = lists.read_list(_read_file(path, lists.LARGEST_LIST))
    except lists.BadList as error:
        terminal.fail(f"{path}: {error}")
    if places.notice:
        terminal.warn(f"{path}: {places.notice}")
    return dealing.as_codes(places.capitals)


def _check_codes(codes: str) -> None:
    from cart.games.world import dealing

    try:
        dealing.from_codes(codes)
    except ValueError as error:
        terminal.fail(f"capitals: {error}")


def _check_folder(flag: str, folder: Path) -> None:
    """A missing folder passes, because it is created when it is first needed."""
    try:
        if folder.exists():
            os.scandir(folder).close()
    except NotADirectoryError:
        terminal.fail(f"{flag} needs a folder, and {folder} is a file")
    except OSError as error:
        terminal.fail(f"{flag} cannot use {folder}: {error.strerror}")


def _check_output(flag: str, path: Path, played: Path | None) -> None:
    """Find what would stop a file from being written, before a window opens. Nothing is touched."""
    if played and os.path.realpath(played) == os.path.realpath(path):
        terminal.fail(f"{flag} would overwrite the script that is being played")
    try:
        if path.is_dir():
            terminal.fail(f"{flag} needs a file, and {path} is a folder")
        if not path.parent.is_dir():
            terminal.fail(f"cannot write {path}: there is no such folder")
    except OSError as error:
        terminal.fail(f"cannot write {path}: {error.strerror}")


def _without_window(reason: str) -> NoReturn:
    terminal.fail(f"no window, as {reason}. `floppy89 web` plays in a browser instead.", status=1)
