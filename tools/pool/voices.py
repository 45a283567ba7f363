"""Speak the prompts, digitise them as Replay 4 would have, and play them through a YM2149.

python -m tools.pool.voices [--check]

It needs the `voices` extra, and fetches its models from Hugging Face. `--check` makes nothing:
it has Whisper listen to the samples, with no hint of what they say, and fails if it mishears one.
"""

import argparse
import re
import sys
import wave
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any

import numpy as np
from scipy import signal

from cart.core import assets
from cart.games.pool.screens.announcer import Voice

Array = Any

SPEAKER = ("rhasspy/piper-voices", "en/en_US/john/medium/en_US-john-medium.onnx")
LISTENERS = ("openai/whisper-base", "openai/whisper-small")
# The model draws random numbers, so each seed is another take. These two were unclear at first.
SEED, RETAKES = 1989, {Voice.LAG: 6, Voice.FOUL: 3}

RATE = 10_000  # one of Replay 4's
HELD = 2  # the file's samples for each of those, so that the converter's steps are kept
WRITE_SECONDS = 2e-6  # about what the 68000 takes to set one voice's volume
LOUDEST = 0.38  # the RMS of a line's loudest 50 ms, before its peaks are rounded off


def words_of(voice: Voice) -> str:
    text = voice.value.replace("qball", "cue ball")
    return text if text[-1] in "?!" else f"{text}."


def file_of(voice: Voice) -> Path:
    return assets.path(f"sounds/{voice.sample}.wav")


def speak(voice: Voice) -> tuple[Array, int]:
    """Levels and their rate."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    repository, model = SPEAKER
    onnxruntime.set_seed(RETAKES.get(voice, SEED))
    files = (hf_hub_download(repository, name) for name in (model, f"{model}.json"))
    (spoken,) = PiperVoice.load(*files).synthesize(words_of(voice))
    return spoken.audio_float_array, spoken.sample_rate


def digitise(levels: Array, rate: int) -> Array:
    """Trimmed, brightened and evened out, as bytes at RATE."""
    levels = signal.sosfilt(signal.butter(2, 100, "highpass", fs=rate, output="sos"), levels)
    levels = signal.resample_poly(signal.lfilter([1, -0.3], 1, levels), RATE, rate)
    loudness = _loudness(levels, seconds=0.02)
    first, *_, last = np.flatnonzero(loudness > loudness.max() / 60)
    levels = (levels / np.maximum(loudness, loudness.max() / 8) ** 0.3)[first:last]
    ramp = np.minimum(np.arange(len(levels)) / (0.005 * RATE), 1)
    levels *= ramp * ramp[::-1]
    levels *= LOUDEST / _loudness(levels, seconds=0.05).max()
    return np.rint(128 + 127 * np.tanh(levels)).astype(int)


def _loudness(levels: Array, seconds: float) -> Array:
    width = round(seconds * RATE)
    return np.sqrt(np.convolve(levels**2, np.ones(width) / width, "same"))


def through_the_chip(samples: Array) -> bytes:
    """The ST had no converter but its sound chip's three volumes, each in 3 dB steps.

    A table gave the three whose sum is nearest each byte. They were set one after another, so the
    level strayed between samples, and nothing filtered the steps.
    """
    volumes = [0.0, *(2 ** (-step / 2) for step in range(14, -1, -1))]
    triples = np.array(list(combinations_with_replacement(volumes[::-1], 3)))
    full = 2.0  # above this the sums are too far apart to be of use
    wanted = np.arange(256) * full / 256
    table = triples[np.abs(triples.sum(axis=1) - wanted[:, None]).argmin(axis=1)]
    now, before = table[samples], table[np.r_[128, samples[:-1]]]
    held = np.repeat(now.sum(axis=1)[:, None], HELD, axis=1)
    held[:, 0] += (before - now) @ np.arange(3) * WRITE_SECONDS * RATE * HELD
    return bytes(np.rint(held.ravel() * 256 / full).clip(0, 255).astype("u1"))


def make() -> None:
    for voice in Voice:
        with wave.open(str(file_of(voice)), "wb") as file:
            file.setparams((1, 1, RATE * HELD, 0, "NONE", ""))
            file.writeframes(through_the_chip(digitise(*speak(voice))))


def check() -> None:
    from transformers import pipeline

    misheard = 0
    for model in LISTENERS:
        listen: Any = pipeline("automatic-speech-recognition", model=model)
        for voice in Voice:
            with wave.open(str(file_of(voice))) as file:
                levels = np.frombuffer(file.readframes(file.getnframes()), "u1") / 128 - 1
                levels = signal.resample_poly(levels, 16_000, file.getframerate())
            heard = listen(np.pad(levels, 4000), generate_kwargs={"language": "en"})["text"]
            is_right = _letters(heard) == _letters(words_of(voice))
            misheard += not is_right
            print(f"{model}  {'ok   ' if is_right else 'WRONG'}  {voice.value:20}{heard}")
    sys.exit(f"{misheard} misheard" if misheard else 0)


def _letters(text: str) -> str:
    """No ear can tell a foul from a fowl."""
    return re.sub("[^a-z]", "", text.lower()).replace("fowl", "foul")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    (check if parser.parse_args().check else make)()


if __name__ == "__main__":
    main()
