from cart.core import events as ev
from cart.core.offer import Offer, SoftKey
from cart.platform.gamepad import Gamepad, PadState

PLAIN = Offer((SoftKey("Spin", "s"), SoftKey("Undo", "u")))
WORDS = Offer(PLAIN.keys, "letters")


def tap(pad, offer, *names):
    readings = [reading for name in names for reading in (PadState((name,), (name,)), PadState())]
    return [event for reading in readings for event in pad.events(reading, offer, (100, 100))]


def keys(*chords):
    return [ev.Key.pressed(chord) for chord in chords]


def test_a_resting_stick_does_nothing():
    assert Gamepad().events(PadState(stick=(0.1, -0.15)), WORDS, (9, 9)) == []


def test_the_stick_creeps_when_touched_and_races_when_pushed():
    def travel(tilt):
        pad, at = Gamepad(), (0, 0)
        for _ in range(60):
            (move,) = pad.events(PadState(stick=(tilt, 0)), PLAIN, at)
            at = move.x, move.y
        return at[0]

    assert 0 < travel(0.3) < 10
    assert travel(1.0) > 400


def test_a_is_enter_after_the_d_pad_and_a_click_after_the_stick():
    pad = Gamepad()
    assert tap(pad, PLAIN, "down", "a") == keys("down", "enter")
    pad.events(PadState(stick=(1, 0)), PLAIN, (0, 0))
    clicks = [ev.Press("left"), ev.Release("left"), ev.Press("right"), ev.Release("right")]
    assert tap(pad, PLAIN, "a", "x") == clicks


def test_y_opens_the_screens_keys_and_one_of_them_closes_the_panel():
    pad = Gamepad()
    assert tap(pad, PLAIN, "y", "right", "a") == keys("u")
    assert not pad.rows


def test_the_panel_also_has_the_commands_that_have_no_label():
    pad, offer = (
        Gamepad(),
        Offer(PLAIN.keys, more=(SoftKey("Wipe all the bets off the table", "w"),) * 3),
    )
    assert tap(pad, offer, "y", "down", "a") == keys("w")
    tap(pad, offer, "y")
    assert [len(row) for row in pad.rows] == [2, 2, 1]


def test_the_keyboard_opens_for_words_and_stays_while_they_are_typed():
    pad = Gamepad()
    typed = tap(pad, WORDS, "down", "a", "right", "a", "x", "start")
    assert typed == keys("q", "w", "backspace", "enter")
    assert pad.rows
    pad.events(PadState(), PLAIN, (0, 0))
    assert not pad.rows


def test_a_button_held_when_the_focus_goes_is_never_released():
    pad = Gamepad()
    assert pad.events(PadState(("x",), ("x",)), PLAIN, (0, 0)) == [ev.Press("right")]
    pad.put_down()
    assert tap(pad, PLAIN, "start") == keys("enter")


def test_the_panels_cursor_stays_until_the_keys_change():
    pad = Gamepad()
    assert tap(pad, PLAIN, "y", "right", "a", "y", "a") == keys("u", "u")
    assert tap(pad, Offer(PLAIN.keys[::-1]), "y", "a") == keys("u")


def test_a_held_shoulder_turns_a_dial_ever_faster():
    pad, offer = Gamepad(), Offer(PLAIN.keys, dial="Aim")
    held = [pad.events(PadState(("r",), ("r",)), offer, (0, 0))[0].steps for _ in range(40)]
    assert held[0] == 1 and held == sorted(held) and sum(held) > 3600  # a half turn of Pool's
    pad.events(PadState(), offer, (0, 0))
    assert tap(pad, offer, "r", "l", "x") == [ev.Dial(1), ev.Dial(-1), *keys("tab")]


def test_after_b_has_opened_a_menu_a_takes_its_lit_line_and_does_not_click():
    pad = Gamepad()
    pad.events(PadState(stick=(1, 0)), PLAIN, (0, 0))
    assert tap(pad, PLAIN, "b", "a") == keys("esc", "enter")


def test_a_brings_back_a_keyboard_that_b_closed_and_gives_no_empty_answer():
    pad = Gamepad()
    assert tap(pad, WORDS, "b", "a") == [] and pad.rows
    assert tap(pad, WORDS, "b", "down", "a") == keys("down", "enter")


def test_the_stick_puts_the_panel_away_but_not_a_keyboard():
    for offer, stays in (PLAIN, False), (WORDS, True):
        pad = Gamepad()
        tap(pad, offer, "y" if offer is PLAIN else "down")
        moves = pad.events(PadState(stick=(1, 0)), offer, (0, 0))
        assert bool(pad.rows) == stays != bool(moves)
