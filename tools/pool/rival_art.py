"""Paint the twelve rivals, in colour and in one bit: python -m tools.pool.rival_art"""

from collections.abc import Callable

from cart.core import assets
from cart.games.pool.rules.rivals import RIVALS
from cart.games.pool.screens.drawing.pens import (
    BLACK,
    BLUE,
    CLOTH,
    CLOTH_SHADE,
    DARK_WOOD,
    GREY,
    LIGHT_WOOD,
    MAROON,
    NAVY,
    ORANGE,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
)  # fmt: skip
from tools.one_bit import Field, save_sheet
from tools.pool.portrait import Portrait


def _shoulders(p: Portrait, pen: int) -> None:
    p.solid(p.oval(16, 33, 13, 7.5), pen)


def _bow_tie(p: Portrait, y: float, pen: int) -> None:
    p.solid(p.pair(p.polygon((16, y), (10.5, y - 2.6), (10.5, y + 2.6))) | p.oval(16, y, 1.5), pen)


def chick(p: Portrait) -> None:
    p.solid(p.oval(16, 19, 10, 9.5) | p.oval(16, 31, 9, 6), YELLOW)
    crack = p.polygon(
        (4, 0), (4, 13), (8, 10), (11, 13), (14, 9), (18, 12), (21, 8), (27, 12), (27, 0)
    )
    p.solid(p.oval(15.5, 12, 10, 10) & crack, WHITE)
    p.pupils(11, 17.5, 2, 3)
    p.flat(p.pair(p.box(8, 21, 2, 1) | p.box(9, 22, 2, 1)), ORANGE)
    p.outlined(p.polygon((12.5, 21), (16, 18.6), (19.5, 21), (16, 25)), ORANGE)
    p.flat(p.box(14, 21, 4, 1), MAROON)
    shell = p.polygon(
        (4, 27), (8, 30), (12, 27), (16, 30), (20, 27), (24, 30), (28, 27), (27, 33), (5, 33)
    )
    p.solid(shell, WHITE)


def rabbit(p: Portrait) -> None:
    _shoulders(p, BLUE)
    ears = p.oval(11, 8, 3.1, 7) | p.stroke((20.5, 13), (21, 5.5), width=5)
    p.solid(ears | p.oval(16, 18, 7.5, 6.5) | p.oval(16, 22, 9.5, 5.5), WHITE)
    p.flat(p.oval(11, 8, 1.1, 4.5) | p.box(20, 7, 2, 5), RED)
    p.solid(p.stroke((22, 4.5), (27, 8.5), width=4), WHITE)
    p.pupils(12, 17.5, 2, 3)
    p.flat(p.polygon((13.6, 20), (18.4, 20), (16, 22.6)), RED)
    p.outlined(p.box(14, 24, 2, 4) | p.box(17, 24, 2, 4), WHITE)
    p.ink(p.pair(p.stroke((10.5, 22.5), (12.5, 23.5), (15.5, 23.5))))


def frog(p: Portrait) -> None:
    _shoulders(p, WHITE)
    head = p.oval(16, 18, 13.5, 8)
    p.solid(head | p.pair(p.oval(9, 9, 5.2)), CLOTH)
    p.flat(head & ~p.oval(16, 14, 16, 8), YELLOW)
    p.eyes(9, 9, 3.2, look=(1, 0))
    p.ink(p.pair(p.box(14, 14, 1, 1)))
    p.ink(p.pair(p.stroke((5.5, 16.5), (7.5, 18.5), (11.5, 20.5), (16, 20.5))))
    p.outlined(p.oval(20, 21, 2.2, 3.5) & (p.y > 21), RED)
    _bow_tie(p, 29, RED)


