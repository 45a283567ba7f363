"""The .pyxapp, the page, the wheel, and what an export does to its folder."""

import base64
import io
import os
import subprocess
import sys
import urllib.request
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder
from pyxel.utils import list_imported_modules

from cart.cli import main
from cart.export import ExportError, export, pyxapp
from cart.export.folder import LIST, write_files
from cart.shell.catalogue import GAMES
from tests.rig import ROOT

FLOPPY = 1_474_560


def test_the_cartridge_fits_a_floppy_and_the_page_carries_it(tmp_path):
    app, page = (path.read_bytes() for path in export(tmp_path))
    assert len(app) <= FLOPPY
    assert base64.b64encode(app) in page and b"pyxel@2.9.9/" in page
    names = zipfile.ZipFile(tmp_path / "floppy89.pyxapp").namelist()
    assert not [name for name in names if "/tests/" in name or name.endswith(".pyc")]


def test_the_licence_and_the_credits_are_in_the_pyxapp_and_on_the_page(tmp_path):
    app, page = export(tmp_path)
    packed = zipfile.ZipFile(app)
    assert packed.read("floppy89/LICENSE") == (ROOT / "LICENSE").read_bytes()
    assert b"GeoNames" in packed.read("floppy89/docs/credits.md")
    shown = page.read_text(encoding="utf-8")
    assert "Permission is hereby granted" in shown
    assert "CC BY 4.0 &lt;https://creativecommons.org/" in shown


def test_every_data_file_beside_the_code_is_packed():
    names = zipfile.ZipFile(io.BytesIO(pyxapp())).namelist()
    data = [path for kind in ("bin", "txt", "js") for path in ROOT.glob(f"cart/[gp]*/**/*.{kind}")]
    assert len(data) > 10
    assert {f"floppy89/{path.relative_to(ROOT).as_posix()}" for path in data} <= set(names)


def test_app2exe_finds_the_standard_modules_that_the_cartridge_needs(tmp_path):
    zipfile.ZipFile(io.BytesIO(pyxapp())).extractall(tmp_path)
    found = list_imported_modules(str(tmp_path / "floppy89" / "main.py"))["system"]
    assert {"wave", "json", "zlib"} <= set(found)


def test_a_game_and_flags_become_the_defaults_of_the_pyxapp(tmp_path):
    main(["export", str(tmp_path), "roulette", "--monitor", "amber", "--seed", "0"])
    code = """
import functools, pyxel, pyxel.cli
def run(update, draw):
    console = update.__self__.runner.cartridge.console
    print(type(console.top).__module__, console.monitor)
pyxel.init, pyxel.run = functools.partial(pyxel.init, headless=True), run
pyxel.cli.play_pyxel_app("floppy89.pyxapp")
"""
    screen, monitor = run_away_from_the_checkout(code, tmp_path).split()[-2:]
    assert screen.startswith("cart.games.roulette") and monitor == "amber"


@pytest.mark.parametrize(
    "address",
    [
        f"https://a.example/b{end}"
        for end in ("", "/index.html", "/?game=pool", "/index.html?a=/#b")
    ],
)
def test_an_address_gives_the_link_preview_an_absolute_picture(tmp_path, address):
    main(["export", str(tmp_path), "--address", address])
    wanted = 'og:image" content="https://a.example/b/floppy89-preview.png"'
    assert wanted in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert (tmp_path / "floppy89-preview.png").read_bytes().startswith(b"\x89PNG")


def test_an_address_that_is_not_text_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(ExportError, match="--address"):
        export(tmp_path / "site", address="https://a.example/\udcff")
    assert not (tmp_path / "site").exists()


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_foreign_files_are_moved_aside_with_a_line_each(tmp_path, capsys):
    for name in ("index.html", "runtime", LIST):
        (tmp_path / name).write_text("mine")
    write_files(tmp_path, {"index.html": b"new", "runtime/a/b.js": b"new"})
    kept = dict.fromkeys(["index.old.html", "runtime.old", "floppy89-files.old.txt"], b"mine")
    assert contents(tmp_path) == kept | {"index.html": b"new", "runtime/a/b.js": b"new"}
    assert capsys.readouterr().err.count("was in the way") == 3


def test_an_earlier_export_is_replaced_in_silence_and_what_is_stale_goes(tmp_path, capsys):
    write_files(tmp_path, {"index.html": b"1", "runtime/1/a.js": b"1", "edited.js": b"1"})
    (tmp_path / "edited.js").write_text("mine")
    write_files(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "edited.js": b"mine"}
    assert not (tmp_path / "runtime").exists() and not capsys.readouterr().err


def test_a_page_edited_since_its_export_is_kept(tmp_path):
    write_files(tmp_path, {"index.html": b"1"})
    (tmp_path / "index.html").write_text("1, edited")
    write_files(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "index.old.html": b"1, edited"}


def test_the_list_names_nothing_outside_the_folder(tmp_path):
    write_files(tmp_path / "site", {"a": b"1"})
    (tmp_path / "a").write_text("1")
    listed = tmp_path / "site" / LIST
    listed.write_text(listed.read_text().replace("  a", "  ../a"))
    write_files(tmp_path / "site", {})
    assert (tmp_path / "a").exists()


def run_away_from_the_checkout(code, folder):
    env = os.environ | {"HOME": str(folder), "USERPROFILE": str(folder), "PYTHONPATH": ""}
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=env, text=True)


def test_pyxel_plays_every_game_from_the_pyxapp(tmp_path):
    export(tmp_path)
    code = """
import functools, pyxel, pyxel.cli
def run(update, draw):
    from cart.core.events import Key
    from cart.platform import loop as window_loop
    assert "pyxel" in window_loop.__file__.lower()
    cartridge = update.__self__.runner.cartridge
    cartridge.survives_crashes = False
    for number in "1234":
        cartridge.console.unwind(1)
        cartridge.update([Key.pressed(number)])
        update(), draw()
        print(type(cartridge.console.top).__module__)
pyxel.init, pyxel.run = functools.partial(pyxel.init, headless=True), run
pyxel.cli.play_pyxel_app("floppy89.pyxapp")
"""
    said = run_away_from_the_checkout(code, tmp_path)
    assert all(f"cart.games.{game.name}.screens" in said for game in GAMES)


def test_a_wheel_plays_and_exports_the_same_cartridge_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    (licences,) = (tmp_path / "installed").glob("*.dist-info/licenses")
    assert (licences / "LICENSE").is_file() and (licences / "docs" / "credits.md").is_file()
    (tmp_path / "script.txt").write_text("wait 9\ntext")

    def floppy89(*words):
        command = [sys.executable, "-m", "cart", *words]
        return subprocess.check_output(command, cwd=tmp_path / "installed")

    for game in (game.name for game in GAMES):
        assert floppy89(game, "--script", "../script.txt", "--headless").strip()
    floppy89("export", "../site")
    assert (tmp_path / "site" / "floppy89.pyxapp").read_bytes() == pyxapp()


def test_web_serves_the_page_on_the_loopback_address():
    code = "import webbrowser; webbrowser.open = len; from cart.cli import main; main(['web'])"
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            words = (word for line in server.stdout for word in line.split())
            address = next(word for word in words if word.startswith("http://127.0.0.1:"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<title>Floppy '89</title>" in direct.open(address).read()
        finally:
            server.terminate()
