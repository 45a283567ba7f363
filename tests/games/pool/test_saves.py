import json
from datetime import date
from pathlib import Path

import pytest

from cart.games.pool import saves
from cart.games.pool.game_json import SHOTS_KEPT
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import Level, Setup
from cart.games.pool.screens import layout
from cart.games.pool.screens.rolling import Rolling
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.storage.formats import BadSave, Field
from cart.storage.savefile import encode
from tests.games.pool.player import BEHIND, IN_LINE, ONE_LEFT, SAVE, TWO_LEFT, Player, laid
from tests.rig import TODAY
from tests.samples import RELEASED

SAMPLES = Path(__file__).parents[2] / "fixtures/saves/current"


def resumed(player):
    return Player(drive=player.drive).keys("c r")


def test_an_unfinished_game_survives_a_restart_with_its_replays():
    player = Player.at_the_break().shoot(100).keys("3 y")
    again = resumed(player)
    assert again.session.game == player.session.game
    assert again.keys("i y").settle().sees("Replay 1")


def test_leaving_while_the_balls_roll_does_not_take_the_shot_back():
    player = Player.facing(TWO_LEFT).keys("up + enter").wait_for(Rolling)
    assert resumed(player).settle().position == player.settle().position
    assert player.position.foul


@pytest.mark.parametrize("new_game", ["1 9", "1 9 enter", "1 9 shift+q y"])
def test_the_old_game_is_kept_until_the_new_ones_first_stroke(new_game):
    old = Player.facing(TWO_LEFT)
    new = Player(drive=old.drive).keys(f"c {new_game}")
    assert resumed(new).position == old.position
    assert Player(drive=old.drive).keys("c o").position.colours == new.position.colours


def test_the_first_stroke_replaces_it_and_a_lone_players_finished_game_is_not_offered():
    new = Player(drive=Player.facing(TWO_LEFT).drive).keys("c 1 9 enter + enter").wait_for(Rolling)
    assert not Player(drive=new.drive).keys("c").sees("Other game")
    assert resumed(new).settle().position == new.settle().position
    finished = Player.facing(ONE_LEFT).keys("down").shoot(60)
    assert not finished.keys("n y").sees("Resume")
    assert not Player(drive=finished.drive).keys("c").sees("Resume")


def test_resume_offers_the_game_that_was_played_last():
    old = Player.facing(TWO_LEFT)
    drive = Player(drive=old.drive).keys("c 2 enter enter enter").drive
    assert Player(drive=drive).keys("r").sees("Player 1: Set the qball")
    assert Player(drive=drive).keys("c o").shoot(5).position.strokes == 5
    assert Player(drive=drive).keys("r").position.strokes == 5
    assert Player(drive=drive).keys("c o").sees("Player 1: Set the qball")


def test_a_lag_outlasts_a_lone_players_game_in_between():
    drive = Player().keys("c 2").do("type Ann", "key enter", "key enter").drive
    Player(drive=drive).keys("c 1 6 enter").shoot(100)
    assert Player(drive=drive).keys("c o").sees("Ann: Set the qball")


def test_a_game_that_arrives_while_the_title_shows_is_offered_and_kept():
    player = Player()
    player.drive.files.update(Player.facing(TWO_LEFT).drive.files)
    assert player.keys("c").sees("Resume")
    assert resumed(player.keys("1 9")).position.strokes == 4


def test_the_title_shows_what_would_be_resumed_and_one_click_does():
    old = Player.facing(TWO_LEFT, ("ANN", "BOB"), scores=(3, 2))
    player = Player(drive=old.drive)
    assert all(map(player.sees, ["R=Resume", "Ann 3", "Bob 2"]))
    assert player.click(layout.SIGNS[1].centre).position == old.position


def test_a_match_survives_a_restart_on_the_final_screen():
    names = ("ANN", "BOB")
    won = Player.facing({QBALL: BEHIND, 9: IN_LINE}, names, True, size=9, scores=(2, 2))
    player = resumed(won.keys("down").shoot(60))
    assert player.sees("Ann wins") and player.sees("Ann 3, Bob 2")
    assert resumed(player.keys("s y")).position.scores == (3, 2)


def test_enter_still_starts_a_new_game_after_a_finished_match():
    player = Player.facing(ONE_LEFT, ("ANN", "BOB")).keys("down").shoot(60)
    assert player.keys("n y enter").sees("How many balls?")


def test_the_names_and_each_lag_survive_a_restart():
    player = resumed(Player().keys("c 2").do("type Ann", "key enter"))
    assert player.sees("Name of player 2?") and player.sees("Ann")
    player.do("type Bob", "key enter").keys("enter - - enter").wait_for(Rolling)
    player = resumed(player)
    assert player.sees("Bob: Set the qball") and player.sees("cm from the bumper")
    player.keys("down down down down down down enter").shoot(10).keys("enter")
    assert resumed(player).sees("Ann wins the lag")
    setup = resumed(resumed(player).keys("enter 9")).session.game.setup
    assert setup == Setup(9, ("ANN", "BOB"))


