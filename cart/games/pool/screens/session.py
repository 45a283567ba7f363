"""The game, options and records that outlast a scene, and the loading and saving of them."""

from dataclasses import replace

from cart.games.pool import saves
from cart.games.pool.opponent.search import Plan
from cart.games.pool.physics.cue import English, Stroke, strike
from cart.games.pool.physics.fixed import Point
from cart.games.pool.physics.shot import Shot
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.games.pool.rules.position import Position, Setup
from cart.games.pool.rules.rivals import RIVALS, Rival
from cart.games.pool.screens.aim import NextShot
from cart.games.pool.screens.announcer import Announcer
from cart.games.pool.screens.drawing.window import Backdrop, preload_art
from cart.games.pool.screens.saved_games import SavedGames
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.ui.console import Console


class PoolSession:
    """The saved state changes only through these methods, and each saves what it changed.

    Scenes use `announcer`, `next_shot`, `by_mouse`, `has_shot` and `hurried_at` directly, as those
    are never saved. Quick play and the day's layout have subclasses, which save elsewhere.
    """

    def __init__(self, console: Console) -> None:
        self.console = console
        self.screen = Bitmap(ST_LOW, "pool")
        self.screen.mono = console.mono
        preload_art(self.screen)
        self.backdrop = Backdrop(self.screen.width, self.screen.height)
        self.announcer = Announcer(console, lambda: self.options, lambda: self.game.position.balls)
        self.by_mouse = False  # whether the mouse moved the cursor last
        self.has_shot = False  # after the first shot, nobody needs to be told how
        self.hurried_at: int | None = None  # the clock when a finger last hurried the play
        self.next_shot = NextShot()
        self.options = console.disk.load(saves.OPTIONS) or saves.PoolOptions()
        self.guide = self.options.guide
        self.records = console.disk.load(saves.RECORDS) or {}
        self.games = SavedGames(console.disk)
        self.game = Game(Setup(size=0, names=("",)), Position({}))
        self.is_new_record = False
        self._autoplay_since: int | None = None  # the count of strokes when autoplay began

    @property
    def is_racked(self) -> bool:
        """Until the balls are racked, `game` holds only the table of the names and the lag."""
        return self.game.setup.size > 0

    @property
    def autoplay(self) -> bool:
        return self._autoplay_since is not None

    @property
    def is_stalemate(self) -> bool:
        return self._autoplay_since is not None and self.game.is_stalemate(self._autoplay_since)

    @property
    def rival(self) -> Rival | None:
        return RIVALS.get(self.game.setup.level or 0)

    @property
    def goal(self) -> tuple[str, ...]:
        """The lines that are shown before the first stroke."""
        return ()

    @property
    def rack_counts(self) -> bool:
        """Whether the rack can still earn something that help would forfeit."""
        setup = self.game.setup
        return setup.is_solo and not (setup.refereed or setup.par or self.game.helped)

    def switch(self, option: str) -> None:
        """Turn "voices", "sounds" or "guide" on or off. Another window's changes are kept."""
        change = {option: not getattr(self.options, option)}
        self.options = replace(self.options, **change)
        self.console.disk.update(saves.OPTIONS, lambda old: replace(old or self.options, **change))

    def switch_guide(self) -> None:
        self.switch("guide")
        self.guide = self.options.guide

    def show_lag(self, lag: Lag) -> None:
        """Set the table for whoever lags next, and save the names and the attempts so far."""
        setup = Setup(size=0, names=lag.names, level=lag.level)
        self._play(Game(setup, Position(lag.balls, turn=len(lag.attempts) % 2)))
        if lag.names[0]:
            self.games.save_lag(lag, has_moved=False)

    def record_lag(self, lag: Lag, stroke: Stroke) -> None:
        """The attempt is saved before it is shown, so leaving cannot take it back."""
        lag.record(strike(self.game.position.balls, stroke).finish())
        self.games.save_lag(lag, has_moved=True)

    def begin(self, game: Game, instead_of: Game | None = None) -> None:
        """Play a new or resumed game, or the rack that follows another."""
        self.games.admit(game, instead_of)
        self._play(game)
        self._save()

    def next_rack(self) -> None:
        self.begin(self.game.next_rack(self.console.rng), instead_of=self.game)

    def rerack(self) -> None:
        self.begin(self.game.reracked(self.console.rng), instead_of=self.game)

    def set_qball(self, place: Point) -> None:
        self.game.set_qball(place)
        self._save()

    def take_qball(self) -> None:
        self.game.take_qball()
        self.next_shot = NextShot(self.next_shot.english)
        self.announcer.withdraw_hint()
        self._save()

    def respot(self, numbers: tuple[int, ...]) -> None:
        self.game.respot(numbers)
        self.next_shot.hint = None
        self.announcer.withdraw_hint()
        self._save()
        self.announcer.sound("place")

    def set_score(self, player: int, score: int) -> None:
        self.game.set_score(player, score)
        self._save()
        self.announcer.sound("press")

    def set_english(self, english: English) -> None:
        self.next_shot.english = english
        self.announcer.sound("press")

    def take_hint(self, plan: Plan) -> None:
        self.game.helped = True
        if plan.place:
            self.game.set_qball(plan.place)
        self.next_shot = NextShot.of(plan.stroke, self.game.position.balls)
        self.next_shot.hint = self.next_shot.aim
        self._save()

    def take_over(self, index: int) -> None:
        before, stroke = self.game.history[index]
        self.game.take_over(index)
        self.next_shot, self.is_new_record = NextShot.of(stroke, before.balls), False
        self._save()

    def start_autoplay(self) -> None:
        self._autoplay_since, self.game.helped = self.game.position.strokes, True
        self._save()

    def stop_autoplay(self) -> None:
        self._autoplay_since = None

    def strike(self, stroke: Stroke) -> None:
        """The stroke is saved before the balls roll, so leaving cannot take it back."""
        self.game.struck, self.next_shot = stroke, NextShot()
        self._save()

    def finish_shot(self, stroke: Stroke, shot: Shot) -> None:
        self.game.play(stroke, shot)
        if self.game.position.ending:
            self.stop_autoplay()
            self._enter_result()
        self._save()

    def _play(self, game: Game) -> None:
        self.game, self.next_shot, self.is_new_record = game, NextShot(), False
        self.stop_autoplay()

    def _save(self) -> None:
        if self.is_racked:
            self.games.save(self.game)

    def _enter_result(self) -> None:
        if not self.rack_counts:
            return
        size, strokes = self.game.setup.size, self.game.position.strokes

        def entered(old: dict[int, saves.RackRecord] | None) -> dict[int, saves.RackRecord]:
            records = old or {}
            self.is_new_record = size not in records or strokes < records[size].strokes
            if self.is_new_record:
                records[size] = saves.RackRecord(strokes, self.console.today)
            return records

        self.records = self.console.disk.update(saves.RECORDS, entered)
