"""A kiosk that prints each start and each key. It restarts after `argv[1]` seconds."""

import os
import signal
import sys

from cart import cli
from cart.core import events as ev
from cart.platform.desktop import restart
from cart.replay.runner import Runner


def main():
    signal.alarm(120)  # so that a test that waits for a line fails, and does not hang
    update, frames = Runner.update, []

    def telling(runner, events):
        if not frames:
            frames.append(print("started", os.getpid(), bool(runner.cartridge.demo), flush=True))
        for event in events:
            if isinstance(event, ev.Key):
                print(event.chord, flush=True)
        update(runner, events)

    Runner.update, restart.DEMO_AFTER = telling, float(sys.argv[1])
    sys.argv[1:] = ["--kiosk"]
    cli.main()


if __name__ == "__main__":
    main()
