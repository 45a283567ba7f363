import random

import pytest

from cart.core import events as ev
from cart.shell.catalogue import save_formats
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
from tests.length import TIMES
from tests.monkey import Monkey
from tests.rig import SAMPLES, Rig, bundle_of

KIOSKS = [{"kiosk": True}, {"demo": True, "fullscreen": True, "no_save": True}]


def idle(rig, seconds):
    for _ in range(seconds * ev.FPS):
        rig.cartridge.update([])
    return rig


def state(rig):
    console = rig.console
    return (
        (console.monitor, console.picture, console.sound.muted),
        console.disk.files(save_formats(), ("CAPITALS.TXT",)),
        [type(scene) for scene in console.scenes],
        console.top.chooser.chosen,
        rig.cartridge.demo.part,
    )


@pytest.mark.parametrize("flags", KIOSKS)
def test_only_the_hosts_chord_ends_a_stand(flags):
    rig = Rig(**flags).do("key space", "key q", "click 560 370")
    assert "QUIT" not in rig.text.upper() and not rig.cartridge.finished
    assert rig.do("key ctrl+shift+f12").cartridge.finished


def test_without_a_stand_q_still_quits_after_the_show():
    assert Rig(demo=True).do("key space", "key q").cartridge.finished


@pytest.mark.parametrize("flags", KIOSKS)
def test_two_idle_minutes_are_counted_down_and_leave_nothing_of_the_visitor(flags):
    rig = Rig(drive=Drive(SAMPLES), monitor="green", **flags)
    fresh = state(rig)
    rig.do("key space", "key f9", "key f10", "key shift+f9", "key 4", "type ZED")
    rig.do(*["key enter"] * 3)
    assert "ZED.WNG" in rig.console.disk.files(save_formats(), ())
    assert "Starting again" not in idle(rig, 109).text
    assert "Starting again in 5" in idle(rig, 6).text
    assert state(idle(rig, 5)) == fresh and rig.drive.files == SAMPLES


def test_a_key_during_the_countdown_keeps_the_visitors_game():
    rig = idle(Rig(kiosk=True).do("key space", "key 2"), 115)
    table = rig.top
    assert "Starting again" not in rig.do("key up").text
    assert idle(rig, 100).top is table


def test_a_visitor_who_starts_the_demo_is_forgotten_too():
    rig = Rig(kiosk=True)
    fresh = state(rig)
    rig.do("key space", "key f9", "key d")
    assert state(idle(rig, 120)) == fresh


def test_a_kiosk_offers_no_way_in_or_out_for_files():
    rig = Rig(kiosk=True).do("key space", "key f8", "key s")
    assert "xport" not in rig.text and "mport" not in rig.text
    rig.do("key esc").feed([[ev.Drop(bundle_of(SAMPLES))]])
    assert isinstance(rig.top, GameMenu) and not rig.drive.handed_out


def test_a_crash_in_a_kiosk_goes_back_to_the_show_and_writes_nothing():
    rig = Rig(kiosk=True).do("key space", "key 2")
    rig.cartridge.survives_crashes = True
    rig.top.tick = lambda: 1 / 0
    rig.do("wait 2")
    assert rig.cartridge.demo and not rig.drive.handed_out and len(rig.console.scenes) == 1


def test_the_monkey_cannot_end_a_kiosk_or_write_and_leaves_no_trace():
    monkey, rng = Monkey("shell", 5, Drive(SAMPLES), kiosk=True), random.Random(5)
    rig = monkey.rig
    fresh = state(rig)
    mischief = [ev.Key.pressed(key) for key in ("q", "esc", "y", "l", "e", "i", "f8", "s")]
    while monkey.events < 900 * TIMES:
        monkey.play_a_little()
        monkey.frame([rng.choice([*mischief, ev.Drop(bundle_of(SAMPLES))])] * (rng.random() < 0.3))
    assert not rig.cartridge.finished
    assert (rig.drive.files, rig.drive.handed_out, rig.drive.shared) == (SAMPLES, {}, [])
    monkey.frame([ev.Key("f4")])
    assert state(idle(rig, 120)) == fresh
