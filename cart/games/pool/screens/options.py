"""The screens before play: sound, players, the computer's level and the number of balls."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.games.pool.rules.position import Level, Setup
from cart.games.pool.rules.referee import GAMES
from cart.games.pool.rules.rivals import RIVALS
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.drawing import title
from cart.games.pool.screens.drawing.overlays import draw_banner
from cart.games.pool.screens.drawing.widgets import Plate, button, draw_plates
from cart.games.pool.screens.scenes import shell_commands
from cart.games.pool.screens.session import PoolSession
from cart.machine.bitmap import Bitmap
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.scene import Description, Scene

T = TypeVar("T")
Saved = Game | Lag

_NUMBER_WORDS = {6: "Six", 7: "Seven", 9: "Nine"}
_SKILLS = {Level.NOVICE: "Novice", Level.REGULAR: "Regular", Level.HUSTLER: "Expert"}


class Players(Enum):
    ONE = auto()
    TWO = auto()
    COMPUTER = auto()


class _OptionScreen(Scene[T]):
    """A row of cards over a row of small buttons or a footnote."""

    chooser: Chooser[T]
    screen: Bitmap
    prompt_is_low = False
    ignored_modifiers = ("shift",)
    heading = footnote = ""
    draw_card = staticmethod(title.draw_key_card)

    def __init__(self, session: PoolSession) -> None:
        super().__init__(session.console)
        self.session, self.screen, self.announcer = session, session.screen, session.announcer
        self.chooser = Chooser(self.choices(), self.pick, margin=2, hotkeys_choose=False)
        escape = "back" if self.closes_on_escape else "menu"
        self._plates = (
            Plate(layout.BOARD_HELP, "f1", "help"),
            Plate(layout.BOARD_MENU, "esc", escape),
        )

    def choices(self) -> Sequence[Choice[T]]:
        raise NotImplementedError

    def signs(self) -> Sequence[Choice[T]]:
        """Shortcuts into a game, which are drawn over the picture. The arrows skip them."""
        return ()

    def commands(self) -> list[Command]:
        signs = [
            Command(sign.keys, sign.label, partial(self.pick, sign.value), area=area)
            for sign, area in zip(self.signs(), layout.SIGNS, strict=False)
        ]
        return [*signs, *shell_commands(self.console, self._plates)]

    def describe(self) -> Description:
        notes = [sign.text.replace("\n", ": ", 1).replace("\n", " ") for sign in self.signs()]
        paragraphs = map(wording.sentences, filter(None, [*notes, self.footnote]))
        return Description(self.heading, "\n".join(paragraphs))

    def pick(self, value: T) -> None:
        self.announcer.sound("press")
        self.close(value)

    def draw(self) -> None:
        self.chooser.choices = self.choices()
        title.draw_title(self.screen, self.heading, self.footnote)
        draw_plates(self.screen, self._plates, self.console.touch)
        for sign, area in zip(self.signs(), layout.SIGNS, strict=False):
            draw_banner(self.screen, area, self._with_key(sign, "=").split("\n"))
        for at, (choice, area) in enumerate(self.chooser.visible()):
            chosen = choice is self.chooser.chosen
            if area.h == layout.CARD_HEIGHT:
                self.draw_card(self.screen, area, choice, at, chosen)
            else:
                button(self.screen, area, [self._with_key(choice, " = ")], chosen=chosen)

    def _resume_signs(self) -> list[Choice[Any]]:
        ways = (("r", "Resume"), ("o", "Other game"))
        return [
            Choice(game, f"{words}\n{wording.summary(game)}", keys=key, label=words)
            for game, (key, words) in zip(self.session.games.resumable, ways, strict=False)
        ]

    def _with_key(self, choice: Choice[T], equals: str) -> str:
        return choice.text if self.console.touch else f"{choice.keys}{equals}{choice.text}"


class SoundScreen(_OptionScreen[str | Saved]):
    """Closes with "continue", with "quick", or with a game to resume."""

    heading = "Sound options"
    footnote = "After the game by Stuart Milliman"

    def __init__(self, session: PoolSession) -> None:
        super().__init__(session)
        self.chooser.choose("continue")
        self._play_music()

    def choices(self) -> Sequence[Choice[str | Saved]]:
        options, (left, middle, right) = self.session.options, layout.cards(3)
        voices, sounds = ("on" if on else "off" for on in (options.voices, options.sounds))
        how = "to the game" if self.console.touch else "or right click"
        return (
            Choice("voices", f"Voices {voices}: spoken prompts", "v", "Voices", left),
            Choice("sounds", f"Sounds {sounds}: clicks, tunes", "s", "Sounds", middle),
            Choice("continue", f"Continue: {how}", "c", "Continue", right),
        )

    def signs(self) -> Sequence[Choice[str | Saved]]:
        text = "Quick play\nnine-ball with\ntwelve rivals"
        return [Choice("quick", text, keys="f3", label="Quick"), *self._resume_signs()[:1]]

    def pick(self, value: str | Saved) -> None:
        if value == "voices" or value == "sounds":
            self.session.switch(value)
            if value == "sounds":
                self._play_music()
            self.announcer.sound("click")
        else:
            self.console.sound.stop()
            super().pick(value)

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right":
            self.pick("continue")

    def _play_music(self) -> None:
        if self.session.options.sounds:
            self.console.sound.loop("pool/title")
        else:
            self.console.sound.stop()


class PlayersScreen(_OptionScreen[Players | Saved]):
    """Closes with who will play, or with a game to resume."""

    heading = Voice.PLAYERS.value

    def __init__(self, session: PoolSession) -> None:
        # A rack in progress also has a button on the board, and Enter takes that.
        first = next(iter(session.games.resumable), None)
        self._unfinished = first if isinstance(first, Game) and not first.position.ending else None
        super().__init__(session)
        self.chooser.choose(self._unfinished or Players.ONE)
        self.announcer.say(Voice.PLAYERS)

    def choices(self) -> Sequence[Choice[Players | Saved]]:
        cards, feet = layout.cards(2), layout.feet(2 if self._unfinished else 1)
        choices: list[Choice[Players | Saved]] = [
            Choice(Players.ONE, "One player: in the fewest strokes", "1", "One", cards[0]),
            Choice(Players.TWO, "Two players: by rules of your own", "2", "Two", cards[1]),
            Choice(Players.COMPUTER, "Play the computer", "3", "Computer", feet[0]),
        ]
        if self._unfinished:
            choices.append(Choice(self._unfinished, "Resume last game", "r", "Resume", feet[1]))
        return choices

    def signs(self) -> Sequence[Choice[Players | Saved]]:
        return self._resume_signs()


class LevelScreen(_OptionScreen[Level | None]):
    heading = "Who will you play?"
    footnote = "You will lag for the break"
    draw_card = staticmethod(title.draw_rival_card)
    closes_on_escape = True

    def choices(self) -> Sequence[Choice[Level | None]]:
        choices: list[Choice[Level | None]] = []
        for (level, skill), key, area in zip(_SKILLS.items(), "123", layout.cards(3), strict=True):
            text = f"{skill}: {RIVALS[level].name}, who {RIVALS[level].remark}"
            choices.append(Choice(level, text, key, skill, area))
        return choices


class BallsScreen(_OptionScreen[int]):
    """Closes with the number of balls, and sets `refereed`. The computer always has a referee."""

    heading = Voice.BALLS.value
    draw_card = staticmethod(title.draw_rack_card)
    _REFEREE = 0  # the value of the referee's switch, among the rack sizes

    def __init__(self, session: PoolSession, setup: Setup) -> None:
        self._is_solo = setup.is_solo
        self.refereed = self._is_forced = setup.level is not None
        super().__init__(session)
        self.footnote = "The referee keeps turns and scores" if self._is_forced else ""
        self.announcer.say(Voice.BALLS)

    def choices(self) -> Sequence[Choice[int]]:
        choices = [
            Choice(size, f"{size} balls: {self._rules(size)}", str(size), word, area)
            for (size, word), area in zip(_NUMBER_WORDS.items(), layout.cards(3), strict=True)
        ]
        if not self._is_forced:
            switch = f"Referee is {'on' if self.refereed else 'off'}"
            choices.append(Choice(self._REFEREE, switch, "r", "Referee", layout.feet(1)[0]))
        return choices

    def pick(self, value: int) -> None:
        if value == self._REFEREE:
            self.refereed = not self.refereed
            self.announcer.sound("press")
        else:
            super().pick(value)

    def _rules(self, size: int) -> str:
        if self.refereed:
            return f"{GAMES[size].lower()} rules"
        return "pocket in any order" if self._is_solo else "your own rules"
