"""Shots whose every bit is compared between CPython and Pyodide."""

from cart.core.rng import Rng
from cart.games.pool.opponent.levels import think
from cart.games.pool.physics.cue import strike
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import Level, Setup
from tests.games.pool.layouts import KINDS, awkward
from tools.pool.measure import decided


def lines():
    for kind in KINDS:
        for seed in range(10):
            shot = strike(*awkward(kind, seed)).finish()
            yield repr((kind, seed, shot.now, shot.final, shot.impacts))
    rng = Rng(89)
    game = Game.racked(Setup(9, ("A", "B"), refereed=True), rng)
    for _ in range(3):
        plan = decided(think(game.setup, game.position, Level.HUSTLER, rng))[0]
        if plan.place:
            game.set_qball(plan.place)
        game.play(plan.stroke)
        yield repr(game.position)
