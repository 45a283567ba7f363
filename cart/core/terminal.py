"""Printing, to a terminal that may be closed, full, a broken pipe or short of characters."""

import os
import sys
from contextlib import suppress
from typing import NoReturn, TextIO


def fill_closed_streams() -> None:
    """Otherwise the next file that is opened takes the stream's number, and gets its output."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def say(text: str, *, as_utf8: bool = False) -> None:
    """Print a line of output, or end the run if it would be lost. A reader may stop, like head."""
    if sys.stdout is None:
        fail("cannot print, as the output is closed")
    try:
        if as_utf8:
            sys.stdout.buffer.write(f"{text}\n".encode(errors="replace"))
            sys.stdout.flush()
        else:
            _write(sys.stdout, f"{text}\n")
    except OSError as error:
        _silence(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            fail(f"cannot print: {error.strerror}")


def warn(text: str) -> None:
    """One line on stderr."""
    note(f"floppy89: {' '.join(text.splitlines())}\n")


def note(text: str, *, on_stdout: bool = False) -> None:
    """Text as it is, usually on stderr. It is no loss if nobody listens."""
    if (stream := sys.stdout if on_stdout else sys.stderr) is not None:
        try:
            _write(stream, text)
        except OSError:
            _silence(stream)


def fail(text: str, status: int = 2) -> NoReturn:
    warn(text)
    sys.exit(status)


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
    stream.flush()


def _silence(stream: TextIO) -> None:
    """What is still buffered would fail again when Python ends."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
