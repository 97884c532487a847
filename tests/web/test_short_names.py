"""A side's short name: setting it, carrying it on, and still saying who played."""

from dataclasses import replace

from referee.games.game import load_game
from referee.games.importing import restore
from referee.games.index import open_store
from referee.games.next_game import rematch
from referee.record.people import NameChange
from referee.reports.chat import chat_text
from referee.reports.notes import credit_text
from referee.reports.spreadsheet import sheet_csv
from referee.reports.terminal import sheet_lines
from referee.scoring.replay import replay
from referee.screens.rules_effect import effect_of
from referee.standings.tally import night_tallies
from referee.steps.rules import ChangeRules
from referee.steps.step import apply
from referee.steps.table import Rename
from referee.storage import appearances
from tests.support.new_game import started
from tests.support.stored import backup_text, fresh_tap, read_file, store, take, whole_backup
from tests.support.tables import family_game, game

ACES = family_game(short_names=["Aces", ""])
WHO = "Played by Aces (Ann & Cy) and Bo & Dee."


def test_a_new_game_takes_short_names_that_differ(db, player):
    assert started(db, player.open("/new")).short_names == ()
    player.open("/new?short1=Kings").fill("short0", " kings").tap("Start the game")
    assert "Two sides are called “kings”" in player.words
    assert started(db, player.fill("short0", "")).short_names == ("", "Kings")


def test_short_names_are_added_and_taken_away_with_the_names(db, player):
    game_id = store(db, game())

    def after(name):
        player.open(f"/games/{game_id}/names").fill("short0", name).tap("Save the names")
        return load_game(db, game_id).record.short_names

    assert (after("Aces"), after("Bo & Dee")) == (("Aces", ""), ("Aces", ""))
    assert take(db, game_id, Rename((NameChange(1, "Bo", "Al"),))).record.short_names[0] == "Aces"
    assert after("") == ()
    log = player.open(f"/games/{game_id}/changes").words
    assert "The short name for Ann & Cy is now “Aces”." in log


def test_a_rematch_and_a_backup_keep_them(db, tmp_path):
    game_id = store(db, ACES)
    assert rematch(db, game_id, fresh_tap(db, game_id)).record.short_names == ("Aces", "")
    take(db, game_id, Rename((), ("Aces", "Kings")))
    other = open_store(tmp_path / "other")
    restore(other, read_file(backup_text(whole_backup(db))))
    assert load_game(other, game_id).record.short_names == ("Aces", "Kings")
    other.close()


def test_they_go_only_when_the_sides_change():
    score = replay(game(rules="classic", short_names=["Aces", "Kings"]))
    longer, alone = (replace(score.record.rules, **o) for o in ({"target": 9}, {"partners": False}))
    assert apply(score, ChangeRules(longer)).short_names == ("Aces", "Kings")
    assert apply(score, ChangeRules(alone)).short_names == ()
    assert "lose their short names" in effect_of(score, alone, False).scopes[-1].results[-1]


def test_every_report_says_who_played(db, visitor):
    score, game_id = replay(ACES), store(db, ACES)
    assert WHO in chat_text(ACES) and WHO in sheet_lines(score)
    assert b'"Aces (Ann & Cy)"' in sheet_csv(score)
    assert credit_text(score) == ""
    assert WHO in visitor.read(f"/games/{game_id}/summary")
    assert WHO in visitor.read("/nights/tonight")
    for search in ("aces", "cy"):
        assert "Aces (Ann & Cy) · Bo & Dee" in visitor.read(f"/history?player={search}")


def test_a_pair_is_one_pair_under_any_name(db):
    games = (ACES, family_game(), family_game(short_names=["Us", "Aces"]))
    (tally,) = night_tallies([replay(each) for each in games])
    assert [(line.name, line.wins) for line in tally.lines] == [("Ann & Cy", 3), ("Bo & Dee", 0)]
    for each in games:
        store(db, each)
    pairs = [(each.name, each.wins) for each in appearances.careers(db) if each.is_pair]
    assert pairs == [("Ann & Cy", 3), ("Bo & Dee", 0)]
