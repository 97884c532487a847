"""With no script, what is lit is what is used, and nothing chosen is dropped without a word."""

import pytest

from referee.errors import RulesError
from referee.games.game import load_game
from referee.rules.rule_sets import BUILT_IN
from referee.storage import rule_sets, versions
from referee.web.forms.rules import read_rule_set, rules_values
from tests.support.new_game import REDRAW, lit, seats, started, value
from tests.support.stored import store
from tests.support.tables import game, hand
from tests.support.visitor import words_of

NAMES = ["Ann", "Bo", "Cy", "Dee"]
EDITOR = "Make your own house rules"


def named(player, address="/new"):
    player.open(address)
    for seat, name in enumerate(NAMES):
        player.fill(f"name{seat}", name)
    return player


def test_a_typed_target_counts_only_with_its_key(db, player):
    player.open("/new").fill("other_target", 400).tap("500", "Start the game")
    assert "You typed 400, but another key is lit" in player.words
    assert versions.game_ids(db) == []
    assert started(db, player.tap("Other")).rules.target == 400
    assert "Type a number beside “Other”" in player.open("/new").tap("Other", "Start").words


def test_typed_points_count_only_with_their_key(db, player):
    game_id = store(db, game(hand(7, 6)))
    player.open(f"/games/{game_id}/referee/talk").tap("Ann & Cy", "Hand 1", "20")
    assert "You typed 25" in player.fill("penalty-other", 25).tap("Record").words
    player.tap("Other", "Record")
    assert load_game(db, game_id).score.totals == [45, 60]
    player.open(f"/games/{game_id}/rulings/1").fill("penalty-other", 5)
    assert "You typed 5" in player.tap("Change the ruling").words
    player.fill("penalty-other", "").tap("10", "Change the ruling")
    assert load_game(db, game_id).score.totals == [60, 60]


def test_a_page_from_before_the_other_key_is_read_as_it_was(db, visitor):
    old = {"csrf_token": visitor.form("/new")["csrf_token"], "start": "y", "rules": "house"}
    old |= {"shown_rules": "house", "target": 350, "other_target": 400}
    path = visitor.post("/new", old).request.path
    talk = {"penalty-side": 0, "penalty-points": 10, "penalty-other": 25, "penalty-why": "x"}
    visitor.send(f"{path}/referee/talk", talk | {"penalty-has_other_key": ""})
    score = load_game(db, path.rpartition("/")[2]).score
    assert (score.record.rules.target, score.in_play.incidents[0].points) == (400, -25)


def test_other_rules_keep_what_was_tapped_and_say_what_they_change(db, player):
    player.open("/new").tap("200", "nothing", "Classic", REDRAW)
    assert lit(player)[1:] == ["Classic", "200", "nothing"]
    assert "Picking these rules" not in player.words
    player.open("/new").tap("Classic", REDRAW)
    assert "Picking these rules changed the target to 500." in player.words
    rules = started(db, player.open("/new").tap("Classic")).rules
    assert (rules.preset, rules.target) == ("classic", 350)


def test_an_unusual_price_for_extra_books_has_a_key(db, player):
    store(db, game(rules={"preset": "house", "bag_points": 2}))
    assert lit(player.open("/new"))[-1] == "as these rules say"
    assert started(db, player).rules.bag_points == 2


def test_names_outlast_a_change_in_the_number_of_players(player):
    named(player, "/new?rules=jokers").tap("3", REDRAW)
    assert seats(player) == NAMES[:3]
    assert seats(player.tap("2", REDRAW).tap("4", REDRAW)) == NAMES


def test_start_does_not_drop_a_player_unseen(db, player):
    named(player, "/new?rules=jokers").tap("3", "Start the game")
    assert "This game is now for 3 players. Check the seats" in player.words
    assert started(db, player).players == ("Ann", "Bo", "Cy")
    player.open("/new").tap("House rules", "Start the game")
    assert "now for 4 players, in partnerships" in player.words


