"""The session of quick play, which has a file of its own and leaves the saved game alone."""

from cart.games.pool import saves
from cart.games.pool.rules import quick
from cart.games.pool.rules.position import LEVELS
from cart.games.pool.screens.session import PoolSession
from cart.ui.console import Console


class QuickSession(PoolSession):
    """It starts in the unfinished rack, or else in the next."""

    goal = "Nine-ball: hit the lowest ball first"

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        last, self.guide = console.disk.load(saves.QUICK) or saves.QuickPlay()
        is_unfinished = last is not None and not last.position.ending
        self.begin(last if last and is_unfinished else quick.next_rack(last, console.rng))

    @property
    def prospect(self) -> str:
        return f"Next you play level {quick.next_level(self.game)} of {LEVELS[-1]}"

    def switch_guide(self) -> None:
        self.guide = not self.guide
        self._save()

    def next_rack(self) -> None:
        self.begin(quick.next_rack(self.game, self.console.rng))

    def _save(self) -> None:
        self.console.disk.save(saves.QUICK, saves.QuickPlay(self.game, self.guide))
