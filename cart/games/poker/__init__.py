"""Poker Solitaire, after Robert Gellman's PC program of 1989."""

from cart.games.poker.cards import deal
from cart.games.poker.coach.search import advise
from cart.games.poker.scoring import score

__all__ = ["advise", "deal", "score"]
