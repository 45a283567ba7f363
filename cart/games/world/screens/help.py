"""The help and About pages."""

from cart.games.world.screens.map_screen import MapPrompt
from cart.games.world.screens.round import Round
from cart.ui.console import Console
from cart.ui.help import key_pages, prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_HELP = """\
{Playing.} A ring blinks round a capital. Type its name, a comma and its country or state, \
and then {ENTER}. {END} stops.
The circles are other capitals. The latitude is at the right and the longitude at the bottom.
{Marking.} Capital letters, accents, commas and short forms never cost a point. A slip of \
spelling earns a second try, and so does the city alone.
{Study.} Pick a number from a list to see its map. Drag the map to move it, and pick a capital \
on it to go there.
{Set-up.} Choose countries only, CGA or EGA maps, the USA or the nations, the size of the map, \
and whether neighbours are named. On a CGA map, the three colours at the top change the palette.
{Tutor.} It starts with well-known capitals. It asks what you missed again soon, and what you \
know only after days. Its map fills with colour as you learn. Young players can pick from four.
{1989.} Line 7 turns to the world of September 1989, with the USSR and two Germanys. Its scores \
are kept apart.
{Scores.} Your ten best sittings are saved under your name after every answer. {WHO} on the \
title page lists the players."""

_ROUND_HELP = """\
{Multiple choice.} A ring blinks round a capital. Pick its name from the four under the map. The \
circles are other capitals. The latitude is at the right and the longitude at the bottom.
{Score.} The lamps at the top count your answers, and a crossed one is a miss. Afterwards you can \
study the map of each capital that you missed.
{Levels.} In quick play, eight right answers raise your level and four or fewer lower it. The game \
remembers your level.
{Pointing.} Quick play can also name a capital, and ask you to point to it on the map. It then \
tells you how far away you were.
{For a class.} Quick play can ask about one region, or about a list of places from a text or CSV \
file. You can print a round as a worksheet, and share your score with a link to the same round."""

_ABOUT = """\
Robert L. Lloyd wrote The WORLD Name Game for the IBM PC in 1989. This is an independent \
rebuild from its manual.
The maps come from Natural Earth and the US Census Bureau, and the places from GeoNames (CC BY 4.0).
Borders follow UN recognition where the data allows. No line or name here takes a side in any \
dispute."""


def show_help(console: Console) -> Flow:
    maps = (scene.map for scene in console.in_view if isinstance(scene, MapPrompt))
    text = _ROUND_HELP if any(isinstance(map, Round) for map in maps) else _HELP
    yield Pages(console, "How to play", *prose_pages(console, text), *key_pages(console))


def show_about(console: Console) -> Flow:
    yield Pages(console, "The WORLD Name Game", *prose_pages(console, _ABOUT))
