"""The alerts and screens that the table's commands open."""

from cart.games.roulette.history import OPENING_BANKROLL
from cart.games.roulette.saves import BEST_RUNS
from cart.games.roulette.screens.cursor import Cursor
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.screens.spots import spot_at
from cart.games.roulette.screens.statistics import Statistics
from cart.games.roulette.table import LIMITS, RefillHelps, Refused, dollars
from cart.ui.console import Console
from cart.ui.gem import OK, Alert, confirm
from cart.ui.scene import Asking, Flow


def refuse(console: Console, refusal: Refused) -> Flow:
    console.sound.play("roulette/refused")
    advice = " Refill raises it." if isinstance(refusal, RefillHelps) else ""
    yield Alert(console, f"{refusal}{advice}", OK, icon="stop")


def value(console: Console, cursor: Cursor) -> Flow:
    spot = cursor.stack_under() or spot_at(cursor.at)
    if spot is None:
        point = "Tap" if console.touch else "Point at"
        yield Alert(console, f"{point} a spot on the table to see what is bet there.", OK)
        return
    bet, amount = spot.bet, sum(cursor.table.stack(spot.bet))
    text = f"{bet.name}:\n{dollars(amount)} is on this spot.\nIt pays {bet.pays} to 1"
    yield Alert(console, text + (f": {dollars(amount * bet.pays)}." if amount else "."), OK)


def refill(console: Console, session: RouletteSession) -> Flow:
    opening = dollars(OPENING_BANKROLL)
    if session.table.bankroll >= OPENING_BANKROLL:
        yield Alert(console, f"The house only refills a bankroll of under {opening}.", OK)
    elif (yield from _may_end_run(console, session)):
        with session.changing() as table:
            amount = table.refill()
        console.sound.play("roulette/coin")
        yield Alert(console, f"The house adds {dollars(amount)}.\nYour bankroll is {opening}.", OK)


def limits(console: Console, session: RouletteSession) -> Flow:
    now = session.table.limits
    buttons = {limits.name: limits for limits in LIMITS}
    rules = (
        f"{each.name}: {dollars(each.least)} or more a spin, "
        f"up to {dollars(each.most_a_number)} for each number covered."
        for each in LIMITS[1:]
    )
    text = "\n".join((f"Table limits now: {now.name}.", *rules))
    answer = yield from Alert(console, text, buttons, icon="question", default=now).ask()
    if answer and answer != now:
        try:
            with session.changing() as table:
                table.set_limits(answer)
        except Refused as refusal:
            yield from refuse(console, Refused(f"{refusal} Lower that bet first."))


def chart(console: Console, session: RouletteSession) -> Flow:
    if (yield from Statistics(console, session.table).ask()):
        yield from new_game(console, session)


def new_game(console: Console, session: RouletteSession) -> Flow:
    question = "Start a new game? Your bankroll, bets and statistics will be reset."
    is_sure = yield from confirm(console, question, default=False)
    if is_sure and (yield from _may_end_run(console, session)):
        with session.changing() as table:
            table.start_again()
        console.sound.play("roulette/coin")


def _may_end_run(console: Console, session: RouletteSession) -> Asking[bool]:
    if not session.would_lose_record():
        return True
    question = f"{BEST_RUNS.name} cannot be written, so this run's record may be lost. Go on?"
    return (yield from confirm(console, question, default=False))
