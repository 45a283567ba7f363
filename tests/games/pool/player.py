from cart.games.pool import saves
from cart.games.pool.physics.fixed import fix
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import InHand, Position, Setup
from cart.games.pool.rules.rack import NUMBERS
from cart.games.pool.screens import layout
from cart.games.pool.screens.rolling import Rolling
from cart.storage.drives import Drive
from cart.storage.savefile import encode
from tests.games.pool import watch
from tests.rig import Rig

SAVE = "POOL.SAV"
# The qball and a ball in line with the bottom left pocket, in metres.
BEHIND, IN_LINE = (0.5, 0.5), (0.3, 0.3)
ONE_LEFT = {QBALL: BEHIND, 2: IN_LINE}
TWO_LEFT = {**ONE_LEFT, 3: (1.7, 0.8)}


def laid(size, places, **rest):
    """A position in mid-rack, from places in metres. The other balls are pocketed."""
    balls = {n: (fix(x), fix(y)) for n, (x, y) in places.items()}
    pocketed = tuple(n for n in NUMBERS[size] if n not in balls)
    return Position(balls, **{"pocketed": pocketed, "hand": InHand.NOWHERE, "strokes": 4, **rest})


class Player(Rig):
    def __init__(self, seed=1, **options):
        super().__init__("pool", seed=seed, **options)

    @classmethod
    def at_the_break(cls, size=9):
        return cls().keys(f"c 1 {size} enter")

    @classmethod
    def facing(cls, places, names=("",), refereed=False, level=None, size=6, **rest):
        """Resume a saved game that stands like this."""
        game = Game(Setup(size, names, refereed, level), laid(size, places, **rest))
        return cls(drive=Drive({SAVE: encode(saves.GAME, game)})).keys("c r")

    def feed(self, frames):
        for events in frames:
            super().feed([events])
            watch.check(self.console)
        return self

    @property
    def session(self):
        return next(scene.session for scene in self.console.scenes if hasattr(scene, "session"))

    @property
    def position(self):
        return self.session.game.position

    def keys(self, chords):
        return self.do(*(f"key {chord}" for chord in chords.split()))

    def point(self, at):
        return self.do(f"move {2 * at[0]} {2 * at[1]}")

    def soft(self, label):
        """Press a soft key."""
        return self.keys({key.label: key.chord for key in self.cartridge.offer().keys}[label])

    @property
    def words(self):
        """What the page's panel says."""
        heading, text, *_ = self.top.describe()
        return f"{heading}\n{text}"

    def sees(self, words):
        return words.upper() in " ".join(self.text.upper().split())

    def wait_for(self, scene):
        return self.until(lambda: isinstance(self.top, scene))

    def settle(self):
        """Fast-forward the shot that is about to be struck."""
        rolling = self.wait_for(Rolling).top
        self.keys("f").until(lambda: self.top is not rolling)
        return self.do("wait 45") if self.console.touch else self

    def shoot(self, power, at=None):
        """Mark the speed on the bar, aim, and play the shot to its end."""
        bar = layout.SPEED_BAR
        self.click(bar.centre._replace(x=bar.x + power - 1))
        if at:
            self.point(at)
        return self.keys("enter").settle()
