from dataclasses import replace
from datetime import date, datetime

from referee.formats.backups import Backup
from referee.games.importing import restore
from referee.games.nights import load_night
from referee.games.undoing import set_deleted
from referee.record.people import NameChange
from referee.standings.appearances import streaks
from referee.steps.table import Rename
from referee.storage import appearances
from tests.support.stored import store, take
from tests.support.tables import family_game, game, hand


def careers(db):
    return {career.name: career for career in appearances.careers(db)}


def tally(db, day):
    (only,) = load_night(db, day).tallies
    return [(line.name, line.wins) for line in only.lines]


def played_at(hour, day=4, **details):
    return replace(family_game(**details), started=datetime(2026, 7, day, hour).astimezone())


def test_one_person_has_one_record_however_the_name_is_typed(db):
    late, early = ["Cy", "Bo", "Ann ", ""], ["ann", "Bo", "Cy", ""]
    restore(db, Backup((played_at(21, players=late), played_at(20, players=early))))
    found = careers(db)
    assert set(found) == {"Ann", "Bo", "Cy", "Ann & Cy"}
    assert (found["Ann"].wins, found["Ann & Cy"].wins, found["Bo"].results) == (2, 2, "LL")
    assert appearances.head_to_head(db, "ann") == [("bo", "Bo", 2, 0)]


def test_streaks_follow_the_dates_played_not_the_order_stored(db):
    swapped = {"players": ["Bo", "Ann", "Dee", "Cy"]}
    restore(
        db,
        Backup(
            (
                played_at(22, **swapped),
                played_at(19),
                played_at(23, **swapped),
                played_at(20),
                played_at(21),
            )
        ),
    )
    assert careers(db)["Ann"].results == "WWWLL"
    assert streaks("WWWLL") == (3, "lost 2")


def test_feats_are_credited_to_whoever_did_them(db):
    nil = {"bid": 5, "books": 5, "nils": [{"seat": 0, "books": 0}]}
    store(
        db,
        game(hand(7, 6), hand(nil, {"bid": 8, "books": 8, "blind": True}), hand((9, 13), (4, 0))),
    )
    store(db, family_game())
    ann, cy, bo, dee = (careers(db)[name].tallies for name in ("Ann", "Cy", "Bo", "Dee"))
    assert (ann["nils_made"], cy["nils"], cy["bostons"], bo["blinds_made"]) == (1, 0, 1, 1)
    assert (dee["reneges"], bo["reneges"], bo["bids_made"], bo["bids"]) == (1, 0, 5, 7)


def test_a_substitute_is_credited_only_with_their_own_hands(db):
    record = family_game()
    last = replace(record.hands[5], players=("Ray", "Bo", "Cy", "Dee"))
    store(db, replace(record, hands=(*record.hands[:5], last)))
    ann, ray = careers(db)["Ann"], careers(db)["Ray"]
    assert (ann.tallies["hands"], ann.wins, ray.tallies["hands"], ray.results) == (5, 1, 1, "")


def test_fixing_a_name_or_deleting_a_game_changes_the_records(db):
    game_id = store(db, family_game(players=["Anne", "Bo", "Cy", "Dee"]))
    take(db, game_id, Rename((NameChange(0, "Anne", "Ann"),)))
    assert ("Ann" in careers(db), "Anne" in careers(db)) == (True, False)
    set_deleted(db, game_id, True)
    assert careers(db) == {}


def test_a_night_runs_past_midnight(db):
    moved = played_at(1, day=5, players=["Cy", "Bo", "Ann", "Dee"])
    restore(db, Backup((played_at(2), played_at(21), moved, played_at(19, day=5))))
    assert tally(db, date(2026, 7, 4)) == [("Ann & Cy", 2), ("Bo & Dee", 0)]


def test_the_tally_counts_finished_games_and_credits_whom_the_records_do(db):
    record = played_at(20)
    last = replace(record.hands[5], players=("Ray", "Bo", "Cy", "Dee"))
    unfinished = replace(game(rules="jokers", players=3), started=record.started)
    restore(db, Backup((replace(record, hands=(*record.hands[:5], last)), unfinished)))
    assert tally(db, date(2026, 7, 4)) == [("Ann & Cy", 1), ("Bo & Dee", 0)]
