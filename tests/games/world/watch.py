"""What the monkey checks after every frame, and what it compares across a restart."""

from dataclasses import replace
from itertools import combinations
from weakref import WeakSet

from cart.games.world.names import file_name
from cart.games.world.record import KEPT_SCORES, ranked
from cart.games.world.saves import PLAYER
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.choices import FourChoices
from cart.games.world.screens.labels import gives_away
from cart.games.world.screens.map_screen import MapPrompt
from cart.games.world.screens.play import LONGEST_ANSWER, Question

_checked = WeakSet()


def check(console):
    for scene in console.scenes:
        if isinstance(scene, MapPrompt):
            assert len(scene.line.text) <= LONGEST_ANSWER
            if isinstance(scene.map, CapitalMap) and scene.map.picture:
                _check_map(scene, scene.map.picture)


def _check_map(scene, picture):
    subject, player = picture.subject, scene.map.session
    assert subject.atlas is player.atlas
    if isinstance(scene, Question):
        assert subject.secret and subject.target is scene.capital
    elif isinstance(scene, FourChoices):
        assert (
            subject.secret
            and [choice.value for choice in scene.chooser.choices].count(subject.target) == 1
        )
    if picture not in _checked:
        _checked.add(picture)
        assert not any(a.box.overlaps(b.box) for a, b in combinations(picture.labels, 2))
        assert not any(picture.is_on_target(label.box) for label in picture.labels)
        if subject.secret:
            assert not any(gives_away(label.text, subject.target) for label in picture.labels)
        _check_record(player.record)


def _check_record(record):
    for scores in record.scores.values():
        assert scores == ranked(scores) and len(scores) <= KEPT_SCORES
        assert len({score.sitting for score in scores}) == len(scores)
        assert all(0 <= score.correct <= score.attempts for score in scores)


def earned(console):
    """The signed-in player's record as the screens show it, among the other players' files."""
    session = _session(console)
    if session is None or not session.has_file:
        return None
    shown = replace(session.record, settings=session.settings)
    return kept(console) | {file_name(session.name): _promised(shown)}


def kept(console):
    return {name: _promised(console.disk.load(PLAYER, name)) for name in console.disk.names(PLAYER)}


def moves(console):
    """The answers so far, and the set-up."""
    if (session := _session(console)) is None:
        return None
    rounds = [
        getattr(scene.map, "rights", None) for scene in console.scenes if hasattr(scene, "map")
    ]
    return session.name, session.settings, session.record, rounds


def _session(console):
    return next((scene.session for scene in console.scenes if hasattr(scene, "session")), None)


def _promised(record):
    return record if record.settings.saving else "Save game is OFF"
