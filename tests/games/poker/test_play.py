import re

import pytest

from cart.core import assets
from cart.core.events import Blur, Key
from cart.core.geometry import Point
from cart.games import poker
from cart.games.poker.hand import Hand, Rules, verdict_on
from cart.games.poker.screens.layout import BOX_AREAS, IN_HAND, LINE_ENDS
from cart.games.poker.screens.play import Play
from cart.games.poker.screens.question import Question
from cart.machine.modes import EGA_TEXT
from tests.games.poker import watch
from tests.games.poker.player import HIGH_SCORES, IN_ORDER, Player, deal_scoring


def test_enter_leads_through_rules_values_and_options():
    player = Player(start=False)
    for words in "Robert Gellman", "THE RULES", "Hands rank by", "HIDDEN MODE":
        assert words in player.text
        player.do("key f1")
        assert "You are dealt 25 cards" in player.text and "1/" in player.text
        player.do("key esc", "key enter")
    assert player.hand.number == 7
    assert "Card 1 of 25" in player.text


def test_cards_go_down_by_number_click_and_arrows():
    player = Player().place(1).tap(25).do("key up", "key up", "key left", "key enter")
    assert player.hand.boxes == (0, 24, 6)
    assert player.do("key enter").hand.boxes[-1] == 7


def test_a_stray_enter_places_nothing():
    player = Player().place(1).do("key enter")
    assert player.hand.boxes == (0,)
    assert "Type a number" in player.prompt


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("13", "Box 13 is taken"),
        ("0", "no box 0"),
        ("26", "no box 26"),
        ("100", "no box 100"),
        ("-1", "not a box"),
        ("1.5", "not a box"),
        ("abch", "not a box"),
        ("²", "not a box"),
    ],
)
def test_a_bad_box_beeps_and_the_card_stays(typed, message):
    player = Player().place(13, typed)
    assert (player.hand.boxes, player.hand.counts) == ((12,), True)
    assert message in player.prompt
    assert player.heard[-1] == "pc/beep"
    assert player.place(2).hand.boxes == (12, 1)


def test_a_whole_hand_typed_within_one_frame_loses_nothing():
    keys = [key for box in IN_ORDER for key in (*map(Key.typed, str(box)), Key("enter"))]
    assert list(Player().feed([keys]).hand.grid) == poker.deal(7)


def test_a_lost_focus_places_nothing():
    player = Player().do("move 300 200", "type 4").feed([[Blur()]])
    assert player.hand.boxes == ()


def test_a_finished_line_shows_its_hand_and_points():
    player = Player(deal_scoring(100)).place(*range(1, 25))
    rows = player.text.split("\n")
    for line, made in enumerate(player.hand.lines[:4]):
        end = LINE_ENDS[line]
        assert str(made.points) in rows[end.y + 2][end.x - 5 : end.right]
        assert made.category.value.split()[-1] in rows[end.y + 1]


def test_the_tally_counts_twelve_lines_with_sound_and_gives_the_verdict():
    player, said = Player().place(*IN_ORDER), []
    player.console.sound.heard.clear()
    while not isinstance(player.top, Question):
        if player.prompt not in said:
            said.append(player.prompt)
        player.do("wait 5")
    assert len(said) == 1 + 12
    assert sum(int(line.split()[-2]) for line in said[1:]) == poker.score(poker.deal(7))
    assert len(player.heard) == 12 + 1
    assert player.heard[-1] == "poker/bad"
    assert "BAD" in player.text


def test_a_replay_has_the_same_cards_and_counts_nowhere():
    player = Player(deal_scoring(50)).finish().do("key y")
    assert "hidden mode" in player.prompt
    player.next_deal(deal_scoring(60)).finish()
    assert "Replay" in player.prompt
    filed = player.drive.read(HIGH_SCORES)
    player.do("key y")
    assert player.hand.cards == poker.deal(deal_scoring(60))
    player.finish()
    assert "hidden mode" in player.prompt
    assert "55.0" in player.text
    assert player.drive.read(HIGH_SCORES) == filed


