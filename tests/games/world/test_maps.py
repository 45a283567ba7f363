"""The maps. Painting all 2,570 in full takes half a minute, so `tools.world.measure` does that.

Here each of them is painted around its target, and every third capital is painted in full at one
size. With FLOPPY89_LONG=1, every capital is.
"""

from dataclasses import replace
from itertools import combinations

import pytest

from cart.core.geometry import Point
from cart.games.world import terrain
from cart.games.world.atlas import ERAS, YEAR_1989, atlas
from cart.games.world.projection import SPANS, MapView
from cart.games.world.screens import labels
from cart.games.world.screens.globe import Globe
from cart.games.world.screens.map_picture import MapPicture, Subject, paints
from cart.games.world.screens.map_styles import CGA_STYLE, EGA_STYLE, TARGET_SHADE
from cart.games.world.screens.markers import marker
from cart.games.world.screens.typeface import typeface
from cart.games.world.spelling import plain
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, CLEAR, WHITE
from cart.machine.photo import PHOTO_WIDTH, Camera
from tests.games.world.player import asked, capital, settled
from tests.length import LONG
from tests.rig import Rig

STYLES = pytest.mark.parametrize("style", [CGA_STYLE, EGA_STYLE], ids=["CGA", "EGA"])


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


def view_of(target, size, style):
    return MapView(
        target.lat,
        target.lon,
        SPANS[size],
        style.layout.map.w,
        style.layout.map.h,
        style.mode.pixel_aspect,
    )


def picture_of(target, size, style, labelled=True, secret=True, world=None):
    view = view_of(target, size, style)
    return MapPicture(
        style, Subject(world or atlas(), target, view, target.is_us_state, labelled, secret)
    )


def names_on(picture):
    finish(picture.arranging())
    return [label.text for label in picture.labels]


def assert_tidy(picture, style):
    """No name covers another, the target or a tag, or leaves the map, and none is the answer."""
    target, view = picture.subject.target, picture.subject.view
    marker = labels.around(*picture.target_at, style.radii(style.layout.marker))
    tags = [box for box, _ in picture.tags()]
    boxes = sorted([marker, *tags, *(label.box for label in picture.labels)])
    for at, box in enumerate(boxes, 1):
        assert min(box) >= 0 and box.right <= view.width and box.bottom <= view.height
        for other in boxes[at:]:
            if other.x >= box.right:
                break
            assert not box.overlaps(other), target.name
    if picture.subject.secret:
        assert not any(target.city in label.text for label in picture.labels), target.name
    assert not any(picture.is_on_target(label.box) for label in picture.labels)


@STYLES
def test_every_capital_at_every_size_has_its_own_land_inside_the_marker(style):
    side = 2 * int(style.layout.marker) - 7
    for target in atlas().capitals:
        shaded = paints(atlas(), target.is_us_state, {target.code: TARGET_SHADE})
        for size in SPANS:
            whole = view_of(target, size, style)
            middle = replace(whole, span=side / whole.scale, width=side, height=side)
            pixels = finish(terrain.render(middle, shaded))
            assert any(pixel & terrain.SHADE for pixel in pixels), (target.name, size)


@STYLES
def test_with_labels_off_no_capital_is_named_on_the_map(style):
    for at, target in enumerate(atlas().capitals):
        assert names_on(picture_of(target, at % 5 + 1, style, labelled=False)) == []


