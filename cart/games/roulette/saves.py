"""ROULETTE.SAV: the bankroll, the bets and the statistics. ROULETTE.HGH: the best runs."""

from dataclasses import asdict

from cart.games.roulette.bets import BETS, NAMED, NUMBERS
from cart.games.roulette.history import (
    MOST_POINTS,
    OPENING_BANKROLL,
    RECENT,
    GraphPoint,
    History,
    points_for,
    stride,
)
from cart.games.roulette.runs import KEPT, Run, RunRecord, banks_broken, best
from cart.games.roulette.table import CHIPS, LIMITS, MOST_STAKE, Outcome, Stacks, Table, total
from cart.storage.formats import Field, Format, Members

MOST_KEY = 2**31 - 1

# A stack is one letter a chip, bottom first: White, Red, Green, Black, Magenta.
_LETTERS = dict(zip(CHIPS, "WRGBM", strict=True))
_CHIPS = {letter: chip for chip, letter in _LETTERS.items()}
_LIMITS = {limits.name: limits for limits in LIMITS}
_TOTALS = ("wagered", "won", "lost", "topped_up", "best_spin", "edge", "steps")
_HUGE = 10**15


def _write_stacks(stacks: Stacks) -> dict[str, str]:
    return {bet.name: "".join(map(_LETTERS.__getitem__, stack)) for bet, stack in stacks.items()}


def _read_stacks(field: Field) -> Stacks:
    stacks = {}
    for name, member in field.members(len(BETS)).items():
        field.require(name in NAMED, "made of known bets")
        letters = member.text(MOST_STAKE)
        member.require(bool(letters) and set(letters) <= _CHIPS.keys(), "a stack of chips")
        stacks[NAMED[name]] = tuple(_CHIPS[letter] for letter in letters)
    field.require(total(stacks) <= MOST_STAKE, "within the table's limit")
    return stacks


def _read_point(field: Field) -> GraphPoint:
    bankroll, expected, topped_up = field.items(3, 3)
    return GraphPoint(bankroll.number(0, _HUGE), expected.number(-_HUGE, _HUGE), topped_up.flag())


def _read_history(file: Field) -> History:
    hits = file["hits"].items(len(NUMBERS), len(NUMBERS))
    history = History(
        hits={number: hit.number(0, _HUGE) for number, hit in zip(NUMBERS, hits, strict=True)},
        recent=[number.one_of(NUMBERS) for number in file["recent"].items(RECENT)],
        points=[_read_point(point) for point in file["graph"].items(MOST_POINTS + 1)],
        **{name: file[name].number(0, _HUGE) for name in _TOTALS},
    )
    bankroll = file["bankroll"]
    bankroll.require(bankroll.number(0, _HUGE) == history.bankroll, "what the totals add up to")
    file["recent"].require(len(history.recent) == min(history.spins, RECENT), "the last spins")
    file["graph"].require(len(history.points) == points_for(history.steps), "as long as the game")
    return history


def _read_run(field: Field, history: History) -> Run:
    peak = field["peak"].number(max(history.bankroll, OPENING_BANKROLL), _HUGE)
    spins = field["spins"].number(0, history.spins)
    return Run(
        peak,
        spins,
        spins_to_peak=field["spins_to_peak"].number(0, spins),
        celebrated=field["celebrated"].number(0, banks_broken(peak)),
        key=field["key"].number(0, MOST_KEY),
    )


def _read(file: Field) -> Table:
    history = _read_history(file)
    table = Table(
        history,
        _read_stacks(file["bets"]),
        _read_stacks(file["last_bets"]),
        _LIMITS[file["limits"].one_of(_LIMITS)],
        _read_run(file["run"], history),
    )
    file["bets"].require(table.stake <= table.bankroll, "within the bankroll")
    allowed = all(sum(stack) <= table.limits.most(bet) for bet, stack in table.stacks.items())
    file["bets"].require(allowed, "within the limits")
    if not (unseen := file["unseen"]).is_null:
        outcome = Outcome(unseen["number"].one_of(NUMBERS), _read_stacks(unseen["bets"]))
        was_settled = (
            table.history.recent[:1] == [outcome.number]
            and outcome.winners == table.stacks
            and outcome.won - outcome.lost + total(outcome.stacks) <= table.bankroll
        )
        unseen.require(was_settled, "the last spin")
        table.unseen = outcome
    return table


def _write(table: Table) -> dict[str, object]:
    history, unseen = table.history, table.unseen
    return {
        "bankroll": table.bankroll,
        "bets": _write_stacks(table.stacks),
        "last_bets": _write_stacks(table.last_bets),
        "limits": table.limits.name,
        "run": asdict(table.run),
        "unseen": unseen and {"number": unseen.number, "bets": _write_stacks(unseen.stacks)},
        **{name: getattr(history, name) for name in _TOTALS},
        "hits": [history.hits[number] for number in NUMBERS],
        "recent": list(history.recent),
        "graph": [[point.bankroll, point.expected, point.topped_up] for point in history.points],
    }


def _to_version_2(file: Members) -> Members:
    """Version 1 had no run, so one is read off the graph, from its last refill on."""
    graph, step, all_spins = file["graph"], stride(file["steps"]), sum(file["hits"])
    start = max((at for at, point in enumerate(graph) if point[2]), default=0)
    bankrolls = [point[0] for point in graph[start:]]
    peak = max(OPENING_BANKROLL, file["bankroll"], *bankrolls)
    spins = min(max(file["steps"] - start * step, 0), all_spins)
    to_peak = min(bankrolls.index(peak) * step, spins) if peak in bankrolls else 0
    run = Run(peak, spins, spins_to_peak=to_peak, celebrated=banks_broken(peak))
    return file | {"run": asdict(run)}


def _read_runs(file: Field) -> tuple[RunRecord, ...]:
    return best(
        RunRecord(
            key=run["key"].number(1, MOST_KEY),
            peak=run["peak"].number(OPENING_BANKROLL + 1, _HUGE),
            spins=run["spins"].number(0, _HUGE),
            day=run["day"].day(),
        )
        for run in file["runs"].items(KEPT)
    )


def _write_runs(records: tuple[RunRecord, ...]) -> dict[str, object]:
    return {"runs": [asdict(record) | {"day": record.day.isoformat()} for record in records]}


GAME = Format(
    "ROULETTE.SAV",
    "roulette",
    version=2,
    read=_read,
    write=_write,
    upgrades=(_to_version_2,),
    replaces="bankroll, bets and statistics",
)
BEST_RUNS = Format(
    "ROULETTE.HGH",
    "roulette-runs",
    version=1,
    read=_read_runs,
    write=_write_runs,
    merge=lambda ours, theirs, base: best([*ours, *theirs]),
)
FORMATS = (GAME, BEST_RUNS)
