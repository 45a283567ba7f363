"""Each game's tour ends in the same saves, text and picture in the browser as on the desktop."""

import json

from tests.rig import ROOT

PLAY = """
import hashlib, json
from cart.replay import script
from cart.core.options import Options
from cart.launch import Run, prepare
from cart.machine.sound import Sound

def play(text):
    played = script.parse(text)
    cartridge = prepare(Run(Options(), script=played), Sound()).cartridge
    shots = {}
    for step in played.play():
        if isinstance(step, list):
            cartridge.update(step)
            cartridge.draw()
        elif isinstance(step, script.Screenshot):
            pixels = hashlib.md5(cartridge.display.pixels).hexdigest()
            shots[step.name] = pixels, cartridge.display.colours, cartridge.text()
    saves = {name: data.decode() for name, data in cartridge.console.disk.drive.files.items()}
    return json.dumps(shots | saves)
"""


def test_the_tours_are_the_same_there(visitor, address):
    it = visitor().visit(address)
    it.python(PLAY)
    exec(PLAY, here := {})
    for tour in ROOT.glob("tests/tours/*.txt"):
        text = tour.read_text(encoding="utf-8")
        assert json.loads(it.python(f"play({text!r})")) == json.loads(here["play"](text))
