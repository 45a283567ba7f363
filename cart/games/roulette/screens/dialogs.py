"""The alerts and screens that the table's commands open."""

from cart.games.roulette.history import OPENING_BANKROLL
from cart.games.roulette.screens.cursor import Cursor
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.screens.spots import spot_at
from cart.games.roulette.screens.statistics import Statistics
from cart.games.roulette.table import LIMITS, RefillHelps, Refused, dollars
from cart.ui.console import Console
from cart.ui.gem import OK, Alert, confirm
from cart.ui.scene import Flow


def refuse(console: Console, refusal: Refused) -> Flow:
    console.sound.play("roulette/refused")
    refill = "Refill" if console.touch else "Refill (Ctrl-R)"
    advice = f" {refill} tops it up." if isinstance(refusal, RefillHelps) else ""
    yield Alert(console, f"{refusal}{advice}", OK, icon="stop")


def value(console: Console, cursor: Cursor) -> Flow:
    spot = cursor.stack_under() or spot_at(cursor.at)
    if spot is None:
        point = "Tap" if console.touch else "Point at"
        yield Alert(console, f"{point} a spot on the table to see what is bet there.", OK)
        return
    bet, amount = spot.bet, sum(cursor.table.stack(spot.bet))
    text = f"{bet.name}\n{dollars(amount)} is on this spot.\nIt pays {bet.pays} to 1"
    yield Alert(console, text + (f": {dollars(amount * bet.pays)}." if amount else "."), OK)


def top_up(console: Console, session: RouletteSession) -> Flow:
    opening = dollars(OPENING_BANKROLL)
    with session.changing() as table:
        amount = table.top_up()
    if amount:
        console.sound.play("roulette/coin")
        yield Alert(console, f"The house adds {dollars(amount)}.\nYour bankroll is {opening}.", OK)
    else:
        yield Alert(console, f"The house only refills a bankroll of under {opening}.", OK)


def limits(console: Console, session: RouletteSession) -> Flow:
    now = session.table.limits
    buttons = {limits.name: limits for limits in LIMITS}
    rows = [("", "Least for", "Most for each"), ("", "a spin", "number covered")]
    rows += [(each.name, dollars(each.least), dollars(each.most_a_number)) for each in LIMITS[1:]]
    lines = (f"{name:6}{least:11}{most}" for name, least, most in rows)
    text = "\n".join((f"Table limits now: {now.name}", *lines))
    answer = yield from Alert(console, text, buttons, icon="question", default=now).ask()
    if answer:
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
    if (yield from confirm(console, question, default=False)):
        with session.changing() as table:
            table.start_again()
        console.sound.play("roulette/coin")
