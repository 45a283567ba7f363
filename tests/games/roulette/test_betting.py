import re
from itertools import combinations

import pytest

from cart.core.geometry import Point, Rect
from cart.core.rng import Rng
from cart.games.roulette.bets import BETS, NAMED
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.pieces import TALLEST, abridged
from cart.games.roulette.screens.spin import Spin
from cart.games.roulette.screens.spots import HOME, SPOTS, neighbour, spot_at
from cart.games.roulette.table import CHIPS, Table
from cart.ui.gem import Alert
from tests.games.roulette import watch
from tests.games.roulette.player import SAVE, Player, where
from tests.machine.mono import dots

NOWHERE = Point(8, 147)


def test_every_bet_has_a_target_of_four_pixels_square_that_pays_what_the_hover_said():
    player = Player().tap(5)
    for bet in BETS:
        x, y = HOME[bet].centre
        square = [Point(x + dx, y + dy) for dx in range(-2, 2) for dy in range(-2, 2)]
        assert {spot_at(at).bet for at in square} == {bet}
        said = re.search(r"(.+) pays (\d+):1", player.point(square[0]).text)
        player.tap(square[0])
        assert player.bets == {said[1]: (5,)}
        table = Table(stacks=player.table.stacks)
        table.settle(min(bet.numbers))
        assert table.bankroll == 10_000 + 5 * int(said[2])
        player.tap(square[-1], "right")
        assert player.bets == {}


@pytest.mark.parametrize(
    ("x", "y", "name"),
    [
        (16, 80, "Straight 00"),
        (16, 100, "Split 0-00"),
        (28, 74, "Split 00-3"),
        (28, 87, "Trio 00-2-3"),
        (28, 93, "Split 00-2"),
        (28, 100, "Trio 0-00-2"),
        (28, 107, "Split 0-2"),
        (28, 113, "Trio 0-1-2"),
        (28, 61, "Five 0-00-1-2-3"),
        (28, 139, "Five 0-00-1-2-3"),
        (39, 126, "Straight 1"),
        (39, 61, "Street 1-2-3"),
        (39, 139, "Street 1-2-3"),
        (50, 61, "Six line 1-6"),
        (50, 139, "Six line 1-6"),
        (50, 113, "Corner 1-2-4-5"),
        (281, 74, "Straight 36"),
        (303, 74, "Column 3"),
        (160, 148, "Dozen 13-24"),
        (138, 165, "Red"),
    ],
)
def test_the_layout_is_the_american_one(x, y, name):
    assert spot_at(Point(x, y)).bet.name == name


def test_the_arrows_reach_every_spot():
    reached, edge = set(), {SPOTS[0]}
    while edge:
        reached |= edge
        ways = (1, 0), (-1, 0), (0, 1), (0, -1)
        edge = {neighbour(spot, *way) for spot in edge for way in ways} - reached
    assert reached == set(SPOTS)


@pytest.mark.parametrize("chosen", [False, True])
def test_dragging_lays_moves_and_takes_back_the_top_chip(chosen):
    player = Player().drag(500, "Red").drag(1, "Red")
    if chosen:
        player.tap(25)
    assert player.drag("Red", "Straight 7").bets == {"Red": (500,), "Straight 7": (1,)}
    assert player.drag("Red", 5).bets == {"Straight 7": (1,)}
    assert player.saved(SAVE)["bets"] == {"Straight 7": "W"}


@pytest.mark.parametrize("start", [100, "Red"])
def test_a_chip_dropped_on_no_bet_is_seen_to_go_back(start):
    player = Player().drag(5, "Red").point(NOWHERE)
    before = player.picture()
    player.drag(start, NOWHERE)
    pictures = [player.do("wait 1").picture() for _ in range(20)]
    assert len(set(pictures)) > 10
    assert pictures[-1] == before
    assert player.bets == {"Red": (5,)}


@pytest.mark.parametrize("start", [100, "Red"])
@pytest.mark.parametrize("interruption", ["blur", "key esc", "key f1", "down right"])
def test_an_interrupted_drag_drops_nothing(start, interruption):
    player = Player().drag(5, "Red").carry(start, "Black").do(interruption, "up left")
    assert player.bets == Player(drive=player.drive).bets == {"Red": (5,)}


def test_a_chip_in_hand_is_still_at_stake_after_a_restart_or_a_spin():
    player = Player().drag(500, "Red").carry("Red", NOWHERE)
    assert Player(drive=player.drive).bets == {"Red": (500,)}
    assert player.do("key s").table.history.wagered == 500


def test_keys_alone():
    player = Player().do("key enter", "key enter", "key right", "key 4", "key space", "key enter")
    assert player.bets == {"Straight 17": (25,), "Split 17-20": (100, 100)}
    player.do("key m", "key up", "key enter", "key d", "key -")
    assert player.bets["Corner 17-18-20-21"] == (100,)
    player.do("key backspace", "key w")
    assert player.bets == {}
    assert player.do("key u").bets == {"Straight 17": (25, 25), "Split 17-20": (100, 100)}


