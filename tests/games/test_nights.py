"""Which night a game belongs to, and who won that night."""

from dataclasses import replace
from datetime import date, datetime

import pytest

from referee.formats.records import file_name
from referee.games import undoing, writing
from referee.games.copies import choose_copy, copies_of
from referee.games.index import reindex
from referee.games.nights import load_night, night_before
from referee.games.undoing import redo, set_deleted, undo
from referee.record.people import NameChange
from referee.reports.summary import summarize
from referee.standings.night import night_of_game
from referee.standings.tally import TallyLine
from referee.steps.hands import CorrectHand
from referee.steps.table import PlayOn, Rename, StopEarly
from referee.steps.timing import CallLast
from referee.storage import appearances, versions
from referee.storage.database import Database
from referee.wording import dates
from tests.support.stored import adding, export, fresh_tap, import_file, rewrite, store, take
from tests.support.tables import family_game, game

THURSDAY, FRIDAY, SATURDAY = (date(2026, 7, day) for day in (2, 3, 4))
LAST_HAND = adding((6, 7), (6, 6))


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(day, hour=20, minute=0):
        moment = datetime(day.year, day.month, day.day, hour, minute).astimezone()
        for module in (writing, undoing):
            monkeypatch.setattr(module, "now", lambda: moment)

    set_to(THURSDAY)
    return set_to


def all_but_the_last_hand(db, **details):
    record = family_game(**details)
    return store(db, replace(record, hands=record.hands[:-1]))


def night(db, game_id):
    """The one night that has the game, on which its record and a rebuilt index must agree."""

    def nights():
        days = (THURSDAY, FRIDAY, SATURDAY)
        return [day for day in days if game_id in [each.id for each in load_night(db, day).games]]

    found = nights()
    reindex(db, game_id)
    assert found == nights() == [night_of_game(export(db, game_id))]
    return found[0]


@pytest.fixture
def won_on_friday(db, set_clock):
    game_id = all_but_the_last_hand(db)
    assert night(db, game_id) == THURSDAY
    set_clock(FRIDAY)
    take(db, game_id, LAST_HAND)
    set_clock(SATURDAY)
    return game_id


def test_a_game_goes_to_the_night_when_it_was_finished(db, won_on_friday):
    assert night(db, won_on_friday) == FRIDAY
    assert load_night(db, FRIDAY).headline == "Ann & Cy take the night"
    assert load_night(db, THURSDAY).tallies == ()
    assert (night_before(db, SATURDAY), night_before(db, FRIDAY)) == (FRIDAY, None)


def test_nothing_done_to_a_game_later_moves_it(db, won_on_friday):
    game_id, sides = won_on_friday, family_game().hands[2].sides
    later = (
        lambda: take(db, game_id, Rename((NameChange(0, "Ann", "Anne"),))),
        lambda: take(db, game_id, CorrectHand(1, sides)),
        lambda: [set_deleted(db, game_id, deleted) for deleted in (True, False)],
        lambda: [travel(db, game_id, fresh_tap(db, game_id)) for travel in (undo, redo)],
        lambda: [undo(db, game_id, fresh_tap(db, game_id)) for _ in range(2)],
        lambda: [undo(db, game_id, fresh_tap(db, game_id)), take(db, game_id, LAST_HAND)],
    )
    for change in later:
        change()
        assert night(db, game_id) == FRIDAY


def test_a_last_hand_that_is_put_right_on_two_later_nights_stays_on_its_own(db, set_clock):
    game_id = all_but_the_last_hand(db)
    take(db, game_id, LAST_HAND)
    for day in (FRIDAY, SATURDAY):
        set_clock(day)
        undo(db, game_id, fresh_tap(db, game_id))
        take(db, game_id, LAST_HAND)
        assert night(db, game_id) == THURSDAY


def test_the_last_hand_of_an_earlier_releases_game_is_put_right_on_its_own_night(db, set_clock):
    game_id = all_but_the_last_hand(db)
    set_clock(FRIDAY)
    rewrite(db, game_id, replace(export(db, game_id), hands=family_game().hands))
    with db.transaction():
        log = [replace(line, facts=None) for line in export(db, game_id).changes]
        versions.replace_changes(db, game_id, log)
    set_clock(SATURDAY)
    undo(db, game_id, fresh_tap(db, game_id))
    take(db, game_id, LAST_HAND)
    assert night(db, game_id) == FRIDAY


def test_a_game_that_is_ended_by_calling_its_last_hand_goes_to_that_night(db, set_clock):
    game_id = all_but_the_last_hand(db)
    set_clock(FRIDAY)
    assert take(db, game_id, CallLast(4)).score.outcome
    assert night(db, game_id) == FRIDAY
    take(db, game_id, CallLast(4, last=False))
    assert night(db, game_id) == THURSDAY


def test_an_import_keeps_a_games_night(db, won_on_friday, tmp_path):
    other = Database(tmp_path / "other")
    whole = export(db, won_on_friday)
    first = replace(whole, hands=whole.hands[:-1], changes=whole.changes[:1], updated=whole.started)
    for file, expected in ((first, THURSDAY), (whole, FRIDAY)):
        import_file(other, file)
        assert night(other, won_on_friday) == expected
    import_file(other, replace(whole, id="new"))
    assert night(other, "new") == FRIDAY
    other.close()


def test_lists_and_file_names_have_the_night_when_it_was_finished(visitor, won_on_friday):
    assert "Jul 3" in visitor.read("/history") and "Jul 3" in visitor.read("/")
    sent = visitor.get(f"/games/{won_on_friday}/summary.pdf")
    assert "spades-2026-07-03-" in sent.headers["Content-Disposition"]


