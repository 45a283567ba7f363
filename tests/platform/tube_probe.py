"""Draws pickled frames on the tube of a real window, and answers with what it shows."""

import ctypes
import os
import pickle
import sys
from dataclasses import replace
from itertools import count

import pyxel

from cart.machine.tube import Signal
from cart.platform.desktop import opengl
from cart.platform.desktop.tube_view import TubeView
from cart.platform.desktop.window import open_window

RGBA, UNSIGNED_BYTE = 0x1908, 0x1401


def main():
    os.environ["PYXEL_WINDOW_STATE"] = "0 0 1920 1080"
    open_window(fullscreen=False, kiosk=False)
    view, changes = TubeView(), count()
    pyxel.flip()
    while sys.stdin.buffer.peek():
        (width, height), tube, colours, frames = pickle.load(sys.stdin.buffer)
        opengl.set_viewport(0, 0, width, height)  # a corner of the window stands in for each size
        for frame in frames:  # a canvas of colours' indices, or a display's own signal
            signal = frame if isinstance(frame, Signal) else Signal(frame, colours, 0, tube)
            view.show(replace(signal, changes=next(changes)))
        shown = ctypes.create_string_buffer(4 * width * height)
        opengl.gl("ReadPixels")(0, 0, width, height, RGBA, UNSIGNED_BYTE, shown)
        rows = [shown[at : at + 4 * width] for at in range(0, len(shown), 4 * width)]
        rgb = bytearray().join(reversed(rows))
        del rgb[3::4]
        pickle.dump(bytes(rgb), sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
