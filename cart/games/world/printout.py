"""Names and positions as lists and maps write them, and the two printouts."""

from collections.abc import Sequence

from cart.games.world.atlas import TODAY, Atlas, Capital
from cart.games.world.rounds import RoundQuestion

WORKSHEET = "ROUND.TXT"
NEW_PAGE = "\f"

_QUESTIONS_ON_A_PAGE = 12  # With the heading they take 54 lines, which fit A4 and US Letter.

# The usual short forms, for a list with no room for the whole name.
_SHORT_FORMS = {
    "Antigua and Barbuda": "Antigua",
    "Bosnia and Herzegovina": "Bosnia",
    "Burkina Faso": "Burkina",
    "Central African Republic": "CAR",
    "Dominican Republic": "Dom. Rep.",
    "East Berlin, East Germany": "East Berlin, GDR",
    "Equatorial Guinea": "Eq. Guinea",
    "Faroe Islands": "Faroes",
    "French Polynesia": "Fr. Polynesia",
    "Marshall Islands": "Marshalls",
    "New Zealand": "NZ",
    "North ": "N. ",
    "Papua New Guinea": "PNG",
    "Republic of the Congo": "Congo",
    "Saint ": "St ",
    " and Nevis": "",
    " and Príncipe": "",
    " and the Grenadines": "",
    "Solomon Islands": "Solomons",
    "South ": "S. ",
    "Sri Jayawardenepura Kotte": "Kotte",
    "Trinidad and Tobago": "Trinidad",
    "United Arab Emirates": "UAE",
    "United Kingdom": "UK",
    "United States": "USA",
    "Western Sahara": "W. Sahara",
}


def short_name(capital: Capital, room: int) -> str:
    """City and country, with as many short forms as `room` requires. No word is ever cut."""
    name = capital.name
    if len(name) > room and capital.country in capital.city:
        return capital.city
    for whole, short in _SHORT_FORMS.items():
        if len(name) > room:
            name = name.replace(whole, short)
    return name


def land_of(capital: Capital) -> str:
    return "state" if capital.is_us_state else "country"


def latitude(lat: float) -> str:
    return f"{abs(lat):.1f}°{'S' if lat < 0 else 'N'}"


def longitude(lon: float) -> str:
    return f"{abs(lon):.1f}°{'W' if lon < 0 else 'E'}"


def file_name(atlas: Atlas) -> str:
    return "CAPITALS.TXT" if atlas.era == TODAY else "CAPS1989.TXT"


def lines(atlas: Atlas) -> list[str]:
    """The list of all capitals, numbered as in the study lists."""
    lines = ["THE WORLD NAME GAME"]
    when = "" if atlas.era == TODAY else " IN SEPTEMBER 1989"
    for title, capitals in (
        ("CAPITALS OF THE USA", atlas.states),
        ("NATIONAL CAPITALS", atlas.nations),
    ):
        lines += ["", title + when, ""]
        lines += [
            f"{number:3}  {capital.name:46}{latitude(capital.lat):>7}{longitude(capital.lon):>9}"
            for number, capital in enumerate(capitals, 1)
        ]
    return lines


def worksheet(title: str, questions: Sequence[RoundQuestion]) -> tuple[list[str], list[str]]:
    """The lines of the pupil's pages, and those of the answers, which start a new page.

    Paper shows no map, so each question names the country or state, and offers the four cities.
    """
    heading = f"THE WORLD NAME GAME: {title.upper()}"
    sheet = [heading, "", f"Name {'_' * 34}   Score ____ of {len(questions)}", ""]
    sheet += ["Circle the letter of each capital.", ""]
    answers = [f"{NEW_PAGE}ANSWERS TO {heading}", ""]
    for at, (target, offered) in enumerate(questions):
        turn = NEW_PAGE if at and at % _QUESTIONS_ON_A_PAGE == 0 else ""
        a, b, c, d = (f"{letter}) {one.city}" for letter, one in zip("ABCD", offered, strict=True))
        land = target.country + " (US state)" * target.is_us_state
        sheet += [f"{turn}{at + 1:3}. {land}", f"     {a:32}{b}", f"     {c:32}{d}", ""]
        answers.append(f"{at + 1:3}. {(a, b, c, d)[offered.index(target)]}, {target.country}")
    return sheet, answers
