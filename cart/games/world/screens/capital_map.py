"""The map around one capital, with the marker that blinks on it."""

from math import atan2, cos, hypot, radians, tau

from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.printout import latitude, longitude
from cart.games.world.projection import MapView, wrapped
from cart.games.world.screens.labels import Label, name_for
from cart.games.world.screens.map_picture import MapPicture, Subject
from cart.games.world.screens.map_screen import BLINK, STEPS_A_FRAME, MapScreen
from cart.games.world.screens.markers import marker
from cart.machine.canvas import Canvas
from cart.ui.work import Steps

_HOMING_FRAMES = 12
_PAUSE = 12  # frames for each change of the map, so that a held or hammered key cannot flash it
_CALM = 72  # frames. On a map that comes sooner the ring does not close in, which would flash
_MOST_NAMED = 3  # capitals in one sentence
_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)


def _north_and_east(target: Capital, label: Label) -> tuple[float, float]:
    other = label.spot.capital
    return other.lat - target.lat, wrapped(other.lon - target.lon) * cos(radians(target.lat))


def _distance(target: Capital, label: Label) -> float:
    return hypot(*_north_and_east(target, label))


def _direction(target: Capital, label: Label) -> str:
    north, east = _north_and_east(target, label)
    return _COMPASS[round(atan2(east, north) / tau * len(_COMPASS))]


class CapitalMap(MapScreen):
    picture: MapPicture | None = None  # the one that is on the screen
    _wanted: MapPicture
    _under_way: MapPicture
    _homing = 0  # frames until the marker has closed in
    _is_hurried = False
    _shown_at = -_CALM  # the frame in which the picture last changed
    slides = True  # whether the picture follows a pan at once, while the next one is drawn

    def view_of(self, capital: Capital, span: float) -> MapView:
        return self.fitted(MapView(capital.lat, capital.lon, span))

    @property
    def is_settled(self) -> bool:
        """Whether the map is drawn and the marker has closed in on its target."""
        return not (self.is_busy or self._homing)

    @property
    def offset(self) -> Point:
        if self.picture is None or not self.slides:
            return Point(0, 0)
        shown, wanted = self.picture.subject.view, self._wanted.subject.view
        x, y = shown.place(wanted.lat, wanted.lon)
        return Point(shown.width // 2 - x, shown.height // 2 - y)

    def show(
        self, target: Capital, view: MapView, *, secret: bool, unnamed: tuple[Capital, ...] = ()
    ) -> None:
        settings = self.session.settings
        subject = Subject(
            atlas=self.session.atlas,
            target=target,
            view=view,
            with_states=target.is_us_state or settings.area == "Both",
            labelled=settings.labels,
            secret=secret,
            unnamed=unnamed,
            close_up=self.middle if self.console.touch else None,
        )
        self._wanted = MapPicture(self.style, subject)
        if secret:
            # The last map may have the new target's name on it.
            self.picture = self._canvas = None
        # A drag or a held arrow key must not keep putting off the map that is nearly done.
        if secret or not self.is_busy:
            self.begin()

    def twins_note(self) -> str:
        """A sentence that rules out any other capitals under the marker's dot."""
        if self.picture is None:
            return ""
        target = self.picture.subject.target
        names = [
            name if name == capital.city else f"the capital of {name}"
            for capital, _, _ in self.picture.twins[:_MOST_NAMED]
            if (name := name_for(capital, target))
        ]
        if len(names) > 1:
            return f"Not {', '.join(names[:-1])} or {names[-1]}, which are close by."
        return f"Not {names[0]}, which is close by." if names else ""

    def clues(self) -> str:
        """What the map shows, in words: the position, and the nearest capitals that it names."""
        target = self._wanted.subject.target
        text = f"The marker is at {latitude(target.lat)}, {longitude(target.lon)}."
        if self.picture and self.picture.subject.target is target:
            near = sorted(self.picture.labels, key=lambda label: _distance(target, label))
            named = [f"{it.text} to the {_direction(target, it)}" for it in near[:_MOST_NAMED]]
            text += f" Near it: {', '.join(named)}." * bool(named)
        return text

    def drawing(self, mono: bool) -> Steps[Canvas]:
        self._under_way = self._wanted
        return self._paced(self._wanted, mono)

    def _paced(self, picture: MapPicture, mono: bool) -> Steps[Canvas]:
        canvas = yield from picture.drawing(mono)
        changes = 2 if picture.subject.secret else 1  # A question blanks the map first.
        while self.console.clock < self._shown_at + changes * _PAUSE:
            yield STEPS_A_FRAME
        return canvas

    def finished(self) -> None:
        if self.picture is None or self.picture.subject.target != self._under_way.subject.target:
            self._homing = _HOMING_FRAMES
            self._is_hurried = self.console.clock < self._shown_at + _CALM
            self.console.sound.play("world/target")
        self.picture, self._shown_at = self._under_way, self.console.clock
        if self._wanted is not self.picture:
            self.begin()

    def tick(self) -> None:
        if self._homing or self.console.clock % BLINK == 0:
            self._homing = max(0, self._homing - 1)
            self.console.animate()
        super().tick()

    def draw(self) -> None:
        super().draw()
        if self.picture:
            (x, y), (right, down) = self.picture.target_at, self.offset
            homing = 0 if self.console.reduced_motion or self._is_hurried else self._homing
            sprite = marker(
                self.style,
                mono=self.screen.mono,
                blinked=self.console.clock // BLINK % 2 == 1,
                wider=int(homing**2 * self.layout.marker) // 36,
            )
            with self.screen.clipped(self.area):
                self.screen.blit_centred(sprite, Point(x + right, y + down + self.area.y))
