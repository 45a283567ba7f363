"""The display's size, the focus and the clipboard, from Windows, macOS, or SDL on Linux."""

import ctypes
import os
import sys

from cart.machine.tube import Box
from cart.platform.desktop import sdl

if sys.platform == "win32":
    from ctypes import wintypes

    _user32, _kernel32 = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
    _user32.GetForegroundWindow.restype = _user32.GetActiveWindow.restype = ctypes.c_void_p
    _kernel32.GlobalAlloc.restype = _kernel32.GlobalLock.restype = ctypes.c_void_p
    _MOVEABLE, _UNICODE_TEXT = 2, 13
    _WH_KEYBOARD, _VK_MENU, _WITH_ALT, _GOING_UP = 2, 0x12, 1 << 29, 1 << 31

    def display() -> Box | None:
        """Ask before Pyxel starts. Without DPI awareness, Windows would stretch the window."""
        _user32.SetProcessDPIAware()
        taller_bars = _user32.GetDpiForSystem() - 96  # the title bar and the task bar grow with it
        return Box(0, 0, _user32.GetSystemMetrics(0), _user32.GetSystemMetrics(1) - taller_bars)

    def copy(text: str) -> bool:
        """clip.exe is not used, since it keeps a byte-order mark as part of the text."""
        data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le", "replace")
        if not _user32.OpenClipboard(ctypes.c_void_p(_user32.GetActiveWindow())):
            return False
        memory = ctypes.c_void_p(_kernel32.GlobalAlloc(_MOVEABLE, len(data)))  # Windows frees it
        ctypes.memmove(_kernel32.GlobalLock(memory), data, len(data))
        _kernel32.GlobalUnlock(memory)
        taken = _user32.EmptyClipboard() and _user32.SetClipboardData(_UNICODE_TEXT, memory)
        _user32.CloseClipboard()
        return bool(taken)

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
        _user32.SetWindowsHookExW(_WH_KEYBOARD, _is_alt_chord, None, _kernel32.GetCurrentThreadId())

else:
    has_focus = sdl.has_focus

    def copy(text: str) -> bool:
        from cart.platform.desktop import clipboard  # late, as `subprocess` would slow every start

        return clipboard.copy(text)

    def display() -> Box | None:
        if sys.platform == "darwin":
            quartz = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
            main = quartz.CGMainDisplayID()
            return Box(0, 0, quartz.CGDisplayPixelsWide(main), quartz.CGDisplayPixelsHigh(main))
        bounds = sdl.display_bounds()
        return Box(*bounds) if bounds else None

    def drop_alt_chords() -> None:
        """On Linux Pyxel never sees Alt anyway, and macOS has no such hook."""
