"""The on-screen keyboards, which the page and the gamepad's panel both show."""

from collections.abc import Sequence

from cart.core.offer import Offer, SoftKey

_EDITING = [
    SoftKey("Clear", "ctrl+backspace"),
    SoftKey("◄", "left", repeats=True),
    SoftKey("►", "right", repeats=True),
]
_ERASE, _ENTER = SoftKey("Del", "backspace", repeats=True), SoftKey("Enter", "enter")


def _rows(*rows: str) -> list[list[SoftKey]]:
    return [[SoftKey(character, character.lower()) for character in row] for row in rows]


_KEYBOARDS = {
    None: [],
    "digits": [*_rows("12345", "67890"), [*_EDITING, _ERASE, _ENTER]],
    "letters": [
        *_rows("1234567890", "QWERTYUIOP", "ASDFGHJKL,", "ZXCVBNM.-'"),
        [*_EDITING, SoftKey("Space", "space"), _ERASE, _ENTER],
    ],
}


def keyboard_rows(offer: Offer) -> list[list[SoftKey]]:
    return _KEYBOARDS[offer.keyboard]


def beside_keyboard(keys: Sequence[SoftKey], offer: Offer) -> list[SoftKey]:
    """The keys, less any that the offer's keyboard has under the same label."""
    twins = {(key.label, key.chord) for row in keyboard_rows(offer) for key in row}
    return [key for key in keys if (key.label, key.chord) not in twins]
