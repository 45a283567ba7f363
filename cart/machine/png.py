"""What Pyxel cannot do with a PNG file: write it as bytes or indexed, and read its alpha."""

import io
import struct
import zlib
from collections.abc import Iterator, Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.Struct(">IIBBBBB")
_GREY, _TRUE_COLOUR, _INDEXED = 0, 2, 3
_CHANNELS_WITH_ALPHA = {4: 2, 6: 4}  # by colour model
# Each pass of an interlaced file: its first column and row, and its steps across and down.
_PASSES = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


def encode(width: int, pixels: bytes, colours: Sequence[int]) -> bytes:
    palette = b"".join(colour.to_bytes(3, "big") for colour in colours)
    return _file(width, pixels, _INDEXED, {b"PLTE": palette})


def encode_rgb(width: int, rgb: bytes) -> bytes:
    return _file(width, rgb, _TRUE_COLOUR, {})


def has_same_layout(one: bytes, other: bytes) -> bool:
    """Whether two files have the same size of picture and the very same kinds of chunk."""
    header = len(_SIGNATURE) + 25
    kinds, other_kinds = ([kind for kind, _ in _chunks(data)] for data in (one, other))
    return one[:header] == other[:header] and kinds == other_kinds


def alpha_as_grey(data: bytes) -> bytes | None:
    """A PNG whose grey is this valid file's alpha, or None if the file has no alpha.

    Nothing is decoded. PNG filters each channel by itself, so the alpha bytes of the filtered rows
    are already the filtered rows of a grey picture. Raises ValueError for a transparent colour key.
    """
    chunks = dict(_chunks(data))
    width, height, depth, model, _, _, is_interlaced = _HEADER.unpack(header := chunks[b"IHDR"])
    if model not in _CHANNELS_WITH_ALPHA and b"tRNS" not in chunks:
        return None
    packed = b"".join(body for kind, body in _chunks(data) if kind == b"IDAT")
    if model == _INDEXED:
        alphas = chunks[b"tRNS"].ljust(len(chunks[b"PLTE"]) // 3, b"\xff")
        greys = b"".join(bytes([alpha] * 3) for alpha in alphas)
        return _joined({b"IHDR": header, b"PLTE": greys, b"IDAT": packed})
    if model not in _CHANNELS_WITH_ALPHA:
        raise ValueError("it has a transparent colour key")
    step, stream = _CHANNELS_WITH_ALPHA[model] * depth // 8, io.BytesIO(zlib.decompress(packed))
    alpha = slice(step - depth // 8, None, step)  # of 16 bits, the high byte
    rows = (
        stream.read(1) + stream.read(step * len(range(left, width, across)))[alpha]
        for left, top, across, down in (_PASSES if is_interlaced else [(0, 0, 1, 1)])
        for _ in range(top, height, down)
        if left < width
    )
    header = _HEADER.pack(width, height, 8, _GREY, 0, 0, is_interlaced)
    return _joined({b"IHDR": header, b"IDAT": zlib.compress(b"".join(rows))})


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The kind and the body of each chunk."""
    at = len(_SIGNATURE)
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        yield kind, data[at + 8 : at + 8 + size]
        at += size + 12


def _file(width: int, pixels: bytes, model: int, palette: dict[bytes, bytes]) -> bytes:
    length = width if model == _INDEXED else 3 * width
    rows = [b"\0" + pixels[at : at + length] for at in range(0, len(pixels), length)]
    header = _HEADER.pack(width, len(rows), 8, model, 0, 0, 0)
    return _joined({b"IHDR": header, **palette, b"IDAT": zlib.compress(b"".join(rows))})


def _joined(chunks: dict[bytes, bytes]) -> bytes:
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in (*chunks.items(), (b"IEND", b""))
    )
