"""The map around one capital, with the marker that blinks on it."""

from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.labels import name_for
from cart.games.world.projection import View
from cart.games.world.screens.map_picture import MapPicture, Subject
from cart.games.world.screens.map_screen import BLINK, MapScreen
from cart.games.world.screens.markers import marker
from cart.machine.canvas import Canvas
from cart.ui.work import Steps

_HOMING_FRAMES = 12
_MOST_TWINS = 3  # that a line has room for


class CapitalMap(MapScreen):
    picture: MapPicture | None = None  # the one on show
    _wanted: MapPicture
    _under_way: MapPicture
    _homing = 0

    def view_of(self, capital: Capital, span: float) -> View:
        return self.fitted(View(capital.lat, capital.lon, span))

    @property
    def is_settled(self) -> bool:
        """Whether the map is drawn and the marker has closed in on its target."""
        return not (self.is_busy or self._homing)

    @property
    def offset(self) -> Point:
        """The map on show slides with a pan, until the next one is drawn."""
        if self.picture is None:
            return Point(0, 0)
        shown, wanted = self.picture.subject.view, self._wanted.subject.view
        x, y = shown.place(wanted.lat, wanted.lon)
        return Point(shown.width // 2 - x, shown.height // 2 - y)

    def show(
        self, target: Capital, view: View, *, secret: bool, unnamed: tuple[Capital, ...] = ()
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
        )
        self._wanted = MapPicture(self.style, subject)
        if secret:
            # The last map may have the new target's name on it.
            self.picture = self._canvas = None
        # A drag or a held arrow key must not keep putting off the map that is nearly done.
        if secret or not self.is_busy:
            self.begin()

    def twins_note(self) -> str:
        """Rules out the capitals that the marker's dot covers too."""
        if self.picture is None:
            return ""
        target = self.picture.subject.target
        names = [
            name if name == capital.city else f"the capital of {name}"
            for capital, _, _ in self.picture.twins[:_MOST_TWINS]
            if (name := name_for(capital, target))
        ]
        if len(names) > 1:
            return f"Not {', '.join(names[:-1])} or {names[-1]}, which are close by."
        return f"Not {names[0]}, which is close by." if names else ""

    def drawing(self, mono: bool) -> Steps[Canvas]:
        self._under_way = self._wanted
        return self._wanted.drawing(mono)

    def finished(self) -> None:
        if self.picture is None or self.picture.subject.target != self._under_way.subject.target:
            self._homing = _HOMING_FRAMES
            self.console.sound.play("world/target")
        self.picture = self._under_way
        if self._wanted is not self.picture:
            self.begin()

    def tick(self) -> None:
        if self._homing or self.console.clock % BLINK == 0:
            self._homing = max(0, self._homing - 1)
            self.console.redraw()
        super().tick()

    def draw(self) -> None:
        super().draw()
        if self.picture:
            (x, y), (right, down) = self.picture.target_at, self.offset
            sprite = marker(
                self.style,
                mono=self.screen.mono,
                blinked=self.console.clock // BLINK % 2 == 1,
                wider=int(self._homing**2 * self.layout.marker) // 36,
            )
            with self.screen.clipped(self.area):
                self.screen.blit_centred(sprite, Point(x + right, y + down + self.area.y))
