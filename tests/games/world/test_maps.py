"""The maps. Painting all 2,570 in full takes half a minute, so `tools.world.measure` does that.

Here each of them is painted around its target and has its names arranged, and each capital is
painted in full at one size.
"""

from dataclasses import replace
from itertools import combinations

import pytest

from cart.games.world import labels, relief
from cart.games.world.atlas import ERAS, YEAR_1989, atlas
from cart.games.world.labels import Box
from cart.games.world.screens.chart import Chart, Subject, paints
from cart.games.world.screens.looks import CGA_LOOK, EGA_LOOK, TARGET_SHADE
from cart.games.world.screens.typeface import typeface
from cart.games.world.spelling import plain
from cart.games.world.view import SPANS, View
from cart.machine.palette import CLEAR
from tests.games.world.player import capital

LOOKS = pytest.mark.parametrize("look", [CGA_LOOK, EGA_LOOK], ids=["CGA", "EGA"])


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


def view_of(target, size, look):
    return View(target.lat, target.lon, SPANS[size], look.layout.map.w, look.layout.map.h)


def chart_of(target, size, look, labelled=True, secret=True, world=None):
    view = view_of(target, size, look)
    return Chart(
        look, Subject(world or atlas(), target, view, target.is_us_state, labelled, secret)
    )


def names_on(chart):
    finish(chart.arranging())
    return [label.text for label in chart.labels]


def assert_tidy(chart, look):
    """No name covers another, the target or a tag, or leaves the map, and none is the answer."""
    target, view = chart.subject.target, chart.subject.view
    marker = Box.around(*chart.target_at, look.layout.marker)
    tags = [Box(box.x, box.y, box.right, box.bottom) for box, _ in chart.tags()]
    boxes = sorted([marker, *tags, *(label.box for label in chart.labels)])
    for at, box in enumerate(boxes, 1):
        assert min(box) >= 0 and box.right <= view.width and box.bottom <= view.height
        for other in boxes[at:]:
            if other.left >= box.right:
                break
            assert not box.overlaps(other), target.name
    if chart.subject.secret:
        assert not any(target.city in label.text for label in chart.labels), target.name
    under = {spot.capital.code for spot in chart.spots if marker.overlaps(Box.around(*spot[1:], 0))}
    assert under - {label.spot.capital.code for label in chart.labels} == {target.code}


@LOOKS
def test_every_capital_at_every_size_has_its_own_land_under_the_marker(look):
    side = 2 * look.layout.marker + 1
    for target in atlas().capitals:
        shaded = paints(atlas(), target.is_us_state, {target.code: TARGET_SHADE})
        for size in SPANS:
            whole = view_of(target, size, look)
            middle = replace(whole, span=side / whole.scale, width=side, height=side)
            pixels = finish(relief.survey(middle, shaded))
            assert any(pixel & relief.SHADE for pixel in pixels), (target.name, size)


@LOOKS
def test_whatever_lies_under_the_marker_is_named_even_with_labels_off(look):
    for target in atlas().capitals:
        for size in SPANS:
            chart = chart_of(target, size, look, labelled=False)
            assert all(name.startswith("near ") for name in names_on(chart))
            assert_tidy(chart, look)


def test_every_capital_is_painted_in_full():
    for at, target in enumerate(atlas().capitals):
        look = EGA_LOOK if at % 4 == 0 else CGA_LOOK
        chart = chart_of(target, at % 5 + 1, look, secret=at % 3 > 0)
        canvas = finish(chart.drawing(mono=at % 7 == 0))
        assert chart.target_at == (canvas.width // 2, canvas.height // 2)
        assert CLEAR not in canvas.pixels.tobytes()
        assert (target.name in canvas.labels.values()) != chart.subject.secret
        assert_tidy(chart, look)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("VA", "near Rome"),
        ("IT", "near Vatican City"),
        ("CD", "near Brazzaville"),
        ("CG", "near Kinshasa"),
        ("IL", "near Palestine"),
    ],
)
def test_twin_capitals_are_told_apart(code, name):
    assert names_on(chart_of(capital(code), 5, CGA_LOOK, labelled=False)) == [name]


def test_a_name_that_holds_the_answer_gives_way_to_its_country():
    olympia = capital("US-WA")
    assert labels.gives_away("Washington, D.C.", olympia)
    assert not any("Washington" in name for name in names_on(chart_of(olympia, 1, EGA_LOOK)))


def test_a_name_stands_to_the_right_of_its_circle_where_there_is_room():
    chart = chart_of(capital("CH"), 5, EGA_LOOK)
    assert sorted(names_on(chart)) == ["Ljubljana", "Paris", "Vaduz"]
    assert all(label.box.left == label.spot.x + 4 for label in chart.labels)


@pytest.mark.parametrize("code", ["AT", "CH", "SK", "LC", "HT"])
def test_the_cgas_names_keep_apart_and_hide_no_circle(code):
    chart = chart_of(capital(code), 3, CGA_LOOK)
    assert len(names_on(chart)) > 10
    boxes = [label.box for label in chart.labels]
    assert not any(one.grown(4, 2).overlaps(other) for one, other in combinations(boxes, 2))
    assert not any(box.overlaps(Box.around(x, y, 0)) for box in boxes for _, x, y in chart.spots)


def test_1989_shows_the_capitals_of_1989():
    chart = chart_of(capital("PL", YEAR_1989), 3, EGA_LOOK, world=atlas(YEAR_1989))
    names = set(names_on(chart))
    assert names > {"Bonn", "East Berlin", "Moscow"} and names.isdisjoint({"Kyiv", "Minsk"})


@LOOKS
@pytest.mark.parametrize(("size", "span"), [(1, 80), (2, 40), (3, 20), (4, 10), (5, 5)])
def test_a_size_spans_its_degrees_with_true_shapes_at_the_centre(look, size, span):
    view = replace(view_of(capital("NO"), size, look), lat=60)
    assert view.lat_at(0) - view.lat_at(view.height) == pytest.approx(span)
    assert view.scale_along(60) == pytest.approx(view.scale / 2, rel=0.001)


def test_the_date_line_leaves_no_seam():
    chukotka = finish(relief.survey(View(67, 180, 1, 40, 20), paints(atlas(), False, {})))
    assert len({pixel & ~relief.ODD for pixel in chukotka}) == 1
    assert chukotka[0] & relief.TINT != relief.WATER
    assert "Nuku'alofa" in names_on(chart_of(capital("FJ"), 3, EGA_LOOK))


@pytest.mark.parametrize(("lat", "beyond", "pole"), [(80, 0, 12), (-80, 39, 28)])
def test_there_is_nothing_beyond_a_pole(lat, beyond, pole):
    pixels = finish(relief.survey(View(lat, 0, 40, 20, 40), paints(atlas(), False, {})))
    assert {pixel & relief.TINT for pixel in pixels[beyond * 20 :][:20]} == {relief.SPACE}
    assert relief.SPACE not in {pixel & relief.TINT for pixel in pixels[pole * 20 :][:20]}


@pytest.mark.parametrize("era", ERAS)
def test_every_name_and_note_has_its_letters_and_fits_its_line(era):
    small, mixed = typeface("capitals"), typeface("mixed")
    for one in atlas(era).capitals:
        assert set(plain(one.name)) <= set(mixed.glyphs)
        assert set(plain(one.name + one.note).upper()) <= set(small.glyphs)
        assert mixed.width_of(one.name) <= 296 and small.width_of(one.note) <= 316
        assert len(one.note) <= 77
