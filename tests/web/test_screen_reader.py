"""The desktop page through its accessibility tree alone."""

import re

from cart.games import poker
from tests.web.hands import DESKTOP

WATCH_WORDS = """window.announced = [];
new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
  addedNodes.forEach((node) => announced.push(node.textContent))
)).observe(document.querySelector("[aria-live=polite]"), { childList: true, subtree: true })"""


def activate(it, group, name):
    """A screen reader finds a button by its role and name, and clicks it with no pointer."""
    buttons = it.page.get_by_role("group", name=group, exact=True)
    buttons.get_by_role("button", name=re.compile(name, re.I)).first.evaluate("it => it.click()")
    return it.settle().wait(600)


def heard(it):
    return it.page.get_by_role("main").aria_snapshot()


def test_a_whole_hand_of_poker(wired):
    it = wired(DESKTOP, "poker", seed=7)
    activate(it, "Commands", "Play")
    for card in range(1, 26):
        assert card % 8 != 1 or re.search(rf"(?i)card {card} of 25", heard(it))
        activate(it, "Places", "empty")
    it.do("wait 900")
    assert f"{poker.score(poker.deal(7))} points" in heard(it)


def test_a_bet_and_a_spin_of_roulette(wired):
    it = wired(DESKTOP, "roulette", seed=7).do("wait 60")
    activate(activate(it, "Places", r"^\$100 chip"), "Places", "^Red")
    assert "$100" in it.page.inner_text("#f89-words")
    activate(it, "Commands", "Spin").do("wait 900")
    assert f"${it.rig.saved('ROULETTE.SAV')['bankroll']:,}" in heard(it)
    assert re.search(r"(?i)\d+ (red|black|green)", it.page.inner_text("#f89-words"))


def test_only_what_is_new_is_announced(bare):
    it = bare().offer(heading="Table", text="Place a bet.\nBankroll {$100}.")
    it.page.evaluate(WATCH_WORDS)
    it.offer(heading="Table", text="$5 on Red.\nBankroll {$100}.")
    assert it.page.evaluate("announced") == ["$5 on Red."]


def test_a_focused_button_takes_enter_and_the_game_keeps_the_other_keys(bare):
    it = bare().offer(choices=("Yes, file it", "No"))
    it.page.get_by_role("button", name="Yes, file it").focus()
    assert [str(event) for event in it.press("Tab", "Enter").events()] == ["Choose(index=1)"]
    assert [key.name for key in it.press("x").events()] == ["x"]
    assert it.offer().page.evaluate("document.activeElement.id") == "f89-panel"
