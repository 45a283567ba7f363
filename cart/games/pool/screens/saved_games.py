"""The games that can be resumed: the one in POOL.SAV, and a new one that waits in POOL.NEW."""

from contextlib import suppress

from cart.games.pool import saves
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.storage.disk import Disk
from cart.storage.store import StaleSave


class SavedGames:
    """A new game replaces a saved one that is worth keeping only when its first stroke is made."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._saved: Game | None = None
        self._new = saves.NewGame()
        self._is_copied = False  # whether POOL.NEW still holds the game that has moved to POOL.SAV

    @property
    def resumable(self) -> list[Game | Lag]:
        """The game that was played last comes first, unless it is a lone player's fresh rack."""
        saved, (new, is_newest) = self._saved, self._new
        if saved and saved.position.ending:
            saved, is_newest = saves.worth_keeping(saved), True
        elif _is_untouched(new):
            is_newest = False
        return [game for game in ((new, saved) if is_newest else (saved, new)) if game]

    def load(self) -> None:
        """Read both files again, as an import or another window may have changed them."""
        self._saved = self._disk.load(saves.GAME)
        self._new = self._disk.load(saves.NEW_GAME) or saves.NewGame()
        self._is_copied = self._saved is not None and self._new.game == self._saved
        if self._is_copied:
            self._new = saves.NewGame()

    def admit(self, game: Game, instead_of: Game | None = None) -> None:
        """Decide which file a game goes to. Another rack goes where the last one was."""
        if instead_of:
            is_new = instead_of is self._new.game
        else:
            # A game for two takes the place of its lag. A game for one stays out of POOL.SAV only
            # while that holds a game worth keeping.
            is_new = game is not self._saved and (not game.setup.is_solo or self._saved_matters)
        if is_new and game is not self._new.game:
            self._new, self._is_copied = saves.NewGame(game, is_newest=True), False

    def save(self, game: Game) -> None:
        new = self._new
        if game is new.game and self._saved_matters and not game.has_begun:
            self._disk.save(saves.NEW_GAME, new)
            return
        self._saved = game
        self._disk.save(saves.GAME, game)
        self._is_copied |= game is new.game
        if self._is_copied or (game.struck and _is_untouched(new.game)):
            self._new = saves.NewGame()
        elif game.struck:
            self._new = new._replace(is_newest=False)
        if self._is_copied and not self._disk.is_written(saves.GAME.name):
            # Until POOL.SAV reaches the drive, POOL.NEW may be the only file that has this game.
            self._rewrite_new(saves.NewGame(saves.worth_keeping(game), is_newest=True))
        elif self._is_copied or self._new != new:
            self._is_copied = False
            self._rewrite_new(self._new)

    def save_lag(self, lag: Lag, *, has_moved: bool) -> None:
        """A lag that is merely resumed keeps its place in the order."""
        if has_moved or lag is not self._new.game:
            self._new, self._is_copied = saves.NewGame(lag, is_newest=True), False
            self._disk.save(saves.NEW_GAME, self._new)

    def _rewrite_new(self, new: saves.NewGame) -> None:
        if self._disk.names(saves.NEW_GAME):
            with suppress(StaleSave):  # another window has put a new game of its own there
                self._disk.save(saves.NEW_GAME, new)

    @property
    def _saved_matters(self) -> bool:
        if (game := self._saved) is None:
            return False
        return not game.setup.is_solo or (game.has_begun and not game.position.ending)


def _is_untouched(new: Game | Lag | None) -> bool:
    """Whether it is a lone player's fresh rack, which has not even names or a tally to lose."""
    return isinstance(new, Game) and new.setup.is_solo and not new.has_begun
