"""Pages of help: the keys, made from the command tables, and prose cut to fit the screen."""

from collections.abc import Iterable, Sequence

from cart.core.events import ARROWS
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.skins import skin_of, wrap

_KEY_NAMES = {"pageup": "PgUp", "pagedown": "PgDn", "backspace": "BkSp", "delete": "Del"}
_LONGEST_LINE, _LONGEST_ON_TOUCH = 66, 42


def key_name(chord: str) -> str:
    """As a player reads it: "Ctrl+S" for "ctrl+s"."""
    return _KEY_NAMES.get(chord, chord.title())


def key_pages(console: Console, more: Sequence[Command] = ()) -> list[str]:
    """The commands of the screen in view, then `more`, then those that work everywhere.

    On touch they go by their soft keys and gestures, and no key is named.
    """
    in_view = [command for scene in reversed(console.in_view) for command in scene.all_commands()]
    everywhere = () if console.touch else console.global_commands
    own = [each for each in (*in_view, *more) if each.action or each.chord == "esc"]
    rows: dict[str, list[Command]] = {}
    for command in *own, *everywhere:
        if command.keys and (command.help or command.label):
            rows.setdefault(command.help or command.label, []).append(command)
    names = {text: _names(commands, console.touch) for text, commands in rows.items()}
    indent = min(max(map(len, names.values()), default=0), 12) + 2
    width = _page_size(console)[0] - indent
    blocks: list[list[str]] = []
    last_block: list[str] = []  # the keys that work everywhere stay on one page
    for text, name in names.items():
        lines = [" " * indent + line for line in wrap(text, width)]
        if len(name) >= indent:
            lines.insert(0, "")
        lines[0] = f"{{{name}}}{lines[0][len(name) :]}"
        if rows[text][0] in everywhere:
            last_block += lines
        else:
            blocks.append(lines)
    return _paged(console, [*blocks, last_block])


def prose_pages(console: Console, text: str) -> list[str]:
    """Each line of {marked} text is a paragraph, and no page ends within one."""
    width = _page_size(console)[0]
    return _paged(console, ([*wrap(paragraph, width), ""] for paragraph in text.split("\n")))


def _page_size(console: Console) -> tuple[int, int]:
    skin = skin_of(console.top.screen)
    longest = _LONGEST_ON_TOUCH if console.touch else _LONGEST_LINE
    return min(skin.columns - 4, longest), skin.rows - (5 if skin.rows <= 20 else 6)


def _paged(console: Console, blocks: Iterable[list[str]]) -> list[str]:
    pages: list[list[str]] = [[]]
    for block in blocks:
        if pages[-1] and len(pages[-1]) + len(block) > _page_size(console)[1]:
            pages.append([])
        pages[-1] += block
    return ["\n".join(page) for page in pages]


def _names(commands: Sequence[Command], touch: bool) -> str:
    if touch:
        named = (
            each.label or each.gesture or ("More" if each.menu else "Tap") for each in commands
        )
        return " ".join(dict.fromkeys(named))
    chords = list(dict.fromkeys(command.chord for command in commands))
    if len(chords) > 2 and all(chord.isdigit() for chord in chords):
        return f"{chords[0]}-{chords[-1]}"
    for held in "", "shift+", "ctrl+":
        four = [held + arrow for arrow in ARROWS]
        if set(four) <= set(chords):
            chords = [f"{held}arrows", *(chord for chord in chords if chord not in four)]
    return " ".join(map(key_name, chords))
