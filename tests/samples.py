"""The sample saves by name: those of each release, and those that are written today."""

import json
from pathlib import Path

from cart.shell.catalogue import save_formats
from cart.storage.savefile import is_named_for, upgraded

FOLDER = Path(__file__).parent / "fixtures/saves"


def _saves_in(folder):
    return {path.name: path.read_bytes() for path in sorted(FOLDER.glob(f"{folder}/*"))}


RELEASES = {release: _saves_in(release) for release in ("8467a47", "d79c8f6")}
RELEASED, CURRENT = RELEASES["8467a47"], _saves_in("current")


def format_of(name):
    return next(form for form in save_formats() if is_named_for(form, name))


def as_today(name, members):
    return upgraded(format_of(name), members)


def from_a_later_release(data):
    members = json.loads(data)
    return json.dumps(members | {"version": members["version"] + 1}).encode()
