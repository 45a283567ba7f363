"""Writing PNG files as bytes, with their own palette. Pyxel saves only to disk, and in RGB."""

import struct
import zlib
from collections.abc import Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TRUE_COLOUR, _INDEXED = 2, 3


def encode(width: int, pixels: bytes, colours: Sequence[int]) -> bytes:
    palette = b"".join(colour.to_bytes(3, "big") for colour in colours)
    return _file(width, pixels, _INDEXED, {b"PLTE": palette})


def encode_rgb(width: int, rgb: bytes) -> bytes:
    return _file(width, rgb, _TRUE_COLOUR, {})


def has_same_layout(one: bytes, other: bytes) -> bool:
    """Whether two files have the same size of picture and the very same kinds of chunk."""
    header = len(_SIGNATURE) + 25
    return one[:header] == other[:header] and _kinds(one) == _kinds(other)


def _kinds(data: bytes) -> list[bytes]:
    kinds, at = [], len(_SIGNATURE)
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        kinds.append(kind)
        at += size + 12
    return kinds


def _file(width: int, pixels: bytes, model: int, palette: dict[bytes, bytes]) -> bytes:
    length = width if model == _INDEXED else 3 * width
    rows = [b"\0" + pixels[at : at + length] for at in range(0, len(pixels), length)]
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, len(rows), 8, model, 0, 0, 0),
        **palette,
        b"IDAT": zlib.compress(b"".join(rows)),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
