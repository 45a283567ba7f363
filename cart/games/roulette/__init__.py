"""Roulette: the American wheel and its 161 bets."""

from cart.games.roulette.bets import BETS, WHEEL

__all__ = ["BETS", "WHEEL"]
