"""The table in words, for a phone's text panel and for screen readers."""

from cart.games.pool.physics.fixed import Point, distance
from cart.games.pool.physics.guide import Guide
from cart.games.pool.physics.table import CENTRE, LENGTH, RADIUS, nearest_pocket
from cart.games.pool.rules.game import Game
from cart.games.pool.screens import wording
from cart.games.pool.screens.session import PoolSession


def region(place: Point) -> str:
    """The sixth of the table that a ball or a pocket is in, such as "top left"."""
    column = (place[0] > LENGTH // 3) + (place[0] > 2 * LENGTH // 3)
    return f"{'top' if place[1] > CENTRE[1] else 'bottom'} {('left', 'middle', 'right')[column]}"


def aim(guide: Guide, *, with_paths: bool) -> str:
    if guide.ball is None:
        return "The aim is at no ball."
    end = guide.ball_path[-1] if with_paths and guide.ball_path else CENTRE
    pocket = nearest_pocket(*end)
    drops = distance(end, (pocket.x, pocket.y)) < pocket.radius + RADIUS // 4
    return f"The aim is at the {guide.ball}" + f", into the {region(end)} pocket" * drops + "."


def last_shot(game: Game) -> str:
    if not game.history:
        return ""
    before = game.history[-1].before
    down = [number for number in game.position.pocketed if number not in before.pocketed]
    return f"The last shot pocketed {wording.listed(down) if down else 'nothing'}."


def standing(session: PoolSession) -> str:
    """The ball that is on, the scores and the balls that are left."""
    setup, position = session.game.setup, session.game.position
    if not session.is_racked:
        return ""
    on = wording.ball_on(setup, position)
    first, second = wording.captions(session, position)
    # A lone player's second box has a number only when it is the par.
    second = f"{second} {position.scores[1]}" if setup.par or not setup.is_solo else second
    return wording.sentences(
        on and f"Ball on: {on}",
        ", ".join(filter(None, (f"{first} {position.scores[0]}", second))),
        f"On the table: {wording.listed(sorted(position.colours)) or 'nothing'}",
    )
