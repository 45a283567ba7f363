"""The command line."""

import argparse
from datetime import date
from pathlib import Path

from cart.host import script
from cart.host.disk import Disk
from cart.host.drives import Drive, FolderDrive
from cart.host.options import Options
from cart.machine.sound import Sound
from cart.shell.cartridge import Cartridge
from cart.shell.playback import Playback


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--monitor")
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--script", type=Path)
    parser.add_argument("--out", type=Path, default=Path())
    parser.add_argument("--headless", action="store_true")
    a = parser.parse_args()
    s = script.read(a.script.read_bytes())
    seed = s.seed if a.seed is None else a.seed
    options = Options(a.game or s.game, seed, a.monitor or s.monitor)
    disk = Disk(FolderDrive(a.data_dir) if a.data_dir else Drive(s.files))
    cartridge = Cartridge(options, disk, Sound(), s.day or date.today(), seed or 0)
    playback = Playback(s, cartridge, a.out)
    while (events := playback.next_frame()) is not None:
        cartridge.update(events)
        cartridge.draw()
