"""The pack and its numbered deals. A card is its rank and its suit: "Ah", "Td"."""

from datetime import date

from cart.core.rng import Rng

RANKS = "23456789TJQKA"
SUITS = "cdhs"
PACK = tuple(rank + suit for rank in RANKS for suit in SUITS)
DEALT = 25
SUIT_NAMES = dict(zip(SUITS, ("Clubs", "Diamonds", "Hearts", "Spades"), strict=True))
LAST_DEAL = 2**64 - 1


def deal(number: int) -> list[str]:
    """The 25 cards of a numbered deal, in the order in which they are offered.

    Players pass these numbers around, so neither PACK's order nor the stream's name may change.
    """
    if not hasattr(number, "__index__") or not 0 <= int(number) <= LAST_DEAL:
        raise ValueError(f"a deal is a whole number from 0 to {LAST_DEAL}, not {number!r}")
    cards = list(PACK)
    Rng(int(number), "poker deal").shuffle(cards)
    return cards[:DEALT]


def deal_of(day: date) -> int:
    """The day's deal, which must never change. It has ten digits, and a fresh deal at most six."""
    return Rng(day.toordinal(), "poker day").between(10**9, 10**10 - 1)


def index_of(card: str) -> str:
    """The rank as a card's corner prints it."""
    return card[0].replace("T", "10")


def name_of(card: str) -> str:
    rank = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}.get(card[0], index_of(card))
    return f"{rank} of {SUIT_NAMES[card[1]]}"


def check_cards(cards: list[str]) -> None:
    """Raise ValueError unless these could all come from one pack."""
    for at, card in enumerate(cards):
        if card not in PACK:
            raise ValueError(f'{card!r} is not a card such as "Ah" or "Td"')
        if card in cards[:at]:
            raise ValueError(f"{card} appears twice")