def test_the_rest_of_the_documented_keys():
    player = Player().do("key up", "key tab", "key tab", "key enter", "key shift+tab", "key enter")
    assert player.bets == {"Straight 17": (5, 1)}
    assert player.do("key delete").bets == {}
    assert player.do("key ctrl+z").skip_spin().do("key w", "key a").bets == {"Straight 17": (5, 1)}


def test_a_finger_is_told_its_bet_before_the_drop_and_can_remove_it():
    player = Player().do("touch on").carry(25, "Split 8-11")
    tag = next(box for box, text in player.top.screen.labels.items() if text == "Split 8-11")
    assert tag.bottom < player.top.cursor.at.y - 30
    assert player.bets == {}
    player.do("up left").tap(NOWHERE).tap("Split 8-11")
    assert player.bets == {"Split 8-11": (25, 25)}
    assert player.do("key backspace").bets == {}


@pytest.mark.parametrize("ctrl", ["", "ctrl+"])
def test_the_manuals_keys(ctrl):
    player = Player().drag(500, "Odd").drag(5, "Odd")
    assert "$505 is on this spot" in player.do(f"key {ctrl}v").text
    assert "only refills" in player.do("key enter", f"key {ctrl}r").text
    assert "0.0%" in player.do("key enter", f"key {ctrl}c").text
    assert isinstance(player.do("key enter", f"key {ctrl}s").top, Spin)


def test_the_box_spins_and_the_marker_waits_for_a_key():
    player = Player().drag(5, "Red").drag(25, "Black").tap(layout.SPIN_BOX.centre)
    number = player.table.history.recent[0]
    player.do("wait 900")
    assert re.search(rf"^{number} \w+: .*lost", player.text, re.M)
    assert player.top.view.payout
    bets = player.point("Odd").bets
    assert player.do("key space").top.view.payout is None
    assert player.bets == bets


def test_a_refused_chip_gets_an_alert_and_changes_nothing():
    player = Player().drag(500, "Red").do(*["key d"] * 5)
    assert isinstance(player.top, Alert)
    assert "bankroll of $10,000" in player.text
    assert player.table.stake == 8_000


def test_limits_are_kept_and_a_new_game_asks_first():
    player = Player().do("key l", "key h").drag(100, "Red").skip_spin().do("key n", "key enter")
    again = Player(drive=player.drive)
    assert (again.table.limits.name, again.table.history.spins) == ("High", 1)
    again.do("key n", "key y")
    assert Player(drive=player.drive).table == Table(limits=again.table.limits)


def test_a_tall_stack_shows_its_top_chip_and_every_colour():
    rng = Rng(1)
    for _ in range(300):
        stack = tuple(chip for _ in range(5) for chip in [rng.choice(CHIPS)] * rng.between(1, 9))
        shown = abridged(stack)
        assert (len(shown), shown[-1]) == (min(len(stack), TALLEST), stack[-1])
        assert set(shown) == set(stack)


def test_random_input_loses_no_dollar_and_the_disk_keeps_up():
    rng, player = Rng(0), Player(0)
    keys = "s c v r u a d w m - 1 5 l h n y tab enter enter space backspace up left"
    places = [*CHIPS, "Red", "Black", "Straight 0", "Street 1-2-3", NOWHERE]
    for _ in range(1_500):
        kind = rng.below(10)
        if kind < 3:
            player.do(f"key {rng.choice(keys.split())}")
        elif kind < 6:
            player.point(rng.choice(places))
        else:
            others = "down right", "up right", "blur", "touch on", "touch off"
            player.do(rng.choice((*others, *("down left", "up left") * 6)))
        watch.check(player.console)
    assert player.table.history.spins or player.table.stacks
    assert Player(drive=player.drive).table == player.table


def test_a_tap_on_an_alert_does_not_change_the_spot_that_remove_would_clear():
    player = Player().do("touch on").drag(25, "Odd").do("key v")
    player.tap(player.top.chooser.choices[0].area.centre).do("wait 2", "key backspace")
    assert player.bets == {}


def test_a_shaky_click_on_the_edge_of_a_stack_moves_nothing():
    x, y = HOME[NAMED["Split 8-11"]].centre
    assert spot_at(Point(x + 6, y)).bet.name == "Straight 11"
    player = Player().drag(25, "Split 8-11").drag(Point(x + 6, y), Point(x + 7, y + 1))
    assert player.bets == {"Split 8-11": (25,)}
    assert player.drag(Point(x + 6, y), Point(x + 11, y)).bets == {"Straight 11": (25,)}


@pytest.mark.parametrize("place", ["Odd", layout.SPIN_BOX.centre])
def test_a_click_that_comes_too_late_to_skip_the_spin_does_nothing(place):
    player = Player().tap(500).do("key s").tap(place)
    player.until(lambda: not isinstance(player.top, Spin)).do("wait 5").tap(place)
    assert (player.bets, player.table.history.spins) == ({}, 1)
    player.do("wait 20").tap(place)
    assert player.bets or player.table.history.spins == 2


