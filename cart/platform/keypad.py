"""The on-screen keys, which the touch strip and the gamepad's panel both show."""

from cart.core.offer import Offer, SoftKey

_ERASE, _ENTER = SoftKey("Del", "backspace", repeats=True), SoftKey("Enter", "enter")


def _row(characters: str, *more: SoftKey) -> list[SoftKey]:
    return [*(SoftKey(character, character.lower()) for character in characters), *more]


_KEYBOARDS = {
    None: [],
    "digits": [_row("12345", _ERASE), _row("67890", _ENTER)],
    "letters": [
        _row("1234567890"),
        _row("QWERTYUIOP"),
        _row("ASDFGHJKL,"),
        _row("ZXCVBNM.-'"),
        [_ERASE, SoftKey("Space", "space"), _ENTER],
    ],
}


def keyboard_rows(offer: Offer) -> list[list[SoftKey]]:
    return _KEYBOARDS[offer.keyboard]


def strip(offer: Offer) -> list[SoftKey]:
    """The screen's own keys, less any that its keyboard has under the same label."""
    twins = {(key.label, key.chord) for row in keyboard_rows(offer) for key in row}
    return [key for key in offer.keys if (key.label, key.chord) not in twins]
