"""A teacher's list, as people type it and as spreadsheets save it."""

import pytest

from cart.games.world import lists, place_names
from cart.games.world.atlas import atlas
from cart.games.world.lists import LARGEST_LIST, BadList, PlaceList, read_list

NAMES = ["France", "Côte d’Ivoire", "São Tomé and Príncipe", "Bogotá", "Texas"]
CODES = "FR CI ST CO US-TX"


@pytest.fixture(scope="module", autouse=True)
def one_index():
    """Building the index takes longer than reading a list."""
    names = place_names.PlaceNames()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lists, "PlaceNames", lambda: names)
        yield


def codes(text, encoding="utf-8"):
    return " ".join(capital.code for capital in read_list(text.encode(encoding)).capitals)


def complaint(text):
    with pytest.raises(BadList) as fault:
        read_list(text if isinstance(text, bytes) else text.encode())
    return fault.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_editors_encoding_and_line_end_reads_the_same(encoding, end):
    assert codes(end.join(NAMES), encoding) == codes(end.join(NAMES).upper(), encoding) == CODES


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("Week 3\n\n", "  {name}\xa0\n\n"),
        ("# Mrs Lee's class\nEurope\n", "{at}. {name}\n"),
        ("", "- {name} (learn this one)\n"),
        ("", "{name}, "),
        ("ID,Country,Notes\n", '{at},"{name}","Borders Spain, Italy\nand more"\n,,\n'),
        ("sep=;\nTest;;\nName;Area\n", "{name};1.234,5;\n"),
        ("State\tLearnt\n", "\t{name}\tyes\n"),
    ],
)
def test_titles_headers_numbers_and_other_columns_are_passed_over(head, row):
    assert codes(head + "".join(row.format(at=at, name=it) for at, it in enumerate(NAMES))) == CODES


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Paris, France\nParis\nfrance", "FR"),
        ("Peru,34\nTotal,34", "PE"),
        ("Korea, Republic of\nCongo, Dem. Rep.\nGambia, The", "KR CD GM"),
        ("Georgia (state)\nGeorgia (country)", "US-GA GE"),
        ("Georgia,Tbilisi\nAtlanta;Georgia;USA", "GE US-GA"),
        ("United States,Washington\nWashington State", "US US-WA"),
        ("Germany,DE\nKenya,KEN\nTX\nUK", "DE KE US-TX GB"),
        ("France, UK, Spain\nTX, NY", "FR GB ES US-TX US-NY"),
        ("Denmark, Greenland, Peru", "DK GL PE"),
        ("Nuuk, Greenland, Denmark\nDenmark", "GL DK"),
        ("Lima Peru\nChile - Santiago", "PE CL"),
        ("Peru   Lima\nPoland = Warsaw\nGeorgia Atlanta", "PE PL US-GA"),
        ("France, Italy and Germany\nTrinidad & Tobago", "FR IT DE TT"),
    ],
)
def test_a_row_may_name_its_place_in_several_ways(text, wanted):
    assert codes(text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("France\n\nNarnia", 'line 3: "Narnia" is not a known country, state or capital'),
        ("Phillipines\nFrance", 'line 1: "Phillipines" is not a known'),
        ("Peru\nSpian", 'Write "Spain" if you meant that'),
        ("Peru, Chile, Cuba, Spian\nItaly, Malta", 'line 1: "Spian" is not'),
        ("Peru\nGeorgia", 'Write "Atlanta, Georgia" or "Tbilisi, Georgia"'),
        ("Peru\nWashington, USA", 'line 2: "Washington, USA" could mean more than one place'),
        ("Country,Capital\nPeru,Paris", 'line 2: "Peru, Paris" names more than one place'),
        ("Peru\nParis, Texas", 'line 2: "Paris, Texas" names more than one place'),
        ("Peru\nOz\nKorea\nChile\nMu", "Also check lines 3, 5"),
        ('Peru\n"Chile\nSpain\nOz', "line 2"),
        ("Peru\n\x1b[2J" + "x" * 100, 'line 2: "[2J' + "x" * 37 + '..."'),
        ("", "it names no country"),
        ("Country,Capital", "it names no country"),
        ("England\nWales\nFrance", 'Write "United Kingdom" if you meant that. Also check line 2'),
        ("Peru\nItaly and Germany", 'line 2: "Italy and Germany" names more than one place'),
        (b"PK\x03\x04\x14", "save the list as CSV or as text"),
        (b"{\\rtf1 France}", "not plain text"),
        ("Peru\n" * (LARGEST_LIST // 5 + 1), "larger than the 256 KB"),
        ("Peru\n" + "x" * 200_000, "line 2 is too long"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_fault_is_explained_with_its_line(text, wanted):
    assert wanted in str(complaint(text))


def test_a_first_line_that_may_be_a_name_is_not_skipped_silently():
    assert "No place is named in line 2," in read_list(b"\nNarnia\nPeru").notice
    assert "in lines 1, 3," in read_list(b"Sydney\n\nToronto\nPeru").notice
    assert not read_list(b"Table 1\nCapitals to learn\nCountry\nPeru").notice


def test_every_place_is_known_by_its_name_and_survives_a_recording():
    everything = PlaceList(atlas().capitals, title_lines=(2, 4))
    assert read_list(everything.as_file()) == everything
    ambiguous = {"Georgia", "Washington", "Jerusalem"}
    for side in "city", "country":
        wanted = [one for one in atlas().capitals if getattr(one, side) not in ambiguous]
        text = "\n".join(getattr(one, side) for one in wanted)
        assert codes(text) == " ".join(one.code for one in wanted)
        assert read_list(text.encode("cp1252", "replace")).capitals == tuple(wanted)
