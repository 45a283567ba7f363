"""The browser, and the fixtures for the page alone and for the page on the real runtime."""

import gc

import pytest

from cart.export import export
from tests.rig import GuardedRig
from tests.web.bare_page import BarePage
from tests.web.hands import DESKTOP
from tests.web.visitor import Visitor
from tests.web.wired_page import WiredPage
from tools import chromium


@pytest.fixture(scope="package")
def browser():
    if not chromium.program():
        pytest.skip(chromium.NO_CHROMIUM)
    gc.collect()  # or a server's thread might free Pyxel's images, which it may not
    with chromium.chromium() as program:
        yield program


@pytest.fixture
def new_page(browser):
    """`new_page(PORTRAIT, runtime)` is a tab of a new profile. No script may throw in it."""
    profiles, errors = [], []

    def open_tab(device=DESKTOP, runtime=None):
        profiles.append(chromium.profile(browser, runtime, **device))
        profiles[-1].on("weberror", lambda error: errors.append(error.error.stack))
        return profiles[-1].new_page()

    yield open_tab
    for profile in profiles:
        profile.close()
    assert not errors


@pytest.fixture(scope="package")
def blank_tabs(browser, tmp_path_factory):
    """One tab for each kind of device, since a new one costs more than most tests do."""
    site = tmp_path_factory.mktemp("bare")
    (site / "index.html").write_text(BarePage.HTML)
    tabs = {}
    with chromium.served(site) as address:

        def blank(device):
            kind = device.get("has_touch"), device.get("device_scale_factor")
            if kind not in tabs:
                tabs[kind] = chromium.profile(browser, None, **device).new_page()
            tabs[kind].set_viewport_size(device["viewport"])
            tabs[kind].goto(address)
            return tabs[kind]

        yield blank
    for tab in tabs.values():
        tab.context.close()


@pytest.fixture
def bare(blank_tabs):
    """`bare(PORTRAIT)` is the page's own scripts, with no Pyxel and no cartridge behind them."""
    pages = []

    def start(device=DESKTOP, kind=BarePage, **settings):
        pages.append(kind(blank_tabs(device), device, **settings))
        return pages[-1]

    yield start
    for page in pages:
        page.finish()


@pytest.fixture
def wired(bare):
    """`wired(PHONE, "poker", quick=True)` is the page's scripts with a cartridge run from here."""

    def start(device, game=None, **options):
        return bare(device, WiredPage, rig=GuardedRig(game, **options))

    return start


@pytest.fixture(scope="package")
def runtime():
    return chromium.runtime_folder() or pytest.skip(chromium.NO_RUNTIME)


@pytest.fixture(scope="package")
def folder(runtime, tmp_path_factory):
    """A site with the page in a sub-folder, and another page that frames it."""
    site = tmp_path_factory.mktemp("site")
    export(site / "games" / "floppy")
    frame = '<iframe src="games/floppy/?game=roulette" width="700" height="420"></iframe>'
    (site / "framed.html").write_text(f'<body style="margin: 0">{frame}')
    return site


@pytest.fixture(scope="package")
def site(folder):
    with chromium.served(folder) as address:
        yield address


@pytest.fixture
def address(site):
    return f"{site}games/floppy/"


@pytest.fixture
def visitor(runtime, new_page):
    """`visitor(PORTRAIT)` is someone with a new profile on that device."""

    def arrive(device=DESKTOP):
        # What a service worker fetches cannot be answered from the runtime's folder.
        return Visitor(new_page(device | {"service_workers": "block"}, runtime), device)

    return arrive
