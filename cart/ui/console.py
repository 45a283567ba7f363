"""The console: the scene stack, and the hardware that scenes reach through it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from cart.core import events as ev
from cart.core.geometry import Point, Rect
from cart.core.options import Options
from cart.core.rng import Rng
from cart.machine.display import Display
from cart.machine.modes import Machine
from cart.machine.sound import Sound
from cart.machine.text import TextScreen
from cart.storage.disk import Disk
from cart.ui.banner import Banner
from cart.ui.commands import Command, at_point, for_key
from cart.ui.scene import Flow, Scene

if TYPE_CHECKING:
    from cart.ui.program import Program


class Console:
    def __init__(
        self, disk: Disk, sound: Sound, today: date, entropy: int, options: Options | None = None
    ) -> None:
        self.disk = disk
        self.sound = sound
        self.today = today
        self.options = options or Options()  # how the run was started
        self.seed = self.options.seed  # the number that the player chose for this game, if any
        self.rng = Rng(entropy, "play")  # for whatever decides a game
        self._entropy, self._luck = entropy, {entropy: self.rng}  # each stream by its seed
        self.decor = Rng(entropy, "decor")  # for whatever only looks or sounds
        self.clock = 0  # frames since the start
        self.revision = 0  # goes up whenever the top scene's commands may have changed
        self.pointer = Point(ev.WIDTH // 2, ev.HEIGHT // 2)  # in canvas pixels
        self.held: set[ev.Button] = set()  # the buttons that went down on the top scene
        self.pressed_area: Rect | None = None  # of a command that waits for the release
        self.touch = False
        self.motion: str | None = None  # "full" or "reduced", if the player has chosen
        self._system_reduces_motion = False
        self.kiosk = False  # no file or text may come in or go out
        self.picture: str | None = None  # "tube" or "sharp", if the player has chosen
        self.default_picture = "tube"  # what suits the window
        self.thinking = False  # `Work` sets it in a frame of slow work, for the benchmark
        self.pressed: list[ev.Key] = []
        self.scenes: list[Scene[Any]] = []
        self.program: Program | None = None  # of the game that is running
        self.global_commands: Sequence[Command] = ()  # the shell's, for help and the soft keys
        self._depth_under_game = 1
        self._game: tuple[Program, Callable[[], Flow]] | None = None
        self._on_commands: set[ev.Button] = set()  # the held buttons that went down on a command
        self._flows: dict[Scene[Any], Flow] = {}
        self._banner = Banner()
        self._monitor = "color"
        self._mouse_in_use = False
        self._stale = self._may_have_changed = True

    @property
    def top(self) -> Scene[Any]:
        return self.scenes[-1]

    @property
    def in_view(self) -> list[Scene[Any]]:
        """The top screen and the pop-ups over it."""
        bottom = max(at for at, scene in enumerate(self.scenes) if not scene.is_popup)
        return self.scenes[bottom:]

    @property
    def monitor(self) -> str:
        return self._monitor

    @monitor.setter
    def monitor(self, monitor: str) -> None:
        self._monitor = monitor
        self.redraw()

    @property
    def mono(self) -> bool:
        return self.monitor != "color"

    @property
    def reduced_motion(self) -> bool:
        """Whether spins are short, backdrops stand still, and the demo waits to be asked for."""
        return self.motion == "reduced" if self.motion else self._system_reduces_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self.motion = "reduced" if reduced else "full"

    @property
    def backdrop_clock(self) -> int:
        """The clock for decoration. It stands still under reduced motion."""
        return 0 if self.reduced_motion else self.clock

    @property
    def caption(self) -> str:
        """A few words that stand at the foot of every screen."""
        return self._banner.caption

    @caption.setter
    def caption(self, caption: str) -> None:
        if caption != self._banner.caption:
            self._banner.caption = caption
            self.redraw()

    @property
    def notice(self) -> str:
        """What the banner at the top of the screen says now, if anything."""
        return self._banner.notice

    def open(self, scene: Scene[Any]) -> None:
        """Put a scene on top."""
        self._let_go()
        self.scenes.append(scene)
        scene.screen.mono = self.mono
        self.redraw()

    def run(self, flow: Flow, answer: object = None) -> None:
        """Start a flow. Its scenes come on top, one after the other."""
        try:
            scene = flow.send(answer)
        except StopIteration:
            return
        self._flows[scene] = flow
        self.open(scene)

    def close(self, scene: Scene[Any], answer: object = None) -> None:
        """Take a scene off, with any above it, and give its flow the answer."""
        if scene in self.scenes:
            self.unwind(self.scenes.index(scene) + 1)
            self.scenes.pop()
            self._forget_buttons()
            self.redraw()
            if flow := self._flows.pop(scene, None):
                self.run(flow, answer)

    def unwind(self, depth: int) -> None:
        """Drop scenes, and their flows, until `depth` are left."""
        while len(self.scenes) > depth:
            self._forget_buttons()
            self.redraw()
            if flow := self._flows.pop(self.scenes.pop(), None):
                flow.close()

    def use_luck_of(self, game: str) -> None:
        """A seed that came with one game's name decides nothing in any other."""
        seed = self.options.seed
        self.seed = seed if game == self.options.game or seed == self._entropy else None
        source = self._entropy if self.seed is None else self.seed
        self.rng = self._luck.setdefault(source, Rng(source, "play"))

    def start_game(self, program: "Program", begin: Callable[[], Flow]) -> None:
        """Run one of a game's flows over the present scene, which is where it returns to."""
        self._game = program, begin

        def playing() -> Flow:
            self.program, self._depth_under_game = program, len(self.scenes)
            try:
                yield from begin()
            finally:
                self.program = None

        self.sound.stop()
        self.run(playing())

    def leave_game(self) -> None:
        """Go back at once to where the game was started from."""
        self.unwind(self._depth_under_game)

    def restart_with(self, flow: Callable[["Console"], Flow]) -> None:
        """The player has changed over to another of the game's flows, so a restart begins there."""
        assert self.program
        self._game = self.program, lambda: flow(self)

    def restart_game(self) -> None:
        """Start the running game's flow again, so that it loads its saves afresh."""
        assert self._game
        self.leave_game()
        self.start_game(*self._game)

    def notify(self, notice: str, seconds: int = 7) -> None:
        """Show a line or two over whatever is on the screen. Play goes on beneath it."""
        if notice:
            self._banner.post(notice, seconds * ev.FPS)
            self.redraw()

    def clear_notices(self) -> None:
        self._banner = Banner()

    def press(self, chord: str) -> None:
        """Have this key pressed next: for a click on a word that stands for F1 or Esc, say."""
        self.pressed.append(ev.Key.pressed(chord))

    def redraw(self) -> None:
        self._stale = self._may_have_changed = True
        self.revision += 1

    def animate(self) -> None:
        """Like `redraw`, for movement that changes no command."""
        self._stale = True

    def handle(self, event: ev.Event) -> None:
        scene = self.top
        scene.screen.mono = self.mono
        if isinstance(event, ev.Move):
            self.pointer, self._mouse_in_use = Point(event.x, event.y), True
            scene.on_move(scene.screen.from_canvas(self.pointer))
            return
        self.redraw()
        at = scene.screen.from_canvas(self.pointer)
        match event:
            case ev.Key():
                # PC programs hid the mouse while you typed; the ST's arrow stays.
                self._mouse_in_use &= scene.screen.mode.machine is Machine.ST
                self._key(event)
            case ev.Press(button) if button not in self.held | self._on_commands:
                self._press(button, at)
            case ev.Release(button):
                self._release(button, at)
            case ev.Dial(steps):
                scene.on_dial(steps)
            case ev.Slider(percent, released):
                scene.on_slider(percent, released)
            case ev.Wheel(steps):
                scene.on_wheel(steps)
            case ev.Choose(index) if scene.chooser and index < len(scene.chooser.choices):
                scene.obey(scene.chooser.command_for(index))
            case ev.Motion(reduced):
                self._system_reduces_motion = reduced
            case ev.Blur():
                self._let_go()
            case ev.Touch(on):
                self.touch = on
            case ev.Today(day):
                self.today = day

    def tick(self) -> None:
        self.clock += 1
        self.thinking = False
        self.top.tick()
        while self.disk.notices:
            self.notify(self.disk.notices.pop(0))
        if self._banner.tick():
            self.redraw()

    def draw(self) -> None:
        """Bring the top scene's screen up to date."""
        if not self._stale:
            return
        self.revision += self._may_have_changed  # drawing places the text cursor
        self._stale = self._may_have_changed = False
        screen = self.top.screen
        screen.mono = self.mono
        for scene in self.in_view:
            if isinstance(screen, TextScreen):
                screen.cursor = None
            scene.draw()
        self._banner.draw(screen)

    def show(self, display: Display) -> None:
        self.draw()
        screen = self.top.screen
        arrow = self._mouse_in_use and self.top.shows_arrow and not self.touch
        pointer = screen.from_canvas(self.pointer) if arrow else None
        display.show(screen, self.monitor, self.clock, pointer)

    def text(self) -> str:
        """All the text now on the screen."""
        self.draw()
        return "\n".join(self.top.screen.text_lines())

    def _key(self, key: ev.Key) -> None:
        scene = self.top
        command = for_key(scene.all_commands(), key, scene.ignored_modifiers)
        if command and not scene.is_typing(key):
            scene.obey(command)
        else:
            scene.on_key(key)

    def _press(self, button: ev.Button, at: Point) -> None:
        scene = self.top
        command = at_point(scene.all_commands(), at) if button in scene.command_buttons else None
        if command is None:
            self.held.add(button)
            scene.on_press(button, at)
            return
        self._on_commands.add(button)
        if scene.clicks_on_release:
            self.pressed_area = command.area
        else:
            scene.obey(command)

    def _release(self, button: ev.Button, at: Point) -> None:
        scene = self.top
        if button in self.held:
            self.held.remove(button)
            scene.on_release(button, at)
        elif button in self._on_commands:
            self._on_commands.remove(button)
            area, self.pressed_area = self.pressed_area, None
            if area and (command := at_point(scene.all_commands(), at)) and command.area == area:
                scene.obey(command)

    def _forget_buttons(self) -> None:
        self.held.clear()
        self._on_commands.clear()
        self.pressed_area = None

    def _let_go(self) -> None:
        self._forget_buttons()
        if self.scenes:
            self.top.on_blur()