def clear(strokes, size=6, records=None, first=""):
    """Pot the last ball with this stroke, while another window may have set a record."""
    player = Player.facing(ONE_LEFT, size=size, strokes=strokes - 1)
    if records:
        Disk(player.drive).save(saves.RECORDS, records)
    player.keys(f"{first} down").shoot(60)
    return player, Disk(player.drive).load(saves.RECORDS)


def test_the_fewest_strokes_are_recorded_for_each_rack_size():
    player, records = clear(9)
    assert player.sees("A record for 6 balls!") and records == {6: (9, TODAY)}
    player, kept = clear(12, records=records)
    assert player.sees("The record is 9") and kept == records
    assert clear(20, 9, records)[1] == {6: (9, TODAY), 9: (20, TODAY)}
    assert clear(8, records=records)[1] == {6: (8, TODAY)}
    assert player.keys("s y").sees("Best 9")


def test_changing_the_score_does_not_change_the_record():
    assert clear(9, first="p 0 d")[1] == {6: (9, TODAY)}


def test_a_long_rack_is_replayed_whole_and_saved_in_part():
    game = Game(Setup(6, ("",)), laid(6, TWO_LEFT))
    for shot in range(SHOTS_KEPT + 10):
        game.play(Stroke(7200 * (shot % 2), 1))
    read = Disk(Drive({SAVE: encode(saves.GAME, game)})).load(saves.GAME)
    assert read.history == game.history[10:]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("size", 8),
        ("size", 6),
        ("names", []),
        ("names", ["A NAME TOO LONG", "B"]),
        ("refereed", False),
        ("level", "wizard"),
        ("level", 13),
        ("breaker", 2),
        ("ending", "nine"),
        ("ending", "boredom"),
        ("winner", 0),
        ("struck.power", 0),
        ("struck.heading", 14400),
        ("struck.english", "masse"),
        ("position.balls.9", [0, 0]),
        ("position.balls.9", [0.5, 0.5]),
        ("position.balls.9", [3 << 30, 1 << 29]),
        ("position.balls.9", lambda game: game["position"]["balls"]["0"]),
        ("position.balls.10", [1 << 29, 1 << 29]),
        ("position.balls", lambda game: {**game["position"]["balls"], "0": None}),
        ("position.tube", lambda game: [*game["position"]["tube"], 9]),
        ("position.turn", 2),
        ("position.scores", [0, 1000]),
        ("position.fouls_in_a_row", [3, 0]),
        ("position.hand", "pocket"),
        ("shots", [{}]),
        ("shots", lambda game: game["shots"][::-1]),
    ],
)
def test_an_impossible_value_is_refused(path, value):
    file = json.loads((SAMPLES / SAVE).read_text())
    *parents, last = path.split(".")
    member = file["game"]
    for parent in parents:
        member = member[parent]
    member[last] = value(file["game"]) if callable(value) else value
    with pytest.raises(BadSave):
        saves.GAME.read(Field(file))


@pytest.mark.parametrize(("form", "member"), [(saves.GAME, "game"), (saves.RECORDS, "9")])
def test_a_misspelt_member_is_not_taken_for_an_empty_one(form, member):
    damaged = (SAMPLES / form.name).read_text().replace(f'"{member}":', '"x":')
    with pytest.raises(BadSave):
        form.read(Field(json.loads(damaged)))


def test_the_first_releases_files_still_read_whole():
    forms = saves.OPTIONS, saves.RECORDS, saves.GAME
    files = {form.name: RELEASED[form.name] for form in forms}
    disk = Disk(Drive(files))
    options, records, game = [disk.load(form) for form in forms]
    assert options == saves.PoolOptions(voices=False, sounds=True, guide=True)
    assert records[9] == (14, date(1989, 9, 16)) and len(records) == 3
    assert game.setup == Setup(9, ("STU", "NOVICE"), True, Level.NOVICE, 1)
    assert game.struck and game.position.pocketed and len(game.history) == 8
    assert Player(drive=Drive(files)).keys("c r").settle().position.strokes == 9


@pytest.mark.parametrize(
    ("member", "value"),
    [("names", ["ANN"]), ("attempts", []), ("attempts", [1, 2, 3]), ("attempts", ["lost"])],
)
def test_an_impossible_lag_is_refused(member, value):
    file = json.loads((SAMPLES / "POOL.NEW").read_text())
    file["lag"][member] = value
    with pytest.raises(BadSave):
        saves.NEW_GAME.read(Field(file))
