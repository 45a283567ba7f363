"""Pages of help: the keys, made from the command tables, and prose cut to fit the screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cart.core.events import ARROWS
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.skins import skin_of, wrap

_KEY_NAMES = {"pageup": "PgUp", "pagedown": "PgDn", "backspace": "BkSp", "delete": "Del"}
_LONGEST_LINE, _LONGEST_ON_TOUCH = 66, 42
_ON_EVERY_PANEL = "{More}: The other commands.", "{Menu}: The settings, and the way out."


class WrappedPage(str):
    """A page's lines, cut to fit the screen. `paragraphs` is the same text, uncut."""

    paragraphs: str


class _Block(NamedTuple):
    """Lines that belong on one page, and their uncut text."""

    lines: list[str]
    text: str


def key_name(chord: str) -> str:
    """As a player reads it: "Ctrl+S" for "ctrl+s"."""
    return _KEY_NAMES.get(chord, chord.title())


def key_pages(console: Console, more: Sequence[Command] = ()) -> list[str]:
    """The commands of the screen in view, then `more`, then those that work everywhere.

    On touch the page explains the soft keys instead, and no key of the keyboard is named.
    """
    scenes = console.in_view[::-1]
    if console.touch:
        return _soft_key_pages(console, [*(it for each in scenes for it in each.commands()), *more])
    in_view = [command for scene in scenes for command in scene.all_commands()]
    own = [each for each in (*in_view, *more) if each.action or each.chord == "esc"]
    everywhere = console.global_commands
    rows: dict[str, list[Command]] = {}
    for command in *own, *everywhere:
        if command.keys and (command.help or command.label):
            rows.setdefault(command.help or command.label, []).append(command)
    names = {text: _names(commands) for text, commands in rows.items()}
    indent = min(max(map(len, names.values()), default=0), 12) + 2
    width = _page_size(console)[0] - indent
    blocks: list[_Block] = []
    last_blocks: list[_Block] = []  # the keys that work everywhere stay on one page
    for text, name in names.items():
        lines = [" " * indent + line for line in wrap(text, width)]
        if len(name) >= indent:
            lines.insert(0, "")
        lines[0] = f"{{{name}}}{lines[0][len(name) :]}"
        block = _Block(lines, f"{{{name}}} {text}")
        (last_blocks if rows[text][0] in everywhere else blocks).append(block)
    last_lines = [line for block in last_blocks for line in block.lines]
    return _paged(console, [*blocks, _Block(last_lines, "\n".join(it.text for it in last_blocks))])


def prose_pages(console: Console, text: str) -> list[str]:
    """Each line of {marked} text is a paragraph, and only a very long one is split over pages."""
    width = _page_size(console)[0]
    return _paged(console, (_Block([*wrap(it, width), ""], it) for it in text.split("\n") if it))


def _soft_key_pages(console: Console, commands: Sequence[Command]) -> list[str]:
    """Enter's key and the lines under More explain themselves. A game explains its gestures."""
    labels: dict[str, dict[str, None]] = {}
    for each in commands:
        has_key = each.label not in ("", "More") and each.chord != "enter"
        if has_key and each.help not in ("", each.label):
            labels.setdefault(each.help, {})[each.label] = None
    rows = [f"{{{' '.join(names)}}}: {text}." for text, names in labels.items()]
    width = _page_size(console)[0]
    return _paged(console, (_Block(wrap(row, width), row) for row in (*rows, *_ON_EVERY_PANEL)))


def _page_size(console: Console) -> tuple[int, int]:
    skin = skin_of(console.top.screen)
    longest = _LONGEST_ON_TOUCH if console.touch else _LONGEST_LINE
    return min(skin.columns - 4, longest), skin.rows - (5 if skin.rows <= 20 else 6)


def _paged(console: Console, blocks: Iterable[_Block]) -> list[str]:
    height = _page_size(console)[1]
    pages: list[list[_Block]] = [[]]
    for lines, text in blocks:
        for at in range(0, len(lines) - (lines[-1:] == [""]), height):
            block = _Block(lines[at : at + height], text)
            if pages[-1] and sum(len(it.lines) for it in (*pages[-1], block)) > height:
                pages.append([])
            pages[-1].append(block)
    return [_page_of(blocks) for blocks in pages]


def _page_of(blocks: list[_Block]) -> WrappedPage:
    page = WrappedPage("\n".join(line for block in blocks for line in block.lines))
    page.paragraphs = "\n".join(block.text for block in blocks if block.text)
    return page


def _names(commands: Sequence[Command]) -> str:
    chords = list(dict.fromkeys(command.chord for command in commands))
    if len(chords) > 2 and all(chord.isdigit() for chord in chords):
        return f"{chords[0]}-{chords[-1]}"
    for held in "", "shift+", "ctrl+":
        four = [held + arrow for arrow in ARROWS]
        if set(four) <= set(chords):
            chords = [f"{held}arrows", *(chord for chord in chords if chord not in four)]
    return " ".join(map(key_name, chords))
