"""The score files, 1POKER.HGH and 1POKER.AVG, and the list of the game's formats."""

from cart.games.poker.bookmark import BOOKMARK
from cart.games.poker.cards import LAST_DEAL
from cart.games.poker.long_run import MOST_HANDS, FiledScore, LongRun
from cart.games.poker.records import PLACES, Entry, Records, Table, Tables, ranked
from cart.games.poker.scoring import LINES, POINTS
from cart.storage.formats import Field, Format, merged_rows

_MOST_POINTS = len(LINES) * max(POINTS["standard"].values())


def _read_table(table: Field, lowball: bool) -> Table:
    entries = (
        Entry(
            score=entry["score"].number(0, _MOST_POINTS),
            day=entry["date"].day(),
            deal=entry["deal"].number(0, LAST_DEAL),
            hidden=entry["hidden"].flag(),
            lowball=lowball,
        )
        for entry in table.items(PLACES)
    )
    return ranked(tuple(entries))


def _read_records(file: Field) -> Records:
    def tables(both: Field, lowball: bool) -> Tables:
        return Tables(_read_table(both["daily"], lowball), _read_table(both["all_time"], lowball))

    return Records(tables(file["high"], False), tables(file["lowball"], True))


def _write_records(records: Records) -> dict[str, object]:
    def table(entries: Table) -> list[object]:
        return [
            {"score": e.score, "date": e.day.isoformat(), "deal": e.deal, "hidden": e.hidden}
            for e in entries
        ]

    return {
        name: {"daily": table(tables.daily), "all_time": table(tables.all_time)}
        for name, tables in (("high", records.high), ("lowball", records.low))
    }


def _merge_tables(ours: Tables, theirs: Tables) -> Tables:
    """If the two daily tables are of different days, the later day's entries get places first."""
    daily = merged_rows(ours.daily, theirs.daily, None)
    days = sorted({entry.day for entry in daily}, reverse=True)
    by_day = [entry for day in days for entry in ranked(tuple(e for e in daily if e.day == day))]
    all_time = merged_rows(ours.all_time, theirs.all_time, None)
    return Tables(ranked(tuple(by_day[:PLACES])), ranked(tuple(all_time)))


def _merge_records(ours: Records, theirs: Records, _base: Records | None) -> Records:
    return Records(_merge_tables(ours.high, theirs.high), _merge_tables(ours.low, theirs.low))


def _read_long_run(file: Field) -> LongRun:
    return LongRun().adding(
        FiledScore(
            row["date"].day(),
            row["deal"].number(0, LAST_DEAL),
            row["score"].number(0, _MOST_POINTS),
        )
        for row in file["hands"].items(MOST_HANDS)
    )


def _write_long_run(run: LongRun) -> dict[str, object]:
    return {
        "hands": [
            {"score": points, "date": day.isoformat(), "deal": deal}
            for day, deal, points in run.scores
        ]
    }


def _merge_long_runs(ours: LongRun, theirs: LongRun, _base: LongRun | None) -> LongRun:
    return ours.adding(theirs.scores)


LONG_RUN = Format(
    "1POKER.AVG", "poker average", 1, _read_long_run, _write_long_run, merge=_merge_long_runs
)
HIGH_SCORES = Format(
    "1POKER.HGH", "poker high scores", 1, _read_records, _write_records, merge=_merge_records
)
FORMATS = (HIGH_SCORES, LONG_RUN, BOOKMARK)
