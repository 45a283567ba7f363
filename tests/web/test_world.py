"""The WORLD Name Game in a browser: a round, a reload, and the printed list."""

import json

from tests.web.hands import LANDSCAPE

QUESTION = "cartridge.console.top"
MIDDLE = (320, 200)


def line_with(it, words):
    """Where a text page in CGA shows these words."""
    row, line = next(pair for pair in enumerate(it.text.split("\n")) if words in pair[1])
    return 8 * line.index(words) + 4, 16 * row + 8


def asked(it):
    """The city and the country, once their map is on show."""
    it.sees("Name this capital").until(lambda: it.python(f"{QUESTION}.map.is_settled"))
    return it.python(f"{QUESTION}.capital.name")


def saved_score(it):
    (score,) = json.loads(it.saves["floppy89/JO.WNG"])["scores"]["today"]
    return score["correct"], score["attempts"]


def test_a_round_by_mouse_and_keyboard_and_the_printed_list(visitor, address):
    it = visitor().visit(f"{address}?game=world&seed=3").sees("Who is going to play?")
    it.enter("Jo").sees("score file").enter("").sees("0 correct").click(MIDDLE)
    it.click(line_with(it, "Play The WORLD"))
    it.enter(asked(it)).sees("Right!").shot("world-verdict").click(MIDDLE)
    missed = asked(it)
    it.enter("Atlantis").sees("Sorry").press("End").sees(missed).shot("world-missed")

    it.reload().sees("Who is going to play?").enter("who")
    it.click(line_with(it, "JO")).sees("1 correct out of 2").shot("world-scores")
    assert saved_score(it) == (1, 2)

    with it.enter("").page.expect_download() as download:
        it.enter("5")
    it.sees("CAPITALS.TXT").settle(60).shot("world-print")
    assert download.value.suggested_filename == "CAPITALS.TXT"
    assert "Bogotá, Colombia" in download.value.path().read_text(encoding="utf-8-sig")


def test_a_round_by_touch_alone(visitor, address):
    it = visitor(LANDSCAPE).visit(f"{address}?game=world&seed=3").sees("Who is going")
    it.shot("world-touch-title").enter("Jo").soft("Yes", "Enter").shot("world-touch-control")
    answer = asked(it.soft("Play"))
    it.shot("world-touch-question").enter(answer).sees("Right!").shot("world-touch-verdict")
    it.soft("END").sees("1 correct out of 1").click(MIDDLE).soft("Study Capitals of the USA")
    it.shot("world-touch-list").soft("5 Austin", "Zoom +").sees("size 4").shot("world-touch-study")

    it.reload().sees("Who is going").soft("WHO", "JO").sees("1 correct out of 1")
    assert saved_score(it) == (1, 1)
