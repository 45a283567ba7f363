"""The session of quick play, which has a file of its own and leaves the saved game alone."""

from dataclasses import replace

from cart.games.pool import saves
from cart.games.pool.rules import quick
from cart.games.pool.screens.session import PoolSession
from cart.ui.console import Console


class QuickSession(PoolSession):
    """Play starts in the unfinished rack, or else in a new one that is saved at its first move."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        last, self.guide, self.beaten = console.disk.load(saves.QUICK) or saves.QuickPlay()
        is_unfinished = last is not None and not last.position.ending
        self._play(last if last and is_unfinished else quick.next_rack(last, console.rng))

    @property
    def goal(self) -> tuple[str, ...]:
        assert self.rival
        rule = "Nine-ball: hit the lowest ball first"
        return f"You play {self.rival.name}", f"who {self.rival.remark}" if self.has_shot else rule

    @property
    def rack_counts(self) -> bool:
        return not self.game.helped

    def switch_guide(self) -> None:
        self.guide = not self.guide
        self._save()

    def next_rack(self) -> None:
        self._play(quick.next_rack(self.game, self.console.rng))

    def _enter_result(self) -> None:
        game = self.game
        self.beaten |= quick.beaten_in(game)
        if game.helped:
            game.position = replace(game.position, scores=game.history[-1].before.scores)

    def _save(self) -> None:
        self.console.disk.save(saves.QUICK, saves.QuickPlay(self.game, self.guide, self.beaten))
