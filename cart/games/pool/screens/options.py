"""The screens before play: sound, players, the computer's level and the number of balls."""

from collections.abc import Sequence

from cart.machine.geometry import Point, Rect
from cart.machine.sprites import picture
from cart.rng import Rng
from cart.ui.events import Button

from ..game import Game
from ..rack import NUMBERS, rack
from ..referee import GAMES
from . import balls, layout, pens
from .boards import board, label
from .choosing import Choice, Choosing
from .hall import Hall
from .voices import Voice

_NUMBER_WORDS = {6: "Six", 7: "Seven", 9: "Nine"}


def _cards(count: int) -> list[Rect]:
    return layout.across_board(count, layout.CARDS_ROW, layout.CARD_HEIGHT)


def _feet(count: int) -> list[Rect]:
    return layout.across_board(count, layout.FOOT_ROW, layout.FOOT_HEIGHT)


class _OptionScreen(Choosing):
    heading = ""

    def draw(self) -> None:
        screen = self.screen
        screen.blit(picture("pool/title"), opaque=True)
        board(screen, layout.BOARD)
        x = layout.BOARD.centre.x
        screen.text(x, layout.HEADING_ROW, self.heading, pens.YELLOW, align="centre")
        self.draw_choices()

    def write_foot(self, text: str) -> None:
        label(self.screen, _feet(1)[0], [text], pens.GREY)


class SoundScreen(_OptionScreen):
    heading = "Sound options"
    chosen = 2

    def choices(self) -> Sequence[Choice]:
        options, areas = self.hall.options, _cards(3)
        voices, sounds = ("on" if on else "off" for on in (options.voices, options.sounds))
        return (
            Choice("v", "Voices", areas[0], ("V = voices", "", f"are {voices}")),
            Choice("s", "Sounds", areas[1], ("S = sounds", "", f"are {sounds}")),
            Choice("c", "Continue", areas[2], ("C = continue", "", "or right click")),
        )

    def draw(self) -> None:
        super().draw()
        self.write_foot("After the game by Stuart Milliman")

    def choose(self, key: str) -> None:
        if key == "c":
            super().choose(key)
        else:
            self.hall.switch("voices" if key == "v" else "sounds")
            self.hall.sound("click")

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right":
            self.choose("c")
        else:
            super().on_press(button, at)


class PlayersScreen(_OptionScreen):
    heading = Voice.PLAYERS.value

    def __init__(self, hall: Hall, unfinished: Game | None) -> None:
        super().__init__(hall)
        cards, feet = _cards(2), _feet(2 if unfinished else 1)
        self._choices = [
            Choice("1", "One", cards[0], ("1 = one player", "", "in the fewest strokes")),
            Choice("2", "Two", cards[1], ("2 = two players", "", "by rules of your own")),
            Choice("3", "Computer", feet[0], ("3 = play the computer",)),
        ]
        if unfinished:
            self.chosen = len(self._choices)
            self._choices.append(Choice("r", "Resume", feet[1], ("R = resume last game",)))
        hall.say(Voice.PLAYERS)

    def choices(self) -> Sequence[Choice]:
        return self._choices


class LevelScreen(_OptionScreen):
    """Closes with None on Esc."""

    heading = "Who will you play?"

    def choices(self) -> Sequence[Choice]:
        areas = _cards(3)
        return (
            Choice("1", "Novice", areas[0], ("1 = novice", "", "hits and hopes")),
            Choice("2", "Regular", areas[1], ("2 = regular", "", "thinks ahead")),
            Choice("3", "Hustler", areas[2], ("3 = hustler", "", "never misses")),
        )

    def draw(self) -> None:
        super().draw()
        self.write_foot("Esc goes back")

    def on_escape(self) -> bool:
        self.close()
        return True


class BallsScreen(_OptionScreen):
    """`refereed` holds the player's wish when it closes. The computer insists on a referee."""

    heading = Voice.BALLS.value

    def __init__(self, hall: Hall, against_computer: bool) -> None:
        super().__init__(hall)
        self.refereed = self._is_forced = against_computer
        hall.say(Voice.BALLS)

    def choices(self) -> Sequence[Choice]:
        cards = [
            Choice(str(size), _NUMBER_WORDS[size], area, ())
            for size, area in zip(NUMBERS, _cards(3), strict=True)
        ]
        switch = f"R = referee is {'on' if self.refereed else 'off'}"
        return cards if self._is_forced else [*cards, Choice("r", "Referee", _feet(1)[0], [switch])]

    def draw(self) -> None:
        super().draw()
        for at, (size, area) in enumerate(zip(NUMBERS, _cards(3), strict=True)):
            self._draw_rack(size, area)
            lines = (f"{size} balls", "", *GAMES[size].split("-"), "rules")
            words = Rect(area.x + 41, area.y, area.w - 42, area.h)
            label(self.screen, words, lines, pens.BLACK if at == self.chosen else pens.WHITE)
        if self._is_forced:
            self.write_foot("The referee keeps turns and scores")

    def choose(self, key: str) -> None:
        if key == "r":
            self.refereed = not self.refereed
            self.hall.sound("press")
        else:
            super().choose(key)

    def _draw_rack(self, size: int, card: Rect) -> None:
        cloth = Rect(card.x + 2, card.y + 2, 39, card.h - 4)
        self.screen.fill(cloth, pens.CLOTH)
        places = {n: layout.on_screen(place) for n, place in rack(size, Rng(size)).items()}
        middle = (places[1].x + max(x for x, _ in places.values())) // 2
        for number, (x, y) in places.items():
            x, y = cloth.centre.x + x - middle, cloth.centre.y + y - layout.MIDDLE.y
            self.screen.blit(balls.small(number, size, self.screen.mono), x - 4, y - 4)
