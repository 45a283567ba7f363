"""What the monkey checks after every frame."""

from itertools import combinations
from weakref import WeakSet

from cart.games.world.labels import gives_away
from cart.games.world.record import KEPT_SCORES, ranked
from cart.games.world.screens.board import MapBoard, OnBoard
from cart.games.world.screens.lessons import FourChoices
from cart.games.world.screens.play import LONGEST_ANSWER, Question

_checked = WeakSet()


def check(console):
    for scene in console.scenes:
        if isinstance(scene, OnBoard):
            assert len(scene.line.text) <= LONGEST_ANSWER
            if isinstance(scene.board, MapBoard) and scene.board.chart:
                _check_map(scene, scene.board.chart)


def _check_map(scene, chart):
    subject, player = chart.subject, scene.board.player
    assert subject.atlas is player.atlas
    if isinstance(scene, Question):
        assert subject.secret and subject.target is scene.capital
    elif isinstance(scene, FourChoices):
        assert subject.secret and scene.offered.count(subject.target) == 1
    if chart not in _checked:
        _checked.add(chart)
        assert not any(a.box.overlaps(b.box) for a, b in combinations(chart.labels, 2))
        if subject.secret:
            assert not any(gives_away(label.text, subject.target) for label in chart.labels)
        _check_record(player.record)


def _check_record(record):
    for scores in record.scores.values():
        assert scores == ranked(scores) and len(scores) <= KEPT_SCORES
        assert len({score.sitting for score in scores}) == len(scores)
        assert all(0 <= score.correct <= score.attempts for score in scores)
