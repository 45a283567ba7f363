"""The monitor in a desktop window, drawn with OpenGL at the window's own resolution.

Pyxel's fixed shader cannot blend pixels, so it cannot give even strokes at every size. This draws
on Pyxel's OpenGL context just before Pyxel does, and then clips Pyxel's own drawing away.
"""

from functools import cache, lru_cache
from pathlib import Path

import pyxel

from cart.core.events import HEIGHT, WIDTH, Move
from cart.machine.tube import Signal, Tables, Tube, frame_in, light_of
from cart.platform.desktop import opengl
from cart.platform.desktop.opengl import Shader, Target, Texture

_SHADERS = Path(__file__).parents[1] / "shaders"
_LINEAR = [round(255 * light_of(value)) for value in range(256)]
_FADED_AFTER = 16  # frames, after which any afterglow is gone


@cache
def _shader(name: str, **constants: float | tuple[float, ...]) -> Shader:
    return Shader((_SHADERS / f"{name}.glsl").read_text(encoding="utf-8"), constants)


@lru_cache(maxsize=64)
def _lights(tables: Tables, colours: tuple[int, ...]) -> bytes:
    """The tables with each colour's index replaced by its linear light, as RGBA."""
    indices = b"".join(tables)
    rgba = bytearray(4 * len(indices))
    for channel in range(3):
        levels = bytes(_LINEAR[rgb.to_bytes(3)[channel]] for rgb in colours)
        rgba[channel::4] = indices.translate(levels.ljust(256, b"\0"))
    return bytes(rgba)


class TubeView:
    """Making one raises opengl.Unsupported if the shaders cannot run."""

    def __init__(self) -> None:
        self._pixels, self._tables = Texture(2, indexed=True), Texture(3)
        self._light, self._last_light = Target(5, WIDTH, HEIGHT), Target(6, WIDTH, HEIGHT)
        self._halo = Target(7, WIDTH // 2, HEIGHT // 2)
        for name in "phosphor", "glow", "beam":
            _shader(name)  # so that a shader that does not compile is found now
        self._shown = Signal(bytearray(), colours=(), changes=0, tube=Tube())
        self._unchanged_for = 0  # frames
        self._window = 0, 0
        self.frame = frame_in(*self._window)
        opengl.set_viewport(0, 0, 0, 0)  # so the first frame is black, and not of a stale size

    def pointer(self) -> tuple[Move, bool]:
        """The canvas pixel under the mouse, and whether the mouse is within the frame."""
        # Pyxel gives the mouse's place on its own unseen screen, which it centres and enlarges.
        (width, height), frame = self._window, self.frame
        scale = max(1, min(width / pyxel.width, height / pyxel.height))
        x = int(width / 2 + (pyxel.mouse_x + 0.5 - pyxel.width / 2) * scale)
        y = int(height / 2 + (pyxel.mouse_y + 0.5 - pyxel.height / 2) * scale)
        inside = 0 <= x - frame.x < frame.w and 0 <= y - frame.y < frame.h
        return Move(*self._shown.tube.to_canvas(frame, x, y)), inside

    def show(self, signal: Signal) -> None:
        # Pyxel does not say how large its window is, but it leaves the viewport at that size.
        self._window = opengl.viewport_size()
        self.frame = frame_in(*self._window)
        last, self._shown, tube = self._shown, signal, signal.tube
        is_same = (signal.changes, signal.colours, tube) == (last.changes, last.colours, last.tube)
        self._unchanged_for = self._unchanged_for + 1 if is_same and last.colours else 0
        opengl.allow_drawing(True)
        if self._unchanged_for <= (_FADED_AFTER if tube.fade else 0):
            self._draw_light(signal, fade=tube.fade if tube == last.tube else 0.0)
        self._draw_frame(signal)
        opengl.set_viewport(0, 0, *self._window)
        opengl.allow_drawing(False)

    def _draw_light(self, signal: Signal, fade: float) -> None:
        """Bring the phosphor's light and its glow up to date."""
        self._pixels.load(signal.width, signal.height, bytes(signal.pixels))
        self._tables.load(256, 4, _lights(signal.tables, signal.colours))
        self._light, self._last_light = self._last_light, self._light
        self._light.draw_to()
        _shader("phosphor", fade=fade, margin=HEIGHT % signal.height // 2).run(
            pixels=self._pixels, tables=self._tables, light=self._last_light
        )
        if signal.tube.glow:
            self._halo.draw_to()
            _shader("glow").run(light=self._light)

    def _draw_frame(self, signal: Signal) -> None:
        tube, height = signal.tube, self._window[1]
        border = signal.colours[tube.border] if tube.border >= 0 else 0
        box = tube.picture_in(self.frame)
        picture = box.x, height - box.y, box.w, box.h
        # The default window must be fast. A window that is being resized must not keep compiling.
        fixed = {"picture": picture} if self._window == (pyxel.width, pyxel.height) else {}
        opengl.clear_window()
        x, y, w, h = self.frame if border else box  # a black border needs no drawing
        opengl.set_viewport(x, height - y - h, w, h)
        _shader("beam", **vars(tube), **fixed).run(
            light=self._light,
            halo=self._halo,
            picture=picture,
            border_light=tuple(map(light_of, border.to_bytes(3))),
        )