def test_start_does_not_swap_rules_that_were_deleted_for_others(db, player):
    player.open("/house-rules").fill("name", "Ours").tap("Save these rules")
    rule_sets.delete(db, "ours")
    assert "Those rules have been deleted" in player.tap("Start the game").words


def test_the_table_outlasts_a_visit_to_the_editor(db, player):
    named(player).fill("short0", "Aces").tap("500", "nothing", EDITOR)
    assert (value(player, "target"), value(player, "bag_points")) == ("500", "0")
    assert (seats(player.back()), lit(player)[2:]) == (NAMES, ["500", "nothing"])
    player.tap(EDITOR).fill("name", "Ours").fill("target", 400).tap("Save these rules")
    record = started(db, player)
    assert (list(record.players), record.short_names) == (NAMES, ("Aces", ""))
    assert (record.rules.name, record.rules.target) == ("Ours", 400)


def test_a_table_left_in_the_editor_is_forgotten_after_a_game(db, player):
    named(player).tap(EDITOR)
    store(db, game())
    assert seats(player.open("/new")) == [""] * 4


def test_start_from_keeps_the_name_and_a_saved_set_is_replaced_only_when_asked(db, player):
    player.open("/house-rules").fill("name", "Ours").tap("Jokers").tap("Save these rules")
    assert rule_sets.saved(db)["ours"].rules.preset == "jokers"
    player.open("/house-rules?from=saved:ours").tap("Classic").tap("Save these rules")
    assert rule_sets.saved(db)["ours"].rules.preset == "jokers"
    player.tap("Replace the saved “Ours”", "Save these rules")
    assert rule_sets.saved(db)["ours"].rules.preset == "classic"


def test_typed_cards_count_only_with_their_key(db, player):
    player.open("/house-rules").fill("name", "A").fill("top_trumps", "LJ BJ")
    assert "You typed “LJ BJ”" in player.tap("Joker-Joker-Ace", "Save these").words
    assert "You typed “3C 3H”" in player.fill("removed", "3C 3H").tap("Another", "Save").words
    player.tap("These cards", "Save these")
    rules = rule_sets.saved(db)["a"].rules
    assert (rules.top_trumps, rules.removed) == (("LJ", "BJ"), ("3C", "3H"))
    player.open("/house-rules?from=saved:a").tap("Joker-Joker-Ace", "The usual deuces", "Save")
    rules = rule_sets.saved(db)["a"].rules
    assert (rules.top_trumps, rules.removed) == (("BJ", "LJ"), ("2C", "2D"))


def test_figures_from_paper_count_only_when_ticked(db, player):
    assert started(db, player.open("/new").fill("paper0-total", "1.5")).start is None


@pytest.mark.parametrize(
    ("sent", "refusal"),
    [
        ({"target": "", "other_target": 10**6}, "The target has too many digits."),
        ({"target": "", "other_target": 0}, "The target must be at least 1 point."),
        ({"from_paper": "y", "paper0-total": -(10**6)}, "A total has too many digits."),
        ({"from_paper": "y", "paper1-bags": -1}, "A count of bags cannot be less than 0."),
    ],
)
def test_a_new_game_is_refused_in_plain_words(visitor, sent, refusal):
    assert refusal in words_of(visitor.send("/new", sent | {"start": "y"}))


def test_a_huge_penalty_is_refused_in_plain_words(db, visitor):
    talk = {"penalty-side": 0, "penalty-other": 10**6, "penalty-why": "x"}
    sent = visitor.send(f"/games/{store(db, game())}/referee/talk", talk)
    assert "The penalty has too many digits." in words_of(sent)


def test_the_editor_gives_no_bound_on_points_but_a_file_names_its_key():
    values = rules_values(BUILT_IN["house"])
    values["bag_limit"] = "999999"
    with pytest.raises(RulesError, match=r"^“Bags that bring a penalty” has too many digits\.$"):
        read_rule_set(values, BUILT_IN["house"])
    with pytest.raises(RulesError, match=r"\(bag_limit\) can be at most 100000"):
        game(rules={"bag_limit": 999_999})
