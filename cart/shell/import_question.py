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


def effect_of(save: Save, ours: bytes | None) -> Effect:
    """What importing a save would do to our file of the same name."""
    form = save.form
    if ours is None or ours == save.data:
        return "unchanged" if ours else "new"
    if form.merge is None:
        return "replaced"
    mine, theirs = decode(form, ours), decode(form, save.data)
    merged = form.merge(mine, theirs, None)
    if form.write(merged) == form.write(mine):
        return "unchanged"
    is_lost = form.write(form.merge(merged, mine, None)) != form.write(merged)
    return "replaced" if is_lost or (form.loses and form.loses(mine, merged)) else "to merge"


def counted(files: int) -> str:
    return f"{files} save file{'s' * (files != 1)}"


class ImportQuestion(Menu[bool]):
    def __init__(self, console: Console, effects: Mapping[Save, Effect]) -> None:
        choices = [Choice(True, "{Y}es, import", label="Yes"), Choice(False, "{N}o", label="No")]
        width = min(skin_of(console.top.screen).columns - 6, 56)
        lines = wrap(_question(effects).replace("{", "("), width)
        super().__init__(console, "Import", choices, chosen=False, above=lines)


def _question(effects: Mapping[Save, Effect]) -> str:
    tally = Counter(effect for effect in effects.values() if effect != "replaced")
    counts = ", ".join(f"{count} {effect}" for effect, count in sorted(tally.items()))
    names = defaultdict(list)
    for save, effect in effects.items():
        if effect == "replaced":
            names[save.form].append(save.name)
    losses = "; ".join(_loss(form, its) for form, its in names.items())
    outcome = (
        f"Scores are kept. This replaces: {losses}" if names else "Nothing of yours is replaced"
    )
    return f"Import {counted(len(effects))}?\n" + f"{counts}.\n" * bool(tally) + f"{outcome}."


def _loss(form: Format[Any], names: Sequence[str]) -> str:
    """Such as "POOL unfinished game"."""
    if len(names) > 1:
        return f"{form.replaces or 'all'} of {len(names)} {form.name.lstrip('*')} files"
    return f"{names[0].partition('.')[0]} {form.replaces}" if form.replaces else names[0]
