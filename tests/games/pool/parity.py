"""Shots whose every bit is compared between CPython and Pyodide."""

from cart.games.pool.cue import strike
from cart.games.pool.game import Game
from cart.games.pool.opponent import Thought
from cart.games.pool.position import Level, Setup
from cart.rng import Rng
from tests.games.pool.layouts import KINDS, awkward


def lines():
    for kind in KINDS:
        for seed in range(10):
            shot = strike(*awkward(kind, seed)).finish()
            yield repr((kind, seed, shot.now, shot.final, shot.impacts))
    rng = Rng(89)
    game = Game.racked(Setup(9, ("A", "B"), refereed=True), rng)
    for _ in range(3):
        plan = Thought(game.setup, game.position, Level.HUSTLER, rng).finish()
        if plan.place:
            game.set_qball(plan.place)
        game.play(plan.stroke)
        yield repr(game.position)
