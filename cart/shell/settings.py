"""The monitor, the picture and the sound: how they are changed, and remembered."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from cart.core.options import MONITORS, PICTURES
from cart.storage.formats import Field, Format, Members
from cart.ui.console import Console

MONITOR_NAMES = {"color": "Colour", "green": "Green", "amber": "Amber", "white": "White"}


@dataclass(frozen=True)
class Settings:
    monitor: str = "color"
    muted: bool = False
    picture: str | None = None  # None leaves it to the size of the window


def _read(file: Field) -> Settings:
    picture = None if file["picture"].is_null else file["picture"].one_of(PICTURES)
    return Settings(file["monitor"].one_of(MONITORS), file["muted"].flag(), picture)


def _add_picture(file: Members) -> Members:
    return file | {"picture": None}


SETTINGS: Format[Settings] = Format(
    name="FLOPPY89.CFG",
    kind="floppy89-settings",
    version=2,
    read=_read,
    write=asdict,
    upgrades=(_add_picture,),
    replaces="monitor, picture and sound",
)


def apply_saved(console: Console) -> None:
    saved = console.disk.load(SETTINGS) or Settings()
    console.monitor, console.picture = saved.monitor, saved.picture
    console.sound.muted = saved.muted


def picture_of(console: Console) -> str:
    return console.picture or console.default_picture


def next_monitor(console: Console) -> None:
    console.monitor = MONITORS[(MONITORS.index(console.monitor) + 1) % len(MONITORS)]
    _remember(console, lambda saved: replace(saved, monitor=console.monitor))


def toggle_picture(console: Console) -> None:
    console.picture = PICTURES[1 - PICTURES.index(picture_of(console))]
    _remember(console, lambda saved: replace(saved, picture=console.picture))


def toggle_sound(console: Console) -> None:
    console.sound.muted = not console.sound.muted
    _remember(console, lambda saved: replace(saved, muted=console.sound.muted))


def _remember(console: Console, change: Callable[[Settings], Settings]) -> None:
    """Only what was changed, since the rest may have come from flags."""
    console.disk.update(SETTINGS, lambda saved: change(saved or Settings()))