def test_a_deal_that_was_given_up_comes_back_only_as_a_replay():
    player = Player().place(1).do("key d", "key y", "type 7", "key enter")
    assert (player.hand.number, player.hand.boxes, player.hand.replay) == (7, (), True)


@pytest.mark.parametrize("monitor", ["color", "green"])
@pytest.mark.parametrize("video", ["key space", "key v"])
def test_hidden_mode_gives_nothing_away(monitor, video):
    """Two ways of filling the same boxes look and sound the same."""
    seen = []
    for boxes in range(1, 21), (*range(1, 21, 2), *range(2, 21, 2)):
        player = Player(deal_scoring(120), start=False, monitor=monitor)
        player.do("key enter", "key enter", "key enter", "key h", video)
        player.do(*["key enter"] * (video == "key v")).place(*boxes).do("key c")
        watch.check(player.console)
        assert isinstance(player.top, Play)
        seen.append((player.picture(), player.heard, player.hand.total))
    assert seen[0][:2] == seen[1][:2]
    assert seen[0][2] != seen[1][2]


def test_the_offer_of_hidden_mode_holds_for_one_hand_and_the_cards_turn_over():
    player = Player().finish().do("key y", "key y")
    assert player.hand.hidden
    player.place(*IN_ORDER)
    assert "♥" not in "".join(row[16:] for row in player.text.split("\n"))
    player.until(lambda: isinstance(player.top, Question))
    assert sum(player.text.count(sign) for sign in "♣♦♥♠") == 25 + 2  # and two in the badge
    assert [entry.hidden for entry in player.session.scores.records.high.daily].count(True) == 1
    assert not player.do("key enter").hand.hidden


@pytest.mark.parametrize("keys", [("key u",), ("key h", "wait 60")])
def test_help_keeps_a_hand_out_of_the_tables(keys):
    player = Player().place(1, 2).do(*keys).finish().do("key y")
    assert "Not counted" in player.text
    assert player.saved(HIGH_SCORES)["high"] == {"daily": [], "all_time": []}


def test_a_hint_that_comes_at_once_still_says_what_it_costs():
    player = Player().do("wait 30", "key h")
    assert player.top.hint is not None and "NOT FOR THE TABLES" in player.text


def test_the_unseen_cards_leave_out_the_card_in_hand():
    player = Player().place(1).do("key c")
    grid = "\n".join(row[10:] for row in player.text.split("\n")[7:14])
    assert "50 cards not yet seen" in player.text
    assert sum(grid.count(sign) for sign in "♣♦♥♠") == 50
    assert "6♠" not in grid


def test_options_change_a_fresh_hand_at_once_and_a_begun_one_never():
    player = Player().do("key o", "key l", "key enter")
    assert (player.hand.number, player.hand.rules) == (7, Rules(lowball=True))
    player.place(1).do("key o", "key l", "key p", "key enter")
    assert player.hand.rules == Rules(lowball=True)
    player.finish().do("key y", "key n")
    assert "AMERICAN VALUES" in player.text
    assert "Royal Flush" in player.text
    player.finish()
    saved = player.saved(HIGH_SCORES)
    assert (len(saved["lowball"]["all_time"]), saved["high"]["all_time"]) == (1, [])


def test_a_bad_deal_number_is_asked_for_again():
    player = Player().do("key d")
    for typed in "abc", "-1", str(2**64), "1" * 30:
        assert "whole number" in player.do(f"type {typed}", "key enter").text
    player.do(f"type {2**64 - 1}", "key enter")
    assert player.hand.number == 2**64 - 1
    assert str(2**64 - 1) in player.text


def test_a_mouse_alone_plays_from_the_title_to_the_way_out():
    player = Player(start=False).click_on("Rules").click_on("Next").click_on("Next")
    player.click_on("British").click_on("CGA").click_on("Play")
    assert (player.hand.rules.table, player.top.screen.mode.name) == ("british", "CGA text")
    for box in IN_ORDER:
        player.tap(box)
    player.click(BOX_AREAS[0].centre).click_on("No").click_on("Yes")
    assert player.hand.hidden
    player.click_on("Quit").click_on("Yes, leave")
    assert len(player.console.scenes) == 1


