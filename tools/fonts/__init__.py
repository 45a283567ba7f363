"""The fonts of sprites/fonts/."""
