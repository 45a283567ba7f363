"""Imports run one way, as docs/architecture.md draws them."""

import ast
import subprocess
import sys
from functools import cache
from importlib.util import resolve_name

import pytest

from tests.rig import ROOT

LAYERS = ["core", "storage", "machine", "ui", "games", "shell", "replay", "platform", "start"]
FOR_RULES = {"cart", "cart.core", "cart.core.assets", "cart.core.rng", "cart.storage.formats"}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(ROOT.glob("cart/**/*.py"))
}


def layer_of(module):
    folder = module.split(".")[1:2]
    return "core" if not folder else folder[0] if folder[0] in LAYERS else "start"


@cache
def imports_of(module):
    return list(_imports_in(module))


def _imports_in(module):
    package = ".".join(MODULES[module].relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            whole = (f"{source}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else source for name in whole)


def pairs(keep):
    """Each import that `keep` picks, as (importer, imported)."""
    return [(it, name) for it in MODULES for name in imports_of(it) if keep(it, name)]


def test_no_layer_imports_one_above_it():
    def rank(module):
        return LAYERS.index(layer_of(module))

    assert not pairs(lambda module, name: name in MODULES and rank(name) > rank(module))


def test_no_game_imports_another():
    def game(module):
        return module.split(".")[2:3] if module.startswith("cart.games.") else None

    assert not pairs(lambda module, name: game(module) and game(name) not in (None, game(module)))


def test_only_pyxel_and_the_standard_library_are_needed_and_only_where_allowed():
    allowed = {"pyxel": ("platform", "machine"), "js": ("platform",), "cart": LAYERS}

    def strays(module, name):
        package = name.partition(".")[0]
        return package not in sys.stdlib_module_names and (
            layer_of(module) not in allowed.get(package, ())
        )

    assert not pairs(strays)


def test_rules_import_no_screen_clock_or_global_generator():
    def is_rules(module):
        return module.startswith("cart.games.") and "screens" not in module

    def strays(module, name):
        inside = name in FOR_RULES or is_rules(name)
        return is_rules(module) and (not inside if name in MODULES else name in ("time", "os"))

    assert not pairs(strays)
    assert not pairs(lambda module, name: name in ("random", "secrets"))


@pytest.mark.parametrize("call", ["date.today(", "datetime.now("])
def test_only_the_start_and_the_window_read_the_calendar(call):
    readers = {it for it, path in MODULES.items() if call in path.read_text(encoding="utf-8")}
    assert readers <= {"cart.launch", "cart.platform.devices"}


def test_the_public_rules_work_without_pyxel():
    code = """
import sys
sys.modules["pyxel"] = None
from cart.games import poker, pool, roulette, world
cards = poker.deal(7)
assert poker.score(cards) >= 0 and poker.advise([None] * 25, cards[0], lowball=False) in range(25)
assert len(roulette.WHEEL) == 38 and len(roulette.BETS) == 161
assert pool.simulate([(0.5, 0.5)], (0.1, 0), (0, 0, 0)).first_hit is None
capital = world.capitals()[0]
assert world.is_correct(capital, capital.country, countries_only=True)
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
