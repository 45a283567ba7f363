"""The page on the real runtime: where it runs, its links, its storage and its files."""

import base64
import json
import subprocess
import sys

import pytest

from cart.core.options import Options
from cart.export import export, pyxapp
from cart.games.poker.screens.layout import BOX_AREAS
from tests.games.poker.player import Player
from tests.rig import SAMPLES, bundle_of
from tests.web.hands import DESKTOP, PORTRAIT
from tests.web.visitor import Visitor
from tools import chromium

MENU = "Today's disk"
BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
FILL = """for (let size = 1 << 22, n = 0; size; n++)
  try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }"""
DROP = """data => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], "saves.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def b64(data):
    return base64.b64encode(data).decode()


def test_the_menu_loads_no_game_and_pyxels_shortcuts_do_nothing(visitor, address):
    it = visitor().visit(address).sees(MENU).shot("menu")
    assert it.page.title() == "Floppy '89"
    assert not it.python("import sys; any('cart.games.' in name for name in sys.modules)")
    it.press("Alt+r", "Alt+1", "Alt+3").pause().sees(MENU)
    it.page.click("#f89-full")
    it.until(lambda: it.page.evaluate("!!document.fullscreenElement")).press("1")
    it.sees("Gellman").page.click("#f89-menu")
    it.sees("Leave the game")


def test_an_offline_site_with_defaults_plays_on_after_its_server_has_gone(
    new_page, runtime, tmp_path
):
    export(tmp_path, Options(game="poker", monitor="amber"), offline=True, runtime=runtime)
    it = Visitor(new_page(), DESKTOP)
    with chromium.served(tmp_path) as home:
        it.visit(home).sees("Gellman")
        it.until(lambda: it.page.evaluate("async (url) => !!(await caches.match(url))", home))
    it.page.context.new_cdp_session(it.page).send("Network.clearBrowserCache")
    it.visit(f"{home}?game=roulette").sees("Bankroll")
    assert it.python("cartridge.console.monitor") == "amber"


def test_a_finger_plays_on_the_page_of_pyxels_app2html(visitor, folder, site):
    """The Web Launcher starts the .pyxapp in the same way, and adds `play` to the query."""
    (folder / "launcher.pyxapp").write_bytes(pyxapp())
    command = [sys.executable, "-m", "pyxel", "app2html", "launcher.pyxapp"]
    subprocess.run(command, cwd=folder, check=True)
    assert 'gamepad: "enabled"' in (folder / "launcher.html").read_text()
    it = visitor(PORTRAIT)
    it.page.goto(f"{site}launcher.html?play=a/b/floppy89&game=poker")
    it.page.wait_for_selector("#pyxel-prompt")
    it.page.touchscreen.tap(5, 5)
    it.page.wait_for_selector("#f89-keys button")
    chromium.connect(it.page)
    it.pause().soft("Play").sees("Card 1 of 25").shot("launcher")
    it.page.wait_for_selector("#pyxel-gamepad-cross", state="attached")
    assert not it.boxes("[id^=pyxel-gamepad]")
    it.click(Player().top.screen.to_canvas(BOX_AREAS[20].centre)).sees("Card 2 of 25")
    it.python("cartridge.console.disk.share('270 points', {})")
    it.pause().page.get_by_role("button", name="Close").tap()  # which needs a real click event
    it.page.wait_for_selector("#f89-dialog", state="detached")
    link = it.python("cartridge.console.disk.drive.way_in({'game': 'pool'})")
    assert link == f"{site}launcher.html?game=pool&play=a/b/floppy89"


def test_quit_switches_off_and_does_not_start_the_links_game_again(visitor, address):
    it = visitor().visit(f"{address}?game=poker").press("Escape").pause().press("l")
    it.sees(MENU).pause().page.keyboard.press("q")
    it.page.get_by_text("switched off").wait_for()
    stopped_at = it.python("pyxel.frame_count")
    for _ in range(12):
        it.page.evaluate("new Promise(requestAnimationFrame)")
    assert it.python("pyxel.frame_count") == stopped_at
    it.press("1").sees(MENU)


def test_a_kiosk_cannot_be_ended_and_keeps_and_gives_nothing(visitor, address):
    it, downloads = visitor(), []
    it.page.on("download", lambda download: downloads.append(download))
    it.page.goto(f"{address}?kiosk=1")
    chromium.connect(it.page)
    it.press("x").pause().sees(MENU).press("F9", "F8", "Alt+1", "Alt+r", "q", "F5").pause()
    it.page.evaluate(DROP, b64(bundle_of(SAMPLES)))
    assert "port" not in it.pause().press("s").sees("Monitor").text
    assert (it.saves, downloads, it.box("#f89-off")) == ({}, [], None)


def test_it_runs_as_a_file_and_the_query_is_checked(visitor, folder):
    page = (folder / "games" / "floppy" / "index.html").as_uri()
    it = visitor().visit(f"{page}?game=roulette&monitor=amber&seed=<b>&colour=1")
    it.sees("Ignored in the link").sees("Bankroll").shot("query")
    assert it.python("cartridge.console.monitor") == "amber"


def test_it_runs_in_an_iframe(visitor, site):
    it = visitor()
    it.page.goto(f"{site}framed.html")
    it.frame = it.page.frames[1]
    it.frame.get_by_text("Ready.").wait_for()
    it.page.mouse.click(100, 100)
    chromium.connect(it.frame)
    it.page.mouse.click(750, 550)  # beside the frame, which loses the keyboard
    it.click((20, 20)).press("F2").sees("closes").shot("iframe")


def test_the_demo_starts_by_itself_and_a_key_ends_it(visitor, address):
    it = visitor()
    it.page.goto(f"{address}?demo=1")
    chromium.connect(it.page)
    it.until(lambda: it.python("bool(cartridge.demo)"))
    it.pause().shot("demo").press("x").sees(MENU)
    assert it.saves == {}


@pytest.mark.parametrize(("trouble", "word"), [(BLOCK, "blocked"), (FILL, "full")], ids=["b", "f"])
def test_storage_trouble_gets_one_message_and_a_working_game(visitor, address, trouble, word):
    it = visitor()
    it.page.add_init_script(trouble)
    it.visit(f"{address}?game=roulette").press("2", "Enter", "Enter")
    it.sees(word).shot(f"storage-{word}")
    it.until(lambda: word not in it.text).press("Enter", "s", "x", "x").sees("Bankroll")
    assert word not in it.text


def test_a_finger_imports_saves_and_exports_them_again(visitor, address):
    it = visitor(PORTRAIT).visit(address).sees(MENU).soft("Settings")
    with it.page.expect_file_chooser() as picker:
        it.soft("Import")
    file = {"name": "saves.json", "mimeType": "application/json", "buffer": bundle_of(SAMPLES)}
    picker.value.set_files(file)
    it.sees("Yes").pause().shot("import").soft("Yes").sees("Imported").soft("Settings")
    with it.page.expect_download() as download:
        it.soft("Export")
    assert download.value.suggested_filename == "floppy89-saves.json"
    assert json.loads(download.value.path().read_text()) == json.loads(bundle_of(SAMPLES))


def test_a_refused_file_leaves_no_box_behind(visitor, address):
    it = visitor(PORTRAIT).visit(address).sees(MENU).pause().soft("Settings")
    with it.page.expect_file_chooser() as picker:
        it.soft("Import")
    picker.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{"})
    assert it.sees("refused").pause().soft("OK").page.inner_text("#f89-words h1") == "Floppy '89"


def test_a_photo_is_a_download_and_a_shared_text_links_to_this_page(visitor, address):
    it = visitor().visit(f"{address}?game=roulette&monitor=green")
    with it.page.expect_download() as download:
        it.press("F8")
    assert download.value.path().read_bytes()[16:24] == (1280).to_bytes(4) + (960).to_bytes(4)
    it.python("cartridge.console.disk.share('270 points', {'game': 'poker', 'seed': '7'})")
    shared = it.page.inner_text("#f89-dialog pre")
    assert shared.split("\n")[:2] == ["270 points", f"{address}?game=poker&seed=7"]


def test_two_tabs_keep_each_others_changes(visitor, address):
    first = visitor().visit(address).sees(MENU)
    second = Visitor(first.page.context.new_page(), DESKTOP).visit(address).sees(MENU)
    second.press("F9")
    first.page.bring_to_front()
    first.press("F10")
    settings = json.loads(first.saves["floppy89/FLOPPY89.CFG"])
    assert (settings["monitor"], settings["muted"]) == ("green", True)
