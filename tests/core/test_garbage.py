"""Freezing what has been loaded, and giving back what a game has left."""

import gc
import weakref

from cart.core import garbage
from cart.games.roulette.screens import wheel
from tests.rig import Rig


class Game:
    def __init__(self):
        self.cycle = self


def test_a_game_that_was_frozen_is_collected_when_the_next_one_starts():
    left = weakref.ref(game := Game())
    try:
        garbage.set_aside_what_is_loaded()
        del game
        gc.collect()
        assert left() is not None
        garbage.set_aside_what_is_loaded()
        assert left() is None
    finally:
        gc.unfreeze()


def test_starting_another_game_gives_back_the_last_ones_pictures_and_it_still_looks_the_same():
    first = Rig("roulette").do("key s", "wait 20").picture()
    assert wheel._blurred.cache_info().currsize
    Rig("poker")
    assert not wheel._blurred.cache_info().currsize
    assert Rig("roulette").do("key s", "wait 20").picture() == first
