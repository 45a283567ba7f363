"""1POKER.SAV: unfinished hands, scores that wait for the player's answer, and the options."""

from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from cart.games.poker.cards import DEALT, LAST_DEAL
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.records import Entry
from cart.games.poker.scoring import POINTS
from cart.games.poker.sitting import Options
from cart.storage.formats import Field, Format, Members

T = TypeVar("T")

DISPLAYS = ("EGA", "CGA")
MOST_HANDS = 100  # of each kind


@dataclass(frozen=True)
class Unfiled:
    """A finished hand whose score the player has yet to let into 1POKER.HGH, or keep out."""

    hand: Hand
    day: date

    @property
    def entry(self) -> Entry:
        hand = self.hand
        return Entry(hand.total, self.day, hand.number, hand.hidden, hand.rules.lowball)


@dataclass(frozen=True)
class Bookmark:
    hands: tuple[Hand, ...] = ()  # unfinished, the latest last
    unfiled: tuple[Unfiled, ...] = ()
    display: str = DISPLAYS[0]
    options: Options | None = None  # if any was ever changed
    chosen_deal: int | None = None  # until its first card goes down


def _read_rules(rules: Field) -> Rules:
    return Rules(lowball=rules["lowball"].flag(), table=rules["points"].one_of(POINTS))


def _write_rules(rules: Rules) -> Members:
    return {"lowball": rules.lowball, "points": rules.table}


def _read_hand(hand: Field, *, finished: bool) -> Hand:
    laid = hand["boxes"].items(DEALT, least=DEALT) if finished else hand["boxes"].items(DEALT - 1)
    boxes = tuple(box.number(1, DEALT) - 1 for box in laid)
    hand["boxes"].require(len(set(boxes)) == len(boxes), "free of repeated boxes")
    return Hand(
        number=hand["deal"].number(0, LAST_DEAL),
        rules=_read_rules(hand),
        boxes=boxes,
        hidden=hand["hidden"].flag(),
        replay=hand["replay"].flag(),
        helped=hand["helped"].flag(),
    )


def _write_hand(hand: Hand) -> Members:
    return {
        "deal": hand.number,
        "boxes": [box + 1 for box in hand.boxes],
        **_write_rules(hand.rules),
        "hidden": hand.hidden,
        "replay": hand.replay,
        "helped": hand.helped,
    }


def _read_unfiled(unfiled: Field) -> Unfiled:
    hand = _read_hand(unfiled, finished=True)
    unfiled.require(hand.counts, "a hand that counts")
    return Unfiled(hand, unfiled["date"].day())


def _read(file: Field) -> Bookmark:
    options, deal, latest = file["options"], file["chosen_deal"], file["hand"]
    hands = [*file["earlier_hands"].items(MOST_HANDS - 1), *([] if latest.is_null else [latest])]
    return Bookmark(
        hands=tuple(_read_hand(hand, finished=False) for hand in hands),
        unfiled=tuple(map(_read_unfiled, file["unfiled"].items(MOST_HANDS))),
        display=file["display"].one_of(DISPLAYS),
        options=None
        if options.is_null
        else Options(_read_rules(options), options["hidden"].flag()),
        chosen_deal=None if deal.is_null else deal.number(0, LAST_DEAL),
    )


def _write(bookmark: Bookmark) -> Members:
    options, hands = bookmark.options, [_write_hand(hand) for hand in bookmark.hands[-MOST_HANDS:]]
    return {
        "display": bookmark.display,
        "options": options and {**_write_rules(options.rules), "hidden": options.hidden},
        "chosen_deal": bookmark.chosen_deal,
        "hand": hands[-1] if hands else None,
        "earlier_hands": hands[:-1],
        "unfiled": [
            {**_write_hand(unfiled.hand), "date": unfiled.day.isoformat()}
            for unfiled in bookmark.unfiled[-MOST_HANDS:]
        ],
    }


def _to_version_2(file: Members) -> Members:
    return file | {"options": None, "chosen_deal": None, "earlier_hands": [], "unfiled": []}


def _merged(ours: tuple[T, ...], theirs: tuple[T, ...], base: tuple[T, ...]) -> list[T]:
    """What either copy has, less what the other has since done with."""
    gone = set(base) - (set(ours) & set(theirs))
    return [each for each in dict.fromkeys(ours + theirs) if each not in gone]


def _merge(ours: Bookmark, theirs: Bookmark, base: Bookmark | None) -> Bookmark:
    """Of two hands of one deal, the one that has got further stays."""
    grown_from = base or Bookmark()
    hands = _merged(ours.hands, theirs.hands, grown_from.hands)
    furthest = {hand.number: hand for hand in sorted(hands, key=lambda hand: len(hand.boxes))}
    return Bookmark(
        hands=tuple(hand for hand in hands if furthest[hand.number] is hand),
        unfiled=tuple(_merged(ours.unfiled, theirs.unfiled, grown_from.unfiled)),
        display=(ours if base and theirs.display == base.display else theirs).display,
        options=(ours if theirs.options == grown_from.options else theirs).options,
        chosen_deal=(ours if theirs.chosen_deal == grown_from.chosen_deal else theirs).chosen_deal,
    )


BOOKMARK = Format(
    name="1POKER.SAV",
    kind="poker hand",
    version=2,
    read=_read,
    write=_write,
    upgrades=(_to_version_2,),
    merge=_merge,
    replaces="options or order of hands",
)
