from statistics import mode

import pytest

from cart.core.rng import Rng
from cart.games.roulette.bets import WHEEL, colour
from cart.games.roulette.screens import PROGRAM, ring, wheel
from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.flight import FRAMES, ROTOR_SPEEDS
from cart.games.roulette.screens.pieces import numeral
from cart.games.roulette.screens.spin import Spin
from cart.machine.palette import WHITE
from cart.machine.sprites import picture
from cart.ui.demo_player import DemoPlayer
from tests.games.roulette import watch
from tests.games.roulette.player import SAVE, Player

RGB = {"red": 0xCC0000, "black": 0x000000, "green": 0x008844}
BLOCK = (0, 0), (0, 1), (1, 0), (1, 1)


def colour_at(shown, angle, radius, above=0):
    x, y = shape.project(angle, radius, shape.floor(radius) + above)
    pixels, colours = shown
    return colours[pixels[2 * y * 640 + 2 * x]]


def reads(screen, angle, number):
    """Whether the white pixels on the ring at this angle are just this numeral's."""
    x, y = shape.project(angle, shape.ON_NUMBER, shape.floor(shape.ON_NUMBER))
    sprite = numeral(number, "wheel", WHITE)
    left, top = x - sprite.width // 2, y - sprite.height // 2
    return all(
        (screen.pixels[(top + row) * 320 + left + column] == WHITE)
        == (sprite.pixels[row * sprite.width + column] == WHITE)
        for row in range(sprite.height)
        for column in range(sprite.width)
    )


@pytest.mark.parametrize("number", WHEEL)
def test_the_picture_shows_the_ball_at_the_number_that_is_paid(number):
    player = Player(seed=WHEEL.index(number))
    outcome = player.table.settle(number)
    player.console.open(spin := Spin(player.console, player.table, outcome))
    shown, rest = player.do("key space").picture(), spin.flight[-1]
    assert colour_at(shown, rest.angle, shape.IN_POCKET, shape.BALL) == 0xEEEEEE
    for step in range(38):
        angle, expected = rest.angle + step * shape.POCKET, WHEEL[(WHEEL.index(number) + step) % 38]
        assert reads(spin.screen, angle, expected)
        beside = [colour_at(shown, angle + side, 0.73) for side in (-4, 0, 4)]
        assert RGB[colour(expected)] in beside


@pytest.mark.parametrize("number", ["0", "00", "1", "2", "35", "36"])
def test_in_monochrome_the_ball_and_an_arrow_mark_the_number_and_pockets_differ(number):
    player = Player(seed=WHEEL.index(number), monitor="amber")
    player.console.open(spin := Spin(player.console, player.table, player.table.settle(number)))
    (pixels, _), rest = player.do("key space").picture(), spin.flight[-1]

    def dots(x, y):
        return sum(pixels[(2 * y + down) * 640 + 2 * x + right] for down, right in BLOCK)

    x, y = wheel.ball_place(rest)
    assert dots(x - 1, y) == dots(x, y - 1) == 4
    assert min(dots(x - 4, y), dots(x - 5, y)) <= 2, "it is outlined, even in a white pocket"
    assert dots(*shape.project(rest.angle, 0.83, shape.floor(0.83))) == 4
    for step in -2, -1, 1, 2:
        angle, radii = rest.angle + step * shape.POCKET, (0.56, 0.57, 0.63, 0.72, 0.73)
        tones = [dots(*shape.project(angle, radius, shape.floor(radius))) for radius in radii]
        beside = colour(WHEEL[(WHEEL.index(number) + step) % 38])
        assert mode(tones) == {"black": 0, "red": 3, "green": 4}[beside]


@pytest.mark.parametrize(("speed", "step"), [(0, shape.SLICE), (ROTOR_SPEEDS[0], shape.STREAK)])
def test_the_rings_colours_move_on_from_register_to_register(speed, step):
    for rotor in range(0, shape.TURN, 7):
        before, after = (ring.palette(rotor + ticks, speed)[7:15] for ticks in (0, step))
        assert after == before[-1:] + before[:-1] != before


def test_the_rings_pixels_stay_put_in_the_blur_and_then_in_the_pockets():
    player = Player().do("key s")
    for painting in ["wheel-blur"] * 3 + ["wheel"] * 3:
        pixels, painted = player.do("wait 45").top.screen.pixels, picture(f"roulette/{painting}")
        pairs = zip(pixels, painted.pixels, strict=True)
        is_kept = [now == was for now, was in pairs if now in ring.RING]
        assert len(is_kept) > 4_000 and all(is_kept)


def test_under_reduced_motion_the_spin_is_short_and_the_wheel_only_creeps():
    player = Player().do("motion reduced", "key s")
    spin, start = player.top, player.console.clock
    assert spin.flight[-1].rotor - spin.flight[spin.frame].rotor < 2 * shape.POCKET
    player.until(lambda: player.top is not spin)
    assert player.console.clock - start < 2.5 * 60 and "roulette/settle" in player.heard


def test_a_spin_takes_about_six_seconds_in_sixteen_colours_and_is_heard():
    player = Player(quick=True).do("key s")
    start = player.console.clock
    while isinstance(player.top, Spin):
        pixels, colours = player.do("wait 5").picture()
        assert len(colours) == 16
        assert not pixels.translate(None, bytes(range(16)))
    assert 5.5 < (player.console.clock - start) / 60 < 6.5
    heard = " ".join(player.heard).replace("roulette/", "")
    assert heard == "roll slower drop diamond fret fret fret fret tick tick settle"


@pytest.mark.parametrize("seed", range(4))
def test_closing_in_mid_spin_changes_nothing(seed):
    def bet():
        return Player(seed).drag(500, "Red").drag(5, "Black").do("key s", "wait 40")

    stayed, left = bet(), bet()
    assert "$10,000" in left.text, "the purse does not give the result away"
    assert left.saved(SAVE)["bankroll"] != 10_000
    back = Player(seed + 50, drive=left.drive)
    assert isinstance(back.top, Spin)
    for player in stayed, back:
        player.do("key w", "wait 60")
        assert isinstance(player.top, Betting)
    assert back.table == stayed.table
    assert back.saved(SAVE)["unseen"] is None


def test_the_exhibit_takes_no_input_and_closes_after_fifteen_seconds():
    player = Player()
    player.console.open(exhibit := PROGRAM.encore(player.console))
    assert "PALETTE CYCLING" in player.do("key space", "click 9 9", "wait 290").text
    before = exhibit.screen.registers.colours[7:15]
    after = player.do("wait 22").top.screen.registers.colours[7:15]
    assert after == before[-1:] + before[:-1] != before
    player.until(lambda: player.top is not exhibit)
    assert player.console.clock == 15 * 60


def test_the_demo_act_plays_two_spins_in_under_a_minute_differently_each_round():
    layouts = []
    for round_ in range(2):
        player = Player()
        for events in PROGRAM.demo(DemoPlayer(player.console, Rng(round_))):
            player.feed([events])
            watch.check(player.console)
        assert 2 * FRAMES < player.console.clock < 60 * 60
        assert player.table.history.spins == 2
        assert len(player.table.last_bets) >= 6
        layouts.append(player.table.last_bets)
    assert layouts[0] != layouts[1]
