"""Pool's files: options, records, the game in progress, a new one beside it, and quick play."""

from dataclasses import asdict, dataclass
from datetime import date
from typing import NamedTuple

from cart.games.pool.game_json import MOST_STROKES, read_game, read_lag, write_game, write_lag
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.games.pool.rules.rack import NUMBERS
from cart.storage.formats import Field, Format, Members

_MOST_MEMBERS = 20


@dataclass(frozen=True)
class Options:
    voices: bool = True
    sounds: bool = True
    guide: bool = False


class Record(NamedTuple):
    strokes: int
    day: date


class QuickPlay(NamedTuple):
    """The last rack, finished or not, holds the computer's level and the racks won."""

    game: Game | None = None
    guide: bool = True


def _read_options(file: Field) -> Options:
    return Options(file["voices"].flag(), file["sounds"].flag(), file["guide"].flag())


def _read_records(file: Field) -> dict[int, Record]:
    sizes = file["fewest"].members(len(NUMBERS))
    file["fewest"].require(set(sizes) <= set(map(str, NUMBERS)), "about 6, 7 or 9 balls")
    entries = {int(size): entry for size, entry in sizes.items()}
    return {
        size: Record(entry["strokes"].number(1, MOST_STROKES), entry["day"].day())
        for size, entry in entries.items()
    }


def _write_records(records: dict[int, Record]) -> dict[str, object]:
    fewest = {
        str(size): {"strokes": strokes, "day": day.isoformat()}
        for size, (strokes, day) in sorted(records.items())
    }
    return {"fewest": fewest}


def _merge_records(
    ours: dict[int, Record], theirs: dict[int, Record], _base: dict[int, Record] | None
) -> dict[int, Record]:
    """The fewest strokes for each rack, and of equal ones the earlier."""
    return ours | {size: min(record, ours.get(size, record)) for size, record in theirs.items()}


def _read_game(file: Field) -> Game | None:
    # A missing member reads as null, and a damaged file must not pass for an empty one.
    file.require("game" in file.members(_MOST_MEMBERS), "about a game")
    return read_game(file["game"])


def _write_game(game: Game | None) -> dict[str, object]:
    """Of a finished game, only two players' names and scores are worth coming back to."""
    is_spent = game is not None and game.position.ending is not None and game.setup.is_solo
    return {"game": None if is_spent else write_game(game)}


def _game_to_2(file: Members) -> Members:
    return file | {"game": file["game"] and file["game"] | {"ending": None, "winner": None}}


def _read_new(file: Field) -> Game | Lag | None:
    file.require("lag" in file.members(_MOST_MEMBERS), "about a new game")
    return _read_game(file) or read_lag(file["lag"])


def _write_new(new: Game | Lag | None) -> dict[str, object]:
    game, lag = (None, new) if isinstance(new, Lag) else (new, None)
    return {"game": write_game(game), "lag": write_lag(lag)}


def _read_quick(file: Field) -> QuickPlay:
    game = _read_game(file)
    file["game"].require(game is None or game.setup.level is not None, "against the computer")
    return QuickPlay(game, file["guide"].flag())


def _write_quick(quick: QuickPlay) -> dict[str, object]:
    return {"game": write_game(quick.game), "guide": quick.guide}


def _merge_quick(ours: QuickPlay, theirs: QuickPlay, _base: QuickPlay | None) -> QuickPlay:
    """The one with more racks behind it."""
    return max(
        theirs, ours, key=lambda quick: sum(quick.game.position.scores) if quick.game else -1
    )


OPTIONS = Format("POOL.CFG", "pool options", 1, _read_options, asdict, replaces="options")
RECORDS = Format("POOL.HGH", "pool records", 1, _read_records, _write_records, merge=_merge_records)
GAME: Format[Game | None] = Format(
    "POOL.SAV",
    "pool game",
    2,
    _read_game,
    _write_game,
    upgrades=(_game_to_2,),
    merge=lambda ours, theirs, _: theirs or ours,
    replaces="unfinished game",
)
# A new game waits here until its first stroke, so that it does not displace the one in GAME.
NEW_GAME: Format[Game | Lag | None] = Format(
    "POOL.NEW",
    "pool new game",
    1,
    _read_new,
    _write_new,
    merge=lambda ours, theirs, _: theirs or ours,
    replaces="game not yet begun",
)
QUICK = Format(
    "POOL.QCK",
    "pool quick play",
    1,
    _read_quick,
    _write_quick,
    merge=_merge_quick,
    replaces="quick play, if that has had fewer racks",
)
FORMATS = (OPTIONS, RECORDS, GAME, NEW_GAME, QUICK)
