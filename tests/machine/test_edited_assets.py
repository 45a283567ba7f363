"""Palettes, pictures and tunes as people edit and save them, and the mistakes that they make."""

import os
import shutil
import subprocess

import numpy as np
import pytest
import pyxel
from PIL import Image

from cart.core import assets
from cart.machine import fonts, palette, sound_banks, sprites
from cart.machine.bitmap import Bitmap
from cart.machine.modes import CGA_LOW, EGA, ST_LOW
from cart.machine.soft_font import SoftFont
from tests.rig import ROOT

PICTURES = sorted(
    path.relative_to(ROOT / "sprites").with_suffix("").as_posix()
    for path in ROOT.glob("sprites/**/*.png")
    if path.parent.name != "page"
)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the assets, which the cartridge then reads afresh."""
    for name in "palettes", "sprites":
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "sounds").mkdir()
    monkeypatch.setattr(assets, "_ROOT", tmp_path)
    yield tmp_path
    for cached in palette.load_palette, sound_banks.bank, sprites.sheet, fonts.font:
        cached.cache_clear()


def pens(name):
    return sprites.load_picture(name).pixels.tobytes()


def refusal(load):
    with pytest.raises(assets.AssetError) as error:
        load()
    assert "\n" not in str(error.value)
    return str(error.value)


def test_every_picture_has_only_its_keys_colours_and_each_pen_has_its_own():
    for name in PICTURES:
        key = sprites.colours_of(name).values()
        with Image.open(ROOT / f"sprites/{name}.png") as image:
            used = {int.from_bytes(rgb) for _, rgb in image.convert("RGB").getcolors()}
            assert used <= set(key) and len(set(key)) == len(key), name
            assert "transparency" not in image.info, name
        assert sprites._sizes().keys() & {name, name.removesuffix(".mono")}, name


@pytest.mark.parametrize("name", ["pool/table", "roulette/wheel", "menu/logo", "pool/keys.mono"])
def test_a_picture_saved_again_in_any_form_is_the_same(folder, name):
    path, before, colours = folder / f"sprites/{name}.png", pens(name), list(pyxel.colors)
    rgb = Image.open(path).convert("RGB")
    indexed = rgb.quantize(16)
    backwards = indexed.remap_palette(list(range(len(indexed.getpalette()) // 3))[::-1])
    for image, options in (rgb, {}), (rgb.convert("RGBA"), {}), (backwards, {"bits": 4}):
        image.save(path, compress_level=1, **options)
        assert pens(name) == before
    assert list(pyxel.colors) == colours


def erased(path):
    """The picture as an editor's eraser leaves it: black under alpha, and no magenta."""
    pixels = np.array(Image.open(path).convert("RGBA"))
    pixels[(pixels == (255, 0, 255, 255)).all(axis=2)] = 0, 0, 0, 127
    return Image.fromarray(pixels)


@pytest.mark.parametrize("name", ["menu/logo", "pool/english", "pool/keys.mono"])
def test_what_is_erased_is_as_transparent_as_magenta(folder, name):
    path, before = folder / f"sprites/{name}.png", pens(name)
    assert palette.CLEAR in before
    image = erased(path)
    colours, indices = np.unique(np.array(image).reshape(-1, 4), axis=0, return_inverse=True)
    indexed = Image.frombytes("P", image.size, indices.astype(np.uint8).tobytes())
    indexed.putpalette(colours.tobytes(), "RGBA")
    for form in image, indexed, *[image.convert("LA")] * name.endswith(".mono"):
        form.save(path)
        assert pens(name) == before


@pytest.mark.skipif(os.name == "nt" or not shutil.which("convert"), reason="it needs ImageMagick")
@pytest.mark.parametrize("form", ["PNG32", "PNG64"])
def test_alpha_is_read_from_an_interlaced_file_of_either_depth(folder, form):
    path, before = folder / "sprites/pool/english.png", pens("pool/english")
    erased(path).save(path)
    subprocess.run(["convert", path, "-interlace", "PNG", f"{form}:{path}"], check=True)
    assert pens("pool/english") == before


def test_a_colour_key_and_a_wrong_size_are_named(folder):
    path = folder / "sprites/pool/english.png"
    Image.new("RGB", (21, 21)).save(path, transparency=(0, 0, 0))
    assert refusal(lambda: pens("pool/english")).endswith("so save it as RGBA or indexed")
    Image.new("RGB", (42, 42)).save(path)
    assert refusal(lambda: pens("pool/english")).endswith(".png: it must be 21x21, not 42x42")


def test_a_dot_of_any_colour_changes_that_pixel_alone_to_the_nearest_pen(folder):
    path, before = folder / "sprites/pool/table.png", bytearray(pens("pool/table"))
    image = Image.open(path).convert("RGB")
    image.putpixel((100, 100), (255, 0, 0))
    image.save(path)
    before[100 * image.width + 100] = 10  # EE2200
    assert pens("pool/table") == before


