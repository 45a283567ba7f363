"""`export --offline`: the runtime from a folder, or from a server on the loopback address."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from cart.cli import main
from cart.export.runtime import ExportError, cache_folder, downloaded_runtime, runtime_in
from tests.web.stand_in_runtime import stand_in_runtime
from tools.chromium import RUNTIME_FILE

WASM = "pyodide.asm.wasm"


class Mirror(BaseHTTPRequestHandler):
    """It serves the stand-in, and spoils the WebAssembly file as the server's `fault` says."""

    def do_GET(self):
        self.server.asked.append(self.path)
        wanted = RUNTIME_FILE.search(self.path)
        data = (self.server.folder / (wanted[1] or wanted[2]) / wanted[3]).read_bytes()
        fault = self.server.fault if self.path.endswith(WASM) else None
        if fault == "sign-in page":
            data = b"<html>Welcome to the hotel</html>"
        self.send_response(404 if fault == "missing" else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[:100] if fault == "cut short" else data)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.folder, server.asked, server.fault = stand_in_runtime(tmp_path / "cdn"), [], None
        monkeypatch.setenv("FLOPPY89_CDN", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_it_is_downloaded_once_and_the_cache_is_a_runtimes_folder(mirror, capsys):
    first = downloaded_runtime()
    assert len(mirror.asked) == 9 and f"/pyodide/v0.1.2/full/{WASM}" in mirror.asked
    assert f"Downloaded {WASM}" in capsys.readouterr().err
    assert downloaded_runtime() == first == runtime_in(cache_folder()) == runtime_in(mirror.folder)
    assert len(mirror.asked) == 9


def test_the_sites_loader_names_no_other_host(mirror, tmp_path):
    main(["export", str(tmp_path / "site"), "--offline"])
    loader = (tmp_path / "site" / "runtime/pyxel-1.2.3/wasm/pyxel.js").read_text()
    assert '"runtime/pyodide/v0.1.2/pyodide.js"' in loader and "https:" not in loader
    assert not list((tmp_path / "site").rglob("*.mjs"))  # for which nginx has no type
    pyodide = tmp_path / "site/runtime/pyodide/v0.1.2"
    assert (
        ".mjs" not in (pyodide / "pyodide.js").read_text() and (pyodide / "pyodide.asm.js").exists()
    )
    assert "Mozilla Public License" in (tmp_path / "site" / "runtime/NOTICE.txt").read_text()


@pytest.mark.parametrize("fault", ["missing", "cut short", "sign-in page"])
def test_a_failed_download_says_so_writes_no_site_and_is_resumed(mirror, tmp_path, capsys, fault):
    mirror.fault = fault
    with pytest.raises(SystemExit) as stopped:
        main(["export", str(tmp_path / "site"), "--offline"])
    last_line = capsys.readouterr().err.splitlines()[-1]
    assert stopped.value.code == 2 and WASM in last_line and "--runtime FOLDER" in last_line
    assert not (tmp_path / "site").exists()
    mirror.fault = None
    assert downloaded_runtime() == runtime_in(mirror.folder)
    assert len(mirror.asked) == 10


def test_a_damaged_file_in_the_cache_is_fetched_again(mirror):
    whole = downloaded_runtime()
    (cache_folder() / "pyodide" / "python_stdlib.zip").write_bytes(b"PK")
    assert downloaded_runtime() == whole and len(mirror.asked) == 10


def test_a_cache_that_cannot_be_written_is_named(mirror, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with pytest.raises(ExportError, match="cannot write to the cache"):
        downloaded_runtime()


@pytest.mark.parametrize("lost", ["pyxel/wasm/pyxel.js", f"pyodide/{WASM}"])
def test_a_folder_that_lacks_a_file_is_refused_by_that_name(tmp_path, lost):
    (stand_in_runtime(tmp_path) / lost).unlink()
    with pytest.raises(ExportError, match=lost):
        runtime_in(tmp_path)
