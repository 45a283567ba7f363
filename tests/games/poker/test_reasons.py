"""The coach's sentences and the lines' draws, checked against the cards by a separate search."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import pytest

from cart.games.poker.cards import SUIT_NAMES, index_of
from cart.games.poker.coach.reasons import why_better, why_here
from cart.games.poker.draws import outlooks
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.scoring import BOXES, LINE_NAMES, LINES, LINES_THROUGH
from cart.games.poker.screens.layout import ADVICE, REVIEW_REASON
from cart.ui.skins import wrap
from tests.games.poker.player import Player, quick

HANDS = 100
RUNS = [set("A23456789TJQKA"[low : low + 5]) for low in range(10)]
PLURALS = {"jacks": "J", "queens": "Q", "kings": "K", "aces": "A", "10s": "T"}
SETS = {
    "a pair": [2],
    "two pair": [2, 2],
    "three of a kind": [3],
    "a full house": [3, 2],
    "four of a kind": [4],
}


@cache
def has_sets(ranks, name):
    counts = [*sorted(Counter(ranks).values(), reverse=True), 0]
    return all(count >= least for count, least in zip(counts, SETS[name], strict=False))


def can_make(name, cards, live):
    """Whether the live cards can give the line this hand. With none, whether it has it."""
    ranks, gaps = "".join(sorted(card[0] for card in cards)), 5 - len(cards)
    if "flush" in name:
        live = [card for card in live if card[1] == cards[0][1]]
        if len({card[1] for card in cards}) > 1 or len(live) < gaps:
            return False
    left = Counter(card[0] for card in live)
    if "straight" in name:
        return any(len(run - {*ranks}) == gaps and run <= {*ranks, *left} for run in RUNS)
    if name == "a flush" or has_sets(ranks, name):
        return True
    fills = (it for n in range(gaps) for it in combinations_with_replacement(sorted(left), n + 1))
    return any(
        has_sets(ranks + "".join(fill), name) and all(fill.count(it) <= left[it] for it in fill)
        for fill in fills
    )


def positions():
    """The model player likes to match a rank or a suit, so that good hands turn up."""
    rng = random.Random(25)
    for number in range(HANDS):
        hand, side = Hand(number, Rules(lowball=number % 5 == 0)), number % 2
        while not hand.finished:
            empty = [box for box in BOXES if box not in hand.boxes]
            yield hand, rng.sample(empty, min(len(empty), 2))
            fits = [sum(it[side] == hand.card[side] for it in hand.held(at)) for at in range(12)]
            hand = hand.place(max(empty, key=lambda box: fits[box // 5] + 2 * rng.random()))


def check_claim(claim, hand, box):
    """Returns the kind of claim. A wording that is not known here fails."""
    live, card = hand.unseen, hand.card
    if claim in ("pairs nothing", "spoils no draw", "is the only one left"):
        lines = [hand.held(line) for line in LINES_THROUGH[box]]
        if claim == "pairs nothing":
            assert all(it[0] != card[0] for held in lines for it in held)
        elif claim == "spoils no draw":
            for held, name in (
                (held, name) for held in lines for name in ("a straight", "a flush")
            ):
                if len(held) > 1 and can_make(name, held, live):
                    assert can_make(name, [*held, card], live)
        else:
            assert len(hand.boxes) == 24
        return claim
    words, name = re.fullmatch(r"(.*) ((?:row|column|diagonal) [\d-]+)", claim).groups()
    line = LINE_NAMES.index(name)
    assert box in LINES[line]
    before, after = hand.held(line), [*hand.held(line), card]
    ranks = [it[0] for it in after]
    if found := re.fullmatch(r"keeps (.+) open for (.+) in", words):
        suits = {SUIT_NAMES[it[1]].lower() for it in after}
        count = ["two", "three", "four"][len(after) - 2]
        is_listed = sorted(found[1].split("-")) == sorted(map(index_of, after))
        assert is_listed or [found[1]] == [f"{count} {suit}" for suit in suits]
        assert can_make(found[2], after, live)
    elif found := re.fullmatch(r"spoils the draw to (.+) in", words):
        assert can_make(found[1], before, live) and not can_make(found[1], after, live)
    elif found := re.fullmatch(r"risks (.+) in", words):
        assert can_make(found[1], after, live) and not can_make(found[1], after, [])
    elif words == "makes a bust of":
        assert hand.place(box).lines[line].points == 0
    elif found := re.fullmatch(r"makes (a pair of|three|four) (\w+s) in", words):
        assert PLURALS.get(found[2], found[2][0]) == card[0]
        assert ranks.count(card[0]) == ["a pair of", "three", "four"].index(found[1]) + 2
    elif found := re.fullmatch(r"makes (.+) in", words):
        assert can_make(found[1], after, []) and not can_make(found[1], before, [])
    elif words == "starts":
        assert not before
    elif words == "adds nothing to":
        assert ranks.count(card[0]) == 1
        assert not any(can_make(it, after, live) for it in ("a straight", "a flush"))
    else:
        assert words == "uses up a box in"
    return words.split()[0]


def check_sentence(sentence, hand, boxes, panel):
    assert len(wrap(sentence, panel.w - 1)) <= panel.h, sentence
    for clause, box in zip(sentence.removesuffix(".").split("; "), boxes, strict=True):
        opening = rf"[Bb]ox {box + 1} (?:costs least, though it |only )?"
        for claim in re.fullmatch(opening + "(.*)", clause)[1].split(" and "):
            yield check_claim(claim, hand, box)


def test_every_sentence_and_every_draw_is_true_of_the_cards():
    kinds = Counter()
    for hand, boxes in positions():
        kinds.update(check_sentence(why_here(hand, boxes[0]).text, hand, boxes[:1], ADVICE))
        if len(boxes) == 2:
            kinds.update(check_sentence(why_better(hand, *boxes).text, hand, boxes, REVIEW_REASON))
        live = [hand.card, *hand.unseen] if len(boxes) == 2 else [hand.card]
        for cards, _, draws in outlooks(hand):
            for kind, count, _ in draws[:1]:
                assert can_make(kind.phrase, cards, live), (cards, kind)
                if len(cards) == 4:
                    assert count == sum(can_make(kind.phrase, [*cards, it], []) for it in live)
    assert len(kinds) == 10, kinds


def test_an_open_ended_straight_is_explained():
    hand = Hand(7, boxes=(0, 6, 12, 3, 21, 9, 17, 14, 4, 11, 16, 13, 10, 1, 23, 7, 22, 20, 18))
    assert why_better(hand, 19, 8).text == (
        "Box 20 keeps 10-J-Q-K open for a straight in column 5; "
        "box 9 spoils the draw to a flush in column 4."
    )


def test_the_draws_are_on_in_quick_play_and_one_key_away_elsewhere():
    player = quick(7).place(1, 2, 3)
    assert "→House" in player.text and "5 fit" in player.text
    assert "holds a pair and draws to a full house, 5 live" in player.top.describe().text
    assert "→" not in player.do("key l").text
    classic = Player().place(1, 2, 3)
    assert "→" not in classic.text and "→House" in classic.do("key l").text


@pytest.mark.parametrize("keys", [(), ("key l",), ("key l", "key l")])
def test_hidden_mode_never_shows_a_draw(keys):
    player = quick(7).do("key o", "key h", "key enter").place(1, 2, 3).do(*keys)
    assert not re.search("→|fit", player.text)
    assert not re.search("live|[Pp]air", player.top.describe().text)