@pytest.mark.parametrize(("before", "after"), [((), ()), (("key o",), ("key enter",))])
def test_choosing_a_deal_keeps_the_hidden_mode_just_accepted(before, after):
    player = Player().finish().do("key n", "key y", *before, "key d")
    assert "Esc or the right button goes back" in player.text
    player.do("type 12", "key enter", *after)
    assert (player.hand.number, player.hand.hidden) == (12, True)


@pytest.mark.parametrize("is_quick", [False, True])
def test_the_keys_that_the_releases_document_still_work(is_quick):
    player = Player(start=False).do("key f3" if is_quick else "key space").place(1, 2, 3)
    assert player.do("key u", "key ctrl+z").hand.boxes == (0,)
    assert "cards not yet seen" in player.do("key c").text
    assert "L O W B A L L" in player.do("key enter", "key t", "key l").text
    assert "is waiting" in player.do("key enter", "key w", "key f", "key space").prompt
    assert "Gellman" in player.do("key enter", "key f2").text
    player.do("key esc", "key h").until(lambda: player.top.hint is not None)
    player.finish().do("key y", "key s", "key r", "key left", "key enter")
    assert len(player.drive.shared) == 1
    assert player.next_deal(12, "y").hand == Hand(12, hidden=True)
    assert player.do("key ctrl+w", "key ctrl+t").hand.number == 12
    assert len(player.do("key q", "key y").console.scenes) == 1


def test_a_stray_letter_is_explained_at_once():
    player = Player().do("key r")
    assert "Esc clears the line" in player.prompt
    assert player.do("key esc").place(3).hand.boxes == (2,)


def test_both_answers_look_like_buttons_without_colour():
    assert Player().finish().prompt.split()[-2:] == ["[Yes]", "[No]"]


def test_a_cga_card_in_hand_has_as_many_pips_as_its_rank():
    player = Player().do("key o", "key v", "key enter", "wait 10")
    rows = player.text.split("\n")[IN_HAND.y : IN_HAND.bottom]
    assert player.hand.card == "6s"
    assert sum(row[: IN_HAND.right].count("♠") for row in rows) == 6


def test_cga_cards_are_white_and_apart_and_spell_nothing_out():
    player = Player().do("key o", "key v", "key enter").place(1, 2)
    pixels, colours = player.picture()
    middle_row = pixels[640 * 44 :][:640]
    whites = [colours[middle_row[8 * column]] == 0xFFFFFF for column in (16, 20, 21, 22, 23, 27)]
    assert whites == [True, True, False, False, True, True]
    assert "diam" not in player.text


@pytest.mark.parametrize("name", [*"cdhs", *(f"large {suit}" for suit in "cdhs")])
def test_a_pip_is_about_as_wide_as_it_is_high_on_the_tube(name):
    figures = assets.sections("sprites/poker/glyphs.txt")
    art = next(art for heading, art in figures.items() if heading.partition(" = ")[0] == name)
    height = sum("X" in row for row in art) * EGA_TEXT.pixel_aspect
    width = sum("X" in column for column in zip(*art, strict=True))
    assert 1 < height / width < 1.3


@pytest.mark.parametrize("video", [(), ("key o", "key v", "key enter")])
def test_the_end_of_a_hand_names_the_diagonals_and_the_way_to_the_next(video):
    player = Player().do(*video).finish().do("key y")
    assert player.text.count("Diagonal") == 2
    player.click_on("Next hand")
    assert isinstance(player.top, Play) and not player.hand.hidden


@pytest.mark.parametrize("video", [(), ("key o", "key v", "key enter")])
def test_a_scripts_text_has_the_total_in_figures(video):
    assert re.search(r"TOTAL +100\b", Player(deal_scoring(100)).do(*video).finish().text)


def test_the_rules_give_every_verdict():
    text = Player(start=False).do("key enter").text
    assert all(verdict_on(score) in text for score in range(0, 500, 50))


def test_the_close_up_holds_every_box():
    area = Player().top.close_up()
    for part in BOX_AREAS:
        assert area.holds(Point(part.x, part.y))
        assert area.holds(Point(part.right - 1, part.bottom - 1))
