import pytest

from cart.export import export
from tests.web.visitor import DESKTOP, Visitor
from tools import chromium


@pytest.fixture(scope="package")
def browser():
    if missing := chromium.what_is_missing():
        pytest.skip(missing)
    with chromium.chromium() as program:
        yield program


@pytest.fixture(scope="package")
def folder(browser, tmp_path_factory):
    """A site with the page in a sub-folder, and another page that frames it."""
    site = tmp_path_factory.mktemp("site")
    export(site / "games" / "floppy")
    frame = '<iframe src="games/floppy/?game=roulette" width="700" height="420"></iframe>'
    (site / "framed.html").write_text(frame)
    return site


@pytest.fixture(scope="package")
def site(folder):
    with chromium.served(folder) as address:
        yield address


@pytest.fixture
def address(site):
    return f"{site}games/floppy/"


@pytest.fixture
def visitor(browser):
    """`visitor(PORTRAIT)` is someone with a new profile on that device."""
    profiles = []

    def arrive(device=DESKTOP):
        profiles.append(chromium.offline(browser, **device))
        return Visitor(profiles[-1].new_page(), by_touch="has_touch" in device)

    yield arrive
    for profile in profiles:
        profile.close()
