"""The sound test: every tune, effect and voice on the disk, in a list for each game."""

from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit
from cart.machine.sound import MACHINE_CHANNELS, SAMPLE_CHANNEL
from cart.machine.sound_banks import CHIPS, catalogue, is_sample, seconds_of, title_of, tune
from cart.shell import backdrop, scopes
from cart.shell.backdrop import BLACK, BLUE, NIGHT, RING, RING_SIZE, SILVER, SLATE, WHITE, YELLOW
from cart.shell.catalogue import GAMES
from cart.shell.plates import SMALL, draw_button
from cart.shell.scopes import Scope
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Scene

LONGEST_TITLE = 18

_TABS, _PANEL = Rect(8, 30, 304, 13), Rect(8, 44, 304, 128)
# A column of twelve, and four more above the scopes. A longer list scrolls through them.
_ROWS = [Rect(11 + 150 * (at // 12), 48 + 10 * (at % 12), 148, 10) for at in range(16)]
_RACK = Rect(162, 47, 147, 122)
_PIANO = Rect(10, 174, 300, 12)
_PLAY, _STOP, _HELP, _BACK = (
    Rect(x, 188, width, 11) for x, width in ((8, 96), (108, 68), (180, 68), (252, 60))
)
_FRAMES_A_SWEEP = 3
_SOURCES = {"speaker": "PC speaker", "ym2149": "YM2149", "mechanism": "Mechanism"}
_LISTS = {"disk": "the cartridge", "voices": "Pool's voice"} | {it.name: it.title for it in GAMES}

Visible = list[tuple[Choice[str], Rect]]


class SoundTest(Scene[None]):
    screen: Bitmap
    chooser: Chooser[str]
    closes_on_escape = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "sound-test")
        self._banks = _banks()
        self._still = Layer(Canvas(ST_LOW.width, ST_LOW.height))
        self._playing: str | None = None
        self._show("disk")
        console.sound.stop()

    def commands(self) -> list[Command]:
        names = list(self._banks)
        before, after = (names[(names.index(self._bank) + by) % len(names)] for by in (-1, 1))
        turn = "Another list of sounds"
        return [
            Command("s", "Stop", self.console.sound.stop, "Stop the sound", area=_STOP),
            Command("left", "◄ List", partial(self._show, before), turn),
            Command("right tab", "List ►", partial(self._show, after), turn),
            Command("enter", area=_PLAY),
            Command("f1", area=_HELP),
            Command("esc", area=_BACK),
            *(Command("", action=partial(self._show, it), area=tab) for it, tab in _tabs(names)),
        ]

    def describe(self) -> Description:
        playing = f"Playing {title_of(self._playing)}." if self._playing else "Choose a sound."
        lines = [self._why_silent() or playing]
        if self.console.touch:
            lines.append("If an iPhone makes no sound, turn its silent switch off.")
        return Description(f"Sound test: {_LISTS.get(self._bank, self._bank)}", "\n".join(lines))

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right":
            self.dismiss()

    def tick(self) -> None:
        backdrop.cycle(self.screen, self.console.backdrop_clock)
        if self._playing and self.console.clock % _FRAMES_A_SWEEP == 0:
            self.console.animate()
            if not self._progress():
                self._playing = None
                self.redraw()

    def draw(self) -> None:
        screen, sound, chooser = self.screen, self.console.sound, self.chooser
        assert chooser.chosen
        visible, chosen = chooser.visible(), chooser.chosen.value
        rack = _scopes(self._playing or chosen, rows_above=max(len(visible) - 12, 0))
        shown = (list(self._banks), self._bank, visible, chosen, chooser.hidden, rack)
        screen.blit(self._still.showing(_draw_page, *shown), opaque=True)
        for scope in rack:
            scopes.draw_trace(screen, scope, sound)
        scopes.draw_pressed_keys(screen, _PIANO, rack, sound)
        if progress := self._progress():
            played, length = progress
            bar = Rect(_PANEL.x, _PANEL.bottom - 2, int(_PANEL.w * played / length), 2)
            screen.fill(bar, YELLOW)
        if notice := self._why_silent():
            x, y = rack[len(rack) // 2].glass.centre
            screen.text(x, y - 2, notice, YELLOW, font=SMALL, align="centre", paper=BLACK)

    def _why_silent(self) -> str:
        if self.console.sound.muted:
            return "Sound is off" if self.console.touch else "Sound is off: F10"
        return "" if self.console.sound.volume else "The volume is at 0"

    def _show(self, bank: str) -> None:
        self._bank = bank
        choices = [Choice(name, title_of(name)) for name in self._banks[bank]]
        steps = {"up": -1, "down": 1}
        self.chooser = Chooser(choices, self._play, rows=_ROWS, steps=steps, hover="nothing")

    def _play(self, name: str) -> None:
        self._playing = name
        self.console.sound.audition(name)

    def _progress(self) -> tuple[float, float] | None:
        """The seconds played and the seconds in all, of the voice that lasts longest."""
        playing = filter(None, map(self.console.sound.playing, MACHINE_CHANNELS))
        voices = ((it.at, seconds_of(it.source)) for it in playing)
        return max(voices, key=lambda progress: progress[1], default=None)


def _banks() -> dict[str, list[str]]:
    banks: dict[str, list[str]] = {name: [] for name in ("disk", *(it.name for it in GAMES))}
    for name in catalogue():
        owner = name.partition("/")[0]
        bank = "voices" if is_sample(name) else owner if owner in banks else "disk"
        banks.setdefault(bank, []).append(name)
    return {bank: names for bank, names in banks.items() if names}


def _tabs(banks: list[str]) -> list[tuple[str, Rect]]:
    spare = (_TABS.w - SMALL.width * len("".join(banks))) // len(banks)
    tabs, left = [], _TABS.x
    for bank in banks:
        tabs.append((bank, _TABS._replace(x=left, w=SMALL.width * len(bank) + spare - 1)))
        left = tabs[-1][1].right + 1
    last, area = tabs[-1]
    return [*tabs[:-1], (last, area._replace(w=_TABS.right - area.x))]


def _scopes(name: str, rows_above: int) -> list[Scope]:
    """One for each voice of the chip that plays the sound, under any rows of the second column."""
    if is_sample(name):
        labels = {SAMPLE_CHANNEL: "8-bit sample"}
    else:
        chip = tune(name).chip
        voices = CHIPS[chip].voices if len(CHIPS[chip].voices) > 1 else [""]
        labels = {at: f"{_SOURCES[chip]} {voice}".strip() for at, voice in enumerate(voices)}
    top = _ROWS[rows_above - 1].bottom + 2 if rows_above else _RACK.y
    height = (_RACK.bottom + 1 - top) // len(labels)
    return [
        Scope(channel, label, _RACK._replace(y=top + height * at, h=height - 1))
        for at, (channel, label) in enumerate(labels.items())
    ]


def _draw_page(
    canvas: Canvas,
    banks: list[str],
    bank: str,
    visible: Visible,
    chosen: str,
    hidden: tuple[int, int],
    rack: list[Scope],
) -> None:
    canvas.clear(BLACK)
    for ring in range(RING_SIZE):
        canvas.fill(Rect(0, 5 + 3 * ring, canvas.width, 3), RING + ring)
    canvas.fill(Rect(108, 5, 104, 18), BLACK)
    canvas.text(160, 10, "SOUND TEST", WHITE, align="centre", shadow=BLUE)
    for name, tab in _tabs(banks):
        canvas.fill(tab, YELLOW if name == bank else BLACK)
        canvas.frame(tab, YELLOW if name == bank else lit(SLATE))
        ink = BLACK if name == bank else SILVER
        canvas.text(tab.centre.x + 1, tab.y + 4, name, ink, font=SMALL, align="centre")
    canvas.fill(_PANEL, NIGHT)
    canvas.frame(_PANEL, lit(BLUE))
    for choice, row in visible:
        canvas.fill(row, WHITE if choice.value == chosen else NIGHT)
        ink = BLACK if choice.value == chosen else WHITE
        canvas.text(row.x + 2, row.y + 1, choice.text[:LONGEST_TITLE], ink)
    for more, row, sign in zip(hidden, (_ROWS[0], _ROWS[-1]), "↑↓", strict=True):
        if more:
            canvas.text(row.right, row.y + 2, sign, YELLOW, font=SMALL, align="right", paper=NIGHT)
    for scope in rack:
        scopes.draw_idle_scope(canvas, scope)
    scopes.draw_piano(canvas, _PIANO)
    buttons = {_PLAY: "{Enter} plays", _STOP: "{S} stops", _HELP: "{F1} help", _BACK: "{Esc} back"}
    for area, text in buttons.items():
        draw_button(canvas, area, text)
