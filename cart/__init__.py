"""Floppy '89: four programs of the late 1980s on one Pyxel cartridge."""

__version__ = "1.0.0"
