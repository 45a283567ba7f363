import struct

import pytest

from cart.platform.desktop import restart

HOUR = 3600


def frame_lasts(hours):
    """Milliseconds, as Pyxel's loop adds them up in a 32-bit float."""

    def single(number):
        return struct.unpack("f", struct.pack("f", number))[0]

    now = single(hours * HOUR * 1000)
    return single(now + single(1000 / 60)) - now


def test_pyxels_clock_is_sound_until_the_latest_restart_and_not_for_long_after():
    assert all(16 <= frame_lasts(hours) <= 17 for hours in range(int(restart.DEADLINE / HOUR) + 1))
    assert frame_lasts((restart.DEADLINE + restart.GRACE) / HOUR) == 16
    assert (frame_lasts(75), frame_lasts(150)) == (32, 0)


def events_of_a_week(monkeypatch, *, is_demo=False, is_used=lambda hour: False, hidden=(0, 0)):
    """The hours of any warning and of the restart. No frame runs between the `hidden` hours."""
    minute = 0
    monkeypatch.setattr(restart.time, "monotonic", lambda: 60.0 * minute)
    clock, events = restart.Restart(is_demo=is_demo), {}
    for minute in range(7 * 24 * 60):
        hour = minute / 60
        if not hidden[0] <= hour < hidden[1] and "restart" not in events:
            used = is_used(hour)
            events[clock.check(had_input=used, in_demo=is_demo and not used)] = round(hour, 1)
    return events.get("warn"), events["restart"]


@pytest.mark.parametrize(
    ("is_demo", "used_until", "hours"),
    [
        (True, 0, (None, 24)),
        (True, 26, (None, 26)),
        (True, 999, (None, 72)),  # a key is stuck
        (False, 0, (None, 72)),
        (False, 73, (None, 73.2)),
        (False, 999, (74, 74.2)),
    ],
)
def test_a_restart_waits_for_the_player_as_long_as_it_can(is_demo, used_until, hours, monkeypatch):
    assert (
        events_of_a_week(monkeypatch, is_demo=is_demo, is_used=lambda hour: hour < used_until)
        == hours
    )


@pytest.mark.parametrize(("restored", "hours"), [(72.5, (74, 74.2)), (100, (100, 100.2))])
def test_a_window_that_is_restored_does_not_restart_at_once(restored, hours, monkeypatch):
    def is_used(hour):
        return hour > restored + 0.1

    assert events_of_a_week(monkeypatch, is_used=is_used, hidden=(1, restored)) == hours
