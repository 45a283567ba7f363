from itertools import pairwise
from statistics import mode

import pytest

from cart.core.rng import Rng
from cart.games.roulette.bets import WHEEL, colour
from cart.games.roulette.screens import PROGRAM, wheel
from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.flight import FRAMES
from cart.games.roulette.screens.palette_lesson import PaletteLesson
from cart.games.roulette.screens.pieces import numeral
from cart.games.roulette.screens.spin import Spin
from cart.machine.palette import WHITE, brightness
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


def test_the_ring_turns_by_its_registers_over_pixels_that_stay_put():
    for rotor in range(0, 64, shape.SLICE):
        before, after = (wheel.palette(rotor + step)[7:15] for step in (0, shape.SLICE))
        assert after == before[-1:] + before[:-1] != before
    painted = picture("roulette/wheel").pixels.tobytes()
    player = Player().do("key s")
    for _ in range(10):
        pixels = player.do("wait 30").top.screen.pixels
        ring = [(now, was) for now, was in zip(pixels, painted, strict=True) if now in wheel.RING]
        assert len(ring) > 4_000
        assert all(now == was for now, was in ring)


def test_a_spin_takes_about_six_seconds_in_sixteen_colours_and_is_heard():
    player = Player().do("key s")
    start = player.console.clock
    while isinstance(player.top, Spin):
        pixels, colours = player.do("wait 5").picture()
        assert len(colours) == 16
        assert not pixels.translate(None, bytes(range(16)))
    assert 5.5 < (player.console.clock - start) / 60 < 6.5
    heard = " ".join(player.heard).replace("roulette/", "")
    assert heard == "roll slower drop diamond fret fret fret fret tick tick settle"


@pytest.mark.parametrize("monitor", ["color", "white"])
@pytest.mark.parametrize("scene", ["spin", "exhibit"])
def test_no_part_of_the_screen_flashes(scene, monitor):
    """From frame to frame, no sixteenth of the screen changes its brightness by a tenth."""
    player = Player(monitor=monitor)
    if scene == "spin":
        player.do("key s")
    else:
        player.console.open(PaletteLesson(player.console))
        player.do("wait 230")

    def levels():
        pixels, colours = player.do("wait 1").picture()
        light = pixels.translate(bytes(map(brightness, colours)).ljust(256))
        return [
            sum(sum(light[y * 640 + x : y * 640 + x + 160]) for y in range(top, top + 100, 5))
            / 3200
            for top in range(0, 400, 100)
            for x in range(0, 640, 160)
        ]

    frames = [levels() for _ in range(200)]
    assert max(abs(a - b) for pair in pairwise(frames) for a, b in zip(*pair, strict=True)) < 25


def test_a_held_key_cannot_flick_between_the_screens():
    for key in "s", "c":
        player = Player()
        tops = [player.do(f"key {key}").top for _ in range(120)]
        assert 1 <= sum(isinstance(b, Betting) and a is not b for a, b in pairwise(tops)) <= 6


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
