"""The exported page's start and its offline cache, on a stand-in for the runtime."""

import json
import os
import shutil

import pytest

from cart.export import export, pyxapp
from cart.export.runtime import loader_address
from tests.length import long_only
from tests.web.hands import DESKTOP, eventually
from tests.web.stand_in_runtime import stand_in_runtime
from tools import chromium

pytestmark = long_only

NO_WORKER = DESKTOP | {"service_workers": "block"}
HAS_STARTED = "window.ran?.at(-1) === 'main.start()' && !document.getElementById('boot')"
STORED = """async () => {
  const names = await caches.keys();
  return names.length ? (await (await caches.open(names[0])).keys()).map((it) => it.url) : [];
}"""
STACK_TRACE = '<div id="pyxel-screen"><pre id="pyxel-error-overlay">TypeError</pre></div>'
WATCH_BAR = """
window.shares = [];
new MutationObserver((changes) => shares.push(...changes.map((it) => Number(it.oldValue))))
  .observe(document, { subtree: true, attributeFilter: ["value"], attributeOldValue: true });
"""


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    return stand_in_runtime(tmp_path_factory.mktemp("runtime"))


@pytest.fixture(scope="module")
def exported(browser, stand_in, tmp_path_factory):
    """An offline site, and in `lone/` its page with nothing beside it."""
    site = tmp_path_factory.mktemp("offline")
    export(site, offline=True, runtime=stand_in)
    (site / "lone").mkdir()
    shutil.copy(site / "index.html", site / "lone")
    return site


@pytest.fixture(scope="module")
def home(exported):
    with chromium.served(exported) as address:
        yield address


def starts(page, address):
    page.goto(address)
    page.get_by_text("Ready.").wait_for()
    page.keyboard.press("Space")
    page.wait_for_function(HAS_STARTED)


def wait_until_stored(page, address):
    page.evaluate("navigator.serviceWorker.ready")
    assert eventually(page, lambda: address in page.evaluate(STORED))


def test_the_work_is_done_before_the_tap_and_the_bar_follows_it(new_page, home):
    page, asked = new_page(NO_WORKER), []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(WATCH_BAR)
    page.goto(home)
    page.get_by_text("Ready.").wait_for()
    shares = page.evaluate("shares")
    assert shares == sorted(shares) and len(set(shares)) >= 5
    assert page.evaluate("progress.value") == 1
    assert page.evaluate("app.length") == len(pyxapp())
    page.keyboard.press("Shift")
    page.get_by_text("Licence and credits").click()
    assert "Permission is hereby granted" in page.inner_text("#notices")
    page.get_by_text("Licence and credits").click()
    assert "preload" in page.evaluate("ran.at(-1)")
    page.mouse.click(5, 5)
    page.wait_for_function(HAS_STARTED)
    assert all(url.startswith(home) for url in asked)


def test_a_tap_that_comes_too_early_is_kept(new_page, home):
    page, held = new_page(NO_WORKER), []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(home)
    page.mouse.click(5, 5)
    assert "Reading the disk" in page.inner_text("#status")
    held[0].continue_()
    page.wait_for_function(HAS_STARTED)


def test_the_page_alone_or_as_a_file_uses_the_public_runtime(new_page, stand_in, exported, home):
    page = new_page(DESKTOP, stand_in)
    for address in (f"{home}lone/", (exported / "index.html").as_uri()):
        with page.expect_request(loader_address()):
            starts(page, address)


def test_what_cannot_be_loaded_gets_a_plain_message(new_page, home):
    page = new_page(NO_WORKER)
    page.add_init_script("onunhandledrejection = (event) => event.preventDefault()")
    for lost in ("pyxel.js", "pyodide.js", "*.wasm", "*.whl"):
        with page.route(f"**/{lost}", lambda route: route.abort()):
            page.goto(home)
            page.get_by_text("runtime could not be loaded").wait_for()
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", STACK_TRACE)
    assert page.is_hidden("#pyxel-error-overlay")
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.reload()
    assert "no WebGL" in page.inner_text("#status")


def test_safari_is_told_that_it_may_forget(new_page, home):
    page = new_page(NO_WORKER)
    page.goto(home)
    assert page.inner_text("#warning") == ""
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple' })")
    page.reload()
    assert "seven days" in page.inner_text("#warning")
    page.set_content(f'<iframe src="{home}"></iframe>')
    page.frames[1].get_by_text("In a frame").wait_for()


def test_a_kiosk_starts_by_itself_and_stores_nothing(new_page, home):
    page = new_page()
    page.add_init_script("navigator.serviceWorker.register = () => (window.hasRegistered = true)")
    page.goto(f"{home}?kiosk=1")
    page.wait_for_function(HAS_STARTED)
    assert page.evaluate(STORED) == [] and not page.evaluate("window.hasRegistered")


def test_one_visit_is_enough_to_play_offline_and_a_new_export_is_picked_up(
    new_page, exported, tmp_path
):
    page, site = new_page(), shutil.copytree(exported, tmp_path / "games" / "floppy")
    (site / "other.html").write_text("Someone's own page")
    with chromium.served(tmp_path) as server:
        home = f"{server}games/floppy/"
        starts(page, f"{home}index.html?game=pool")
        wait_until_stored(page, home)
        assert page.goto(f"{home}other.html").text() == "Someone's own page"

        html = (site / "index.html").read_text(encoding="utf-8")
        html = html.replace("640 KB OK", "720 KB OK").replace("pyxel-1.2.3/", "pyxel-1.2.4/")
        (site / "index.html").write_text(html, encoding="utf-8")
        later = (site / "index.html").stat().st_mtime + 5  # a server tells its time to the second
        os.utime(site / "index.html", (later, later))
        (site / "runtime" / "pyxel-1.2.3").rename(site / "runtime" / "pyxel-1.2.4")
        starts(page, home)
        assert eventually(page, lambda: "pyxel-1.2.3/" not in str(page.evaluate(STORED)))

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert "720 KB OK" in page.goto(f"{home}?game=poker").text()
    starts(page, f"{home}index.html")


def test_the_browser_finds_the_site_fit_to_install(new_page, home, exported):
    page = new_page()
    starts(page, home)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert (manifest["start_url"], manifest["display"]) == ("./", "fullscreen")
    for icon in manifest["icons"]:
        width = int.from_bytes((exported / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
