"""Rebuild sprites/fonts/: `python -m tools.fonts.build VGABIOS`.

VGABIOS is vgabios-stdvga.bin from SeaBIOS (Debian's package `seabios`), whose fonts are in the
public domain. So is unscii, which gives the ST's fonts. The rest is drawn in drawn.txt.
"""

import sys
from pathlib import Path

from unscii.raw_unscii.unscii_8 import unscii_8_bytes
from unscii.raw_unscii.unscii_16 import unscii_16_bytes

from cart.core import assets

CP437 = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437")
SMILING_FACES = {8: "7e81a581bd99817e", 14: "00007e81a58181bd99817e000000"}
ST_CHARACTERS = [*range(32, 127), *range(160, 256)]


def pc_font(bios: bytes, height: int) -> dict[str, bytes]:
    start = bios.index(bytes.fromhex(SMILING_FACES[height])) - height
    return {
        character: bios[start + code * height : start + (code + 1) * height]
        for code, character in enumerate(CP437.replace("\x7f", "⌂"))
    }


def drawn(name: str, height: int) -> dict[str, bytes]:
    """Glyphs stand side by side in drawn.txt, under a line of their characters after a colon."""
    rows = assets.sections("tools/fonts/drawn.txt").get(name, [])
    glyphs = {}
    for block in "\n".join(["", *rows]).split("\n:")[1:]:
        characters, *art = block.split("\n")
        for at, character in enumerate(characters):
            dots = (row.split()[at].ljust(8, ".") for row in art)
            bits = (int(row.replace(".", "0").replace("X", "1"), 2) for row in dots)
            glyphs[character] = bytes(bits).ljust(height, b"\0")
    return glyphs


def main() -> None:
    bios = Path(sys.argv[1]).read_bytes()
    fonts = {
        "pc-8x8": pc_font(bios, 8),
        "pc-8x14": pc_font(bios, 14),
        "st-8x8": {chr(code): bytes(unscii_8_bytes[code][:8]) for code in ST_CHARACTERS},
        "st-8x16": {chr(code): bytes(unscii_16_bytes[code][:16]) for code in ST_CHARACTERS},
        "small-6x6": {" ": bytes(6)},
        "tiny-4x6": {" ": bytes(6)},
    }
    for name, glyphs in fonts.items():
        glyphs |= drawn(name, len(glyphs[" "]))
        rows = (f"{ord(character):04X}:{glyphs[character].hex()}\n" for character in sorted(glyphs))
        assets.path(f"sprites/fonts/{name}.hex").write_text("".join(rows))


if __name__ == "__main__":
    main()
