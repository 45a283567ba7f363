"""The signed-in player: their set-up, record and deck, and the saving of their file."""

from collections.abc import Callable
from dataclasses import replace

from cart.games.world.atlas import ERAS, Atlas, Capital, atlas, fame
from cart.games.world.marking import judge
from cart.games.world.names import file_name
from cart.games.world.quiz import Deck, Sitting
from cart.games.world.raster import raster
from cart.games.world.record import PlayerSettings, Record, Score
from cart.games.world.rounds import by_fame
from cart.games.world.saves import PLAYER, merged
from cart.games.world.screens.typeface import typeface
from cart.games.world.tutor import Memory
from cart.ui.console import Console


def load_tables() -> None:
    """Read the game's data before play begins, so that no frame of play waits for it."""
    raster()
    by_fame()
    fame("FR")
    for era in ERAS:
        judge(atlas(era).capitals[0], "Abu Dabi, Emirats")  # marking a slip loads every table
    for face in ("capitals", "mixed"):
        typeface(face)


class WorldSession:
    """Each save changes the file as it is now, so two windows keep each other's changes.

    While saving is off, or without a file, the record grows in memory only.
    """

    def __init__(self, console: Console, name: str = "", on_file: Record | None = None) -> None:
        self.console = console
        self.name = name
        self.has_file = on_file is not None
        self.record = on_file or Record(PlayerSettings(saving=False))
        self.settings = self.record.settings
        self._on_file = self.record  # as this window last read or wrote it
        self._decks: dict[tuple[str, str], Deck] = {}

    @property
    def atlas(self) -> Atlas:
        return atlas(self.settings.era)

    @property
    def memory(self) -> Memory:
        return self.record.memories[self.settings.era]

    @property
    def deck(self) -> Deck:
        """The deck outlasts a sitting, so END and Play again brings no early repeats."""
        key = self.settings.era, self.settings.area
        if key not in self._decks:
            self._decks[key] = Deck(self.settings.asked(self.atlas), self.console.rng)
        return self._decks[key]

    @property
    def is_saving(self) -> bool:
        """Whether saving is on, and all that was saved has reached the drive."""
        disk, file = self.console.disk, file_name(self.name)
        return self.settings.saving and disk.is_written(file) and not disk.trouble(file)

    @property
    def saving_fault(self) -> str:
        """What to tell a player who wants saving and does not get it."""
        if self.is_saving or not self.settings.saving:
            return ""
        if self.console.disk.protected:
            return "The disk is write-protected: nothing is saved."
        return "Your file cannot be written: nothing is saved."

    def reload(self) -> None:
        """Take up the sittings and answers that another window has saved."""
        if self.settings.saving and (found := self.console.disk.load(PLAYER, file_name(self.name))):
            self.record = self._on_file = found

    def take_up_settings(self) -> None:
        """Follow another window's set-up. Call it between activities, never during one."""
        self.reload()
        if self.settings.saving and self.settings != self.record.settings:
            self.settings = self.record.settings
            self.console.notify("Another window has changed the set-up. This is the newer one.")

    def set_up(self, settings: PlayerSettings) -> None:
        """When saving comes back on, all that was chosen and scored meanwhile is saved."""
        before = self.settings if self.settings.saving else self._on_file.settings
        self.settings = settings
        if settings.saving:
            self._write_settings(before, settings)

    def stop_saving(self, kept: PlayerSettings) -> None:
        """The file goes back to the set-up that is `kept`, and remembers that saving is off."""
        if self.settings.saving:
            self._write_settings(self.settings, replace(kept, saving=False))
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

        if self.settings.saving:
            self._write(change)
        else:
            self.record = change(self.record)

    def _write_settings(self, before: PlayerSettings, after: PlayerSettings) -> None:
        self._write(lambda it: replace(it, settings=it.settings.with_changes(before, after)))

    def _write(self, change: Callable[[Record], Record]) -> None:
        def changed(found: Record | None) -> Record:
            if found and self.record is not self._on_file:  # It grew while saving was off.
                found = merged(self.record, found, self._on_file)
            return change(found or self.record)

        file = file_name(self.name)
        self.record = self._on_file = self.console.disk.update(PLAYER, changed, file)
