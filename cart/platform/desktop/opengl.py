"""The few OpenGL calls that the tube needs, made on the context of Pyxel's own window."""

import ctypes
import re
import sys
from collections.abc import Mapping
from ctypes import byref, c_char_p, c_float, c_int, c_ssize_t, c_uint, c_void_p
from functools import cache
from typing import Any

from cart.platform.desktop import sdl

_TRIANGLE_STRIP, _VIEWPORT, _SCISSOR_TEST, _COLOR_BUFFER_BIT = 0x0005, 0x0BA2, 0x0C11, 0x4000
_TEXTURE_2D, _TEXTURE0, _UNSIGNED_BYTE, _FLOAT, _VERSION = 0x0DE1, 0x84C0, 0x1401, 0x1406, 0x1F02
_RED, _RGBA, _LUMINANCE, _R8 = 0x1903, 0x1908, 0x1909, 0x8229
_MAG_FILTER, _MIN_FILTER, _NEAREST, _LINEAR = 0x2800, 0x2801, 0x2600, 0x2601
_WRAP_S, _WRAP_T, _CLAMP_TO_EDGE = 0x2802, 0x2803, 0x812F
_FRAMEBUFFER, _COLOR_ATTACHMENT0, _FRAMEBUFFER_COMPLETE = 0x8D40, 0x8CE0, 0x8CD5
_FRAGMENT_SHADER, _VERTEX_SHADER, _LINK_STATUS = 0x8B30, 0x8B31, 0x8B82
_ARRAY_BUFFER, _STATIC_DRAW = 0x8892, 0x88E4
_VERTEX_SOURCE = "attribute vec2 position; void main() { gl_Position = vec4(position, 0., 1.); }"
_RENDERER = 0x1F01


class Unsupported(Exception):
    """The message says what this OpenGL lacks."""


def _function(name: str) -> Any:
    if sys.platform == "win32":
        # Only OpenGL 1.1 is exported. The driver hands out the rest.
        library = ctypes.WinDLL("opengl32")
        find = library.wglGetProcAddress
        find.restype = c_void_p
        return getattr(library, name, None) or type(find)(find(name.encode()) or 0)
    if sys.platform == "darwin":
        return getattr(ctypes.CDLL("/System/Library/Frameworks/OpenGL.framework/OpenGL"), name, 0)
    return ctypes.CFUNCTYPE(c_int)(sdl.opengl_function(name) or 0)


@cache
def gl(name: str, returns: Any = c_int) -> Any:
    """`gl("Viewport")` is glViewport. Pass integers as they are, and anything else as ctypes."""
    function = _function(f"gl{name}") or _function(f"gl{name}OES")
    if not function:
        raise Unsupported(f"gl{name} is missing")
    function.restype = returns
    return function


def _is_embedded() -> bool:
    version: bytes | None = gl("GetString", c_char_p)(_VERSION)
    if version is None:
        raise Unsupported("there is no context")
    return version.startswith(b"OpenGL ES")


def is_software() -> bool:
    """Whether the processor does the graphics card's work."""
    renderer: bytes = gl("GetString", c_char_p)(_RENDERER) or b""
    return re.search(rb"llvmpipe|softpipe|SwiftShader|Basic Render|Software", renderer) is not None


def _new(kind: str) -> int:
    name = c_uint()
    gl(f"Gen{kind}")(1, byref(name))
    return name.value


def viewport_size() -> tuple[int, int]:
    box = (c_int * 4)()
    gl("GetIntegerv")(_VIEWPORT, box)
    return box[2], box[3]


def set_viewport(x: int, y: int, width: int, height: int) -> None:
    """As in all of OpenGL, y counts from the bottom."""
    gl("Viewport")(x, y, width, height)


def allow_drawing(is_allowed: bool) -> None:
    gl("Scissor")(0, 0, 0, 0)
    gl("Disable" if is_allowed else "Enable")(_SCISSOR_TEST)


def clear_window() -> None:
    """Make the window black, and send all further drawing to it."""
    gl("BindFramebuffer")(_FRAMEBUFFER, 0)
    gl("Clear")(_COLOR_BUFFER_BIT)


