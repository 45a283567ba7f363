"""The display's size and the focus, asked of Windows, of macOS, or of SDL on Linux."""

import ctypes
import os
import sys

from cart.machine.tube import Box
from cart.platform.desktop import sdl

if sys.platform == "win32":
    from ctypes import wintypes

    _user32 = ctypes.WinDLL("user32")
    _user32.GetForegroundWindow.restype = ctypes.c_void_p
    _WH_KEYBOARD, _VK_MENU, _WITH_ALT, _GOING_UP = 2, 0x12, 1 << 29, 1 << 31

    def display() -> Box | None:
        return Box(0, 0, _user32.GetSystemMetrics(0), _user32.GetSystemMetrics(1))

    def has_focus() -> bool:
        owner = wintypes.DWORD()
        front = ctypes.c_void_p(_user32.GetForegroundWindow())
        _user32.GetWindowThreadProcessId(front, ctypes.byref(owner))
        return owner.value == os.getpid()

    @ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, wintypes.LPARAM)
    def _is_alt_chord(_code: int, key: int, flags: int) -> bool:
        return key == _VK_MENU or flags & (_WITH_ALT | _GOING_UP) == _WITH_ALT

    def drop_alt_chords() -> None:
        """Only this program's own window is affected."""
        thread = ctypes.WinDLL("kernel32").GetCurrentThreadId()
        _user32.SetWindowsHookExW(_WH_KEYBOARD, _is_alt_chord, None, thread)

else:
    has_focus = sdl.has_focus

    def display() -> Box | None:
        if sys.platform == "darwin":
            quartz = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
            main = quartz.CGMainDisplayID()
            return Box(0, 0, quartz.CGDisplayPixelsWide(main), quartz.CGDisplayPixelsHigh(main))
        bounds = sdl.display_bounds()
        return Box(*bounds) if bounds else None

    def drop_alt_chords() -> None:
        """On Linux Pyxel never sees Alt anyway, and a Mac offers no way."""
