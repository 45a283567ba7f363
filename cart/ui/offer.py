"""The top scene's offer, made from its description, its chooser and its commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cart.core.geometry import Point
from cart.core.offer import Offer, SoftKey
from cart.machine.characters import ROWS
from cart.machine.text import TextScreen
from cart.ui.commands import Command, soft_keys
from cart.ui.console import Console
from cart.ui.scene import Scene
from cart.ui.skins import plain

KIOSK_EXIT = "ctrl+shift+f12"  # for its host, since a kiosk has no Quit
_CLEAR_LINE = "ctrl+backspace"
_PLAY = (SoftKey("Play", "enter"),)

DEMO_OFFER = Offer(
    _PLAY,
    buttons=_PLAY,
    chords=frozenset({"f1", "f2", "f9", "f10", KIOSK_EXIT}),
    heading="Floppy '89",
    text="Four programs of the late 1980s on one disk.\nThis is the demo. {Tap} anywhere to play.",
    depth=1,
    is_demo=True,
)


def offer_of(console: Console) -> Offer:
    scene = console.top
    screen, chooser, said = scene.screen, scene.chooser, scene.describe()
    own = scene.commands()
    commands = [*(chooser.commands() if chooser else ()), *own, *console.global_commands]
    chords = " ".join(command.keys for command in commands).split()
    line, choices = said.line, chooser.choices if chooser else ()
    chosen = chooser and chooser.chosen
    cursor = screen.cursor if isinstance(screen, TextScreen) else None
    return Offer(
        keys=tuple(soft_keys(commands)),
        keyboard=scene.keyboard,
        prompt_is_low=cursor.y >= ROWS // 2 if cursor else scene.prompt_is_low,
        chords=frozenset([*chords, KIOSK_EXIT, *[_CLEAR_LINE] * bool(line or scene.keyboard)]),
        close_up=_close_up_on_canvas(scene),
        dial=scene.dial,
        slider=scene.slider,
        buttons=_buttons(scene, own),
        more=_more(own),
        choices=tuple(_words(choice.text or choice.label) for choice in choices),
        chosen=next((at for at, choice in enumerate(choices) if choice is chosen), None),
        places=tuple((name, *screen.to_canvas(at)) for name, at in said.places),
        heading=_words(said.heading),
        text=said.text,
        line=(line.text[: line.cursor], line.text[line.cursor :]) if line else None,
        notice=console.notice or console.caption,
        scene=id(scene),
        depth=len(console.scenes) - 1,
        machine=screen.mode.machine.name.lower(),
        monitor=console.monitor,
        touch=console.touch,
    )


def with_close_up_moved(offer: Offer, console: Console) -> Offer:
    """For a scene whose commands are the same, but whose close-up may follow something."""
    close_up = _close_up_on_canvas(console.top)
    return offer if close_up == offer.close_up else replace(offer, close_up=close_up)


def _buttons(scene: Scene[object], own: Sequence[Command]) -> tuple[SoftKey, ...]:
    """The page has a More of its own, and its Esc key says what Esc will do."""
    escape = Command("esc", "Close" if scene.closes_on_escape else "Menu")
    keys = soft_keys([*own, escape, *scene.console.global_commands])
    return tuple(key for key in keys if key.label != "More")


def _more(commands: Sequence[Command]) -> tuple[SoftKey, ...]:
    """Commands that share a row of help do one job, so only the first of them is listed."""
    listed = {command.help for command in commands if command.label and command.enabled}
    keys = []
    for command in commands:
        if command.enabled and command.action and command.keys and not command.label:
            is_new = command.help and not command.gesture and command.help not in listed
            if command.menu or is_new:
                keys.append(SoftKey(_words(command.menu or command.help), command.chord))
                listed.add(command.help)
    return tuple(keys)


@lru_cache(maxsize=256)
def _words(text: str) -> str:
    return " ".join(plain(text).split())


def _close_up_on_canvas(scene: Scene[object]) -> tuple[int, int, int, int] | None:
    if (area := scene.close_up()) is None:
        return None
    middle, unit = scene.screen.to_canvas(Point(area.x, area.y)), scene.screen.unit
    return middle.x - unit.x // 2, middle.y - unit.y // 2, area.w * unit.x, area.h * unit.y
