"""Quick play: round after round, at the player's level, from a region or from a list."""

from dataclasses import replace

from cart.games.world.atlas import Capital
from cart.games.world.dealing import REGIONS, RoundPlan, from_codes
from cart.games.world.progress import PROGRESS, Progress
from cart.games.world.rounds import LEVELS
from cart.games.world.screens import layout
from cart.games.world.screens.pointing import PointingRound
from cart.games.world.screens.printer import print_worksheet
from cart.games.world.screens.prompt import END
from cart.games.world.screens.review import Sequel, review
from cart.games.world.screens.round import ChoiceRound, Round, guest_session
from cart.ui.chooser import Choice
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import Menu, ask_yes_or_no, message
from cart.ui.scene import Flow

# The region menu's lines other than the regions. A round may be drawn from the first two.
_LEVEL, _LIST, _FILE = "level", "list", "file"
_SEEDS = 1_000_000  # A seed is short enough to write on a blackboard.
_SQUARES_IN_A_ROW = 10


def quick(console: Console) -> Flow:
    return QuickPlay(console).run()


class QuickPlay:
    """It starts with a `dropped` list, or else with what the run's options ask for."""

    _plan: RoundPlan
    _round: Round

    def __init__(self, console: Console, dropped: tuple[Capital, ...] = ()) -> None:
        options = console.options
        self._console = console
        self._session = guest_session(console, "")
        self._listed = dropped or self._linked_list()
        self._length = None if dropped else options.questions
        self._point = options.point
        region = options.region or ("all-nations" if self._length else _LEVEL)
        self._source = _LIST if self._listed else region
        self._level = 0  # of the round in play, if it is drawn from _LEVEL
        self._is_changing = False  # whether a command has ended the round, to start another

    def run(self) -> Flow:
        seed = self._console.seed
        while True:
            self._deal(seed)
            seed, self._is_changing = None, False
            yield from self._round.play(self._remember)
            goes_on = self._is_changing or (
                yield from review(self._session, self._round.sitting, self._sequel())
            )
            if not (goes_on or self._is_changing):
                return

    def _linked_list(self) -> tuple[Capital, ...]:
        try:
            return from_codes(codes) if (codes := self._console.options.capitals) else ()
        except ValueError as fault:
            self._console.notify(f"The link's list was ignored, as {fault}.")
            return ()

    def _deal(self, chosen_seed: int | None) -> None:
        """With a chosen seed the round is the same for everyone, whatever their progress."""
        console, source = self._console, self._source
        seed = console.rng.below(_SEEDS)
        if source == _LEVEL:
            progress = self._progress() if chosen_seed is None else Progress()
            self._level = progress.level
            plan = RoundPlan(seed, listed=progress.next_ten(console.rng))
            name = f"Level {self._level + 1} of {LEVELS}"
        else:
            plan = RoundPlan(seed if chosen_seed is None else chosen_seed, length=self._length)
            if source == _LIST:
                plan, name = replace(plan, listed=self._listed), "Your list"
            else:
                plan, name = replace(plan, region=source), REGIONS[source]
            if (self._length or 0) > (most := len(plan.capitals)):
                console.notify(f"{name} has only {most}, and each is asked once.", seconds=4)
        self._plan, self._session.name = replace(plan, point=self._point), name.upper()
        self._title = {_LEVEL: f"Quick play, {name.lower()}", _LIST: "A list"}.get(source, name)
        kind = PointingRound if self._point else ChoiceRound
        self._round = kind(self._session, self._plan.questions())
        self._round.buttons = self._question_buttons()

    def _progress(self) -> Progress:
        return self._console.disk.load(PROGRESS) or Progress()

    def _remember(self, asked: Capital) -> None:
        def change(saved: Progress | None) -> Progress:
            progress = (saved or Progress()).after_answer(asked.code)
            if self._round.question:
                return progress
            return progress.after_round(self._level, self._round.sitting.correct)

        if self._source == _LEVEL:
            self._console.disk.update(PROGRESS, change)

    def _question_buttons(self) -> list[Command]:
        region, kind, printer = layout.ROUND_BUTTONS
        other, line = (
            ("Multiple choice", "{M}ultiple choice")
            if self._point
            else ("Point on map", "Point on the {m}ap")
        )
        buttons = [
            self._region_command()._replace(area=region),
            Command(
                "m", other, self._change_kind, "Point, or choose from four", menu=line, area=kind
            ),
            self._print_command()._replace(area=printer),
        ]
        return [button for button in buttons if button.enabled]

    def _sequel(self) -> Sequel:
        round, console = self._round, self._console
        news = [round.summary()]
        if self._source == _LEVEL and (level := self._progress().level) != self._level:
            news.append(f"Your next round is at level {level + 1}.")
        can_share = round.question is None and not console.kiosk
        share = Command("s", "Share", self._share, "Share the score", enabled=can_share)
        buttons = [share, self._print_command(), self._region_command()]
        return Sequel(" ".join(filter(None, news)), [it for it in buttons if it.enabled])

    def _region_command(self) -> Command:
        help = "Choose a region or a list"
        return Command("r", "Region", self._choose_region, help, menu="Choose a {r}egion")

    def _print_command(self) -> Command:
        return Command(
            "p",
            "Print",
            lambda: print_worksheet(self._session, self._title, self._round.questions),
            "Print the round as a worksheet",
            enabled=not self._console.kiosk,
            menu="{P}rint a worksheet",
        )

    def _choose_region(self) -> Flow:
        console = self._console
        sources = {_LEVEL: "The world, at your level"} | REGIONS
        if self._listed:
            sources[_LIST] = f"Your list of {len(self._listed)}"
        if not console.kiosk:
            sources[_FILE] = "A list from a file"
        choices = [Choice(source, text) for source, text in sources.items()]
        source = yield from Menu(console, "Start a new round", choices, self._source).ask()
        if source == _FILE:
            console.disk.drive.ask_for_file()
            picks = console.disk.drive.has_file_picker
            how = "Choose a text or CSV file" if picks else "Drop a text or CSV file on this window"
            yield message(
                console, "List", f"{how}, with one country, state or capital on each line."
            )
        elif source:
            self._source = source
            self._start_another()

    def _change_kind(self) -> Flow:
        """A new round starts, because each kind of question gives away the other's answer."""
        answers = "{Y}es, start a new one", "{N}o, play on"
        if not self._round.rights or (
            yield from ask_yes_or_no(self._console, "Leave this round?", *answers)
        ):
            self._point = not self._point
            self._start_another()

    def _start_another(self) -> None:
        self._is_changing = True
        self._console.top.close(END)

    def _share(self) -> Flow:
        rights = self._round.rights
        squares = "".join("🟩" if right else "⬛" for right in rights)
        lines = [
            f"Floppy '89, The WORLD Name Game: {self._title}",
            f"{sum(rights)} of {len(rights)} capitals. {self._round.summary()}".strip(),
            *(
                squares[at : at + _SQUARES_IN_A_ROW]
                for at in range(0, len(rights), _SQUARES_IN_A_ROW)
            ),
        ]
        said = self._console.disk.share("\n".join(lines), self._plan.link())
        yield message(self._console, "Share", said)
