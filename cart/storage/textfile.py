"""Reading text and JSON that people, Notepad or accidents may have had their hands on."""

import codecs
import json
import re
from collections.abc import Iterator

from cart.storage.formats import BadSave

DEEPEST = 16

# The closing quote is optional so that an unclosed string is passed over once, not once a quote.
_UP_TO_A_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)*+(.|\Z)', re.DOTALL)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark. Raises UnicodeDecodeError."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data[:2].count(0) == 1 and data.count(0) > len(data) // 4:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    return data.decode("utf-8-sig")


def json_text(data: bytes, largest: int) -> str:
    """Raises BadSave."""
    if len(data) > largest:
        size = f"{largest >> 20} MB" if largest >> 20 else f"{largest >> 10} KB"
        raise BadSave(f"it is larger than {size}")
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise BadSave("it is not text") from None
    if not text or text.isspace():
        raise BadSave("it is empty")
    return text


def brackets(text: str) -> Iterator[tuple[int, int]]:
    """Each bracket of a JSON text: its index, and the depth after it. Raises BadSave."""
    depth = 0
    for found in _UP_TO_A_BRACKET.finditer(text):
        if found[1]:
            depth += 1 if found[1] in "[{" else -1
            if depth > DEEPEST:
                raise BadSave(f"it is nested more than {DEEPEST} deep")
            yield found.start(1), depth


def read_json(data: bytes, largest: int) -> object:
    """Raises BadSave, and quickly, for anything but JSON of a sane size and depth."""
    text = json_text(data, largest)
    for _ in brackets(text):
        pass
    try:
        return json.loads(text)
    except ValueError:
        raise BadSave("it is cut short or is not JSON") from None
