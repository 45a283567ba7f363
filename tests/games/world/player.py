"""Short ways to reach the game's screens in a test."""

from cart.core.geometry import Point
from cart.games.world.atlas import TODAY, atlas
from cart.games.world.record import PlayerSettings, Record
from cart.games.world.saves import PLAYER
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from tests.rig import Rig


def capital(code, era=TODAY):
    return next(one for one in atlas(era).capitals if one.code == code)


def enter(rig, *lines):
    """Type each line and hit Enter."""
    for line in lines:
        rig.do(*[f"type {line}"] * bool(line), "key enter")
    return rig


def at_control(name="ANN", *, drive=None, seed=1, monitor=None, **settings):
    """Signed in under a file with these settings, or under the file that `drive` has."""
    if drive is None:
        drive = Drive()
        Disk(drive).save(PLAYER, Record(PlayerSettings(**settings)), f"{name}.WNG")
    return enter(Rig("world", seed=seed, drive=drive, monitor=monitor), name, "")


def asked(code, **settings):
    """At the question for one capital."""
    rig = at_control(**settings)
    rig.top.session.deck._left = [capital(code)]
    return enter(rig, "1")


def settled(rig):
    """Wait for the map."""
    return rig.until(lambda: not rig.top.map.is_busy).do("wait 12")


def answer(rig, right=True):
    """Answer the question on the screen and stop at the verdict. Returns the capital."""
    target = rig.top.capital
    enter(rig, target.name if right else "Atlantis")
    return target


def sitting(rig, *rights):
    """From the control screen and back to it."""
    enter(rig, "1")
    for right in rights:
        answer(rig, right)
        enter(rig, "")
    return enter(rig, "END", "")


def click_on(rig, words):
    """Click the first place where a text page shows these words."""
    row, line = next(pair for pair in enumerate(rig.text.split("\n")) if words in pair[1])
    return rig.click(Point(line.index(words) + len(words) - 1, row))
