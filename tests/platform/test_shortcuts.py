from types import SimpleNamespace

import pytest
import pyxel

from cart.platform import gamepad
from cart.platform.desktop.keyboard import Keyboard
from cart.platform.desktop.shortcuts import Shortcuts

ALT = [pyxel.KEY_LALT, pyxel.KEY_ALT]
PAD = [getattr(pyxel, f"GAMEPAD1_BUTTON_{button}") for button in "ABXY"]


@pytest.fixture
def raw(monkeypatch):
    """Pyxel as on Windows or a Mac, where it sees Alt. `done` lists what it was told to do."""
    raw = SimpleNamespace(**vars(pyxel) | {"input_keys": [], "input_text": ""}, down=set(), done=[])
    raw.btn, raw.btnr = raw.down.__contains__, lambda key: False
    raw.set_btn = lambda key, is_down: raw.down.discard(key)
    raw.fullscreen = raw.done.append
    for module in ("keyboard", "shortcuts"):
        monkeypatch.setattr(f"cart.platform.desktop.{module}.pyxel", raw)
    return raw


def under_alt(raw, shortcuts, *keys):
    """The request of each (key, text), pressed a frame apart while Alt is held."""
    raw.down.update(ALT)
    raw.input_keys = ALT
    keyboard = Keyboard()
    keyboard.poll(typing=False)
    shortcuts.obey(keyboard.alt_chords)
    assert pyxel.KEY_ALT not in raw.down
    requests = []
    for key, raw.input_text in keys:
        raw.input_keys = [ord(key)]
        keyboard.poll(typing=False)
        requests.append(shortcuts.obey(keyboard.alt_chords))
    return requests


KEYS = [("1", "1"), ("3", ""), ("\r", ""), ("\r", ""), ("r", "r"), ("9", "9")]


def test_the_cartridge_answers_pyxels_shortcuts(raw):
    assert under_alt(raw, Shortcuts(), *KEYS) == ["photo", "video", None, None, "restart", None]
    assert raw.done == [True, False]


def test_altgr_is_no_shortcut(raw):
    assert under_alt(raw, Shortcuts(), ("2", "@"), ("r", "¶")) == [None, None] and not raw.done


def test_a_kiosk_has_none_and_breaks_up_the_gamepads_chord(raw, monkeypatch):
    monkeypatch.setattr(gamepad, "pyxel", raw)
    raw.down.update(PAD)
    gamepad.hide_pyxels_chord()
    assert not any(under_alt(raw, Shortcuts(fullscreen=True, kiosk=True), *KEYS))
    assert set(raw.done) == {True} and not raw.down.issuperset(PAD)
