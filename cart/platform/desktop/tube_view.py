"""The tube in a desktop window, drawn by the graphics card at the window's own resolution.

Pyxel's fixed shader takes the nearest of 256 colours, which cannot give even strokes at any size.
So this draws on Pyxel's OpenGL context just before Pyxel does, and then clips Pyxel's turn away.
"""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import pyxel

from cart.core.events import HEIGHT, WIDTH, Move
from cart.machine.tube import Box, Signal, Tube, frame_in
from cart.platform.desktop import opengl
from cart.platform.desktop.opengl import Shader, Target, Texture

_COLOURS = 16
_BAND = 20  # canvas rows that are compared together
_BANDS = HEIGHT // _BAND
_GLOW_REACH = 8
_FADED_AFTER = 16  # frames, by which any afterglow is gone
_SETTLED_AFTER = 6  # frames at one size, so as not to fight a hand that drags the window's edge


def _shader(name: str) -> Shader:
    return Shader(
        (Path(__file__).parents[1] / "shaders" / f"{name}.glsl").read_text(encoding="utf-8")
    )


class TubeView:
    """Raises opengl.Unsupported, and then leaves Pyxel to draw."""

    def __init__(self) -> None:
        self._phosphor, self._glow = _shader("phosphor"), _shader("glow")
        self._beam, self._copy = _shader("beam"), _shader("copy")
        self._pixels = Texture(2, WIDTH, HEIGHT, indexed=True)
        self._colours = Texture(3, _COLOURS, 1)
        self._light, self._last_light = Target(4, WIDTH, HEIGHT), Target(5, WIDTH, HEIGHT)
        self._halo = Target(6, WIDTH // 2, HEIGHT // 2)
        self._finished = Target(7, 1, 1, smooth=False)
        self._tables = Texture(8, 256, 4, indexed=True)
        self._phosphor.set(
            pixels=self._pixels, tables=self._tables, colours=self._colours, light=self._last_light
        )
        self._beam.set(light=self._light, halo=self._halo, colours=self._colours)
        self._copy.set(finished=self._finished)
        self._shown = Signal(memoryview(b""), colours=(), changes=0, tube=Tube())
        self._pens = b""
        self._frames = self._sized_for = 0
        self._stale_until = [0] * _BANDS  # the last frame in which each must be drawn
        self._size = 0, 0
        # Until the mouse moves, Pyxel goes on giving its place on the canvas of the old size.
        self._mouse_at_resize: dict[tuple[int, int], tuple[int, int]] = {}
        self.frame = self._picture = frame_in(*self._size)
        opengl.set_viewport(0, 0, 0, 0)  # so the first frame is black, and not of a stale size

    def pointer(self) -> tuple[Move, bool]:
        """The canvas pixel under the mouse, and whether the mouse is within the frame."""
        x, y = self._mouse_in_window()
        frame = self.frame
        inside = 0 <= x - frame.x < frame.w and 0 <= y - frame.y < frame.h
        return Move(*self._shown.tube.to_canvas(frame, x, y)), inside

    def show(self, signal: Signal) -> None:
        """Only the rows that differ are drawn again, for the sake of slow graphics."""
        self._follow_window()
        self._frames += 1
        last, self._shown, frame = self._shown, signal, self.frame
        is_new = signal.tube != last.tube or self._finished.size != frame[2:]
        if is_new:
            self._set_up(signal.tube)
        self._load(signal, last, is_new=is_new)
        opengl.unclip()
        if stale := [band for band, until in enumerate(self._stale_until) if until >= self._frames]:
            self._strike(signal.tube, afresh=is_new)
            self._sweep(signal.tube, first=stale[0], last=stale[-1])
        opengl.clear_window()
        opengl.set_viewport(frame.x, self._size[1] - frame.y - frame.h, frame.w, frame.h)
        self._copy.run()
        opengl.set_viewport(0, 0, *self._size)
        opengl.clip(0, 0, 0, 0)

    def _set_up(self, tube: Tube) -> None:
        _, _, width, height = self.frame
        if self._finished.size != (width, height):
            self._finished.resize(width, height)
        picture = tube.picture_in(Box(0, 0, width, height))
        self._picture = picture._replace(y=height - picture.y)
        self._beam.set(picture=self._picture, **vars(tube))
        self._phosphor.set(fade=0.0, light=self._last_light)

    def _load(self, signal: Signal, last: Signal, *, is_new: bool) -> None:
        """Hand the card what has changed, and mark its bands of rows as stale."""
        until = self._frames + (_FADED_AFTER if signal.tube.fade else 0)
        if signal.changes != last.changes or is_new:
            for band in self._load_pens(signal):
                self._stale_until[band] = until
        if signal.tables != last.tables or is_new:
            self._tables.load(b"".join(signal.tables))
            self._stale_until = [until] * _BANDS
        if signal.colours != last.colours or is_new:
            rgba = b"".join([(rgb << 8).to_bytes(4) for rgb in signal.colours])
            self._colours.load(rgba.ljust(4 * _COLOURS, b"\0"))
            self._stale_until = [until] * _BANDS

    def _load_pens(self, signal: Signal) -> Iterable[int]:
        """Returns the bands in which they differ from the last."""
        width, height = signal.width, signal.height
        zoom, margin = HEIGHT // height, HEIGHT % height // 2
        old, pens = self._pens, bytes(signal.pixels)
        if self._pixels.size != (width, height):
            self._pixels.resize(width, height)
            self._phosphor.set(margin=margin)
            old = b""
        self._pixels.load(pens)
        self._pens = pens
        edges = (max(row - margin, 0) // zoom * width for row in range(0, HEIGHT + 1, _BAND))
        spans = enumerate(pairwise(edges))
        return [band for band, (at, end) in spans if not old or old[at:end] != pens[at:end]]

    def _strike(self, tube: Tube, *, afresh: bool) -> None:
        """Bring the phosphor's light and its glow up to date."""
        if tube.fade and not afresh:
            self._light, self._last_light = self._last_light, self._light
            self._phosphor.set(light=self._last_light, fade=tube.fade)
            self._beam.set(light=self._light)
        self._light.draw_to()
        self._phosphor.run()
        if tube.glow:
            self._halo.draw_to()
            self._glow.set(light=self._light)
            self._glow.run()

    def _sweep(self, tube: Tube, first: int, last: int) -> None:
        """Draw these bands of the finished picture. The outermost take the ST's border along."""
        picture, frame = self._picture, self.frame
        rows = first * _BAND - _GLOW_REACH, (last + 1) * _BAND + _GLOW_REACH
        high, low = (picture.y - (row - tube.top) * picture.h // tube.rows for row in rows)
        high, low = frame.h if first == 0 else high, 0 if last == _BANDS - 1 else low
        self._finished.draw_to()
        opengl.clip(0, low, frame.w, high - low)
        self._beam.run()
        opengl.unclip()

    def _follow_window(self) -> None:
        """Keep Pyxel's unseen canvas at the window's size, so that it tells the mouse's very pixel.

        Pyxel does not say how large its window is, but it leaves the viewport at that size.
        """
        pyxel.integer_scale(True)  # or a resize would make a window that has grown grow again
        last, self._size = self._size, opengl.viewport_size()
        self._sized_for += 1
        if self._size != last:
            self.frame, self._sized_for = frame_in(*self._size), 0
        is_due = self._sized_for >= _SETTLED_AFTER and min(self._size) > 0
        if is_due and self._size != (pyxel.width, pyxel.height):
            self._mouse_at_resize = {(pyxel.mouse_x, pyxel.mouse_y): self._mouse_in_window()}
            pyxel.resize(*self._size)

    def _mouse_in_window(self) -> tuple[int, int]:
        """Undo Pyxel's scaling, of which there is none once the canvas has followed the window."""
        if unmoved := self._mouse_at_resize.get((pyxel.mouse_x, pyxel.mouse_y)):
            return unmoved
        self._mouse_at_resize = {}
        width, height = self._size
        scale = max(1, min(width // pyxel.width, height // pyxel.height))
        left, top = (width - pyxel.width * scale) // 2, (height - pyxel.height * scale) // 2
        return left + pyxel.mouse_x * scale, top + pyxel.mouse_y * scale
