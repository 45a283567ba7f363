import json

import pytest

from cart.games.poker import saves
from cart.games.poker.bookmark import PokerSettings
from cart.games.poker.hand import Hand, HandOptions, Rules
from cart.storage.drives import Drive
from cart.storage.formats import BadSave, Field
from cart.storage.savefile import decode
from tests.games.poker.player import (
    BOOKMARK,
    HIGH_SCORES,
    LONG_RUN,
    Player,
    WatchedDrive,
    deal_scoring,
)
from tests.rig import ROOT
from tests.samples import CURRENT, from_a_later_release


def sample(name):
    return json.loads(CURRENT[name])


def test_no_means_the_file_is_never_written_and_the_question_is_not_put_again():
    player = Player(drive=WatchedDrive()).finish()
    assert "Create the high score file 1POKER.HGH?" in player.prompt
    assert "1POKER.HGH" in player.do("key enter", "key space").prompt
    player.do("key n", "key n").finish()
    assert "1POKER.HGH" not in player.prompt
    assert len(player.session.scores.records.high.daily) == 2
    assert set(player.drive.written) == {BOOKMARK}


def test_a_later_sitting_is_asked_whether_to_add():
    first = Player(deal_scoring(50)).finish().do("key y")
    brother = Player(deal_scoring(70), drive=first.drive).finish()
    assert "Add this sitting's scores to 1POKER.HGH?" in brother.prompt
    assert brother.do("key n").filed() == [50]
    assert Player(deal_scoring(60), drive=first.drive).finish().do("key y").filed() == [60, 50]


def test_the_file_is_rewritten_only_when_it_changes():
    drive = WatchedDrive()
    Drive.write(drive, HIGH_SCORES, CURRENT[HIGH_SCORES])
    Player(deal_scoring(20), drive=drive).finish().do("key y")
    assert HIGH_SCORES not in drive.written


def test_two_windows_keep_each_others_scores():
    one = Player(deal_scoring(50)).finish().do("key y")
    Player(deal_scoring(70), drive=one.drive).finish().do("key y")
    one.next_deal(deal_scoring(60)).place(*range(1, 26))
    assert one.filed() == [70, 60, 50]


def test_an_unfinished_hand_is_offered_again():
    first = Player().do("key o", "key h", "key l", "key enter").place(5, 9, 1).do("key u")
    again = Player(drive=first.drive)
    assert "unfinished hand" in again.prompt
    assert again.do("key enter").hand == Hand(7, Rules(True), (4, 8), hidden=True, helped=True)
    assert again.finish().do("key n", "key n").hand.number != 7
    assert "Box for" in Player(drive=first.drive).prompt


def test_a_declined_hand_gives_way_to_the_chosen_deal():
    again = Player(8, drive=Player().place(5).drive).do("key n")
    assert (again.hand.number, again.hand.boxes) == (8, ())


def test_the_video_adapter_is_remembered():
    first = Player().do("key o", "key v", "key enter")
    assert Player(start=False, drive=first.drive).top.screen.mode.name == "CGA text"


@pytest.mark.parametrize("name", [HIGH_SCORES, LONG_RUN, BOOKMARK])
@pytest.mark.parametrize("damage", ["empty", "truncated", "foreign", "newer"])
def test_a_bad_file_gives_a_message_and_a_working_game_and_is_not_lost(name, damage):
    good, drive = CURRENT[name], Drive()
    data = {
        "empty": b"",
        "truncated": good[:70],
        "foreign": b'{"format": "chess", "version": 1}',
        "newer": from_a_later_release(good),
    }[damage]
    drive.write(name, data)
    player = Player(drive=drive)
    assert f"{name} cannot be read" in player.text
    player.finish().do("key y")
    assert data in [drive.read(kept) for kept in drive.names()]


@pytest.mark.parametrize(
    ("member", "value"),
    [
        ("boxes", [1, 1]),
        ("boxes", [0]),
        ("boxes", [26]),
        ("boxes", list(range(1, 26))),
        ("deal", -1),
        ("deal", 2**64),
        ("points", "french"),
        ("hidden", 1),
    ],
)
def test_an_impossible_hand_is_refused(member, value):
    file = sample(BOOKMARK)
    file["hand"][member] = value
    with pytest.raises(BadSave):
        saves.BOOKMARK.read(Field(file))


@pytest.mark.parametrize(
    ("member", "value"), [("score", -5), ("score", 1205), ("date", "1989-02-30"), ("deal", None)]
)
def test_an_impossible_score_is_refused(member, value):
    file = sample(HIGH_SCORES)
    file["lowball"]["daily"][0][member] = value
    with pytest.raises(BadSave):
        saves.HIGH_SCORES.read(Field(file))


@pytest.mark.parametrize("played", ["7,8", "-1", "²", "1" * 21, [7], None])
def test_an_impossible_list_of_played_deals_is_refused(played):
    with pytest.raises(BadSave):
        saves.BOOKMARK.read(Field(sample(BOOKMARK) | {"played": played}))


def test_the_settings_of_a_release_stay_and_its_deck_becomes_red_and_black():
    old = (ROOT / "tests/fixtures/saves/d79c8f6" / BOOKMARK).read_bytes()
    options = HandOptions(Rules(lowball=True, table="british"), hidden=True)
    assert decode(saves.BOOKMARK, old).settings == PokerSettings(
        "CGA", "red and black", options, 256
    )


@pytest.mark.parametrize("video", [(), ("key v",)])
def test_the_deck_is_red_and_black_until_four_colours_are_chosen(video):
    player = Player().do("key o", *video)
    inks = player.top.screen.suit_inks
    assert inks["c"] == inks["s"] != inks["d"] == inks["h"]
    player.do("key c")
    assert len(set(Player(drive=player.drive).top.screen.suit_inks.values())) == 4


@pytest.mark.parametrize("change", [{"boxes": [1]}, {"helped": True}, {"date": "soon"}])
def test_an_impossible_unfiled_score_is_refused(change):
    file = sample(BOOKMARK)
    file["unfiled"][0] |= change
    with pytest.raises(BadSave):
        saves.BOOKMARK.read(Field(file))
