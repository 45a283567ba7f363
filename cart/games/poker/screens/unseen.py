"""The pop-up of the cards that have not been seen."""

from cart.core.geometry import Point
from cart.games.poker.cards import RANKS, SUIT_NAMES, index_of
from cart.games.poker.hand import Hand
from cart.games.poker.screens import styles
from cart.games.poker.screens.card_screen import CardScreen
from cart.games.poker.screens.faces import SIGNS, suit_style
from cart.ui.console import Console
from cart.ui.scene import Description, Popup, Skippable
from cart.ui.skins import skin_of

_SUIT_ORDER = "shdc"
_SIZE = Point(71, 15)
_FIRST_CARD, _PITCH = Point(12, 2), Point(4, 2)


class Unseen(Popup[None], Skippable):
    screen: CardScreen

    def __init__(self, console: Console, hand: Hand) -> None:
        super().__init__(console)
        self._unseen = hand.unseen

    def describe(self) -> Description:
        suits = []
        for suit in _SUIT_ORDER:
            ranks = [index_of(card) for card in self._unseen if card[1] == suit]
            suits.append(f"{{{SUIT_NAMES[suit]}:}} {' '.join(ranks) or 'none'}")
        return Description(f"{len(self._unseen)} cards not yet seen", "\n".join(suits))

    def draw(self) -> None:
        screen, skin, unseen = self.screen, skin_of(self.screen), self._unseen
        area = skin.centred(*_SIZE)
        skin.window(area, self.describe().heading)
        left, top = area.x + _FIRST_CARD.x, area.y + _FIRST_CARD.y
        columns = range(left, left + len(RANKS) * _PITCH.x, _PITCH.x)
        for down, suit in enumerate(_SUIT_ORDER):
            row = top + down * _PITCH.y
            skin.write(area.x + 3, row, SUIT_NAMES[suit])
            for column, rank in zip(columns, RANKS, strict=True):
                if rank + suit in unseen:
                    text = f"{index_of(rank):>2}{SIGNS[suit]}"
                    screen.write(column, row, text, suit_style(screen, suit))
                else:
                    screen.write(column + 1, row, "·", styles.FAINT)
            count = sum(card[1] == suit for card in unseen)
            skin.write(columns.stop + 1, row, f"{{{count:2}}}")
        row = top + 4 * _PITCH.y
        skin.write(area.x + 3, row, "Left")
        for column, rank in zip(columns, RANKS, strict=True):
            skin.write(column + 1, row, f"{{{sum(card[0] == rank for card in unseen)}}}")
        closes = "A tap closes" if self.console.touch else "Any key closes"
        skin.write(area.right - 3 - len(closes), area.bottom - 2, closes)
