"""The emulated hardware: video modes, palette registers, fonts, monitors and sound chips."""
