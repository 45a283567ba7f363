"""The screens that export all the saves as one file, and import such a file."""

from collections import defaultdict

from cart.shell import settings
from cart.shell.catalogue import save_formats
from cart.shell.import_question import Effect, ImportQuestion, counted, effect_of
from cart.shell.progress import for_each
from cart.storage import bundle
from cart.storage.bundle import FILE, Save
from cart.storage.formats import BadSave
from cart.ui.console import Console
from cart.ui.popups import message
from cart.ui.scene import Flow


def export_saves(console: Console) -> Flow:
    disk = console.disk
    found = {name: form for form in save_formats() for name in disk.names(form)}
    files: dict[str, bytes] = {}

    def gather(name: str) -> None:
        if (data := disk.plain(found[name], name)) is not None:
            files[name] = data

    if not (yield from for_each(console, "Export", list(found), gather)):
        return
    places = [disk.export_file(*part) for part in bundle.pack(files)] if files else []
    if not all(places):
        return  # The disk's own notice says why.
    news = f"{counted(len(files))} went to {' and '.join(map(str, places))}"
    if not files:
        news = "Nothing could be exported." if found else "Nothing has been saved yet."
    unread = {name: disk.trouble(name) or "it has gone" for name in found if name not in files}
    yield message(console, "Export", "\n\n".join([news, *_by_reason("Left out", unread)]))


def ask_for_saves(console: Console) -> Flow:
    drive = console.disk.drive
    drive.ask_for_file()
    if not drive.has_file_picker:
        yield message(
            console, "Import", f"Drop {FILE} on this window. You will be asked to confirm."
        )


def refuse_file(console: Console, reason: str) -> Flow:
    yield message(console, "Import", f"That file was refused: {reason}. Nothing has changed.")


def import_saves(console: Console, data: bytes) -> Flow:
    disk, effects = console.disk, dict[Save, Effect]()

    def compare(save: Save) -> None:
        effects[save] = effect_of(save, disk.plain(save.form, save.name))

    try:
        saves = bundle.unpack(data, save_formats())
    except BadSave as reason:
        yield from refuse_file(console, str(reason))
        return
    if disk.protected:
        yield message(console, "Import", "The disk is write-protected. Nothing has changed.")
    elif (yield from for_each(console, "Import", saves, compare)) and (
        yield from ImportQuestion(console, effects).ask()
    ):
        yield from _take_in(console, saves)


def _take_in(console: Console, saves: list[Save]) -> Flow:
    failures = {save.name: "you stopped the import" for save in saves}

    def write(save: Save) -> None:
        if reason := console.disk.take_in(*save):
            failures[save.name] = reason
        else:
            del failures[save.name]

    # A running game would go on from the state that it had before the import.
    console.unwind(1)
    yield from for_each(console, "Import", saves, write)
    imported = [save.name for save in saves if save.name not in failures]
    if settings.SETTINGS.name in imported:
        settings.apply_saved(console)
    if not failures:
        console.notify(f"Imported {counted(len(saves))}.", seconds=3)
        return
    news = [
        f"Imported {len(imported)} of {counted(len(saves))}.",
        *_by_reason("Not imported", failures),
        *([f"Imported: {', '.join(imported)}."] if imported else []),
        "It is safe to import the file again.",
    ]
    yield message(console, "Import", "\n\n".join(news))


def _by_reason(heading: str, reasons: dict[str, str]) -> list[str]:
    """A paragraph for each reason, with the files that it holds for."""
    names = defaultdict(list)
    for name, reason in reasons.items():
        names[reason].append(name)
    return [f"{heading} ({reason}): {', '.join(its)}." for reason, its in names.items()]
