"""F1 and F2, cut to fit whichever screen they open on."""

from cart.ui.console import Console
from cart.ui.popups import Pages
from cart.ui.scene import Flow
from cart.ui.skins import skin_of, wrap

_HELP = """\
{Playing.} A marker blinks on a capital. Type its name, a comma and its country or state, \
and hit {ENTER}. {END} stops.
The circles are other capitals, and so is a name after "near". The latitude is at the right \
and the longitude at the bottom.
{Marking.} Capital letters, accents, commas and short forms never cost a point. One wrong \
letter earns a second try, unless it spells another place.
{Study.} Pick a number from a list to see its map. The {arrows} pan, {+} and {-} zoom, and a \
click on a capital goes there.
{Set-up.} Choose countries only, CGA or EGA maps, the USA or the nations, the size of the map, \
and whether neighbours are named.
{Tutor.} It asks what you missed again soon, and what you know only after days. Its map fills \
with colour as you learn. Young players can pick from four choices.
{1989.} Line 7 turns to the world of September 1989, with the USSR and two Germanys. Its scores \
are kept apart.
{Scores.} Your ten best sittings are saved under your name after every answer. {WHO} on the \
title page lists the players."""

_ABOUT = """\
Robert L. Lloyd wrote The WORLD Name Game for the IBM PC in 1989. This is an independent \
rebuild from its manual.
The maps come from Natural Earth and the US Census Bureau, and the places from GeoNames (CC BY 4.0).
Borders follow UN recognition where the data allows. No line or name here takes a side in any \
dispute."""


def _pages(console: Console, title: str, text: str) -> Pages:
    """Whole paragraphs, on pages short enough to leave a map's year in sight."""
    skin = skin_of(console.top.screen)
    width, height = min(skin.columns - 4, 66), skin.rows - 8
    pages: list[list[str]] = [[]]
    for paragraph in text.split("\n"):
        lines = wrap(paragraph, width)
        if len(pages[-1]) + len(lines) > height:
            pages.append([])
        pages[-1] += [*lines, ""]
    return Pages(console, title, *map("\n".join, pages))


def show_help(console: Console) -> Flow:
    yield _pages(console, "How to play", _HELP)


def show_about(console: Console) -> Flow:
    yield _pages(console, "The WORLD Name Game", _ABOUT)
