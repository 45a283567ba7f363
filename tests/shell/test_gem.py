import re

import pytest

from cart.core.geometry import Point, Rect
from cart.shell.gem.desktop import Desktop
from cart.shell.gem.icons import DRIVE, TRASH
from cart.shell.gem.menu_bar import DropDown, title_areas
from cart.shell.gem.window import DESK
from cart.shell.menu import GameMenu
from cart.ui.gem import Alert
from cart.ui.gem_frame import closer_of
from tests.machine.mono import dots
from tests.rig import Rig


def icon(rig, name):
    return next(area.centre for choice, area in rig.top.chooser.visible() if choice.value == name)


def double_click(rig, name, gap=5):
    at = icon(rig, name)
    return rig.click(at).do(f"wait {gap}").click(at).do("wait 20")


def drag(rig, start, end):
    (x1, y1), (x2, y2) = map(rig.top.screen.to_canvas, (start, end))
    return rig.do(f"move {x1} {y1}", "down left", f"move {x2} {y2}", "up left")


def opened(**options):
    return Rig("gem", **options).do("key enter", "wait 20")


def pick(rig, key, line):
    texts = [choice.text for choice in rig.do(f"key {key}").top.chooser.choices]
    return rig.do(f"choose {texts.index(line) + 1}")


def listed(rig):
    return [choice.value for choice in rig.top.chooser.choices[:-2]]


def test_the_window_opens_moves_and_closes():
    rig = double_click(Rig("gem"), DRIVE)
    before = icon(rig, "ROULETTE.PRG")
    rig.do("move 400 60", "down left", "move 360 100", "up left", "move 0 0")
    assert icon(rig, "ROULETTE.PRG") == Point(before.x - 20, before.y + 20)
    assert "ROULETTE.PRG" not in rig.click(closer_of(rig.top.window.area).centre).text


def test_two_slow_clicks_open_nothing_but_two_slow_taps_do():
    assert "items" not in double_click(Rig("gem"), DRIVE, gap=60).text
    assert "items" in double_click(Rig("gem").do("touch on"), DRIVE, gap=60).text


@pytest.mark.parametrize(
    ("file", "leaving"), [("ROULETTE.PRG", ["esc", "l"]), ("STUSPOOL.PRG", ["f12"])]
)
def test_a_program_loads_with_the_bee_and_quits_to_the_desktop(file, leaving):
    rig = double_click(double_click(Rig("gem"), DRIVE), file)
    assert rig.text.strip() == file and not rig.top.shows_arrow
    assert rig.do("wait 60").console.program
    assert isinstance(rig.do(*(f"key {key}" for key in leaving)).top, Desktop)


def test_keys_alone_show_a_document_and_a_placard_and_leave():
    rig = Rig("gem").do("key enter", "wait 20", "key right", "key enter")
    assert "STUSPOOL.DOC" in rig.text and "lag" in rig.text
    assert "Laser C" in rig.do("key esc", "key d", "key down", "key enter").text
    assert isinstance(rig.do("key esc", "key f", "key up", "key enter").top, GameMenu)


def test_the_window_adds_up_the_sizes_that_it_lists():
    rig = pick(opened(), "v", "Show as Text")
    sizes = [int(size) for size in re.findall(r"[A-Z]{3} +(\d+) \d\d-", rig.text)]
    assert f"{sum(sizes)} bytes used in 5 items." in rig.text and len(sizes) == 5
    assert f"Size: {sizes[2]} bytes" in pick(rig, "f", "Show Info...").text


@pytest.mark.parametrize(
    ("order", "first", "last"),
    [
        ("Name", "README.TXT", "STUSPOOL.PRG"),
        ("Date", "README.TXT", "ROULETTE.PRG"),
        ("Size", "STUSPOOL.PRG", "README.TXT"),
        ("Type", "ROULETTE.DOC", "README.TXT"),
    ],
)
def test_the_files_are_sorted(order, first, last):
    rig = pick(opened(), "v", f"Sort by {order}")
    assert listed(rig)[::4] == [first, last]
    assert f"Sort by {order}" in rig.do("key v").top.describe().text


