"""What the top scene offers to touch and gamepad players."""

from dataclasses import replace

from cart.core.geometry import Point
from cart.core.offer import Offer
from cart.machine.characters import ROWS
from cart.machine.text import TextScreen
from cart.ui.commands import soft_keys
from cart.ui.console import Console
from cart.ui.scene import Scene


def offer_of(console: Console) -> Offer:
    scene = console.top
    commands = [*scene.all_commands(), *console.global_commands]
    cursor = scene.screen.cursor if isinstance(scene.screen, TextScreen) else None
    return Offer(
        keys=tuple(soft_keys(commands)),
        keyboard=scene.keyboard,
        prompt_is_low=cursor.y >= ROWS // 2 if cursor else scene.prompt_is_low,
        chords=frozenset(" ".join(command.keys for command in commands).split()),
        close_up=_close_up_on_canvas(scene),
        dial=scene.dial,
        slider=scene.slider,
    )


def with_close_up_moved(offer: Offer, console: Console) -> Offer:
    """For a scene whose commands are the same, but whose close-up may follow something."""
    close_up = _close_up_on_canvas(console.top)
    return offer if close_up == offer.close_up else replace(offer, close_up=close_up)


def _close_up_on_canvas(scene: Scene[object]) -> tuple[int, int, int, int] | None:
    if (area := scene.close_up()) is None:
        return None
    middle, unit = scene.screen.to_canvas(Point(area.x, area.y)), scene.screen.unit
    return middle.x - unit.x // 2, middle.y - unit.y // 2, area.w * unit.x, area.h * unit.y
