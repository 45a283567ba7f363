"""The demo. FLOPPY89_LONG=1 also holds a whole round under the flash limit, on every monitor."""

import re
import shutil
import subprocess
from collections import Counter
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pytest

from cart.core.events import FPS
from cart.core.options import MONITORS
from cart.machine.display import Display
from cart.replay.ffmpeg import LOUDNESS, sound_arguments
from cart.replay.soundtrack import RATE, samples_of
from cart.shell.card import Card
from cart.shell.catalogue import GAMES
from cart.shell.intro import Intro
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
from tests.flashes import LIMIT, FlashMeter
from tests.length import LONG, long_only
from tests.monkey import check_video_mode
from tests.rig import SAMPLES, Rig

INVITATION = "Press any key to play"


class SealedDrive(Drive):
    def seal(self):
        self.read = self.write = self.names = self.rename = self.export_file = None


def one_round(cartridge):
    """Yields after each frame."""
    is_past_intro = False
    while not (is_past_intro and cartridge.demo.part == "intro"):
        is_past_intro = cartridge.demo.part != "intro"
        cartridge.update([])
        yield


class Round(NamedTuple):
    parts: Counter  # the frames of each
    monitors: set
    invited_on: set  # the kinds of scene
    sound: bytearray


@pytest.fixture(scope="module")
def filmed():
    """A round's sound, and a look at the screen once a second. It must not touch the disk."""
    rig = Rig(seed=3, demo=True, drive=SealedDrive(SAMPLES | {"FLOPPY89.CFG": b""}))
    rig.drive.seal()
    cartridge, film = rig.cartridge, Round(Counter(), set(), set(), bytearray())
    for frame, _ in enumerate(one_round(cartridge)):
        film.parts[cartridge.demo.part] += 1
        film.sound.extend(samples_of(rig.console.sound, frame).tobytes())
        if frame % FPS == 0:
            cartridge.draw()
            check_video_mode(cartridge)
            film.monitors.add(cartridge.on_view.monitor)
            assert not cartridge.on_view.caption
            if INVITATION in rig.text:
                film.invited_on.add(type(cartridge.on_view.top))
    return film


def test_a_round_has_every_part_at_a_watchable_length(filmed):
    parts = filmed.parts
    assert [part for part in parts if " " not in part] == ["intro", *(game.name for game in GAMES)]
    assert "roulette encore" in parts and all(f"{game.name} interlude" in parts for game in GAMES)
    assert all(5 * FPS < length < 61 * FPS for length in parts.values())
    assert parts["intro"] <= 15 * FPS and filmed.monitors > {"color"}


