import pytest

from cart.platform.pace import Pace


def updates(gaps, costs=()):
    """The number of updates in each frame, when frames come after these gaps, in seconds."""
    now, counts, costs = [0.0], [], iter(costs)

    def update():
        counts[-1] += 1
        now[0] += next(costs, 0)

    pace = Pace(update, clock=lambda: now[0])
    for gap in gaps:
        now[0] += gap
        counts.append(0)
        pace.update()
    return counts


@pytest.mark.parametrize("rate", [12, 20, 25, 45, 60])
def test_any_rate_of_drawing_gives_sixty_updates_a_second(rate):
    assert sum(updates([1 / rate] * (10 * rate + 1))) == pytest.approx(601, abs=2)


def test_an_uneven_clock_doubles_no_update():
    assert set(updates([0.008, 0.025, 0.017] * 100)) == {1}


def test_a_runtime_that_catches_up_by_itself_is_not_run_faster():
    assert sum(updates([0.05, 0, 0] * 200)) == pytest.approx(600, abs=3)


def test_a_pause_is_not_made_up_for():
    assert updates([0.017, 30, 0.017]) == [1, 1, 1]


def test_slow_updates_are_not_doubled():
    assert set(updates([0.02] * 50, costs=[0.03] * 50)) == {1}


def test_a_run_of_slow_updates_is_made_up_for_afterwards_a_little_at_a_time():
    counts = updates([0.017] * 60, costs=[0.03] * 12)
    assert counts[:12] == [1] * 12 and max(counts) <= 5
    assert sum(counts) == pytest.approx(60 * (60 * 0.017 + 12 * 0.03), abs=2)
