from datetime import timedelta
from itertools import pairwise

import pytest

from cart.core.rng import Rng
from cart.games.world.atlas import ERAS, atlas, fame
from cart.games.world.distance import kilometres
from cart.games.world.screens.map_styles import CGA_STYLE, EGA_STYLE
from cart.games.world.screens.mastery import VIEWS
from cart.games.world.tutor import COURSES, MOST_SHAKY, Course, Grade, Memory, choices
from tests.games.world.player import answer, at_control, enter, settled, sitting
from tests.rig import TODAY

SOUTH_AMERICA = Course("South America").capitals(atlas())


def lesson(memory, capitals, questions, knows, day=TODAY):
    rng, asked = Rng(1), []
    for _ in range(questions):
        asked.append(memory.next(capitals, day, rng))
        memory = memory.after(asked[-1].code, knows(asked[-1], asked), day)
    return memory, asked


def test_a_miss_comes_back_soon_and_what_is_known_rests():
    _, asked = lesson(Memory(), atlas().nations, 20, lambda one, asked: len(asked) > 1)
    assert [at for at, one in enumerate(asked) if one is asked[0]] == [0, 4, 12]
    assert len(set(asked)) == 18


@pytest.mark.parametrize("era", ERAS)
def test_every_course_introduces_its_best_known_capitals_first(era):
    for part in COURSES:
        capitals = Course(part).capitals(atlas(era))
        _, asked = lesson(Memory(), capitals, 60, lambda *_: True)
        levels = [fame(one.code) for one in dict.fromkeys(asked)]
        assert levels == sorted(fame(one.code) for one in capitals)[: len(levels)]
    assert fame("FR") == fame("US-MA") == 0 and fame("NR") == fame("TV") == 4


def test_a_struggling_player_is_not_swamped_or_asked_twice_running():
    _, asked = lesson(Memory(), atlas().nations, 200, lambda *_: False)
    assert len(set(asked)) <= MOST_SHAKY
    assert all(one is not other for one, other in pairwise(asked))


def test_a_player_who_learns_masters_a_region():
    memory, _ = lesson(Memory(), SOUTH_AMERICA, 60, lambda one, asked: asked.count(one) > 1)
    assert memory.tally(SOUTH_AMERICA) == {Grade.MASTERED: 12}


def test_rests_grow_to_weeks_and_a_miss_starts_again():
    memory, day, rests = Memory().after("FR", True, TODAY), TODAY, []
    for _ in range(4):
        rests.append(next(n for n in range(99) if memory.is_due("FR", day + timedelta(n))))
        day += timedelta(rests[-1])
        memory = memory.after("FR", True, day)
    assert rests == [1, 4, 12, 40]
    assert memory.after("FR", False, day).grade("FR") is Grade.MISSED


@pytest.mark.parametrize("era", ERAS)
def test_four_choices_are_four_different_neighbours(era):
    rng, places = Rng(1), set()
    for part in COURSES:
        capitals = Course(part).capitals(atlas(era))
        for target in capitals:
            offered = choices(target, capitals, rng)
            assert len({one.country for one in offered if one.part == target.part}) == 4
            assert sum(kilometres(one.lat, one.lon, target) < 100 for one in offered) == 1
            places.add(offered.index(target))
    assert places == {0, 1, 2, 3}


def test_the_tutor_starts_from_what_was_missed_in_play():
    rig = enter(at_control(), "1")
    missed = answer(rig, right=False)
    sitting(enter(rig, "END", ""), True, True, True)
    assert "1 missed" in enter(rig, "6").text and "3 learning" in rig.text
    assert enter(rig, "").top.capital is missed


def test_a_four_choice_lesson_by_region_counts_in_no_score_table():
    rig = enter(at_control(display="EGA"), "6").do("key right", "key down")
    assert "Europe" in rig.text and "Four choices" in rig.text
    for right in (True, False):
        scene = settled(enter(rig, "")).top
        picture = scene.map.picture
        target, offered = picture.subject.target, [one.value for one in scene.chooser.choices]
        assert target.part == "Europe"
        assert not {label.text for label in picture.labels} & {one.city for one in offered}
        rig.do(f"key {(offered.index(target) + (not right)) % 4 + 1}")
        assert ("Right!" in rig.text) == right
    saved = rig.saved("ANN.WNG")
    assert saved["scores"]["today"] == [] and len(saved["tutor"]["today"]["cards"]) == 2


@pytest.mark.parametrize("style", [CGA_STYLE, EGA_STYLE], ids=["CGA", "EGA"])
@pytest.mark.parametrize("mono", [False, True])
def test_each_grade_has_its_own_look(style, mono):
    board = enter(at_control(display=style.mode.name[:3]), "6").top.map
    swatches = [board.swatch(grade, 2, mono) for grade in Grade]
    assert len({swatch.pixels.tobytes() for swatch in swatches}) == 4


@pytest.mark.parametrize("display", ["CGA", "EGA"])
@pytest.mark.parametrize("monitor", ["color", "amber"])
def test_a_new_players_maps_have_no_pixel_in_the_colour_of_mastery(display, monitor):
    rig = enter(at_control(display=display, monitor=monitor), "6")
    board = rig.top.map
    mastered = set(board.swatch(Grade.MASTERED, 2, rig.console.mono).pixels)
    for part in COURSES:
        assert mastered.isdisjoint(settled(rig).top.map._canvas.pixels.tobytes()), part
        rig.do("key right")


def test_every_capital_of_a_course_is_on_its_map_and_answers_colour_it():
    rig = settled(enter(at_control(), "6"))
    for part in COURSES:
        view = rig.top.map.fitted(VIEWS[part])
        for one in Course(part).capitals(atlas()):
            x, y = view.place(one.lat, one.lon)
            assert 0 <= x < view.width and 0 <= y < view.height, one.name
    blank = rig.top.screen.pixels.tobytes()[320 * 10 : 320 * 160]
    answer(enter(rig, ""))
    settled(enter(rig, "END", ""))
    assert rig.top.screen.pixels.tobytes()[320 * 10 : 320 * 160] != blank
