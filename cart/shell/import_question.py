"""The question before an import: what is new, what merges, and what of yours is replaced."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from cart.storage.bundle import Save
from cart.storage.formats import Format
from cart.storage.savefile import decode
from cart.ui.chooser import Choice
from cart.ui.console import Console
from cart.ui.popups import Menu
from cart.ui.skins import skin_of, wrap

Effect = Literal["new", "unchanged", "to merge", "replaced"]

_PLAIN_LINES, _PLAIN_HEIGHT = 2, 9  # of the smallest question


def effect_of(save: Save, ours: bytes | None) -> Effect:
    """What importing a save would do to our file of the same name."""
    form = save.form
    if ours is None or ours == save.data:
        return "unchanged" if ours else "new"
    if form.merge is None:
        return "replaced"
    mine, theirs = decode(form, ours), decode(form, save.data)
    merged = form.write(form.merge(mine, theirs, None))
    if merged == form.write(mine):
        return "unchanged"
    # If it matters which of the two is the newcomer, then something of ours gives way.
    if form.replaces and merged != form.write(form.merge(theirs, mine, None)):
        return "replaced"
    return "to merge"


def counted(files: int) -> str:
    return f"{files} save file{'s' * (files != 1)}"


class ImportQuestion(Menu[bool]):
    """It grows upwards while it can, so that Yes and No keep their place for a script's click."""

    def __init__(self, console: Console, effects: Mapping[Save, Effect]) -> None:
        skin = skin_of(console.top.screen)
        room = _PLAIN_LINES + (skin.rows - _PLAIN_HEIGHT) // 2
        lines = _lines(effects, width=min(skin.columns - 6, 56), room=room)
        centred = [max(lines, key=len)] * (_PLAIN_LINES + 2 * max(len(lines) - room, 0))
        choices = [Choice(True, "{Y}es, import", label="Yes"), Choice(False, "{N}o", label="No")]
        super().__init__(console, "Import", choices, chosen=False, above=centred)
        more = len(lines) - len(centred)
        self._above = [line.replace("{", "(") for line in lines]
        self.cells = self.cells._replace(y=self.cells.y - more, h=self.cells.h + more)


def _lines(effects: Mapping[Save, Effect], *, width: int, room: int) -> list[str]:
    """The fullest wording that fits, or else the shortest."""
    question = f"Import {counted(len(effects))}?"
    tally = Counter(effect for effect in effects.values() if effect != "replaced")
    counts = ", ".join(f"{count} {effect}" for effect, count in sorted(tally.items()))
    others = wrap(f"{counts}.", width) if tally else []
    names = defaultdict(list)
    for save, effect in effects.items():
        if effect == "replaced":
            names[save.form].append(save.name)
    if not names:
        return [question, *others, "Nothing of yours is replaced."]
    heading = "Scores are kept. This replaces:"
    losses = [_loss(form, its) for form, its in names.items()]
    rows = [row for loss in losses for row in wrap(f"- {loss}", width)]
    for lines in ([question, *others, heading, *rows], [question, heading, *rows]):
        if len(lines) <= room:
            return lines
    return [question, heading, *wrap("; ".join(losses) + ".", width)]


def _loss(form: Format[Any], names: Sequence[str]) -> str:
    """Such as "POOL unfinished game"."""
    if len(names) > 1:
        return f"{form.replaces or 'all'} of {len(names)} {form.name.lstrip('*')} files"
    return f"{names[0].partition('.')[0]} {form.replaces}" if form.replaces else names[0]
