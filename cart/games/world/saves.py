"""The format of a player's NAME.WNG file."""

from collections.abc import Mapping
from dataclasses import asdict

from cart.games.world.atlas import ERAS
from cart.games.world.record import (
    AREAS,
    DISPLAYS,
    KEPT_SCORES,
    SIZES,
    Record,
    Score,
    Settings,
    ranked,
)
from cart.games.world.tutor import TOP_BOX, Card, Memory
from cart.saves import Field, Format

_MOST = 999_999_999
_MOST_CARDS = 400


def _read_settings(settings: Field) -> Settings:
    return Settings(
        countries_only=settings["countries_only"].flag(),
        display=settings["display"].one_of(DISPLAYS),
        area=settings["area"].one_of(AREAS),
        size=settings["size"].number(SIZES[0], SIZES[-1]),
        labels=settings["labels"].flag(),
        saving=settings["saving"].flag(),
        era=settings["era"].one_of(ERAS),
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
        cards[code] = Card(box.number(0, TOP_BOX), turn.number(0, turns), day.day())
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


PLAYER = Format("*.WNG", "world-player", 1, _read, _write)
FORMATS = (PLAYER,)
