"""The player's settings: how they are read from the console, changed and remembered."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from cart.core.options import MONITORS, PICTURES
from cart.machine.sound import DEFAULT_VOLUME, LOUDEST
from cart.storage.formats import Field, Format, Members
from cart.ui.console import Console

_MOTIONS = ("full", "reduced")


@dataclass(frozen=True)
class Settings:
    monitor: str = "color"
    muted: bool = False
    picture: str | None = None  # None leaves it to the size of the window
    volume: int = DEFAULT_VOLUME
    music: bool = True
    motion: str | None = None  # None leaves it to the browser


def _read(file: Field) -> Settings:
    return Settings(
        monitor=file["monitor"].one_of(MONITORS),
        muted=file["muted"].flag(),
        picture=None if file["picture"].is_null else file["picture"].one_of(PICTURES),
        volume=file["volume"].number(0, LOUDEST),
        music=file["music"].flag(),
        motion=None if file["motion"].is_null else file["motion"].one_of(_MOTIONS),
    )


def _add_picture(file: Members) -> Members:
    return file | {"picture": None}


def _add_volume_music_and_motion(file: Members) -> Members:
    return file | {"volume": DEFAULT_VOLUME, "music": True, "motion": None}


SETTINGS: Format[Settings] = Format(
    name="FLOPPY89.CFG",
    kind="floppy89-settings",
    version=3,
    read=_read,
    write=asdict,
    upgrades=(_add_picture, _add_volume_music_and_motion),
    replaces="settings",
)


def in_use(console: Console) -> Settings:
    sound = console.sound
    return Settings(
        console.monitor, sound.muted, console.picture, sound.volume, sound.music, console.motion
    )


def apply(console: Console, new: Settings) -> None:
    console.monitor, console.picture, console.motion = new.monitor, new.picture, new.motion
    console.sound.muted, console.sound.volume, console.sound.music = (
        new.muted,
        new.volume,
        new.music,
    )


def apply_saved(console: Console) -> None:
    apply(console, console.disk.load(SETTINGS) or Settings())


def picture_of(console: Console) -> str:
    return console.picture or console.default_picture


def next_monitor(console: Console, by: int = 1) -> None:
    _change(console, monitor=MONITORS[(MONITORS.index(console.monitor) + by) % len(MONITORS)])


def toggle_picture(console: Console) -> None:
    _change(console, picture=PICTURES[1 - PICTURES.index(picture_of(console))])


def toggle_sound(console: Console) -> None:
    _change(console, muted=not console.sound.muted)


def toggle_music(console: Console) -> None:
    _change(console, music=not console.sound.music)


def toggle_motion(console: Console) -> None:
    _change(console, motion="full" if console.reduced_motion else "reduced")


def set_volume(console: Console, volume: int) -> None:
    _change(console, volume=min(max(volume, 0), LOUDEST))


def _change(console: Console, **fields: Any) -> None:
    """Only these fields are saved, since the others may have come from flags."""
    apply(console, replace(in_use(console), **fields))
    console.disk.update(SETTINGS, lambda saved: replace(saved or Settings(), **fields))
