"""Reading text and JSON that people, Notepad or accidents may have had their hands on."""

import codecs
import json
import re

from cart.saves import BadSave

DEEPEST = 16

# The closing quote is optional so that an unclosed string is passed over once, not once a quote.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[\[\]{}]', re.DOTALL)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark. Raises UnicodeDecodeError."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data[:2].count(0) == 1 and data.count(0) > len(data) // 4:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    return data.decode("utf-8-sig")


def read_json(data: bytes, largest: int) -> object:
    """Raises BadSave, and quickly, for anything but JSON of a sane size and depth."""
    if len(data) > largest:
        raise BadSave(f"it is larger than {largest // 1024} KB")
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise BadSave("it is not text") from None
    if not text.strip():
        raise BadSave("it is empty")
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > DEEPEST:
            raise BadSave(f"it is nested more than {DEEPEST} deep")
    try:
        return json.loads(text)
    except ValueError:
        raise BadSave("it is cut short or is not JSON") from None