def test_a_round_is_seldom_silent_and_never_for_long(filmed):
    samples, window = np.frombuffer(filmed.sound, np.float32), RATE // 20
    windows = samples[: len(samples) // window * window].reshape(-1, window)
    is_silent = np.sqrt((windows**2).mean(axis=1)) < 10 ** (-50 / 20)
    silences = [len(list(run)) / 20 for silent, run in groupby(is_silent) if silent]
    share = sum(seconds for seconds in silences if seconds > 1) / (len(samples) / RATE)
    print(f"{share:.1%} is in silences over a second, and the longest is {max(silences)} s")
    assert share <= 0.15 and max(silences) <= 4


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="there is no ffmpeg")
def test_a_rounds_clip_is_as_loud_as_other_videos_and_does_not_clip(filmed, tmp_path):
    def ffmpeg(arguments):
        command = ["ffmpeg", "-nostdin", "-nostats", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stderr

    ffmpeg(f"{sound_arguments(filmed.sound, tmp_path)} -aac_coder fast clip.m4a")
    summary = ffmpeg("-i clip.m4a -af ebur128=peak=true -f null -").rpartition(b"Summary")[2]
    loudness, peak = map(float, re.findall(rb"(?:I|Peak): +(-?[\d.]+)", summary))
    print(f"{loudness} LUFS, with a true peak of {peak} dB")
    assert loudness == pytest.approx(LOUDNESS, abs=0.5) and peak < -0.5


def test_only_the_intro_and_the_cards_invite_a_player(filmed):
    assert filmed.invited_on == {Intro, Card}


@pytest.mark.parametrize("monitor", ["color", "amber"])
def test_the_invitation_can_be_seen_and_covers_nothing(monitor):
    def pictures(words):
        (console := Rig(monitor=monitor).console).open(Intro(console, lambda: words))
        display = Display()
        for frame in range(400 + len(GAMES)):
            if frame >= 400:
                console.open(Card(console, GAMES[frame - 400], lambda: words))
            console.tick()
            if frame % 9 == 0 or frame >= 400:
                console.show(display)
                yield np.frombuffer(bytes(display.pixels), np.uint8)

    for plain, inviting in zip(pictures(""), pictures(INVITATION), strict=True):
        covered = Counter(plain[plain != inviting].tolist())
        # It stands on one plain colour, though a star of the intro may drift behind a letter.
        assert covered.total() > 300 and covered.total() - max(covered.values()) <= 12


@long_only
@pytest.mark.parametrize(("monitor", "seed"), list(zip(MONITORS, range(1, 5), strict=True)))
def test_a_whole_round_is_under_the_flash_limit(monitor, seed):
    cartridge, meter = Rig(seed=seed, demo=True, monitor=monitor).cartridge, FlashMeter()
    for _ in one_round(cartridge):
        meter.watch(cartridge)
    print(f"{monitor}: {meter.worst:.0%} at frame {meter.worst_frame}")
    assert meter.worst <= LIMIT


@pytest.mark.parametrize("monitor", MONITORS if LONG else ["white"])
def test_the_intro_is_well_under_the_flash_limit(monitor):
    cartridge, meter = Rig(demo=True, monitor=monitor).cartridge, FlashMeter()
    while cartridge.demo.part == "intro":
        meter.watch(cartridge)
        cartridge.update([])
    assert meter.frames > 10 * FPS and meter.worst < 0.2


def test_with_reduced_motion_the_intro_and_the_cards_stand_still_and_the_games_know():
    rig = Rig(demo=True).do("motion reduced", "wait 2")
    assert "Pool by Stuart Milliman" in rig.text
    for part in "intro", "poker interlude":
        rig.until(lambda part=part: rig.cartridge.demo.part == part).do("wait 2")
        assert rig.picture() == rig.do("wait 50").picture()
    assert rig.until(lambda: rig.cartridge.demo.part == "poker").cartridge.on_view.reduced_motion


def test_the_intro_and_the_cards_say_what_they_show():
    rig = Rig(demo=True).do("touch on", "wait 1")
    assert rig.cartridge.on_view.top.describe().text.endswith("on Pyxel!\nTap to play")
    said = Card(rig.console, GAMES[0], str).describe()
    assert said.heading == GAMES[0].title and said.text.endswith(GAMES[0].trick)


def test_the_same_seed_gives_the_same_demo():
    def picture(seed):
        cartridge = Rig(seed=seed, demo=True).cartridge
        while cartridge.demo.part != "poker":
            cartridge.update([])
        for _ in range(8 * FPS):
            cartridge.update([])
        cartridge.draw()
        return cartridge.display.png()

    assert picture(1) == picture(1) != picture(2)


@pytest.mark.parametrize("line", ["key 1", "key esc", "click 320 120", "move 5 5", "wheel 1"])
def test_any_input_hands_over_the_menu(line):
    rig = Rig(demo=True).do("wait 10", line)
    assert rig.cartridge.demo is None and isinstance(rig.top, GameMenu)


def idle(rig, seconds):
    for _ in range(seconds * FPS):
        rig.cartridge.update([])
    return rig.cartridge.demo is not None


def test_an_idle_minute_in_the_menu_starts_the_demo():
    rig = Rig().do("key space")
    assert [idle(rig, 59), idle(rig, 1)] == [False, True]


def test_two_idle_minutes_in_a_game_bring_it_back_only_under_demo():
    rig = Rig(demo=True).do("key space", "key 2")
    assert [idle(rig, 119), idle(rig, 1)] == [False, True]
    assert not idle(Rig("roulette"), 121)


def test_a_nudged_mouse_leaves_the_demo_on():
    assert Rig(demo=True).do("move 325 196", "move 330 205", "move 318 200").cartridge.demo


def test_the_menu_opens_on_the_game_that_was_showing():
    rig = Rig(seed=1, demo=True)
    while rig.cartridge.demo.part != "roulette interlude":
        rig.cartridge.update([])
    assert rig.do("key space").top.chooser.chosen.value == "roulette"
