"""Pool's files: options, records, the game in progress, a game not yet begun, and quick play."""

from dataclasses import asdict, dataclass
from datetime import date
from typing import NamedTuple

from cart.games.pool.game_json import MOST_STROKES, read_game, read_lag, write_game, write_lag
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.games.pool.rules.position import LEVELS, Level
from cart.games.pool.rules.quick import beaten_in
from cart.games.pool.rules.rack import NUMBERS
from cart.games.pool.rules.rivals import RIVALS
from cart.storage.formats import Field, Format, Members

_MOST_MEMBERS = 20


@dataclass(frozen=True)
class PoolOptions:
    voices: bool = True
    sounds: bool = True
    guide: bool = False


class RackRecord(NamedTuple):
    strokes: int
    day: date


class NewGame(NamedTuple):
    """A lag or a game before its first stroke. Resume offers it until the saved game moves on."""

    game: Game | Lag | None = None
    is_newest: bool = False


class QuickPlay(NamedTuple):
    """The last rack, finished or not, holds the rival's level and the racks won and lost."""

    game: Game | None = None
    guide: bool = True
    beaten: frozenset[int] = frozenset()  # the levels of those rivals


def _read_options(file: Field) -> PoolOptions:
    return PoolOptions(file["voices"].flag(), file["sounds"].flag(), file["guide"].flag())


def _read_records(file: Field) -> dict[int, RackRecord]:
    sizes = file["fewest"].members(len(NUMBERS))
    file["fewest"].require(set(sizes) <= set(map(str, NUMBERS)), "about 6, 7 or 9 balls")
    entries = {int(size): entry for size, entry in sizes.items()}
    return {
        size: RackRecord(entry["strokes"].number(1, MOST_STROKES), entry["day"].day())
        for size, entry in entries.items()
    }


def _write_records(records: dict[int, RackRecord]) -> dict[str, object]:
    fewest = {
        str(size): {"strokes": strokes, "day": day.isoformat()}
        for size, (strokes, day) in sorted(records.items())
    }
    return {"fewest": fewest}


def _merge_records(
    ours: dict[int, RackRecord], theirs: dict[int, RackRecord], _base: dict[int, RackRecord] | None
) -> dict[int, RackRecord]:
    """The fewest strokes for each rack, and of equal ones the earlier."""
    return ours | {size: min(record, ours.get(size, record)) for size, record in theirs.items()}


def _read_game(file: Field) -> Game | None:
    # A missing member reads as null, and a damaged file must not pass for an empty one.
    file.require("game" in file.members(_MOST_MEMBERS), "about a game")
    return read_game(file["game"])


def worth_keeping(game: Game | None) -> Game | None:
    """Of a finished game, only two players' names and scores are worth coming back to."""
    return None if game and game.position.ending and game.setup.is_solo else game


def _write_game(game: Game | None) -> dict[str, object]:
    return {"game": write_game(worth_keeping(game))}


def _game_to_2(file: Members) -> Members:
    return file | {"game": file["game"] and file["game"] | {"ending": None, "winner": None}}


def _read_new(file: Field) -> NewGame:
    file.require("lag" in file.members(_MOST_MEMBERS), "about a new game")
    return NewGame(_read_game(file) or read_lag(file["lag"]), file["newest"].flag())


def _write_new(new: NewGame) -> dict[str, object]:
    game, lag = (None, new.game) if isinstance(new.game, Lag) else (new.game, None)
    return {"game": write_game(game), "lag": write_lag(lag), "newest": new.is_newest}


def _new_to_2(file: Members) -> Members:
    return file | {"newest": bool(file["game"] or file["lag"])}


def _read_quick(file: Field) -> QuickPlay:
    game = _read_game(file)
    file["game"].require(game is None or game.setup.level is not None, "against the computer")
    beaten = (level.number(LEVELS[0], LEVELS[-1]) for level in file["beaten"].items(len(LEVELS)))
    return QuickPlay(game, file["guide"].flag(), frozenset(beaten))


def _write_quick(quick: QuickPlay) -> dict[str, object]:
    return {"game": write_game(quick.game), "guide": quick.guide, "beaten": sorted(quick.beaten)}


def _quick_to_2(file: Members) -> Members:
    """Only a win raised the level, so every rival from the Novice up to it was beaten."""
    game = _read_game(Field(file))
    if game is None or (level := game.setup.level) is None:
        return file | {"beaten": []}
    names = [game.setup.names[0], RIVALS[level].name]
    beaten = {*range(Level.NOVICE, level), *beaten_in(game)}
    return file | {"game": file["game"] | {"names": names}, "beaten": sorted(beaten)}


def _progress(quick: QuickPlay) -> tuple[int, ...]:
    """Racks won, racks lost, and the strokes of the rack in play."""
    if quick.game is None:
        return ()
    position = quick.game.position
    return *position.scores, 0 if position.ending else 1 + position.strokes


def _merge_quick(ours: QuickPlay, theirs: QuickPlay, _base: QuickPlay | None) -> QuickPlay:
    """The rack and the tally of the copy that has got further, and the rivals beaten in either."""
    return max(theirs, ours, key=_progress)._replace(beaten=ours.beaten | theirs.beaten)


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
NEW_GAME = Format(
    "POOL.NEW",
    "pool new game",
    2,
    _read_new,
    _write_new,
    upgrades=(_new_to_2,),
    merge=lambda ours, theirs, _: theirs if theirs.game else ours,
    replaces="game not yet begun",
)
QUICK = Format(
    "POOL.QCK",
    "pool quick play",
    2,
    _read_quick,
    _write_quick,
    upgrades=(_quick_to_2,),
    merge=_merge_quick,
    replaces="quick-play rack and tally",
    loses=lambda ours, merged: ours.game not in (None, merged.game),
)
FORMATS = (OPTIONS, RECORDS, GAME, NEW_GAME, QUICK)