def test_a_copy_that_is_chosen_brings_its_own_night(db, set_clock, tmp_path):
    other, game_id = Database(tmp_path / "other"), all_but_the_last_hand(db)
    import_file(other, export(db, game_id))
    for day, where, last in ((FRIDAY, other, adding((6, 8), (5, 5))), (SATURDAY, db, LAST_HAND)):
        set_clock(day)
        take(where, game_id, last)
    import_file(db, export(other, game_id))
    other.close()
    assert night(db, game_id) == SATURDAY
    choose_copy(db, game_id, copies_of(db, game_id)[0].id, fresh_tap(db, game_id))
    assert night(db, game_id) == FRIDAY


def test_a_stray_tap_that_is_undone_is_not_play(db, set_clock):
    game_id = all_but_the_last_hand(db)
    set_clock(FRIDAY)
    take(db, game_id, LAST_HAND)
    undo(db, game_id, fresh_tap(db, game_id))
    assert night(db, game_id) == THURSDAY
    set_clock(SATURDAY)
    take(db, game_id, LAST_HAND)
    assert night(db, game_id) == SATURDAY


def test_a_game_that_is_stopped_goes_to_the_night_of_the_stop(db, set_clock):
    game_id = all_but_the_last_hand(db)
    set_clock(FRIDAY)
    take(db, game_id, StopEarly(0))
    assert night(db, game_id) == FRIDAY
    lines = tuple(replace(line, facts=None) for line in export(db, game_id).changes)
    assert night_of_game(replace(export(db, game_id), changes=lines)) == FRIDAY
    set_clock(SATURDAY)
    undo(db, game_id, fresh_tap(db, game_id))
    take(db, game_id, StopEarly(1))
    assert night(db, game_id) == FRIDAY
    take(db, game_id, PlayOn())
    assert night(db, game_id) == THURSDAY


def test_a_streak_follows_the_order_in_which_games_ended(db, set_clock):
    left_for_later = all_but_the_last_hand(db)
    set_clock(FRIDAY)
    store(db, family_game(players=["Bo", "Ann", "Dee", "Cy"]))
    set_clock(SATURDAY)
    take(db, left_for_later, LAST_HAND)
    assert appearances.careers(db, "ann")[0].results == "LW"


def test_an_exported_record_keeps_its_name_when_it_is_played_on(visitor, won_on_friday):
    sent = visitor.get(f"/games/{won_on_friday}/record.json")
    assert "spades-2026-07-02-" in sent.headers["Content-Disposition"]


def test_a_game_after_midnight_has_one_date(db, set_clock, visitor):
    set_clock(FRIDAY, 1, 30)
    game_id = store(db, family_game())
    record = export(db, game_id)
    assert night(db, game_id) == THURSDAY
    assert summarize(record).dateline.startswith("Thursday, July 2, 2026")
    assert file_name(record).startswith("spades-2026-07-02-")
    listed = visitor.read("/history")
    assert "Jul 2" in listed and "night, 1:30 am" in listed and "Jul 3" not in listed
    for file in ("summary.pdf", "sheet.csv"):
        sent = visitor.get(f"/games/{game_id}/{file}")
        assert "spades-2026-07-02-" in sent.headers["Content-Disposition"]


def test_teams_and_solo_players_are_tallied_apart(db, set_clock):
    for hour in (19, 20):
        set_clock(THURSDAY, hour)
        take(db, store(db, game(rules="jokers", players=["Ann", "Bo", "Cy"])), StopEarly(1))
    store(db, family_game())
    found = load_night(db, THURSDAY)
    assert {each.heading: each.lines for each in found.tallies} == {
        "Solo": (TallyLine("Bo", 2, 2), TallyLine("Ann", 0, 2), TallyLine("Cy", 0, 2)),
        "Teams": (TallyLine("Ann & Cy", 1, 1), TallyLine("Bo & Dee", 0, 1)),
    }
    assert found.headline == "Bo takes the night"


def test_sides_with_as_many_wins_share_the_night_unless_one_lost_less(db, set_clock):
    headlines = []
    for players in ("ABCD", "BADC", "EAFC"):
        store(db, family_game(players=list(players)))
        headlines.append(load_night(db, THURSDAY).headline)
    assert headlines[1:] == ["A & C and B & D share the night", "E & F take the night"]


@pytest.mark.parametrize("day", ["yesterday", "2026-02-30", "0001-01-01", "9999-12-31"])
def test_an_address_that_is_no_night_says_what_one_looks_like(visitor, day):
    refused = visitor.get(f"/nights/{day}")
    assert refused.status_code == 404 and "such as 2026-07-04" in refused.text


@pytest.mark.parametrize("day", ["1970-01-01", "3000-01-01"])
def test_a_night_that_no_game_can_have_is_empty(visitor, day):
    assert "No games" in visitor.read(f"/nights/{day}")


@pytest.mark.parametrize(
    ("hour", "shown"), [(1, "Dec 31 night, 12:20 am"), (7, "Dec 31 night, 2026, 12:20 am")]
)
def test_the_old_year_lasts_until_its_last_night_ends(monkeypatch, hour, shown):
    class NewYear(datetime):
        @classmethod
        def now(cls, tz=None):
            return cls(2027, 1, 1, hour, tzinfo=tz)

    monkeypatch.setattr(dates, "datetime", NewYear)
    assert dates.short_time(NewYear(2027, 1, 1, 0, 20)) == shown
