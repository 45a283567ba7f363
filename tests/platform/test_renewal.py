import struct

import pytest

from cart.platform.desktop import renewal

HOUR = 3600


def frame_lasts(hours):
    """Milliseconds, by the sum that Pyxel's loop makes: in 32 bits, and never less than a step."""

    def single(number):
        return struct.unpack("f", struct.pack("f", number))[0]

    now = single(hours * HOUR * 1000)
    return single(now + single(1000 / 60)) - now


def test_pyxels_clock_is_sound_until_the_latest_restart_and_not_for_long_after():
    assert all(16 <= frame_lasts(hours) <= 17 for hours in range(int(renewal.LATEST / HOUR) + 1))
    assert (frame_lasts(75), frame_lasts(150)) == (32, 0)


def restart_hour(monkeypatch, *, stand, is_used):
    """When a window restarts, if at all in a week. `is_used(minute)` tells of a player."""
    now = [0]
    monkeypatch.setattr(renewal.time, "monotonic", lambda: 60.0 * now[0])
    clock = renewal.Renewal(stand=stand)
    for now[0] in range(7 * 24 * 60):
        used = is_used(now[0])
        if clock.is_due(in_use=used, showing=stand and not used):
            return now[0] // 60
    return None


@pytest.mark.parametrize(
    ("stand", "is_used", "hour"),
    [
        (True, lambda minute: False, 24),
        (True, lambda minute: minute < 26 * 60, 26),
        (True, lambda minute: True, 72),  # a key has stuck
        (False, lambda minute: False, 72),
        (False, lambda minute: minute < 73 * 60, 73),
    ],
)
def test_a_restart_waits_until_nobody_is_there(stand, is_used, hour, monkeypatch):
    assert restart_hour(monkeypatch, stand=stand, is_used=is_used) == hour
