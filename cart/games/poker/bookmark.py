"""1POKER.SAV: unfinished hands, the deals played, scores that await an answer, and the settings."""

import re
from dataclasses import dataclass, fields, replace
from datetime import date

from cart.games.poker.cards import DEALT, LAST_DEAL
from cart.games.poker.hand import Hand, HandOptions, Rules
from cart.games.poker.records import Entry
from cart.games.poker.scoring import POINTS
from cart.storage.formats import Field, Format, Members, merged_rows

DISPLAYS = ("EGA", "CGA")
DECKS = ("red and black", "four colours")
MOST_HANDS = 100  # of each kind
MOST_PLAYED = 5000


@dataclass(frozen=True)
class Unfiled:
    """A finished hand whose score is not yet in 1POKER.HGH, and has not been declined."""

    hand: Hand
    day: date

    @property
    def entry(self) -> Entry:
        hand = self.hand
        return Entry(hand.total, self.day, hand.number, hand.hidden, hand.rules.lowball)


@dataclass(frozen=True)
class PokerSettings:
    display: str = DISPLAYS[0]
    deck: str = DECKS[0]
    options: HandOptions = HandOptions()  # noqa: RUF009 (it is frozen)
    chosen_deal: int | None = None  # until its first card goes down
    files_scores: bool | None = None  # the latest answer about 1POKER.HGH, for quick play


@dataclass(frozen=True)
class Bookmark:
    hands: tuple[Hand, ...] = ()  # unfinished, the latest last
    played: tuple[int, ...] = ()  # a deal for each hand that was finished or given up
    unfiled: tuple[Unfiled, ...] = ()
    settings: PokerSettings = PokerSettings()

    def hand_of(self, deal: int) -> Hand | None:
        return next((hand for hand in self.hands if hand.number == deal), None)

    def progress_of(self, deal: int) -> tuple[Hand | None, int]:
        """A value that changes whenever a move is made in this deal, or the deal is ended."""
        return self.hand_of(deal), self.played.count(deal)

    def keeping(self, hand: Hand) -> "Bookmark":
        settings = self.settings
        if settings.chosen_deal == hand.number:
            settings = replace(settings, chosen_deal=None)
        return replace(self, hands=(*self._without(hand.number), hand), settings=settings)

    def ending(self, deal: int) -> "Bookmark":
        return replace(self, hands=self._without(deal), played=(*self.played, deal)[-MOST_PLAYED:])

    def _without(self, deal: int) -> tuple[Hand, ...]:
        return tuple(hand for hand in self.hands if hand.number != deal)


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


def _read_played(played: Field) -> tuple[int, ...]:
    """The file is read at every move, and one string parses far faster than a list of numbers."""
    longest = len(str(LAST_DEAL))
    text = played.text(MOST_PLAYED * (longest + 1))
    is_numbers = re.fullmatch(rf"([0-9]{{1,{longest}}}( |$))*", text) is not None
    played.require(is_numbers, "deal numbers with spaces between them")
    return tuple(map(int, text.split()))[-MOST_PLAYED:]


def _read(file: Field) -> Bookmark:
    options, deal, latest = file["options"], file["chosen_deal"], file["hand"]
    hands = [*file["earlier_hands"].items(MOST_HANDS - 1), *([] if latest.is_null else [latest])]
    return Bookmark(
        hands=tuple(_read_hand(hand, finished=False) for hand in hands),
        played=_read_played(file["played"]),
        unfiled=tuple(map(_read_unfiled, file["unfiled"].items(MOST_HANDS))),
        settings=PokerSettings(
            display=file["display"].one_of(DISPLAYS),
            deck=file["deck"].one_of(DECKS),
            options=HandOptions(_read_rules(options), options["hidden"].flag()),
            chosen_deal=None if deal.is_null else deal.number(0, LAST_DEAL),
            files_scores=None if file["files_scores"].is_null else file["files_scores"].flag(),
        ),
    )


def _write(bookmark: Bookmark) -> Members:
    settings = bookmark.settings
    hands = [_write_hand(hand) for hand in bookmark.hands[-MOST_HANDS:]]
    return {
        "display": settings.display,
        "deck": settings.deck,
        "options": {**_write_rules(settings.options.rules), "hidden": settings.options.hidden},
        "chosen_deal": settings.chosen_deal,
        "files_scores": settings.files_scores,
        "hand": hands[-1] if hands else None,
        "earlier_hands": hands[:-1],
        "unfiled": [
            {**_write_hand(unfiled.hand), "date": unfiled.day.isoformat()}
            for unfiled in bookmark.unfiled[-MOST_HANDS:]
        ],
        "played": " ".join(map(str, bookmark.played)),
    }


def _to_version_2(file: Members) -> Members:
    return file | {"options": None, "chosen_deal": None, "earlier_hands": [], "unfiled": []}


def _to_version_3(file: Members) -> Members:
    """Options that were never set took their rules from the unfinished hand."""
    rules = _read_rules(Field(file["hand"], "hand")) if file["hand"] else Rules()
    return file | {
        "deck": DECKS[0],
        "options": file["options"] or {**_write_rules(rules), "hidden": False},
        "files_scores": None,
        "played": " ".join(str(hand["deal"]) for hand in file["unfiled"]),
    }


def _merge_hands(ours: Bookmark, theirs: Bookmark) -> tuple[Hand, ...]:
    """Our current hand stays current. A hand that the other copy has since ended is dropped."""
    hands: dict[int, Hand] = {}
    for copy, other in (theirs, ours), (ours, theirs):
        for hand in copy.hands:
            if copy.played.count(hand.number) >= other.played.count(hand.number):
                twin = hands.pop(hand.number, hand)
                further = max(hand, twin, key=lambda each: (len(each.boxes), each.boxes))
                helped, replay = hand.helped or twin.helped, hand.replay or twin.replay
                hands[hand.number] = replace(further, helped=helped, replay=replay)
    return tuple(hands.values())


def _merge(ours: Bookmark, theirs: Bookmark, base: Bookmark | None) -> Bookmark:
    """Each setting that the other copy has changed since `base` replaces ours."""
    base = base or Bookmark()
    settled = set(base.unfiled) - (set(ours.unfiled) & set(theirs.unfiled))
    shorter, longer = sorted((ours.played, theirs.played), key=lambda deals: (len(deals), deals))
    changed = {
        field.name: value
        for field in fields(PokerSettings)
        if (value := getattr(theirs.settings, field.name)) != getattr(base.settings, field.name)
    }
    return Bookmark(
        hands=_merge_hands(ours, theirs),
        played=tuple(merged_rows(longer, shorter, None))[-MOST_PLAYED:],
        unfiled=tuple(
            it for it in merged_rows(ours.unfiled, theirs.unfiled, None) if it not in settled
        ),
        settings=replace(ours.settings, **changed),
    )


def _loses(ours: Bookmark, merged: Bookmark) -> bool:
    """Whether the merge replaced one of our hands with another hand of the same deal."""
    kept = {hand.number: hand.boxes for hand in merged.hands}
    return any(kept.get(it.number, ())[: len(it.boxes)] != it.boxes for it in ours.hands)


BOOKMARK = Format(
    name="1POKER.SAV",
    kind="poker hand",
    version=3,
    read=_read,
    write=_write,
    upgrades=(_to_version_2, _to_version_3),
    merge=_merge,
    loses=_loses,
    replaces="options or unfinished hand",
)
