"""Every screen of the tours on three phones: it has words, nothing is cut, and axe-core passes."""

import json
from dataclasses import replace

import pytest

from cart.machine.monitors import tube_for
from cart.platform.web.messages import offer_for_page
from tests.rig import ROOT
from tests.tour_screens import TOURS, by_touch, screens_of
from tests.web.hands import BUTTONS, DESKTOP, FAULTS, PHONE, PHONE_SIZES, phone

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# All the screens go over in one call. Each is checked as it is, and with More open.
CHECK_ALL = f"""(screens) => screens.flatMap(([name, tube, offer]) => {{
  const faults = () => (floppy89.draw(), ({FAULTS})({BUTTONS!r}));
  floppy89.tube(tube);
  floppy89.offer(offer);
  const found = faults();
  const keys = [...document.querySelectorAll("#f89-keys button")];
  keys.find((key) => key.textContent === "More")?.click();
  return [...found, ...faults()].map((fault) => `${{name}}: ${{fault}}`);
}})"""
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


@pytest.fixture(scope="module")
def screens():
    """Each different offer, with its name and its tube."""
    found = {}
    for tour in TOURS:
        for name, cartridge in screens_of(tour):
            with by_touch(cartridge.on_view) as scene:
                offer = replace(cartridge.offer(), scene=len(found))
                tube = tube_for(scene.screen.mode, "color", "sharp")
            found.setdefault(offer, (f"{tour.stem} {name}", tube))
    return found


def test_every_screen_has_a_heading_and_every_choice_has_words_of_its_own(screens):
    mute = [name for offer, (name, _) in screens.items() if not offer.heading]
    vague = [
        name
        for offer, (name, _) in screens.items()
        if len({*offer.choices} - {""}) < len(offer.choices)
    ]
    assert len(screens) > 150
    assert not mute + vague, f"no heading: {mute}; choices without their own words: {vague}"


@pytest.mark.parametrize("size", PHONE_SIZES, ids=str)
def test_no_text_is_cut_and_no_target_is_small(bare, screens, size):
    given = [
        (name, json.dumps(vars(tube)), offer_for_page(replace(offer, places=())))
        for offer, (name, tube) in screens.items()
    ]
    faults = bare(phone(*size, dots=1)).page.evaluate(CHECK_ALL, given)
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_core_finds_nothing_serious(bare, screens, device):
    """It sees one screen for each mix of the panel's parts, and each monitor's colours."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    it = bare(device)
    it.page.add_script_tag(path=AXE)
    parts = "choices", "places", "keyboard", "slider", "notice"
    kinds = {
        (offer.machine, *(bool(getattr(offer, it)) for it in parts)): offer for offer in screens
    }
    with_choices = next(offer for offer in screens if offer.choices and offer.text)
    monitors = [replace(with_choices, monitor=name) for name in ("amber", "green", "white")]
    for offer in *kinds.values(), *monitors * it.by_touch:
        it.show_offer(replace(offer, places=offer.places[:3]))
        assert it.page.evaluate(SERIOUS) == [], screens.get(offer, offer.monitor)
    assert it.call("share", "270 points").page.evaluate(SERIOUS) == []