def test_a_broken_picture_and_finer_art_of_the_wrong_size_are_named(folder):
    (folder / "sprites/pool/table.png").write_text("not a picture")
    assert refusal(lambda: pens("pool/table")).startswith("sprites/pool/table.png: ")
    Image.new("RGB", (40, 42)).save(folder / "sprites/pool/english.mono.png")
    ball = sprites.load_picture("pool/english")
    (screen := Bitmap(ST_LOW, "pool")).mono = True
    assert "english.mono.png: it must be 42x42" in refusal(lambda: screen.blit(ball))


def test_a_palette_may_have_comments_small_letters_hashes_and_windows_line_ends(folder):
    rows = assets.lines("palettes/tos.pyxpal")
    text = "\ufeff# Mine\r\n\r\n" + "".join(f" #{row.lower()} \r\n" for row in rows)
    (folder / "palettes/mine.pyxpal").write_bytes(text.encode())
    assert [f"{colour.rgb:06X}" for colour in palette.load_palette("mine")] == rows


@pytest.mark.parametrize(
    ("mode", "count", "row", "message"),
    [
        (ST_LOW, 14, "ff8000", ", line 3: the ST cannot show FF8000; its nearest is EE8800"),
        (EGA, 14, "FF7000", ", line 3: the PC cannot show FF7000; its nearest is FF5500"),
        (ST_LOW, 14, "red", ", line 3: a colour is six hex digits such as CC8822, not 'red'"),
        (ST_LOW, 13, "000000", ": this video mode cannot show these 15 colours"),
        (CGA_LOW, 2, "000000", ": this video mode cannot show these 4 colours"),
    ],
)
def test_a_bad_palette_names_its_line_and_what_is_allowed(folder, mode, count, row, message):
    (folder / "palettes/mine.pyxpal").write_text(f"# Mine\n000000\n{row}\n" + "000000\n" * count)
    assert refusal(lambda: Bitmap(mode, "mine")).startswith(f"palettes/mine.pyxpal{message}")


@pytest.mark.parametrize(
    ("chip", "row", "problem"),
    [
        ("speaker", "A: C D H", "Unexpected character 'H'; notes are A to G"),
        ("speaker", "A: O12 C", "exceeds maximum 9"),
        ("speaker", "A: C♯", "notes are A to G"),
        ("speaker", "B: C", "the speaker cannot play this: it has voice A alone"),
        ("speaker", "A: V50 C", "the speaker cannot play this"),
        ("speaker", "A: @3 C", "the speaker cannot play this"),
        ("ym2149", "B: @0 C", "each square (@1) or noise (@3)"),
        ("ym2149", "B: [C D]", "each [repeat] a count"),
        ("ym2149", "B:", "a voice needs notes"),
        ("ym2149", "C D E", "a line is [name], `A: notes`"),
        ("ym2149", "A: $riff", "no earlier line says `$riff = notes`"),
        ("ym2149", "$riff = C H", "Unexpected character 'H'"),
        ("ym2149", "chip sid", "speaker or ym2149 or mechanism"),
    ],
)
def test_a_bad_note_names_its_line_and_what_is_allowed(folder, chip, row, problem):
    text = f"chip {chip}\n\n[tune]\nA: T120 | C D E  F |\n{row}\nA: G\n"
    (folder / "sounds/mine.mml").write_text(text, encoding="utf-8")
    message = refusal(lambda: sound_banks.tune("mine/tune"))
    assert message.startswith("sounds/mine.mml, line 5: ") and problem in message


def test_a_phrase_is_written_out_where_it_is_used(folder):
    text = "Chip YM2149\n$up=c e\n[tune]\n$bar = $up g\nb : [$BAR8]2 | $up\nB:\n"
    (folder / "sounds/mine.mml").write_text(text)
    assert sound_banks.tune("mine/tune").voices == {1: "@1 [C E G8]2 C E"}


@pytest.mark.parametrize(
    ("file", "text", "load", "start"),
    [
        ("sprites/a.txt", b"[a]\n..X\n.z.\n", lambda: sprites.sheet("a"), ", line 3: a pixel"),
        ("sprites/a.txt", b"[b]\nX\n", lambda: sprites.sheet("a")["a"], ": it needs a part"),
        ("sprites/a.txt", b"[a]\nX\n[a]\no", lambda: sprites.sheet("a"), ", line 1: a later part"),
        ("sounds/a.wav", b"not a sound", lambda: sound_banks.compiled("a.wav"), ": it is missing"),
        ("sprites/a.txt", b"\n[a]\n..X\n", lambda: SoftFont("a"), ", line 2: a figure"),
        ("sprites/a.txt", "[a]".encode("utf-16"), lambda: sprites.sheet("a"), ": the file"),
        ("sprites/fonts/a-8x2.hex", b"41:FF\n", lambda: fonts.font("a-8x2"), ", line 1: a line"),
        ("sprites/colours.txt", b"[*]\n0 FFFFFF", lambda: pens("menu/logo"), ", line 2: a line"),
    ],
)
def test_a_mistake_in_text_art_is_named(folder, file, text, load, start):
    (folder / file).write_bytes(text)
    assert refusal(load).startswith(file + start)
