"""Makes the page's two fonts in sprites/page/ from the cartridge's own. It needs fontTools."""

import re

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from cart.core import assets
from cart.machine.fonts import font

EM = 1024
DOT_WIDTH = 64  # so that a character is half as wide as the font's size
# Each font's source, the height of a dot, and its rows above the baseline. An EGA's dots are tall.
FONTS = {"pc": ("pc-8x14", 85, 11), "st": ("st-8x16", 64, 13)}
# A font that lacks these would have the browser draw them in another, or as emoji.
STAND_INS = "◄►▲▼’‘ʻ“”–—×øØłŁđĐıðÐ" + "ÀÁÂÃÈÊÌÍÎÒÓÔÕÙÚãõāăćčēěğīńňōőřşšșţțūűýźżž"


def build(name: str, source: str, dot_height: int, ascent: int) -> None:
    bitmap = font(source)
    codes = {int(line.split(":")[0], 16) for line in assets.lines(f"sprites/fonts/{source}.hex")}
    codes |= {ord(it) for it in STAND_INS if bitmap.shown_as(it) != "?"}
    names = {code: f"uni{code:04X}" for code in sorted(codes)}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for code, glyph_name in names.items():
        pen = TTGlyphPen(None)
        for row, dots in enumerate(bitmap.glyph(chr(code))):
            top, bottom = (ascent - row) * dot_height, (ascent - row - 1) * dot_height
            for run in re.finditer(b"\1+", dots):
                left, right = run.start() * DOT_WIDTH, run.end() * DOT_WIDTH
                pen.moveTo((left, bottom))
                for corner in (left, top), (right, top), (right, bottom):
                    pen.lineTo(corner)
                pen.closePath()
        glyphs[glyph_name] = pen.glyph()

    builder = FontBuilder(EM)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    advance = bitmap.width * DOT_WIDTH
    builder.setupHorizontalMetrics({key: (advance, it.xMin) for key, it in glyphs.items()})
    above, below = ascent * dot_height, (bitmap.height - ascent) * dot_height
    builder.setupHorizontalHeader(ascent=above, descent=-below)
    builder.setupOS2(
        sTypoAscender=above, sTypoDescender=-below, usWinAscent=above, usWinDescent=below
    )
    builder.setupNameTable({"familyName": f"floppy89-{name}", "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    builder.font.flavor = "woff"
    builder.save(assets.path("sprites/page") / f"{name}.woff")


if __name__ == "__main__":
    for name, shape in FONTS.items():
        build(name, *shape)
