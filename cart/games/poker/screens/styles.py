"""The game's text styles. palettes/poker.pyxpal gives the EGA finer shades of the CGA's inks."""

from cart.machine.text import Ink, Mda, Style

CLOTH, PLATE, STOCK, LIT_STOCK = Ink.GREEN, Ink.BLUE, Ink.GREY, Ink.CYAN

FELT = Style(Ink.WHITE, CLOTH)
FELT_FAINT = Style(Ink.LIGHT_GREEN, CLOTH)
FELT_GOLD = Style(Ink.YELLOW, CLOTH, Mda.BRIGHT)

TEXT = Style(Ink.GREY, PLATE)
FAINT = Style(Ink.LIGHT_CYAN, PLATE)
GOLD = Style(Ink.YELLOW, PLATE, Mda.BRIGHT)
HEADING = Style(Ink.YELLOW, PLATE, Mda.BRIGHT_UNDERLINE)
INVISIBLE = Style(PLATE, PLATE, Mda.HIDDEN)
FAINT_HEADING = Style(Ink.LIGHT_CYAN, PLATE, Mda.UNDERLINE)
BAND = Style(Ink.LIGHT_GREEN, PLATE)
CHOSEN = Style(Ink.BLACK, LIT_STOCK, Mda.REVERSE)

PROMPT = Style(Ink.GREY)
PROMPT_MARKED = Style(Ink.YELLOW, mono=Mda.BRIGHT)
COMPLAINT = Style(Ink.WHITE, Ink.RED, Mda.REVERSE)
BUTTON = Style(Ink.WHITE, PLATE, Mda.BRIGHT)

KEY_NAME = Style(Ink.YELLOW, PLATE, Mda.BRIGHT)
KEY_LABEL = Style(Ink.LIGHT_CYAN, PLATE)

# The CGA's green is too bright for the felt. With blinking off, its cards can be white.
CGA_PAPERS: dict[int, int] = {
    CLOTH: Ink.BLUE,
    PLATE: Ink.BLACK,
    STOCK: Ink.WHITE,
    LIT_STOCK: Ink.YELLOW,
}

# The inks of clubs, diamonds, hearts and spades. Four colours make a flush easier to see.
SUIT_INKS = {
    ("EGA", "red and black"): (Ink.BLACK, Ink.RED, Ink.RED, Ink.BLACK),
    ("CGA", "red and black"): (Ink.BLACK, Ink.RED, Ink.RED, Ink.BLACK),
    ("EGA", "four colours"): (Ink.LIGHT_BLUE, Ink.MAGENTA, Ink.RED, Ink.BLACK),
    ("CGA", "four colours"): (Ink.BLUE, Ink.LIGHT_RED, Ink.RED, Ink.BLACK),
}
LOGO_ROWS = (Ink.WHITE, Ink.YELLOW, Ink.YELLOW, Ink.BROWN, Ink.MAGENTA)
CGA_LOGO_ROWS = (Ink.WHITE, Ink.YELLOW, Ink.YELLOW, Ink.LIGHT_RED, Ink.LIGHT_RED)
