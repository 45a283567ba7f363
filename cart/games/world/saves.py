"""The format of a player's NAME.WNG file."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import date

from cart.games.world.atlas import ERAS
from cart.games.world.progress import PROGRESS
from cart.games.world.record import (
    AREAS,
    DISPLAYS,
    KEPT_SCORES,
    PALETTES,
    SIZES,
    PlayerSettings,
    Record,
    Score,
    ranked,
)
from cart.games.world.tutor import COURSES, TOP_BOX, WHOLE_WORLD, Course, Flashcard, Memory
from cart.storage.formats import Field, Format, Members, merged_rows

_MOST = 999_999_999
_MOST_CARDS = 400


def _read_settings(settings: Field) -> PlayerSettings:
    return PlayerSettings(
        countries_only=settings["countries_only"].flag(),
        display=settings["display"].one_of(DISPLAYS),
        area=settings["area"].one_of(AREAS),
        size=settings["size"].number(SIZES[0], SIZES[-1]),
        labels=settings["labels"].flag(),
        saving=settings["saving"].flag(),
        era=settings["era"].one_of(ERAS),
        course=Course(
            part=settings["course"]["part"].one_of(COURSES),
            four_choices=settings["course"]["four_choices"].flag(),
        ),
        palette=settings["palette"].one_of(PALETTES),
    )


def _read_score(score: Field, sittings: int) -> Score:
    attempts = score["attempts"].number(1, _MOST)
    correct = score["correct"].number(0, attempts)
    return Score(score["sitting"].number(1, sittings), correct, attempts, score["day"].day())


def _read_memory(memory: Field) -> Memory:
    turns = memory["turns"].number(0, _MOST)
    cards = {}
    for code, card in memory["cards"].members(_MOST_CARDS).items():
        box, turn, day = card.items(3, least=3)
        cards[code] = Flashcard(box.number(0, TOP_BOX), turn.number(0, turns), day.day())
    return Memory(turns, cards)


def _read(file: Field) -> Record:
    sittings = file["sittings"].number(0, _MOST)
    scores = {
        era: ranked(_read_score(row, sittings) for row in file["scores"][era].items(KEPT_SCORES))
        for era in ERAS
    }
    memories = {era: _read_memory(file["tutor"][era]) for era in ERAS}
    return Record(_read_settings(file["settings"]), sittings, scores, memories)


def _write_memory(memory: Memory) -> Mapping[str, object]:
    cards = {code: [c.box, c.turn, c.day.isoformat()] for code, c in memory.cards.items()}
    return {"turns": memory.turns, "cards": cards}


def _write(record: Record) -> Mapping[str, object]:
    return {
        "settings": asdict(record.settings),
        "sittings": record.sittings,
        "scores": {
            era: [{**vars(score), "day": score.day.isoformat()} for score in scores]
            for era, scores in record.scores.items()
        },
        "tutor": {era: _write_memory(memory) for era, memory in record.memories.items()},
    }


def _result(score: Score) -> tuple[int, int, date]:
    """What identifies a sitting in a merge, since each copy has its own sitting numbers."""
    return score.correct, score.attempts, score.day


def _merge_scores(ours: Record, theirs: Record, base: Record | None) -> Record:
    """Our sittings keep their numbers, as one may be in play. Theirs get new ones on a clash."""
    sittings, scores = max(ours.sittings, theirs.sittings), {}
    for era in ERAS:
        mine, others = ours.scores[era], theirs.scores[era]
        shared = map(_result, base.scores[era]) if base else None
        wanted = Counter(merged_rows(map(_result, mine), map(_result, others), shared))
        rows: dict[int, Score] = {}
        for score in (*mine, *others):
            if wanted[_result(score)]:
                wanted[_result(score)] -= 1
                if score.sitting in rows:
                    sittings = min(sittings + 1, _MOST)
                    score = replace(score, sitting=sittings)
                rows[score.sitting] = score
        scores[era] = ranked(rows.values())
    return replace(ours, sittings=sittings, scores=scores)


def _merge_memories(ours: Memory, theirs: Memory, base: Memory | None) -> Memory:
    """For each capital, the more recent answer counts."""

    def recency(card: Flashcard) -> tuple[date, int, int]:
        return card.day, card.turn, card.box

    cards = dict(ours.cards)
    for code, card in theirs.cards.items():
        cards[code] = max(cards.get(code, card), card, key=recency)
    added = ours.turns + theirs.turns - base.turns if base else 0
    return Memory(min(max(ours.turns, theirs.turns, added), _MOST), cards)


def merged(ours: Record, theirs: Record, base: Record | None) -> Record:
    """The sittings and answers of both. Without a `base`, the whole set-up is theirs."""
    memories = {
        era: _merge_memories(
            ours.memories[era], theirs.memories[era], base.memories[era] if base else None
        )
        for era in ERAS
    }
    settings = ours.settings.with_changes((base or ours).settings, theirs.settings)
    return replace(_merge_scores(ours, theirs, base), settings=settings, memories=memories)


def _add_course(file: Members) -> Members:
    course = {"part": WHOLE_WORLD, "four_choices": False}
    return file | {"settings": file["settings"] | {"course": course}}


def _add_palette(file: Members) -> Members:
    return file | {"settings": file["settings"] | {"palette": PALETTES[0]}}


PLAYER = Format(
    "*.WNG",
    "world-player",
    3,
    _read,
    _write,
    upgrades=(_add_course, _add_palette),
    merge=merged,
    replaces="set-up",
)
FORMATS = (PLAYER, PROGRESS)
