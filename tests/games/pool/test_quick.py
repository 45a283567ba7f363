"""Quick play, and its ladder of rivals."""

import json

import pytest

from cart.games.pool import saves
from cart.games.pool.opponent.levels import SKILLS
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules import quick
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import LEVELS, Level, Setup
from cart.games.pool.rules.rivals import RIVALS
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.machine.sprites import sheet
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.storage.savefile import decode
from tests.games.pool.player import BEHIND, IN_LINE, TWO_LEFT, Player, laid
from tests.samples import FOLDER


def on_the_nine(level, helped=False, **rest):
    setup = Setup(9, (quick.YOU, RIVALS[level].name), refereed=True, level=level)
    game, drive = Game(setup, laid(9, {QBALL: BEHIND, 9: IN_LINE}, **rest), helped=helped), Drive()
    Disk(drive).save(saves.QUICK, saves.QuickPlay(game))
    return Player(drive=drive, quick=True)


def win(player):
    return player.keys("down").shoot(60)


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
def test_a_win_beats_the_rival_and_brings_the_next_and_that_outlasts_a_restart(level, then):
    player = win(on_the_nine(level, scores=(2, 1)))
    assert player.sees("You win" if level < 12 else "champion")
    assert player.sees(f"Next: {RIVALS[then].name}") and player.text.count("BEATEN") == 1
    for again in Player(drive=Drive(player.drive.files), quick=True), player.keys("s"):
        assert (again.session.game.setup.level, again.position.scores) == (then, (3, 1))
        assert again.sees(f"You play {RIVALS[then].name}")
        assert f"Beaten: {RIVALS[level].name}, {RIVALS[level].looks}." in again.keys("v").words


@pytest.mark.parametrize(("level", "then"), [(1, 1), (5, 4)])
def test_a_loss_brings_the_rival_below(level, then):
    player = on_the_nine(level, fouls_in_a_row=(2, 0)).shoot(5)
    assert player.sees(f"{RIVALS[level].name} wins") and not player.sees("beaten")
    assert player.keys("enter").session.game.setup.level == then


def test_a_hint_says_beforehand_that_the_rack_will_not_count_and_then_it_does_not():
    player = on_the_nine(5, scores=(2, 1))
    assert player.keys("h").sees("will not count") and not player.keys("n").session.game.helped
    player.keys("h y").wait_for(Aiming)
    assert not player.keys("h").sees("will not count")
    assert player.wait_for(Aiming).keys("enter").settle().sees("does not count")
    session = Player(drive=player.drive, quick=True).session
    assert (session.game.setup.level, session.game.position.scores) == (5, (2, 1))
    assert not session.beaten


def test_the_rival_is_named_when_the_turn_passes():
    player = Player(quick=True, seed=3).do("dial 4", "slider 100 release").settle()
    assert player.sees("Rookie's shot") and not player.sees("level")


@pytest.mark.parametrize(
    ("level", "winner", "helped", "beaten"),
    [
        ("novice", None, False, []),
        (1, 0, False, [1]),
        (5, 0, True, [2, 3, 4]),
        (4, 0, False, [2, 3, 4]),
    ],
)
def test_an_old_save_gains_the_rivals_that_it_must_have_beaten(level, winner, helped, beaten):
    old = json.loads((FOLDER / "d79c8f6/POOL.QCK").read_text())
    ending = None if winner is None else "three_fouls"
    old["game"] |= {"level": level, "winner": winner, "ending": ending, "helped": helped}
    new = decode(saves.QUICK, json.dumps(old).encode())
    assert sorted(new.beaten) == beaten
    assert new.game.setup.names == ("YOU", RIVALS[new.game.setup.level].name)
    assert list(new.game.position.scores) == old["game"]["position"]["scores"]


def test_it_goes_on_where_it_was_left_and_touches_no_other_save():
    drive = Player.facing(TWO_LEFT).keys("g g").drive
    before = dict(drive.files)
    player = Player(drive=drive, quick=True).keys("g").shoot(100)
    again = Player(drive=drive, quick=True, seed=2)
    assert again.position == player.position and not again.session.guide
    assert {name: drive.files[name] for name in before} == before


def test_new_game_leads_on_to_the_manuals_screens():
    assert on_the_nine(3).keys("down").shoot(60).keys("n y").sees("How many players?")


def test_every_level_has_a_skill_a_rival_and_a_portrait_of_its_own_in_both_resolutions():
    assert list(SKILLS) == list(RIVALS) == list(LEVELS)
    for name, size in ("pool/rivals", 32), ("pool/rivals.mono", 64):
        faces = {bytes(sheet(name)[rival.name.lower()].pixels) for rival in RIVALS.values()}
        assert (len(faces), set(map(len, faces))) == (12, {size * size})
    assert all(len(rival.name) <= 7 and len(rival.remark) <= 27 for rival in RIVALS.values())
