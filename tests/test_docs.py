import re

import pytest

from cart.replay import script
from tests.rig import ROOT

DOCS = ROOT / "docs"
PAGES = {name: ROOT / name for name in ("README.md", "CHANGELOG.md")}
PAGES |= {path.relative_to(DOCS).as_posix(): path for path in sorted(DOCS.rglob("*.md"))}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES)
def test_links_and_named_files_exist(page):
    text = PAGES[page].read_text("utf-8")
    links = re.findall(r"\]\((?!https:)([^)#]+)", text)
    named = re.findall(r"`((?:cart|tests|tools|sprites|sounds|palettes)/[a-z0-9_./-]*)`", text)
    paths = [*(PAGES[page].parent / link for link in links), *(ROOT / name for name in named)]
    assert not [path for path in paths if not path.exists()]


def test_the_interfaces_example_runs():
    (example,) = blocks("interface.md", "python")
    exec(example, names := {})
    assert {"poker", "pool", "roulette", "world"} <= set(names)


def test_the_example_script_parses():
    assert [len(script.parse(text).steps) > 3 for text in blocks("scripts.md", "text")] == [True]


def test_the_readmes_pictures_are_under_3_mb():
    assert 0 < sum(path.stat().st_size for path in ROOT.glob("docs/pictures/*")) < 3_000_000
