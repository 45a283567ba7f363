"""A file that is dropped on the window or picked on the page: saves, or a list of places."""

import re

from cart.core import terminal
from cart.core.events import Drop, Refusal
from cart.shell import transfer
from cart.shell.catalogue import game_called, save_formats
from cart.storage import bundle
from cart.storage.formats import BadSave
from cart.ui.console import Console
from cart.ui.popups import ask_yes_or_no
from cart.ui.scene import Flow

# The first character of JSON, after any byte order mark and in any of its encodings.
_JSON = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*+(\[|\{(?!\\rtf)|\Z)")


def take(console: Console, event: Drop | Refusal) -> Flow:
    if isinstance(event, Refusal):
        return transfer.refuse_file(console, event.reason)
    flow = transfer.import_saves if _JSON.match(event.data) else _play_list
    return flow(console, event.data)


def vetted(console: Console, drop: Drop) -> Drop | Refusal:
    """What stands for a drop in a recorded run: only what the cartridge reads from the file."""
    from cart.games.world.lists import BadList, read_list

    if console.kiosk:
        return Drop(b"")
    try:
        if not _JSON.match(drop.data):
            return Drop(read_list(drop.data).as_file())
        if console.disk.protected:
            return Refusal("the disk is write-protected")
        saves = {save.name: save.data for save in bundle.unpack(drop.data, save_formats())}
    except BadList as fault:
        return Refusal(fault.unquoted)
    except BadSave as fault:
        # The exact reason may quote the file.
        terminal.warn(f"the dropped file was refused: {fault}")
        return Refusal("it cannot be read as saves, and the terminal says why")
    # Saves that need a second bundle are far more than a recording can hold, so it will stop.
    (_, data), *more = bundle.pack(saves)
    return drop if more else Drop(data)


def _play_list(console: Console, data: bytes) -> Flow:
    """WORLD's code loads only when it is needed."""
    from cart.games.world.lists import BadList, read_list
    from cart.games.world.screens.quick import QuickPlay

    try:
        places = read_list(data)
    except BadList as fault:
        yield from transfer.refuse_file(console, str(fault))
        return
    world = game_called("world")
    if console.program not in (None, world.program()) and not (
        yield from ask_yes_or_no(console, "Play the list?", "{Y}es, leave this game", "{N}o, stay")
    ):
        return
    console.unwind(1)
    world.run(console, lambda: QuickPlay(console, places.capitals).run())
    if places.notice:
        console.notify(places.notice)