def test_the_line_tells_the_stake_apart_from_the_odds():
    assert "$500 on Odd pays 1:1" in Player().drag(500, "Odd").text


def test_the_table_shows_its_ways_out():
    player = Player()
    assert re.search(r"F1 .*ESC", player.text)
    assert "Leave the game" in player.tap(layout.MENU_KEY.centre).text
    player.do("key esc")
    assert "Roulette help" in player.tap(layout.HELP_KEY.centre).text


def test_the_fingers_tag_never_hides_the_purse():
    player = Player().do("touch on").carry(25, "Red")
    for spot in SPOTS:
        text = player.point(spot.centre).text
        assert "$10,000" in text
        assert text.count(spot.bet.name) >= 2, "on the tag, and under the layout"


@pytest.mark.parametrize("touch", ["on", "off"])
@pytest.mark.parametrize("slide", [(0, 3), (0, 5), (3, 0), (4, 4)])
def test_a_press_on_a_split_that_slides_lays_a_new_chip_and_leaves_its_neighbour(touch, slide):
    player = Player().do(f"touch {touch}").tap(5).tap("Straight 17")
    x, y = HOME[NAMED["Split 17-20"]].centre
    player.drag(Point(x - 4, y), Point(x - 4 + slide[0], y + slide[1]))
    assert player.bets == {"Straight 17": (5,), "Split 17-20": (5,)}


@pytest.mark.parametrize("name", ["Red", "Straight 17", "Split 17-20", "Split 0-2"])
@pytest.mark.parametrize("roll", [(6, 0), (-6, 0), (0, 6), (-6, -6)])
def test_a_finger_that_rolls_on_a_stack_adds_to_it(name, roll):
    """On the narrowest phone, six of the screen's pixels are a little under six of the ST's."""
    x, y = where(name)
    player = Player().do("touch on").drag(5, name).drag(name, Point(x + roll[0], y + roll[1]))
    assert player.bets == {name: (5, 25)}


def test_a_finger_can_still_drag_a_chip_to_the_next_spot():
    player = Player().do("touch on").tap(5).tap(5).tap("Straight 17")
    assert player.drag("Straight 17", "Split 17-20").bets == {"Split 17-20": (5,)}


def test_a_tap_that_was_meant_for_skip_starts_no_spin():
    player = Player().do("touch on").tap("Red").do("key s")
    player.until(lambda: not isinstance(player.top, Spin)).do("wait 5", "key ctrl+s")
    assert player.table.history.spins == 1


def test_the_title_tune_plays_until_the_first_press_and_not_in_quick_play():
    player = Player().point("Red").do("wait 60")
    assert player.console.sound._tune == "roulette/title"
    assert player.tap(5).console.sound._tune is None
    assert Player(quick=True).console.sound._tune is None
    assert Player().do("key esc", "key l").console.sound._tune != "roulette/title"


def test_a_click_with_no_chip_lays_none_but_offers_one():
    player = Player().tap("Odd").tap("Odd")
    assert player.bets == {} and "Click here to bet $25 on Odd" in player.text
    player.point("Black").tap(layout.MESSAGE.centre).tap("Red")
    assert player.bets == {"Odd": (25,), "Red": (25,)}
    lapsed = Player().tap("Odd").do("wait 400")
    assert "Click here" not in lapsed.text and lapsed.tap(layout.MESSAGE.centre).bets == {}


def test_quick_play_has_a_chip_ready():
    assert Player(quick=True).tap("Odd").bets == {"Odd": (25,)}
    assert Player().do("key f3").tap("Odd").bets == {"Odd": (25,)}


def test_the_close_up_holds_the_spot_that_was_tapped_and_never_moves_under_a_finger():
    player = Player().do("touch on")
    for spot in SPOTS[::7]:
        before = player.top.close_up()
        assert player.point(spot.centre).do("down left").top.close_up() == before
        after = player.do("up left").top.close_up()
        assert after.holds(spot.centre) and (after == before or not before.holds(spot.centre))
    assert player.do("key pagedown").top.close_up() != after


@pytest.mark.parametrize("side", [layout.LEFT_SIDE, layout.RIGHT_SIDE])
def test_the_close_up_cuts_no_word(side):
    labels = Player().do("wait 1").top.screen.labels
    words = [box for box, text in labels.items() if not text.isdigit()]
    inked = [box._replace(w=box.w - 1) for box in words if box.overlaps(side)]
    assert len(inked) > 5 and all(side.x <= box.x and box.right <= side.right for box in inked)


@pytest.mark.parametrize("place", ["Straight 19", "Straight 20", "Red", "Black"])
def test_in_monochrome_every_chip_shows_on_any_ground_and_differs_from_the_rest(place):
    def look(*chips):
        player = Player(monitor="white")
        for chip in chips:
            player.drag(chip, place)
        x, y = where(place)
        return "".join(dots(player.point(NOWHERE).top.screen, Rect(2 * x - 14, 2 * y - 10, 30, 22)))

    for one, other in combinations([look(), *map(look, CHIPS)], 2):
        assert sum(map(str.__ne__, one, other)) > 40
