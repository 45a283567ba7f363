"""The games that can be resumed: the one in POOL.SAV, and a new one that waits in POOL.NEW."""

from cart.games.pool import saves
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.storage.disk import Disk


class SavedGames:
    """A new game takes the place of a saved one that matters only at its first stroke."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._saved: Game | None = None
        self._new: Game | Lag | None = None

    @property
    def resumable(self) -> list[Game | Lag]:
        """The one likelier to be wanted comes first."""
        saved, new = self._saved, self._new
        if saved and saved.position.ending:
            return [game for game in (new, None if saved.setup.is_solo else saved) if game]
        return [game for game in (saved, new) if game]

    def load(self) -> None:
        """Read them afresh, as an import or another window may have changed them."""
        self._saved, self._new = self._disk.load(saves.GAME), self._disk.load(saves.NEW_GAME)

    def admit(self, game: Game, instead_of: Game | None = None) -> None:
        """Settle which file a game goes to. Another rack goes where the last one was."""
        if instead_of:
            is_new = instead_of is self._new
        else:
            # Two players' game takes the place of their lag. A lone player's waits if it must.
            is_new = game is not self._saved and (not game.setup.is_solo or self._saved_matters)
        if is_new:
            self._new = game

    def save(self, game: Game) -> None:
        new = self._new
        if game is new and self._saved_matters and not game.has_begun:
            self.save_new(game)
            return
        self._saved = game
        self._disk.save(saves.GAME, game)
        # A lone player's untouched rack is not worth offering once another game has moved on.
        if game is new or (game.struck and isinstance(new, Game) and new.setup.is_solo):
            self.save_new(None)

    def save_new(self, new: Game | Lag | None) -> None:
        self._new = new
        if new or self._disk.names(saves.NEW_GAME):
            self._disk.save(saves.NEW_GAME, new)

    @property
    def _saved_matters(self) -> bool:
        if (game := self._saved) is None:
            return False
        return not game.setup.is_solo or (game.has_begun and not game.position.ending)
