from dataclasses import replace
from datetime import date

import pytest

from cart.core import options as starts
from cart.core.options import Options, as_command, as_query

CHRISTMAS = date(2026, 12, 25)
NO_ROUND = {"region": None, "questions": None, "capitals": None, "point": False}


def from_query(query, defaults=None):
    return starts.from_query(query, ("poker", "pool", "world", "daily"), defaults)


def test_a_query_takes_the_flags_options():
    wanted = Options("pool", 7, "amber", mute=True, no_save=True, demo=True)
    assert from_query("?game=pool&monitor=Amber&seed=7&demo=1&mute&no-save=yes") == (wanted, [])


@pytest.mark.parametrize(
    "bad",
    [
        "game=chess",
        "seed=-1",
        "seed=1e3",
        "seed=٣",
        "seed=" + "9" * 5000,
        "demo=maybe",
        "colour=red",
        "picture=fuzzy",
        "quick=1",
        *("region=mars", "questions=0", "questions=258", "capitals=fr..de", "capitals=fr;ls"),
        *("day=20261225", "day=2026-W52-5", "day=2026-02-30", "day=2026-1-1", "day=9999-12-31"),
        "game=%3Cb%3E%7Bx%7D%00%0A",
        "%ff=%ff",
    ],
)
def test_a_bad_option_is_ignored_with_a_plain_notice(bad):
    options, (notice,) = from_query(f"?monitor=green&{bad}")
    assert options == Options(monitor="green")
    assert notice.startswith("Ignored in the link: ")
    assert notice.isascii() and notice.isprintable() and len(notice) < 60
    assert not set(notice) & set("<>{}")


def test_a_day_implies_its_disk_and_is_ignored_beside_another_game():
    assert from_query("?day=2026-12-25")[0].with_implied() == Options("daily", day=CHRISTMAS)
    notice = "Ignored in the link: day=2026-12-25"
    assert from_query("?day=2026-12-25&game=pool") == (Options("pool"), [notice])


@pytest.mark.parametrize("query", ["region=South+America", "questions=5", "capitals=FR", "point"])
def test_a_rounds_option_implies_quick_play_of_world_and_no_other_game(query):
    options, notices = from_query(query, Options("pool", 5, demo=True, capitals="de"))
    assert replace(options, **NO_ROUND) == Options() and not notices
    assert (options.with_implied().game, options.with_implied().quick) == ("world", True)
    for other, wanted in ("game=pool", Options("pool")), ("day=2026-12-25", Options(day=CHRISTMAS)):
        options, (notice,) = from_query(f"{query}&{other}")
        assert options == wanted and notice.startswith("Ignored in the link")


def test_a_flags_region_takes_the_place_of_a_scripts_list():
    assert Options(region="asia").over(Options(capitals="fr")) == Options(region="asia")


def test_a_kiosk_implies_the_demo_full_screen_and_no_saving():
    wanted = Options(kiosk=True, demo=True, fullscreen=True, no_save=True)
    assert from_query("?kiosk=1")[0].with_implied() == wanted


def test_what_a_site_adds_to_a_shared_link_is_passed_over():
    assert from_query("?game=pool&fbclid=Ab1&utm_source=x") == (Options("pool"), [])


def test_a_link_to_a_game_opens_the_same_challenge_whatever_was_exported():
    exported = Options("pool", 5, "amber", demo=True, quick=True)
    assert from_query("?game=poker", exported) == (Options("poker", monitor="amber"), [])
    assert from_query("?day=2026-12-25", exported)[0] == Options(monitor="amber", day=CHRISTMAS)
    assert from_query("?demo=0", exported)[0] == Options("pool", 5, "amber", quick=True)
    assert from_query("?kiosk=0", Options(kiosk=True))[0].kiosk


def test_options_become_a_query_and_a_command():
    options = Options("daily", 0, picture="sharp", no_save=True, day=CHRISTMAS)
    assert from_query(as_query(options.as_link())) == (options, [])
    command = "floppy89 daily --seed 0 --no-save --picture sharp --day 2026-12-25"
    assert as_command(options.as_link()) == command
