"""What the monkey checks after every frame, and what it compares across a restart."""

from weakref import WeakKeyDictionary

from cart.games.poker.bookmark import BOOKMARK, Bookmark
from cart.games.poker.cards import deal
from cart.games.poker.long_run import LongRun
from cart.games.poker.records import PLACES, Records
from cart.games.poker.saves import HIGH_SCORES, LONG_RUN
from cart.games.poker.scoring import score
from cart.games.poker.screens.daily import DailyPokerSession
from cart.games.poker.screens.grid_scene import GridScene
from cart.games.poker.screens.layout import GRID, VALUES
from cart.games.poker.screens.page import Page
from cart.games.poker.screens.play import Play

_before = WeakKeyDictionary()


def check(console):
    for scene in console.scenes:
        if isinstance(scene, GridScene) and _before.get(scene) is not scene.hand:
            _check_cards(scene.hand, _before.get(scene))
            _check_records(scene.session)
            _before[scene] = scene.hand
    if isinstance(top := console.top, Play):
        assert not top.hand.finished
        assert (top.hand in top.session.bookmark.seen.hands) == top.hand.begun
        if top.hand.hidden:
            rows = console.text().split("\n")[: VALUES.bottom + 10]
            assert not set("♣♦♥♠") & {sign for row in rows for sign in row[GRID.x :]}


def earned(console):
    """Unfinished hands, scores and settings. Scores that were declined are not owed."""
    pages = [scene for scene in console.scenes if isinstance(scene, Page)]
    if not pages or isinstance(session := pages[0].session, DailyPokerSession):
        return None
    scores, saved = session.scores, session.bookmark.seen
    if scores.declined:
        return None
    in_play = [page.hand for page in pages if isinstance(page, Play) and page.hand.begun]
    waiting = [h for h in saved.hands if h.number not in [p.number for p in in_play]]
    return {*in_play, *waiting}, _best(scores.records), scores.long_run, saved.settings


def kept(console):
    saved = console.disk.load(BOOKMARK) or Bookmark()
    unfiled = [each.entry for each in saved.unfiled]
    records = (console.disk.load(HIGH_SCORES) or Records()).adding(unfiled, console.today)
    long_run = console.disk.load(LONG_RUN) or LongRun()
    return set(saved.hands), _best(records), long_run, saved.settings


def _best(records):
    return records.high.all_time, records.low.all_time


def moves(console):
    return [scene.hand for scene in console.scenes if isinstance(scene, GridScene)]


def _check_cards(hand, earlier):
    cards, laid = deal(hand.number), len(hand.boxes)
    assert [hand.grid[box] for box in hand.boxes] == cards[:laid]
    assert hand.grid.count(None) == 25 - laid
    assert len({*cards[: laid + 1], *hand.unseen}) == 52
    if hand.finished and hand.rules.table == "standard":
        assert hand.total == score(hand.grid)
    if earlier and earlier.boxes and earlier.number == hand.number:
        assert hand.boxes[: len(earlier.boxes)] == earlier.boxes or not hand.counts


def _check_records(session):
    for lowball in False, True:
        tables = session.scores.records.tables(lowball)
        for table in tables.daily, tables.all_time:
            scores = [entry.score for entry in table]
            assert len(scores) <= PLACES
            assert scores == sorted(scores, reverse=not lowball)