def test_capitals_are_painted_in_full():
    for at, target in list(enumerate(atlas().capitals))[:: 1 if LONG else 3]:
        style = EGA_STYLE if at % 4 == 0 else CGA_STYLE
        picture = picture_of(target, at % 5 + 1, style, secret=at % 9 > 2)
        canvas = finish(picture.drawing(mono=at % 7 == 0))
        assert picture.target_at == (canvas.width // 2, canvas.height // 2)
        assert CLEAR not in canvas.pixels.tobytes()
        assert (target.name in canvas.labels.values()) != picture.subject.secret
        assert_tidy(picture, style)


@STYLES
@pytest.mark.parametrize("code", ["PS", "LB", "SZ"])
def test_the_marker_leaves_a_small_land_in_sight(style, code):
    rig = settled(asked(code, display=style.mode.name[:3]))
    rig.until(lambda: rig.console.clock % 32 == 2)  # The dot is lit.
    map_ = rig.top.map
    bare = finish(map_.picture.drawing(mono=False)).pixels.tobytes()
    shown = rig.top.screen.pixels.tobytes()[map_.area.y * map_.area.w :]
    land = [at for at, is_land in enumerate(map_.picture._target_land) if is_land]
    assert sum(bare[at] == shown[at] for at in land) > 0.6 * len(land)


def extent_on_a_photo(rig, canvas):
    """The width and height of all that is drawn on a canvas, as the monitor shows it."""
    screen = rig.top.screen
    screen.clear(0)
    screen.blit(canvas, 20, 20, swap=dict.fromkeys([*range(16), BLACK], WHITE))
    rig.cartridge.display.show(screen, "color", 0, None)
    green = Camera().take(rig.cartridge.display, "sharp")[1::3]
    lit = green.translate(bytes(level > 128 for level in range(256)))
    rows = [lit[at : at + PHOTO_WIDTH] for at in range(0, len(lit), PHOTO_WIDTH)]
    rows = [row for row in rows if 1 in row]
    return max(row.rindex(1) for row in rows) - min(row.index(1) for row in rows) + 1, len(rows)


def test_the_globe_is_round_on_a_photo():
    width, height = extent_on_a_photo(Rig("world"), Globe().turned(0, mono=False))
    assert width > 500 and width == pytest.approx(height, rel=0.01)


@STYLES
def test_the_marker_is_round_on_a_photo(style):
    rig = asked("FR", display=style.mode.name[:3])
    width, height = extent_on_a_photo(rig, marker(style, mono=False, blinked=False))
    assert width > 80 and width == pytest.approx(height, rel=0.04)


@STYLES
def test_colorado_has_its_true_shape_on_a_photo(style):
    """It is 7 degrees by 4, which at its southern border is 621 by 445 kilometres."""
    rig = settled(asked("US-CO", display=style.mode.name[:3]))
    land = rig.top.map.picture._target_land.translate(bytes([CLEAR, WHITE]).ljust(256))
    width, height = extent_on_a_photo(rig, Canvas.of(style.mode.width, land))
    assert width / height == pytest.approx(621 / 445, rel=0.04)


def test_a_name_that_holds_the_answer_gives_way_to_its_country():
    olympia = capital("US-WA")
    assert labels.gives_away("Washington, D.C.", olympia)
    assert not any("Washington" in name for name in names_on(picture_of(olympia, 1, EGA_STYLE)))


def test_a_name_stands_to_the_right_of_its_circle_where_there_is_room():
    picture = picture_of(capital("CH"), 5, EGA_STYLE)
    assert sorted(names_on(picture)) == ["Paris", "Vaduz"]
    assert all(label.box.x == label.spot.x + 4 for label in picture.labels)


@pytest.mark.parametrize("code", ["AT", "CH", "SK", "LC", "HT"])
def test_the_cgas_names_keep_apart_and_hide_no_circle(code):
    picture = picture_of(capital(code), 3, CGA_STYLE)
    assert len(names_on(picture)) > 10
    boxes = [label.box for label in picture.labels]
    assert not any(labels.grown(one, 4, 2).overlaps(other) for one, other in combinations(boxes, 2))
    assert not any(box.holds(Point(x, y)) for box in boxes for _, x, y in picture.spots)


def test_1989_shows_the_capitals_of_1989():
    picture = picture_of(capital("PL", YEAR_1989), 3, EGA_STYLE, world=atlas(YEAR_1989))
    names = set(names_on(picture))
    assert names > {"Bonn", "East Berlin", "Moscow"} and names.isdisjoint({"Kyiv", "Minsk"})


@STYLES
@pytest.mark.parametrize(("size", "span"), [(1, 80), (2, 40), (3, 20), (4, 10), (5, 5)])
def test_a_size_spans_its_degrees_with_true_shapes_at_the_centre(style, size, span):
    view = replace(view_of(capital("NO"), size, style), lat=60)
    assert view.lat_at(0) - view.lat_at(view.height) == pytest.approx(span)
    assert view.scale_along(60) == pytest.approx(view.scale * view.aspect / 2, rel=0.001)


def test_the_date_line_leaves_no_seam():
    chukotka = finish(terrain.render(MapView(67, 180, 1, 40, 20), paints(atlas(), False, {})))
    assert len({pixel & ~terrain.ODD for pixel in chukotka}) == 1
    assert chukotka[0] & terrain.TINT != terrain.WATER
    assert "Nuku'alofa" in names_on(picture_of(capital("FJ"), 3, EGA_STYLE))


@pytest.mark.parametrize(("lat", "beyond", "pole"), [(80, 0, 12), (-80, 39, 28)])
def test_there_is_nothing_beyond_a_pole(lat, beyond, pole):
    pixels = finish(terrain.render(MapView(lat, 0, 40, 20, 40), paints(atlas(), False, {})))
    assert {pixel & terrain.TINT for pixel in pixels[beyond * 20 :][:20]} == {terrain.SPACE}
    assert terrain.SPACE not in {pixel & terrain.TINT for pixel in pixels[pole * 20 :][:20]}


@pytest.mark.parametrize("era", ERAS)
def test_every_name_and_note_has_its_letters_and_fits_its_line(era):
    small, mixed = typeface("capitals"), typeface("mixed")
    assert set('!"()') <= set(mixed.glyphs), "a long retry or verdict falls back on these"
    for one in atlas(era).capitals:
        assert set(plain(one.name)) <= set(mixed.glyphs)
        assert set(plain(one.name + one.note).upper()) <= set(small.glyphs)
        assert mixed.width_of(one.name) <= 296 and small.width_of(one.note) <= 316
        assert len(one.note) <= 77
