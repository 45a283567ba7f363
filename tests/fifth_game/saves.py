"""DICE.SAV, which holds the total."""

from cart.storage.formats import Format

TOTAL: Format[int] = Format(
    name="DICE.SAV",
    kind="floppy89-dice",
    version=1,
    read=lambda file: file["total"].number(0, 10**9),
    write=lambda total: {"total": total},
)
FORMATS = (TOTAL,)
