import io
from dataclasses import replace

from referee.formats.records import file_text
from referee.games.game import load_game
from referee.rules.rule_sets import BUILT_IN
from referee.storage import rule_sets, versions
from referee.web.forms.rules import read_rule_set, rules_values
from tests.support.stored import store
from tests.support.tables import family_game, game, hand
from tests.support.visitor import hidden_fields, words_of

HOUSE = rules_values(BUILT_IN["house"]).to_dict()


def test_an_untouched_editor_gives_back_each_preset():
    for rule_set in BUILT_IN.values():
        assert read_rule_set(rules_values(rule_set), rule_set) == rule_set


def test_a_named_trump_order_takes_out_the_right_deuces_and_jokers_leaves_them_to_the_count(
    db, visitor
):
    classic = rules_values(BUILT_IN["classic"]).to_dict() | {"trump_order": "Joker-Joker-Deuce"}
    visitor.send("/house-rules?from=classic", classic | {"name": "A"})
    visitor.send(
        "/house-rules?from=jokers", rules_values(BUILT_IN["jokers"]).to_dict() | {"name": "B"}
    )
    saved = rule_sets.saved(db)
    assert saved["a"].for_players(4).removed == ("2C", "2H")
    assert [len(saved["b"].for_players(n).removed) for n in (2, 3, 4, 5)] == [2, 0, 2, 4]


def test_saved_rules_are_offered_and_editing_them_leaves_played_games_alone(db, visitor):
    visitor.send("/house-rules", HOUSE | {"name": "Nana's", "board": 3})
    assert "Nana's" in visitor.read("/new")
    visitor.send("/new?rules=saved:nana's", {"start": "y", "rules": "saved:nana's"})
    visitor.send("/house-rules?from=saved:nana's", HOUSE | {"name": "Nana's", "board": 5})
    assert rule_sets.saved(db)["nana's"].rules.board == 5
    assert "must bid at least 3" in visitor.read(f"/games/{versions.game_ids(db)[0]}/rules")


def test_conflicting_options_and_a_taken_name_are_refused(visitor):
    assert (
        "Partners need four"
        in visitor.send("/house-rules", HOUSE | {"name": "A", "players": 3}).text
    )
    visitor.send("/house-rules", HOUSE | {"name": "A"})
    assert (
        "already rules called"
        in visitor.send("/house-rules", HOUSE | {"name": "a", "board": 2}).text
    )


def test_a_change_of_rules_shows_its_effect_first_and_is_logged(db, visitor):
    game_id = store(db, family_game())
    path, change = f"/games/{game_id}/rules/change", HOUSE | {"target": 500, "bag_points": 0}
    shown = visitor.send(path, change)
    assert "to Ann & Cy 350, Bo & Dee 230" in words_of(shown)
    assert "would be on again" in words_of(shown)
    assert load_game(db, game_id).score.outcome
    visitor.post(path, hidden_fields(shown.text) | change)
    assert load_game(db, game_id).score.outcome is None
    assert "Points to win: from 350 to 500" in visitor.read(f"/games/{game_id}/changes")


def test_a_change_of_rules_that_makes_a_hand_impossible_is_refused(db, visitor):
    path = f"/games/{store(db, game(hand({'books': 7, 'ace_check': True}, 6)))}/rules/change"
    assert "Hand 1, Ann & Cy: This table does not play" in words_of(
        visitor.send(path, HOUSE | {"ace_check_bonus": ""})
    )


def test_history_puts_games_in_progress_first_and_pages_and_searches_the_rest(db, visitor):
    store(db, game(hand(7, 6)))
    for number in range(12):
        store(db, family_game(players=["Ann", "Bo", "Cy", "Émile" if number == 0 else "Dee"]))
    text = visitor.read("/history")
    assert text.index("lead, 70 to 60") < text.index("win, 354 to 231")
    pages = (
        "/history",
        "/history?show=finished&page=2",
        "/history?player=éMILE",
        "/history?player=%25",
    )
    assert [visitor.read(page).count("win, 354") for page in pages] == [10, 2, 1, 0]


def test_a_deleted_game_is_brought_back_from_the_history(db, visitor):
    path = f"/games/{store(db, family_game())}"
    assert "Bring it back" in visitor.send(f"{path}/delete", page=f"{path}/more").text
    assert "354" not in visitor.read("/history")
    assert "354 to 231" in words_of(visitor.send(f"{path}/restore", page="/history?show=deleted"))


def test_one_bad_file_in_a_restore_changes_nothing(db, visitor):
    def files(*texts):
        return {"files": [(io.BytesIO(text.encode()), f"{n}.json") for n, text in enumerate(texts)]}

    good = file_text(family_game()) + " " * 100_000
    assert "Nothing was changed. “1.json”: Line 1" in words_of(
        visitor.send("/backups", files(good, "{x"))
    )
    assert versions.game_ids(db) == []
    assert "1 game added" in words_of(visitor.send("/backups", files(good)))


def test_the_summary_warns_only_of_names_that_the_pdf_cannot_draw(db, visitor):
    for name, warned in (("Ελένη", False), ("Nguyễn", False), ("李", True)):
        game_id = store(db, family_game(players=[name, "Bo", "Cy", "Dee"]))
        assert ("The PDF shows □" in visitor.read(f"/games/{game_id}/summary")) == warned


def test_the_night_page_says_why_its_tally_names_someone_else(db, visitor):
    record = family_game()
    last = replace(record.hands[-1], players=("Nana", "Bo", "Cy", "Dee"))
    store(db, replace(record, hands=(*record.hands[:-1], last)))
    night = visitor.read("/nights/tonight")
    assert "Nana & Cy win" in night and "The records give the win to Ann & Cy" in night


def test_the_editor_names_a_refused_option_by_its_label_alone(visitor):
    refused = words_of(visitor.send("/house-rules", HOUSE | {"name": "A", "board": 14}))
    assert "is more than can be bid" in refused and "(board)" not in refused
