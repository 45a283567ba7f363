"""Digitise the prompts as Replay 4 would have: 8 bits, mono, 10 kHz. Needs flite and sox.

python -m tools.pool.voices
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cart import assets
from cart.games.pool.screens.voices import Voice

# Trim the silence at both ends, cut what 10 kHz cannot hold, and even out the loudness.
_EFFECTS = (
    "gain -6 silence 1 0.01 0.5% reverse silence 1 0.01 0.5% fade t 0.01 reverse fade t 0.005 "
    "highpass 120 treble +5 2500 compand 0.005,0.08 6:-60,-60,-30,-18,0,-8 0 -20 0.005 "
    "rate 10000 norm -2"
)


def main() -> None:
    if missing := [program for program in ("flite", "sox") if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    with tempfile.TemporaryDirectory() as folder:
        spoken = str(Path(folder) / "spoken.wav")
        for voice in Voice:
            words = voice.value.replace("qball", "cue ball")
            subprocess.run(["flite", "-voice", "awb", "-t", words, "-o", spoken], check=True)
            target = str(assets.path(f"sounds/{voice.sample}.wav"))
            eight_bits = ["-b", "8", "-e", "unsigned-integer", "-c", "1"]
            subprocess.run(
                ["sox", "-D", spoken, *eight_bits, target, *_EFFECTS.split()], check=True
            )


if __name__ == "__main__":
    main()
