"""Quick play, and the level that follows the player's results."""

from dataclasses import replace

import pytest

from cart.core.rng import Rng
from cart.games.pool import saves
from cart.games.pool.opponent.levels import SKILLS
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules import quick
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import LEVELS, Level, Setup
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from tests.games.pool.player import BEHIND, IN_LINE, TWO_LEFT, Player, laid


def on_the_nine(level, helped=False, **rest):
    setup = Setup(9, (quick.YOU, f"LEVEL {level}"), refereed=True, level=level)
    game, drive = Game(setup, laid(9, {QBALL: BEHIND, 9: IN_LINE}, **rest), helped=helped), Drive()
    Disk(drive).save(saves.QUICK, saves.QuickPlay(game))
    return Player(drive=drive, quick=True)


def test_it_is_in_play_at_once_by_flag_key_or_click():
    for player in Player(quick=True), Player().keys("f3"), Player().click(layout.SIGNS[0].centre):
        setup = player.session.game.setup
        assert isinstance(player.top, Aiming) and player.session.guide
        assert (setup.refereed, setup.level, setup.size) == (True, Level.NOVICE, 9)
        assert player.sees("lowest ball first")
    assert player.do("slider 100 release").settle().position.first_hit == 1


def test_the_first_words_suit_a_finger_that_is_only_known_of_a_frame_later():
    assert Player(quick=True).do("touch on").sees("Pull the slider")


@pytest.mark.parametrize(("level", "then"), [(1, 2), (5, 6), (12, 12)])
def test_a_win_raises_the_level_and_that_outlasts_a_restart(level, then):
    player = on_the_nine(level, scores=(2, 1)).keys("down").shoot(60)
    assert player.sees("You win") and player.sees(f"Next you play level {then}")
    for again in Player(drive=Drive(player.drive.files), quick=True), player.keys("s y"):
        assert (again.session.game.setup.level, again.position.scores) == (then, (3, 1))
        assert again.sees(f"Level {then}")


@pytest.mark.parametrize(("level", "then"), [(1, 1), (5, 4)])
def test_a_loss_lowers_it(level, then):
    player = on_the_nine(level, fouls_in_a_row=(2, 0)).shoot(5)
    assert player.sees(f"Level {level} wins")
    assert player.keys("s y").session.game.setup.level == then


def test_a_win_with_help_does_not_raise_it():
    assert on_the_nine(5, helped=True).keys("down").shoot(60).sees("Next you play level 5")


def test_it_goes_on_where_it_was_left_and_touches_no_other_save():
    drive = Player.facing(TWO_LEFT).keys("g g").drive
    before = dict(drive.files)
    player = Player(drive=drive, quick=True).keys("g").shoot(100)
    again = Player(drive=drive, quick=True, seed=2)
    assert again.position == player.position and not again.session.guide
    assert {name: drive.files[name] for name in before} == before


def test_new_game_leads_on_to_the_manuals_screens():
    assert on_the_nine(3).keys("down").shoot(60).keys("n y").sees("How many players?")


def test_every_level_has_a_skill_and_an_import_keeps_the_longer_career():
    assert sorted(SKILLS) == list(LEVELS)
    new = saves.QuickPlay(quick.next_rack(None, Rng(1)))
    old = saves.QuickPlay(replace(new.game, position=replace(new.game.position, scores=(4, 4))))
    assert saves.QUICK.merge(old, new, None) is saves.QUICK.merge(new, old, None) is old
