"""The screens that export all the saves as one file, and import such a file."""

from collections import defaultdict
from typing import Any

from cart.shell import settings
from cart.shell.catalogue import save_formats
from cart.shell.import_question import Effect, ImportQuestion, counted, effect_of
from cart.shell.progress import effort_for, with_progress
from cart.storage import bundle
from cart.storage.bundle import FILE, Save
from cart.storage.disk import Disk
from cart.storage.formats import BadSave, Format
from cart.ui.console import Console
from cart.ui.popups import message
from cart.ui.scene import Flow
from cart.ui.work import Steps


def export_saves(console: Console) -> Flow:
    disk = console.disk
    found = {name: form for form in save_formats() for name in disk.names(form)}
    effort = sum(effort_for(disk.raw(name) or b"") for name in found)
    files = yield from with_progress(console, "Export", _gathering(disk, found), effort)
    if files is None:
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
    chooses = drive.has_file_picker or console.touch
    how = f"Choose {FILE}." if chooses else f"Drop {FILE} on this window."
    yield message(console, "Import", f"{how} You will be asked to confirm.")


def import_saves(console: Console, data: bytes) -> Flow:
    disk = console.disk
    saves = yield from with_progress(console, "Import", _unpacking(data), len(data))
    if isinstance(saves, BadSave):
        yield message(console, "Import", f"That file was refused: {saves}. Nothing has changed.")
    elif saves is not None and disk.protected:
        yield message(console, "Import", "The disk is write-protected. Nothing has changed.")
    elif saves is not None:
        effort = sum(effort_for(save.data) for save in saves)
        effects = yield from with_progress(console, "Import", _comparing(disk, saves), effort)
        if effects is not None and (yield from ImportQuestion(console, effects).ask()):
            yield from _take_in(console, saves, effort)


def _take_in(console: Console, saves: list[Save], effort: int) -> Flow:
    failures = {save.name: "you stopped the import" for save in saves}

    def writing() -> Steps[None]:
        for save in saves:
            if reason := console.disk.take_in(*save):
                failures[save.name] = reason
            else:
                del failures[save.name]
            yield effort_for(save.data)

    # A running game would write its own state back over what has come in.
    console.unwind(1)
    yield from with_progress(console, "Import", writing(), effort)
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


def _gathering(disk: Disk, found: dict[str, Format[Any]]) -> Steps[dict[str, bytes]]:
    files = {}
    for name, form in found.items():
        if (data := disk.plain(form, name)) is not None:
            files[name] = data
        yield effort_for(data or b"")
    return files


def _unpacking(data: bytes) -> Steps[list[Save] | BadSave]:
    try:
        return (yield from bundle.unpack(data, save_formats()))
    except BadSave as reason:
        return reason


def _comparing(disk: Disk, saves: list[Save]) -> Steps[dict[Save, Effect]]:
    effects = {}
    for save in saves:
        effects[save] = effect_of(save, disk.plain(save.form, save.name))
        yield effort_for(save.data)
    return effects


def _by_reason(heading: str, reasons: dict[str, str]) -> list[str]:
    """A paragraph for each reason, with the files that it holds for."""
    names = defaultdict(list)
    for name, reason in reasons.items():
        names[reason].append(name)
    return [f"{heading} ({reason}): {', '.join(its)}." for reason, its in names.items()]