def mouse(p: Portrait) -> None:
    _shoulders(p, RED)
    p.solid(p.pair(p.oval(6.5, 8, 5.5, 6)), GREY)
    p.flat(p.pair(p.oval(6.5, 8.5, 3.2, 3.8)), MAROON)
    p.solid(p.oval(16, 17, 8.5, 8) | p.polygon((9, 20), (23, 20), (17.5, 28), (14.5, 28)), GREY)
    p.flat(p.oval(16, 24, 4, 3.2), WHITE)
    p.flat(p.pair(p.oval(12, 18, 2.4, 2.8)), WHITE)
    p.pupils(12, 18.5, 2, 3)
    p.solid(p.oval(16, 14, 9.5, 5) & (p.y < 14), CLOTH)
    p.flat(p.box(11, 10, 10, 1), YELLOW)
    p.outlined(p.oval(16, 23, 1.6, 1.2), RED)
    p.ink(p.pair(p.stroke((4.5, 21.5), (11.5, 23.5)) | p.stroke((5.5, 26.5), (11.5, 24.5))))


def bear(p: Portrait) -> None:
    _shoulders(p, RED)
    p.flat(p.oval(16, 33, 13, 7.5) & (p.x % 4 < 1.9), MAROON)
    p.solid(p.pair(p.oval(6, 9, 3.8)), LIGHT_WOOD)
    p.flat(p.pair(p.oval(6, 9, 1.8)), ORANGE)
    p.solid(p.oval(16, 18, 11.5, 10), LIGHT_WOOD)
    p.solid(p.oval(16, 10, 7.5, 6.5) & (p.y < 10), BLUE)
    p.outlined(p.box(8, 9, 16, 2) | p.oval(16, 3, 2), YELLOW)
    p.outlined(p.pair(p.box(9, 15, 4, 2)), WHITE)
    p.pupils(11, 15.5, 2, 2, look=(0, -0.5))
    p.outlined(p.oval(16, 23, 5.6, 4.2), ORANGE)
    p.ink(
        p.oval(16, 20.8, 2.8, 1.7)
        | p.box(15, 22, 2, 2)
        | p.pair(p.stroke((12.5, 23.5), (13.5, 24.5), (14.5, 24.5)))
    )
    p.flat(p.box(14, 20, 2, 1), WHITE)


def bulldog(p: Portrait) -> None:
    _shoulders(p, ORANGE)
    p.solid(p.oval(16, 26, 11, 5), RED)
    p.solid(p.oval(16, 17, 11, 9), ORANGE)
    p.solid(p.pair(p.polygon((8, 9), (3, 9), (1, 15), (5, 16))), WOOD)
    p.flat(p.box(15, 9, 2, 9), WHITE)
    p.trim(p.pair(p.box(9, 14, 4, 2)), WHITE)
    p.pupils(12, 15, 2, 2)
    p.ink(p.pair(p.stroke((8.5, 12.5), (13.5, 13.5))))
    p.solid(p.pair(p.oval(11.5, 23, 5, 4.8)) | p.oval(16, 20, 5, 3), WHITE)
    p.outlined(p.oval(16, 26, 4.6, 3), GREY)
    p.outlined(p.pair(p.box(12, 22, 1, 2)), WHITE)
    p.ink(p.oval(16, 19, 3, 1.8))
    p.outlined((p.oval(16, 8, 6.5, 7) & (p.y < 8)) | p.box(7, 8, 18, 1), NAVY)
    p.flat(p.box(10, 6, 12, 2), RED)
    p.flat(p.stroke((12.5, 4.5), (14.5, 2.5)), WHITE)


def penguin(p: Portrait) -> None:
    p.outlined(p.oval(16, 14, 10, 10.5) | p.oval(16, 32, 13, 11), BLACK)
    p.flat(p.pair(p.oval(12, 14, 4.2, 5.5)) | p.oval(16, 19, 7, 4) | p.oval(16, 31, 6.5, 10), WHITE)
    p.outlined(p.pair(p.polygon((13, 8), (8, 5), (2, 2), (5, 6), (1, 8), (7, 8))), YELLOW)
    p.pupils(12, 13.5, 2, 3)
    p.trim(p.oval(20, 13.5, 4.1) & ~p.oval(20, 13.5, 3), ORANGE)
    p.trim(p.stroke((23.5, 15.5), (24.5, 20.5), (24.5, 26.5)), YELLOW)
    p.solid(p.polygon((12.4, 18), (16, 16), (19.6, 18), (16, 22.4)), ORANGE)
    _bow_tie(p, 27, RED)


