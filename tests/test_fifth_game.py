"""A fifth game, added to a copy of the project by the steps of docs/architecture.md."""

import shutil
import subprocess
import sys

import pytest

from tests.rig import ROOT

ENTRY = """GAMES += (
    GameEntry(
        name="dice", title="Dice", machine=Machine.PC, file="DICE.EXE", author="", quick_key="c",
        line="One die", trick="It is text.",
    ),
)


def start_names"""

PLAYS = """
from cart.cli import main
from tests.reach import check_commands
from tests.rig import Rig

def menu():
    return Rig().do("key space")

def soft(rig, label):
    (key,) = (key for key in rig.cartridge.offer().keys if key.label == label)
    return rig.do(f"key {key.chord}")

assert "Dice" not in menu().text and "↓" in menu().text
by_key = menu().do("key 5", "key t")
by_arrows = menu().do(*["key down"] * 4, "key enter", "key space")
by_click = menu().do("wheel -1", "click 320 320", "click 316 228")
by_soft_key = soft(soft(menu().do("touch on", "choose 5"), "Play"), "Throw")
by_dos = Rig("dos").do("type dice", "key enter", "key t")
for rig in by_key, by_arrows, by_click, by_soft_key, by_dos, menu().do("key c", "key t"):
    assert "Throws: 1" in rig.text and rig.saved("DICE.SAV")["total"] > 0
check_commands(by_key.console)
assert "smallest game" in menu().do("key up", "key up", "key i").text
main(["dice", "--headless", "--script", "throw.txt"])
"""


@pytest.fixture
def project(tmp_path):
    for folder in "cart", "palettes", "sprites", "sounds":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "tests", tmp_path / "tests", ignore=shutil.ignore_patterns("pictures"))
    return tmp_path


def test_it_is_reached_by_key_click_and_soft_key(project):
    shutil.copytree(ROOT / "tests/fifth_game", project / "cart/games/dice")
    shutil.copy(project / "sprites/menu/poker.png", project / "sprites/menu/dice.png")
    catalogue = project / "cart/shell/catalogue.py"
    catalogue.write_text(catalogue.read_text("utf-8").replace("def start_names", ENTRY), "utf-8")
    (project / "throw.txt").write_text("key t\nkey t\ntext\n")
    (project / "plays.py").write_text(PLAYS, "utf-8")
    played = subprocess.run([sys.executable, "plays.py"], cwd=project, capture_output=True)
    assert b"Throws: 2" in played.stdout, played.stderr.decode()
