"""The twelve rivals, one for each of the computer's levels."""

from typing import NamedTuple


class Rival(NamedTuple):
    name: str  # in up to eight letters, as a player's is
    looks: str  # the portrait in words
    remark: str  # on how the rival plays, in up to 27 characters


RIVALS = {
    1: Rival("PIP", "a chick", "is new to the game"),
    2: Rival("ROOKIE", "a rabbit", "hits and hopes"),
    3: Rival("HOPS", "a frog", "is lucky now and then"),
    4: Rival("SQUEAK", "a mouse", "takes the easy ones"),
    5: Rival("BRUNO", "a bear", "is more awake than he looks"),
    6: Rival("BUTCH", "a bulldog", "shoots hard and straight"),
    7: Rival("WADDLES", "a penguin", "has read up on position"),
    8: Rival("BANDIT", "a raccoon", "steals racks"),
    9: Rival("PROF", "an owl", "thinks ahead"),
    10: Rival("DUCHESS", "a cat", "leaves you no easy shot"),
    11: Rival("SLY", "a fox", "knows every kind of spin"),
    12: Rival("HUSTLER", "a shark", "seldom misses"),
}
