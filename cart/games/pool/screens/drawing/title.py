"""Drawing the option screens: the title picture, and the board of cards under it."""

from functools import cache
from typing import Any

from cart.core.geometry import Point, Rect
from cart.core.rng import Rng
from cart.games.pool.rules.rack import rack
from cart.games.pool.rules.rivals import RIVALS
from cart.games.pool.screens import layout
from cart.games.pool.screens.drawing import balls, pens
from cart.games.pool.screens.drawing.rivals import draw_portrait
from cart.games.pool.screens.drawing.widgets import board, button, label, small_text
from cart.machine.bitmap import Bitmap
from cart.machine.palette import BLACK
from cart.machine.sprites import picture
from cart.ui.chooser import Choice
from cart.ui.skins import wrap


def draw_title(screen: Bitmap, heading: str, footnote: str) -> None:
    screen.blit(picture("pool/title"), opaque=True)
    board(screen, layout.BOARD)
    screen.text(layout.BOARD.centre.x, layout.HEADING_ROW, heading, pens.YELLOW, align="centre")
    label(screen, layout.feet(1)[0], [footnote], pens.GREY)


def draw_key_card(screen: Bitmap, area: Rect, choice: Choice[Any], at: int, chosen: bool) -> None:
    """A ball that bears the key, over a title and a remark. `at` picks the ball's colour."""
    ink, x = _draw_blank_card(screen, area, chosen), area.centre.x
    y = _draw_key_ball(screen, Point(x, area.y + 2), choice.keys, at)
    title, remark = choice.text.split(": ")
    screen.text(x, y + 2, title, ink, align="centre")
    small_text(screen, x + 1, y + 12, remark, ink, "centre")


def draw_rival_card(screen: Bitmap, area: Rect, choice: Choice[Any], at: int, chosen: bool) -> None:
    """The portrait of the rival whose level is `choice.value`, beside the key and the name."""
    ink, rival = _draw_blank_card(screen, area, chosen), RIVALS[choice.value]
    draw_portrait(screen, Point(area.x + 3, area.y + 6), rival)
    words = Rect(area.x + 37, area.y + 24, area.w - 38, 18)
    _draw_key_ball(screen, Point(words.centre.x, area.y + 2), choice.keys, at)
    label(screen, words, [rival.name, choice.label], ink)


def draw_rack_card(screen: Bitmap, area: Rect, choice: Choice[Any], at: int, chosen: bool) -> None:
    """The rack of `choice.value` balls, beside that number and its rules."""
    ink, size = _draw_blank_card(screen, area, chosen), choice.value
    cloth = Rect(area.x + 2, area.y + 2, 39, area.h - 4)
    screen.fill(cloth, pens.CLOTH)
    for number, (x, y) in _rack_about_its_middle(size).items():
        ball = balls.small(number, size)
        screen.blit(ball, cloth.centre.x + x - 4, cloth.centre.y + y - 4)
    words = Rect(area.x + 41, area.y + 18, area.w - 42, area.h - 20)
    screen.text(words.x + 11, area.y + 7, str(size), ink, align="right")
    small_text(screen, words.x + 16, area.y + 9, "balls", ink)
    label(screen, words, wrap(choice.text.partition(": ")[2], 8), ink)


def _draw_key_ball(screen: Bitmap, top: Point, key: str, colour: int) -> int:
    """Returns the row under the ball."""
    keys = picture("pool/keys")
    size = keys.height
    screen.blit(keys, top.x - size // 2, top.y, Rect(colour * size, 0, size, size))
    screen.text(top.x, top.y + 7, key.upper(), BLACK, align="centre")
    return top.y + size


def _draw_blank_card(screen: Bitmap, area: Rect, chosen: bool) -> int:
    """Returns the ink to write on it with."""
    button(screen, area, (), chosen=chosen)
    return pens.BLACK if chosen else pens.WHITE


@cache
def _rack_about_its_middle(size: int) -> dict[int, Point]:
    places = {n: layout.on_screen(place) for n, place in rack(size, Rng(size)).items()}
    middle = (places[1].x + max(x for x, _ in places.values())) // 2
    return {n: Point(x - middle, y - layout.MIDDLE.y) for n, (x, y) in places.items()}
