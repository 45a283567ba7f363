"""PNG files. Pyxel's own loader drops the indices, which here are palette registers."""

import struct
import zlib
from collections.abc import Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TRUE_COLOUR, _INDEXED = 2, 3


def encode(width: int, pixels: bytes, colours: Sequence[int]) -> bytes:
    palette = b"".join(colour.to_bytes(3, "big") for colour in colours)
    return _file(width, _rows(pixels, width), _INDEXED, {b"PLTE": palette})


def encode_rgb(width: int, rgb: bytes) -> bytes:
    return _file(width, _rows(rgb, 3 * width), _TRUE_COLOUR, {})


def has_same_layout(one: bytes, other: bytes) -> bool:
    """Whether two files have the same size of picture and the very same kinds of chunk."""
    header = len(_SIGNATURE) + 25
    return one[:header] == other[:header] and _kinds(one) == _kinds(other)


def _kinds(data: bytes) -> list[bytes]:
    return [kind for kind, _ in _chunks(data)]


def _chunks(data: bytes) -> list[tuple[bytes, bytes]]:
    chunks, at = [], len(_SIGNATURE)
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        chunks.append((kind, data[at + 8 : at + 8 + size]))
        at += size + 12
    return chunks


def _rows(pixels: bytes, length: int) -> list[bytes]:
    return [b"\0" + pixels[at : at + length] for at in range(0, len(pixels), length)]


def _file(width: int, rows: list[bytes], model: int, palette: dict[bytes, bytes]) -> bytes:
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


def decode(data: bytes) -> tuple[int, bytes]:
    """The width and the indices, row by row."""
    chunks: dict[bytes, bytes] = {}
    for kind, body in _chunks(data):
        chunks[kind] = chunks.get(kind, b"") + body
    width, _, depth, model, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    if (depth, model, interlaced) != (8, _INDEXED, 0):
        raise ValueError("art must be an 8-bit indexed PNG, not interlaced")
    packed = zlib.decompress(chunks[b"IDAT"])
    rows = [bytes(width)]
    for at in range(0, len(packed), width + 1):
        rows.append(_unfiltered(packed[at], packed[at + 1 : at + 1 + width], rows[-1]))
    return width, b"".join(rows[1:])


def _unfiltered(method: int, row: bytes, above: bytes) -> bytes:
    if method == 0:
        return row
    plain = bytearray()
    left = corner = 0
    for byte, up in zip(row, above, strict=True):
        slope = left + up - corner
        paeth = min((abs(slope - near), at, near) for at, near in enumerate((left, up, corner)))[2]
        left, corner = (byte + (left, up, (left + up) // 2, paeth)[method - 1]) & 255, up
        plain.append(left)
    return bytes(plain)
