"""The order of the screens, which is the manual's."""

from dataclasses import replace

from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.games.pool.rules.position import Setup
from cart.games.pool.rules.rivals import RIVALS
from cart.games.pool.screens.final import FinalScreen, Next
from cart.games.pool.screens.ladder import LadderResult
from cart.games.pool.screens.names import Naming
from cart.games.pool.screens.options import (
    BallsScreen,
    LevelScreen,
    Players,
    PlayersScreen,
    SoundScreen,
)
from cart.games.pool.screens.quick import QuickSession
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.turns import lag_for_break, play_rack
from cart.ui.console import Console
from cart.ui.scene import Asking, Flow


def run(console: Console) -> Flow:
    session = PoolSession(console)
    session.games.load()
    choice = yield from SoundScreen(session).ask()
    if choice == "quick":
        yield from quick(console)
    else:
        yield from _play_games(session, None if isinstance(choice, str) else choice)


def quick(console: Console) -> Flow:
    console.restart_with(quick)
    if (yield from _play_match(QuickSession(console), LadderResult)) is Next.NEW_GAME:
        console.restart_with(run)
        yield from _play_games(PoolSession(console))


def _play_games(session: PoolSession, resumed: Game | Lag | None = None) -> Flow:
    while True:
        start = resumed or (yield from _ask_players(session))
        session.begin(start if isinstance(start, Game) else (yield from _set_up(session, start)))
        if (yield from _play_match(session, FinalScreen)) is Next.QUIT:
            return
        resumed = None


def _play_match(session: PoolSession, final: type[FinalScreen]) -> Asking[Next]:
    """Play rack after rack, until the player wants something else."""
    while True:
        yield from play_rack(session)
        choice = yield from final(session).ask()
        if choice is Next.SAME_GAME:
            session.next_rack()
        elif choice:
            return choice


def _ask_players(session: PoolSession) -> Asking[Game | Lag | None]:
    """Returns a game to resume, a lag for two players, or None for one player."""
    session.games.load()
    while (players := (yield from PlayersScreen(session).ask())) is Players.COMPUTER:
        if level := (yield from LevelScreen(session).ask()):
            return Lag(names=("", RIVALS[level].name), level=level)
    if isinstance(players, Players):
        return Lag() if players is Players.TWO else None
    return players


def _set_up(session: PoolSession, lag: Lag | None) -> Asking[Game]:
    setup = Setup(size=0, names=("",))
    if lag:
        lag = yield from _with_names(session, lag)
        breaker = yield from lag_for_break(session, lag)
        setup = replace(setup, names=lag.names, level=lag.level, breaker=breaker)
    screen = BallsScreen(session, setup)
    size = yield from screen.ask()
    return Game.racked(replace(setup, size=size, refereed=screen.refereed), session.console.rng)


def _with_names(session: PoolSession, lag: Lag) -> Asking[Lag]:
    while "" in lag.names:
        session.show_lag(lag)
        player, (first, second) = lag.names.index(""), lag.names
        name = yield from Naming(session, player, taken=first or second).ask()
        lag = replace(lag, names=(first, name) if player else (name, second))
    return lag
