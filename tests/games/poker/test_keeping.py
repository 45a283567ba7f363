"""What the screen shows as earned or set is there after a restart at that moment."""

import pytest

from cart.games.poker.bookmark import BOOKMARK as FORMAT
from cart.games.poker.bookmark import Bookmark
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.screens.play import Play
from cart.storage.drives import Drive
from tests.games.poker.player import HIGH_SCORES, IN_ORDER, Player, deal_scoring
from tests.samples import RELEASED


@pytest.mark.parametrize("then", [(), ("key space",), ("key space", "key esc", "key l")])
def test_a_score_left_at_the_tally_or_the_file_question_is_asked_about_again(then):
    first = Player(deal_scoring(50)).place(*IN_ORDER).do(*then)
    again = Player(8, drive=first.drive)
    assert "Create the high score file" in again.prompt
    assert (again.hand.finished, again.hand.total) == (True, 50)
    assert again.do("key y").filed() == [50]
    assert (again.hand.number, again.hand.boxes) == (8, ())
    assert isinstance(Player(drive=first.drive).top, Play)


def test_no_to_a_score_that_waited_is_final_and_leaves_the_sittings_own_question():
    again = Player(8, drive=Player().finish().drive).do("key n")
    assert isinstance(Player(drive=again.drive).top, Play)
    assert again.drive.read(HIGH_SCORES) is None
    assert again.finish().do("key y").filed() == [again.hand.total]


def test_quick_play_asks_about_a_score_that_waited_along_with_its_own():
    drive = Player(deal_scoring(20)).finish().do("key y").drive
    Player(deal_scoring(50), drive=drive).finish()
    again = Player(deal_scoring(70), start=False, quick=True, drive=drive).finish()
    assert "Add the unsaved scores to" in again.prompt
    assert again.do("key y").filed() == [70, 50, 20]


def test_a_score_that_two_windows_both_file_counts_once():
    one = Player(deal_scoring(50)).finish()
    Player(8, drive=one.drive).do("key y")
    assert one.do("key y").filed() == [50]


def test_the_options_and_a_chosen_deal_are_kept():
    first = Player(None).do("key o", "key h", "key l", "key p", "key d", "type 12")
    again = Player(None, drive=first.do("key enter").drive)
    assert again.hand == Hand(12, Rules(lowball=True, table="american"), hidden=True)
    assert Player(None, drive=again.finish().do("key n").drive).hand.number != 12


def test_two_windows_keep_each_others_unfinished_hands():
    other = Player(2, drive=(drive := Drive()))
    one = Player(1, drive=drive).place(5)
    other.place(6)
    one.place(7)
    again = Player(None, drive=drive)
    assert (again.hand.number, again.hand.boxes) == (1, (4, 6))
    again.do("key n")
    assert Player(None, drive=drive).hand == Hand(2, boxes=(5,))


def test_a_hand_of_the_first_release_brings_back_its_rules():
    player = Player(drive=Drive(RELEASED)).do("key y")
    assert player.hand.boxes == (12, 0, 6, 24, 3, 9, 17)
    assert player.finish().do("key n", "key n").hand.rules == Rules(True, "british")


@pytest.mark.parametrize(("no_save", "said"), [(False, "will be kept"), (True, "not be written")])
def test_quit_promises_only_what_is_on_the_disk(no_save, said):
    player = Player(no_save=no_save).place(1)
    assert "The hand" in player.do("key q").text and said in player.text
    assert "Your score" in player.do("key n").finish().do("key q").text and said in player.text
    assert said not in player.do("key n", "key y", "key q").text


def test_a_merge_keeps_both_copies_hands_but_none_that_either_has_finished():
    one, further, other = Hand(1, boxes=(0,)), Hand(1, boxes=(0, 1)), Hand(2, boxes=(3,))
    both = Bookmark(hands=(further, other))
    assert FORMAT.merge(Bookmark(hands=(further,)), Bookmark(hands=(one, other)), None) == both
    assert FORMAT.merge(Bookmark(), both, Bookmark(hands=(further,))).hands == (other,)
