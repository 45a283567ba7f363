"""A clip's sound: Pyxel renders each voice once, and every frame mixes its share of them."""

import wave
from array import array
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from cart.core.events import FPS
from cart.machine.sound import CHANNELS, Sound
from cart.machine.sound_banks import compiled, seconds_of

RATE = 22_050  # samples a second, as in Pyxel


def samples_of(sound: Sound, frame: int) -> "array[int]":
    """What is playing in this frame of a clip, in mono with 16 bits."""
    mix = [0.0] * ((frame + 1) * RATE // FPS - frame * RATE // FPS)
    for track, at in filter(None, map(sound.playing, CHANNELS)):
        first, gain = round(at * RATE), track.gain / pyxel.Channel().gain
        part = rendered(track.source)[first : first + len(mix)]
        mix[: len(part)] = [old + new * gain for old, new in zip(mix, part, strict=False)]
    return array("h", map(int, mix))  # all the channels together cannot pass full scale


@lru_cache(maxsize=64)
def rendered(source: str) -> "array[int]":
    """One voice or sample, at the gain of a new channel."""
    with TemporaryDirectory() as folder:
        compiled(source).save(path := str(Path(folder, "voice.wav")), seconds_of(source))
        with wave.open(path) as file:
            return array("h", file.readframes(file.getnframes()))
