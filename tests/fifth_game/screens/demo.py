"""Dice's turn in the demo."""

from cart.ui.demo_player import DemoPlayer, Inputs


def demo(player: DemoPlayer) -> Inputs:
    for _ in range(10):
        yield from player.key("t", then_wait=40)
