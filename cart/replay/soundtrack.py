"""A clip's sound: Pyxel renders each voice once, and every frame mixes its share of them."""

import wave
from array import array
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cart.core.events import FPS
from cart.machine.sound import CHANNELS, Sound
from cart.machine.sound_banks import compiled, seconds_of

RATE = 22_050  # samples a second, as in Pyxel
_RENDERED_GAIN = 0.125  # that of a new channel, which is what Pyxel renders with
_FULL_SCALE = 32_768


def samples_of(sound: Sound, frame: int) -> "array[float]":
    """What is playing in this frame of a clip, in mono, with full scale at 1."""
    mix = [0.0] * ((frame + 1) * RATE // FPS - frame * RATE // FPS)
    for source, gain, at in filter(None, map(sound.playing, CHANNELS)):
        first, scale = round(at * RATE), gain / _RENDERED_GAIN / _FULL_SCALE
        part = rendered(source)[first : first + len(mix)]
        mix[: len(part)] = [old + new * scale for old, new in zip(mix, part, strict=False)]
    return array("f", mix)


@lru_cache(maxsize=64)
def rendered(source: str) -> "array[int]":
    """One voice or sample, from its start to its end."""
    with TemporaryDirectory() as folder:
        compiled(source).save(path := str(Path(folder, "voice.wav")), seconds_of(source))
        with wave.open(path) as file:
            return array("h", file.readframes(file.getnframes()))