def test_menus_drop_under_the_pointer_and_what_would_write_is_greyed_out():
    rig, greyed = Rig("gem"), {}
    for title, area in title_areas(rig.top.screen).items():
        rig.do(f"move {2 * area.centre.x} 4")
        assert isinstance(rig.top, DropDown) and rig.top.title == title
        greyed[title] = rig.top.describe().text
    assert list(greyed) == ["Desk", "File", "View", "Options"]
    assert greyed["File"] == "Greyed out: New Folder, Close Window, Format."
    assert "Save Desktop" in greyed["Options"]
    assert isinstance(rig.click(Point(200, 15)).top, Desktop) and not rig.drive.files


def test_options_opens_the_settings_and_takes_a_photo():
    assert "Monitor" in pick(Rig("gem"), "t", "Set Preferences...").text
    assert "PHOTO001.PNG" in pick(Rig("gem"), "t", "Print Screen").text


def test_the_full_size_box_works_both_ways():
    rig = opened()
    window, before = rig.top.window, rig.top.window.area
    assert rig.click(window.boxes()["fuller"].centre).top.window.area == DESK
    assert icon(rig, "STUSPOOL.DOC").y == icon(rig, "README.TXT").y, "the icons fill the width"
    assert rig.click(window.boxes()["fuller"].centre).top.window.area == before


@pytest.mark.parametrize("way", ["arrow", "slider", "wheel", "keys"])
def test_a_small_window_scrolls_to_its_last_file(way):
    rig = opened()
    window = rig.top.window
    assert "STUSPOOL.PRG" not in drag(rig, window.boxes()["sizer"].centre, Point(0, 20)).text
    for _ in range(4):
        if way == "arrow":
            rig.click(window.boxes()["down"].centre)
        elif way == "slider":
            drag(rig, window.tracks()[1].centre, Point(0, 199))
        else:
            rig.do("wheel -1" if way == "wheel" else "key down")
    assert double_click(rig, "STUSPOOL.PRG").text.strip() == "STUSPOOL.PRG"


def test_the_desktops_icons_move_but_nothing_can_be_erased():
    rig = opened()
    x, y = icon(rig, TRASH)
    assert icon(drag(rig, Point(x, y), Point(x + 200, y - 2)), TRASH) == Point(x + 200, y - 2)
    for name in DRIVE, "README.TXT":
        assert "nothing can be erased" in drag(rig, icon(rig, name), icon(rig, TRASH)).top.text
        rig.do("key enter")
    assert isinstance(drag(rig, icon(rig, "README.TXT"), Point(30, 100)).top, Alert)
    assert len(listed(rig.do("key enter"))) == 5


def test_a_choice_made_on_the_page_opens_at_once():
    rig = Rig("gem").do("touch on", "choose 1", "wait 20")
    assert rig.top.describe().text.endswith("bytes used in 5 items.")
    assert rig.do(f"choose {listed(rig).index('ROULETTE.PRG') + 1}", "wait 60").console.program


def test_in_high_resolution_an_icon_is_32_pixels_wide():
    rig = opened(monitor="white")
    x, y = icon(rig, "STUSPOOL.PRG")
    rows = dots(rig.top.screen, Rect(2 * x - 40, 2 * y - 18, 80, 24))
    assert 28 <= max(len(row.strip(".")) for row in rows) <= 32


@pytest.mark.parametrize("monitor", ["color", "white"])
def test_a_document_has_the_disk_windows_frame(monitor):
    def corner(rig, closer):
        pixels, _ = rig.picture()
        rows = range(2 * closer.y, 2 * (closer.bottom - 1))
        return [pixels[640 * y + 2 * closer.x :][:40] for y in rows]

    rig = opened(monitor=monitor)
    of_disk = corner(rig, closer_of(rig.top.window.area))
    pages = rig.do("key left", "key enter").top
    assert corner(rig, pages.skin.closer(pages.cells)) == of_disk
