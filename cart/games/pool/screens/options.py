"""The screens before play: sound, players, the computer's level and the number of balls."""

from collections.abc import Sequence

from cart.games.pool.game import Game
from cart.games.pool.rack import NUMBERS, rack
from cart.games.pool.referee import GAMES
from cart.games.pool.screens import balls, layout, pens
from cart.games.pool.screens.boards import Plate, board, button, label, plate, small_text
from cart.games.pool.screens.choosing import Choice, Choosing
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.voices import Voice
from cart.machine.geometry import Point, Rect
from cart.machine.sprites import picture
from cart.rng import Rng
from cart.ui.events import Button

_NUMBER_WORDS = {6: "Six", 7: "Seven", 9: "Nine"}


def _cards(count: int) -> list[Rect]:
    return layout.across_board(count, layout.CARDS_ROW, layout.CARD_HEIGHT)


def _feet(count: int) -> list[Rect]:
    return layout.across_board(count, layout.FOOT_ROW, layout.FOOT_HEIGHT)


class _OptionScreen(Choosing):
    heading = ""
    escape = "menu"

    @property
    def plates(self) -> Sequence[Plate]:
        return Plate(layout.BOARD_HELP, "f1", "help"), Plate(layout.BOARD_MENU, "esc", self.escape)

    def draw(self) -> None:
        screen = self.screen
        screen.blit(picture("pool/title"), opaque=True)
        board(screen, layout.BOARD)
        x = layout.BOARD.centre.x
        screen.text(x, layout.HEADING_ROW, self.heading, pens.YELLOW, align="centre")
        for sign in self.plates:
            plate(screen, *sign)
        self.draw_choices()

    def draw_choice(self, at: int, choice: Choice) -> None:
        if choice.area.h == layout.CARD_HEIGHT:
            button(self.screen, choice.area, (), chosen=at == self.chosen)
            self.draw_card(at, choice, pens.BLACK if at == self.chosen else pens.WHITE)
        else:
            super().draw_choice(at, choice)

    def draw_card(self, at: int, choice: Choice, ink: int) -> None:
        """A ball that bears the key, over a title and a remark."""
        screen, keys = self.screen, picture("pool/keys")
        x, y, size = choice.area.centre.x, choice.area.y + 2, keys.height
        screen.blit(keys, x - size // 2, y, Rect(at * size, 0, size, size))
        screen.text(x - 4, y + 7, choice.key.upper(), pens.BLACK)
        title, remark = choice.lines
        screen.text(x, y + size + 2, title, ink, align="centre")
        small_text(screen, x + 1, y + size + 12, remark, ink, "centre")

    def write_foot(self, text: str) -> None:
        label(self.screen, _feet(1)[0], [text], pens.GREY)


class SoundScreen(_OptionScreen):
    heading = "Sound options"
    chosen = 2

    def choices(self) -> Sequence[Choice]:
        options, areas = self.hall.options, _cards(3)
        voices, sounds = ("on" if on else "off" for on in (options.voices, options.sounds))
        return (
            Choice("v", "Voices", areas[0], (f"Voices {voices}", "spoken prompts")),
            Choice("s", "Sounds", areas[1], (f"Sounds {sounds}", "clicks, tunes")),
            Choice("c", "Continue", areas[2], ("Continue", "or right click")),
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

    def click(self, button: Button, at: Point) -> None:
        if button == "right":
            self.choose("c")
        else:
            super().click(button, at)


class PlayersScreen(_OptionScreen):
    heading = Voice.PLAYERS.value

    def __init__(self, hall: Hall, unfinished: Game | None) -> None:
        super().__init__(hall)
        cards, feet = _cards(2), _feet(2 if unfinished else 1)
        self._choices = [
            Choice("1", "One", cards[0], ("One player", "in the fewest strokes")),
            Choice("2", "Two", cards[1], ("Two players", "by rules of your own")),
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
    escape = "back"
    closes_on_escape = True

    def choices(self) -> Sequence[Choice]:
        areas = _cards(3)
        return (
            Choice("1", "Novice", areas[0], ("Novice", "hits and hopes")),
            Choice("2", "Regular", areas[1], ("Regular", "thinks ahead")),
            Choice("3", "Hustler", areas[2], ("Hustler", "seldom misses")),
        )

    def draw(self) -> None:
        super().draw()
        self.write_foot("You will lag for the break")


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
        if self._is_forced:
            self.write_foot("The referee keeps turns and scores")

    def draw_card(self, at: int, choice: Choice, ink: int) -> None:
        area, size = choice.area, int(choice.key)
        self._draw_rack(size, area)
        words = Rect(area.x + 41, area.y + 18, area.w - 42, area.h - 20)
        self.screen.text(words.x + 3, area.y + 7, choice.key, ink)
        small_text(self.screen, words.x + 16, area.y + 9, "balls", ink)
        label(self.screen, words, (*GAMES[size].split("-"), "rules"), ink)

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