def raccoon(p: Portrait) -> None:
    _shoulders(p, WHITE)
    p.ink(p.oval(16, 33, 13, 7.5) & (p.box(0, 28, 32, 1) | p.box(0, 30, 32, 1)))
    p.solid(p.pair(p.polygon((5, 12), (4.5, 2.5), (7, 2.5), (14, 8))), WHITE)
    p.ink(p.pair(p.polygon((7, 10), (6.5, 4.5), (11.5, 8))))
    head = p.oval(16, 15, 10, 8.5) | p.pair(
        p.polygon((7, 13), (1.5, 20), (9, 24), (16, 27), (16, 13))
    )
    p.solid(head, GREY)
    p.flat(head & (p.pair(p.oval(10.5, 14.5, 5, 4)) | (p.y > 19)), WHITE)
    p.ink(head & p.pair(p.polygon((16, 15), (11, 12.6), (7, 14), (3, 19), (10, 20), (16, 17.5))))
    p.flat(p.pair(p.oval(11, 16.5, 2.4, 1.7)), WHITE)
    p.pupils(11, 16, 1, 2, look=(0.5, 0))
    p.ink(p.oval(16, 20.6, 2.2, 1.5) | p.stroke((13.5, 23.5), (17.5, 24.5), (21.5, 22.5)))


def owl(p: Portrait) -> None:
    p.solid(p.oval(16, 17, 12, 10) | p.oval(16, 31, 12, 9), LIGHT_WOOD)
    p.flat(p.oval(16, 33, 7.5, 7), ORANGE)
    p.flat(p.pair(p.stroke((11.5, 29.5), (12.5, 30.5), (13.5, 29.5))) | p.box(15, 28, 2, 1), WOOD)
    p.outlined(p.pair(p.oval(10, 17, 5.2)), WHITE)
    p.trim(p.pair(p.oval(10, 17, 3)), ORANGE)
    p.pupils(10, 17.5, 2, 3)
    p.solid(p.polygon((13.6, 21), (16, 19), (18.4, 21), (16, 26.5)), YELLOW)
    p.outlined(p.box(10, 6, 12, 4), NAVY)
    p.outlined(p.polygon((2.5, 5), (16, 1), (29.5, 5), (16, 8.4)), BLUE)
    p.trim(p.stroke((16.5, 4.5), (27.5, 5.5), (27.5, 8.5)) | p.box(27, 8, 2, 4), YELLOW)


def cat(p: Portrait) -> None:
    _shoulders(p, PURPLE)
    ears = p.pair(p.polygon((5, 14), (4.5, 2), (14, 9)))
    p.solid(ears | p.oval(16, 17, 11, 8.5) | p.pair(p.polygon((7, 15), (2.5, 21), (12, 24))), WHITE)
    p.flat(p.pair(p.polygon((6.5, 11), (6.3, 5.5), (10.5, 9))), RED)
    p.solid(
        p.polygon((12, 9), (11.5, 4), (14, 6.5), (16, 2), (18, 6.5), (20.5, 4), (20, 9)), YELLOW
    )
    p.outlined(p.pair(p.polygon((8, 16), (13, 16), (13, 18), (9.5, 18))), CLOTH)
    p.flat(p.pair(p.box(9, 14, 4, 1)), PURPLE)
    p.ink(p.pair(p.box(11, 16, 1, 2) | p.stroke((6.5, 14.5), (7.5, 15.5))))
    p.flat(p.polygon((14, 19), (18, 19), (16, 21.6)), RED)
    p.ink(p.pair(p.stroke((12.5, 21.5), (13.5, 22.5), (14.5, 22.5), (15.5, 21.5))))
    for x, y in (10, 27), (13, 29), (16, 30), (19, 29), (22, 27):
        p.outlined(p.oval(x, y, 1.2), WHITE)


