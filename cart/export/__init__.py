"""`floppy89 export` and `floppy89 web`: the cartridge as a .pyxapp and as a web site."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from cart.core import terminal
from cart.core.options import Options
from cart.export.app import APP, pyxapp
from cart.export.folder import write_files
from cart.export.page import PAGE, site_files
from cart.export.runtime import ExportError, Runtime, downloaded_runtime, runtime_in

__all__ = ["ExportError", "export", "pyxapp", "serve"]

# Saves belong to the page's address, so the same port is used whenever it is free.
_PORT = 8989


def export(
    folder: Path,
    defaults: Options | None = None,
    *,
    offline: bool = False,
    runtime: Path | None = None,
    address: str = "",
) -> list[Path]:
    """Write the site, and return the paths of its .pyxapp and its page.

    An `offline` site carries the runtime: the one in the folder `runtime`, or else a download.
    `address` is where the site will be published. Raises ExportError or OSError.
    """
    carried: Runtime | None = None
    if offline:
        carried = runtime_in(runtime) if runtime else downloaded_runtime()
    app = pyxapp(defaults)
    write_files(folder, {APP: app} | site_files(app, carried, address))
    return [folder / APP, folder / PAGE]


def serve() -> None:
    with TemporaryDirectory() as folder:
        export(Path(folder))
        handler = partial(SimpleHTTPRequestHandler, directory=folder)
        try:
            server = ThreadingHTTPServer(("127.0.0.1", _PORT), handler)
        except OSError:
            server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
            terminal.say(f"Port {_PORT} is taken. The browser keeps separate saves for each port.")
        address = f"http://127.0.0.1:{server.server_port}/"
        terminal.say(f"Floppy '89 is at {address} until you press Ctrl+C.")
        with server, suppress(KeyboardInterrupt):
            webbrowser.open(address)
            server.serve_forever()
