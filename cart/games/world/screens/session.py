"""The signed-in player: their set-up, record and deck, and the saving of their file."""

from collections.abc import Callable
from dataclasses import replace

from cart.games.world.atlas import ERAS, Atlas, Capital, atlas
from cart.games.world.marking import judge
from cart.games.world.names import file_name
from cart.games.world.quiz import Deck, Sitting
from cart.games.world.raster import raster
from cart.games.world.record import Record, Score, Settings
from cart.games.world.rounds import by_fame
from cart.games.world.saves import PLAYER
from cart.games.world.screens.typeface import typeface
from cart.games.world.tutor import Memory
from cart.ui.console import Console


def load_tables() -> None:
    """Now, so that reading them holds up no frame of play."""
    raster()
    by_fame()
    for era in ERAS:
        judge(atlas(era).capitals[0], "Abu Dabi, Emirats")  # a slip reads all that marking needs
    for face in ("capitals", "mixed"):
        typeface(face)


class WorldSession:
    """A player without a file has a record all the same, which lasts until they leave."""

    def __init__(self, console: Console, name: str = "", on_file: Record | None = None) -> None:
        self.console = console
        self.name = name
        self.has_file = on_file is not None
        self.record = on_file or Record(Settings(saving=False))
        self.settings = self.record.settings
        self._decks: dict[tuple[str, str], Deck] = {}

    @property
    def atlas(self) -> Atlas:
        return atlas(self.settings.era)

    @property
    def memory(self) -> Memory:
        return self.record.memories[self.settings.era]

    @property
    def deck(self) -> Deck:
        """It outlasts a sitting, so END and Play again brings no early repeats."""
        key = self.settings.era, self.settings.area
        if key not in self._decks:
            self._decks[key] = Deck(self.settings.asked(self.atlas), self.console.rng)
        return self._decks[key]

    @property
    def is_saving(self) -> bool:
        """Not while a file that cannot be read stands in the way."""
        return self.settings.saving and not self.console.disk.trouble(file_name(self.name))

    def set_up(self, settings: Settings) -> None:
        self.settings = settings
        self._save(lambda record: record)

    def stop_saving(self, kept: Settings) -> None:
        """The file remembers that saving is off, beside the set-up that it is to keep."""
        if self.settings.saving:
            self._write(lambda record: replace(record, settings=replace(kept, saving=False)))
        self.settings = replace(self.settings, saving=False)

    def answered(self, capital: Capital, right: bool, helped: bool, scored: Sitting | None) -> None:
        """Every answer teaches the tutor. Those of a `scored` sitting count in the table too."""
        era, today = self.settings.era, self.console.today

        def change(record: Record) -> Record:
            memory = record.memories[era].after(capital.code, right, today, helped)
            record = record.with_memory(era, memory)
            if scored is None:
                return record
            number = record.number_of(era, scored.saved)
            scored.saved = Score(number, scored.correct, scored.attempts, today)
            return record.with_score(era, scored.saved)

        self._save(change)

    def _save(self, change: Callable[[Record], Record]) -> None:
        if self.settings.saving:
            self._write(lambda record: replace(change(record), settings=self.settings))
        else:
            self.record = change(self.record)

    def _write(self, change: Callable[[Record], Record]) -> None:
        """The change is made to the file as it is now, which another window may have added to."""
        self.record = self.console.disk.update(
            PLAYER, lambda on_file: change(on_file or self.record), file_name(self.name)
        )