def fox(p: Portrait) -> None:
    _shoulders(p, NAVY)
    p.solid(p.pair(p.polygon((4.5, 14), (3, 1), (13, 9))), ORANGE)
    p.flat(p.pair(p.polygon((6, 10), (5, 4.5), (9.5, 8.5))), DARK_WOOD)
    head = p.pair(p.polygon((16, 9), (7, 11), (1.5, 20), (9, 24), (14, 29), (16, 29)))
    p.solid(head, ORANGE)
    p.flat(head & p.pair(p.polygon((1, 19), (9, 19), (13, 22), (16, 27), (16, 30), (0, 30))), WHITE)
    p.outlined(p.pair(p.polygon((8, 16), (13, 16), (13, 18), (9, 18))), WHITE)
    p.pupils(11, 17, 2, 2, look=(1, 0))
    p.ink(p.oval(16, 24.6, 2.2, 1.6) | p.stroke((18.5, 25.5), (23.5, 21.5)))
    p.solid(p.polygon((9.5, 11), (11, 3), (16, 4.5), (21, 2), (23, 10)), PURPLE)
    p.flat(p.stroke((10.5, 9), (22, 8), width=2), WHITE)
    p.outlined(p.stroke((5, 12.4), (16, 11.6), (27, 9.6), width=2), PURPLE)
    p.trim(p.stroke((21.5, 24.5), (28.5, 26.5)), YELLOW)


def shark(p: Portrait) -> None:
    p.solid(p.polygon((12, 8), (16, 2), (22, 0.5), (20, 8)), BLUE)
    body = p.oval(16, 21, 12.5, 15.5) | p.oval(16, 33, 15, 6)
    p.solid(body, BLUE)
    p.flat(body & p.oval(16, 27, 11, 10.5), WHITE)
    mouth = p.oval(16, 19, 9.5, 7.5) & (p.y > 20)
    p.outlined(mouth, BLACK)
    for x in 9.5, 13.5:
        p.flat(mouth & p.pair(p.polygon((x - 2, 20), (x + 2, 20), (x, 23.4))), WHITE)
    for x in 11.5, 16:
        p.flat(mouth & p.pair(p.polygon((x - 2, 27), (x + 2, 27), (x, 23.2))), WHITE)
    p.trim(p.pair(p.oval(10.5, 11.5, 5.6, 5) & (p.y > 10)) | p.box(4, 10, 24, 1), YELLOW)
    p.ink(p.pair(p.oval(10.5, 11.5, 4.6, 4) & (p.y > 11)))
    p.flat(p.stroke((8.5, 13.5), (9.5, 12.5)) | p.stroke((19.5, 13.5), (20.5, 12.5)), WHITE)
    p.outlined(p.pair(p.stroke((6.5, 27.5), (11.5, 30.5), (16, 30.5))), YELLOW)


# In the ladder's order, each with the pen of its backdrop.
PAINTERS: tuple[tuple[Callable[[Portrait], None], int], ...] = (
    (chick, BLUE), (rabbit, CLOTH), (frog, PURPLE), (mouse, BLUE),
    (bear, CLOTH), (bulldog, PURPLE), (penguin, BLUE), (raccoon, MAROON),
    (owl, CLOTH), (cat, MAROON), (fox, CLOTH_SHADE), (shark, RED),
)  # fmt: skip


def portraits(*, one_bit: bool) -> dict[str, Field]:
    painted = {}
    for rival, (paint, backdrop) in zip(RIVALS.values(), PAINTERS, strict=True):
        paint(portrait := Portrait(backdrop, one_bit=one_bit))
        painted[rival.name.lower()] = portrait.pens
    return painted


def main() -> None:
    tool = "tools.pool.rival_art"
    save_sheet(portraits(one_bit=True), "pool/rivals", tool)
    lines = [f"# Made by python -m {tool}"]
    for name, rows in portraits(one_bit=False).items():
        lines += ["", f"[{name}]", *("".join(f"{pen:x}" for pen in row) for row in rows)]
    assets.path("sprites/pool/rivals.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