class Texture:
    """RGBA, or one byte a pixel. It stays bound to its texture unit. Pyxel uses units 0 and 1."""

    def __init__(self, unit: int, *, indexed: bool = False, smooth: bool = False) -> None:
        self.unit, self._name = unit, _new("Textures")
        one_byte = (_LUMINANCE, _LUMINANCE) if _is_embedded() else (_R8, _RED)
        self._stored, self._format = one_byte if indexed else (_RGBA, _RGBA)
        gl("ActiveTexture")(_TEXTURE0 + unit)
        gl("BindTexture")(_TEXTURE_2D, self._name)
        for setting in (_MIN_FILTER, _MAG_FILTER):
            gl("TexParameteri")(_TEXTURE_2D, setting, _LINEAR if smooth else _NEAREST)
        for setting in (_WRAP_S, _WRAP_T):
            gl("TexParameteri")(_TEXTURE_2D, setting, _CLAMP_TO_EDGE)

    def load(self, width: int, height: int, data: bytes) -> None:
        gl("ActiveTexture")(_TEXTURE0 + self.unit)
        gl("TexImage2D")(
            _TEXTURE_2D, 0, self._stored, width, height, 0, self._format, _UNSIGNED_BYTE, data
        )


class Target(Texture):
    """A texture that can be drawn to. It starts black."""

    def __init__(self, unit: int, width: int, height: int) -> None:
        super().__init__(unit, smooth=True)
        self.load(width, height, bytes(4 * width * height))
        self._size, self._framebuffer = (width, height), _new("Framebuffers")
        gl("BindFramebuffer")(_FRAMEBUFFER, self._framebuffer)
        gl("FramebufferTexture2D")(_FRAMEBUFFER, _COLOR_ATTACHMENT0, _TEXTURE_2D, self._name, 0)
        status = gl("CheckFramebufferStatus")(_FRAMEBUFFER)
        clear_window()
        if status != _FRAMEBUFFER_COMPLETE:
            raise Unsupported("it cannot draw to a texture")

    def draw_to(self) -> None:
        gl("BindFramebuffer")(_FRAMEBUFFER, self._framebuffer)
        set_viewport(0, 0, *self._size)


class Shader:
    """A fragment shader that is run over the whole viewport.

    The uniforms named in `constants` are compiled in. The compiler then drops what a monitor does
    not use, such as the glow, which halves the cost of drawing without a graphics card.
    """

    def __init__(self, source: str, constants: Mapping[str, float | tuple[float, ...]]) -> None:
        def declare(uniforms: re.Match[str]) -> str:
            kind, names = uniforms[1], uniforms[2].split(", ")
            return " ".join(
                f"const {kind} {name} = {kind}({str(constants[name]).strip('()')});"
                if name in constants
                else f"uniform {kind} {name};"
                for name in names
            )

        source = re.sub(r"uniform (\w+) (.+?);", declare, source)
        # A Mac's OpenGL takes only the embedded dialect, as Pyxel's own shaders show.
        embedded = _is_embedded() or sys.platform == "darwin"
        header = "#version 100\nprecision highp float;\n" if embedded else "#version 120\n"
        self._program = gl("CreateProgram")()
        for kind, text in ((_VERTEX_SHADER, _VERTEX_SOURCE), (_FRAGMENT_SHADER, source)):
            shader = gl("CreateShader")(kind)
            gl("ShaderSource")(shader, 1, byref(c_char_p((header + text).encode())), None)
            gl("CompileShader")(shader)
            gl("AttachShader")(self._program, shader)
        gl("BindAttribLocation")(self._program, 0, b"position")
        gl("LinkProgram")(self._program)
        linked = c_int()
        gl("GetProgramiv")(self._program, _LINK_STATUS, byref(linked))
        if not linked.value:
            raise Unsupported("a shader did not compile")
        _quad()

    def run(self, **uniforms: Texture | tuple[float, ...]) -> None:
        gl("UseProgram")(self._program)
        for name, value in uniforms.items():
            place = gl("GetUniformLocation")(self._program, name.encode())
            if isinstance(value, Texture):
                gl("Uniform1i")(place, value.unit)
            else:
                gl(f"Uniform{len(value)}fv")(place, 1, (c_float * len(value))(*value))
        gl("BindVertexArray")(_quad())
        gl("DrawArrays")(_TRIANGLE_STRIP, 0, 4)


@cache
def _quad() -> int:
    quad, corners = _new("VertexArrays"), (c_float * 8)(-1, -1, 1, -1, -1, 1, 1, 1)
    gl("BindVertexArray")(quad)
    gl("BindBuffer")(_ARRAY_BUFFER, _new("Buffers"))
    gl("BufferData")(_ARRAY_BUFFER, c_ssize_t(ctypes.sizeof(corners)), corners, _STATIC_DRAW)
    gl("VertexAttribPointer")(0, 2, _FLOAT, 0, 0, None)
    gl("EnableVertexAttribArray")(0)
    return quad
