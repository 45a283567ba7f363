"""What the scenes say to phones and screen readers, and how they look under reduced motion."""

import re

from cart.core.events import Touch
from cart.games import poker
from cart.games.poker.cards import name_of
from cart.games.poker.screens.question import Question
from cart.ui.skins import plain
from tests.games.poker.player import Player, quick


def words_of(player):
    heading, text, _, places = player.top.describe()
    choices = player.top.chooser.choices if player.top.chooser else ()
    return plain("\n".join([heading, text, *(it.text for it in choices), *dict(places)]))


def choose(player, text):
    return player.do(f"choose {[it.text for it in player.top.chooser.choices].index(text) + 1}")


def test_a_whole_hand_is_played_from_the_words_alone():
    player = quick(7).feed([[Touch(True)]])
    for card in poker.deal(7):
        heading, _, _, places = player.top.describe()
        assert heading == f"Lay the {name_of(card)}" and len(heading) <= 26
        player.click(next(at for name, at in places if "empty" in name))
    player.until(lambda: isinstance(player.top, Question))
    assert f"{poker.score(poker.deal(7))} points: bad" in words_of(player)
    assert len(re.findall(r"^(Row|Column|Diagonal).*points", words_of(player), re.M)) == 12
    assert "number 1 of all time" in words_of(choose(player, "Yes, file my scores"))
    assert choose(player, "Play the next hand").top.describe().heading.startswith("Lay the")


def test_the_news_of_a_move_comes_first_and_the_places_hold_the_grid():
    player = Player().place(1, 2, 3, 4, 5)
    news = plain(player.top.describe().text).split("\n")[0]
    assert news == "The 6 of Diamonds is in box 5. Row 1: Two Pair, 15 points."
    assert "Box 1, 6 of Spades: row 1, column 1, diagonal 1-25" in words_of(player)
    assert player.place(1).top.describe().text.startswith("Box 1 is taken")


def test_hidden_modes_words_name_only_the_card_in_hand():
    player = quick(7).do("key o", "key h", "key enter").place(1, 2, 3, 4, 5)
    assert len(re.findall("[♣♦♥♠]|Clubs|Diamonds|Hearts|Spades|Pair", words_of(player))) == 1


def test_every_screen_has_words_that_name_no_key_on_touch():
    player = Player(start=False).feed([[Touch(True)]])
    route = "t a enter enter w enter enter enter enter d d esc enter c enter l h f1 enter enter esc"
    for step in "x", *route.split(), "finish", "y", "r", "up", "enter":
        player.finish() if step == "finish" else player.do(f"key {step}", "wait 9")
        assert all(player.top.describe()[:2]) or player.top.is_popup
        for text in player.text, words_of(player):
            keys = r"Enter|Space|Esc (clears|or)|F\d|arrows|click|Y/N|[Aa]ny key"
            assert not re.search(keys, text), text


def test_an_options_button_says_how_it_is_set():
    player = choose(Player().do("key o"), "Cards: Red and black")
    assert "Cards: Four colours" in words_of(player)


def test_the_main_key_of_play_costs_nothing_even_in_hidden_mode():
    player = quick(7)
    assert player.soft_keys[:4] == list("chul")
    assert player.do("key o", "key h", "key enter").soft_keys[:4] == list("chul")


def test_cards_that_are_laid_in_a_rush_do_not_slide_since_that_would_flash():
    for wait, slides in (30, True), (10, False):
        player = Player().place(1).do(f"wait {wait}").place(2)
        assert (player.text != player.do("wait 8").text) == slides


def test_under_reduced_motion_the_introduction_stands_still():
    player = Player(start=False).do("motion reduced")
    for _ in "title", "rules":
        first = player.text
        assert all(player.do("wait 10").text == first for _ in range(12))
        player.do("key enter")
