"""The rules editor, as someone with no scripts uses it."""

import html
import io
import re
from dataclasses import replace
from random import Random

import pytest

from referee.games.game import load_game
from referee.games.index import open_store
from referee.rules.conflicts import check_rules
from referee.rules.presets import preset_rules
from referee.rules.rule_sets import BUILT_IN, RuleSet
from referee.screens.rule_questions import QUESTIONS
from referee.storage import rule_sets
from tests.support.chance import random_rules
from tests.support.player import Player
from tests.support.stored import store
from tests.support.tables import game, hand
from tests.support.visitor import Visitor, app_for, words_of

NIL = {"bid": 4, "books": 4, "nils": [{"seat": 0, "books": 0}]}


def shown(player):
    """The options that are not hidden."""
    return re.findall(r'id="option-(\w+)" class="stack" data-live>', player.response.text)


def lit(player):
    found = re.findall(r'aria-pressed="true">([^<]*)', player.response.text)
    return list(map(html.unescape, found))


def saved(db, name="ours"):
    return rule_sets.saved(db)[name].rules


def named(player, name="Ours", start="house"):
    return player.open(f"/house-rules?from={start}").fill("name", name)


def test_any_answer_is_lit_once_it_is_tapped_and_leaves_rules_that_work():
    for seed in range(40):
        rules = random_rules(Random(seed), "classic", 4)
        for question in (each for each in QUESTIONS if each.key != "trumps"):
            for answer in question.answers:
                if rules.partners or not answer.two_sides_only:
                    changed = replace(rules, **answer.changes_to(rules))
                    check_rules(changed, 4)
                    assert sum(not each.changes_to(changed) for each in question.answers) == 1
                    assert answer.changes_to(changed) == {}


@pytest.mark.parametrize("preset", BUILT_IN)
def test_a_preset_answers_every_question(player, preset):
    assert "Set another way" not in named(player, start=preset).words


def test_an_answer_changes_the_worked_hand_and_keeps_what_was_typed(db, player):
    named(player).fill("ace_check_bonus", 70).fill("notes", "Losers shuffle.\r\n\r\n  No  phones ")
    assert "Bid 5, won 7: +52." in player.words and "2 bags over the bid" in player.words
    player.tap("10", under="What does an extra book").tap("Ace high", "A flat 200")
    assert "Bid 5, won 7: +70." in player.words and "2 books over the bid" in player.words
    assert {"10", "Ace high", "A flat 200"} <= set(lit(player))
    assert rule_sets.saved(db) == {}
    player.tap("Save these rules")
    assert saved(db) == replace(
        preset_rules(),
        name="Ours",
        top_trumps=(),
        removed=(),
        bag_points=10,
        bag_limit=None,
        bubble_bonus=200,
        bubble_replaces_bid=True,
        ace_check_bonus=70,
        notes=("Losers shuffle.", "No phones"),
    )


def test_extra_books_at_ten_show_no_bags_anywhere(player):
    named(player).tap("10", under="What does an extra book").tap(
        "Save these rules", "Start the game"
    )
    address = player.score(7).bid(5, 6).score(7).history[-1]
    for page in ("", "/sheet", "/board", "/needs"):
        assert " bag" not in player.open(address + page).words, page


def test_what_does_not_apply_is_hidden_and_keeps_its_value(db, player):
    assert "bubble_cost" in shown(named(player).fill("bubble_cost", 50))
    assert {"bubble_cost", "bubble_replaces_bid"}.isdisjoint(shown(player.tap("No bonus")))
    player.tap("Save these rules")
    assert (saved(db).bubble_bonus, saved(db).bubble_cost) == (None, 50)
    assert "wronged_side" not in shown(named(player, start="jokers"))


@pytest.mark.parametrize(
    ("words", "option"),
    [
        ("boston", "boston_points"),
        ("Clubs", "first_lead"),
        ("sandbags", "bag_limit"),
        ("timer", "time_limit"),
        ("wrong call", "wrong_call_penalty"),
        ("table talk", "offences"),
        ("cut", "first_book_cut"),
        ("sets", "stuck_cost"),
        ("2 of clubs", "first_lead"),
        ("10 for 200", "bubble_replaces_bid"),
        ("under bidding", "stuck_cost"),
    ],
)
def test_a_word_finds_an_option(player, words, option):
    found = shown(named(player, start="classic").fill("find", words).tap("Find"))
    assert option in found and len(found) <= 12


def test_a_boston_or_a_flat_bubble_that_scores_less_than_its_bid_is_warned_of(player):
    named(player, start="classic").tap("Scores 250").fill("boston_points", 100).tap("Find")
    assert "Bid 13 and won 13 scores 100, instead of 130." in player.words
    named(player, start="classic").tap("A flat 200").fill("bubble_bonus", 100).tap("Find")
    assert "Bid 11 and won 11 scores 100, instead of 110." in player.words


def test_only_the_editor_refuses_a_board_that_two_sides_cannot_make(db, player):
    assert "two sides cannot both make 7" in named(player).fill("board", 7).tap("Save these").words
    rule_sets.save(db, RuleSet(replace(preset_rules(), name="Ours", board=7)))
    assert saved(db).board == 7
    game_id = store(db, game(rules={"board": 7}))
    player.open(f"/games/{game_id}/rules/change").fill("target", 400).tap(
        "Show the effect", "Change the rules"
    )
    assert load_game(db, game_id).record.rules.target == 400


@pytest.mark.parametrize("name", ["Classic", " house  RULES", "jokers"])
def test_a_set_cannot_take_a_built_in_name(db, player, name):
    assert "Pick another name" in named(player, name).tap("Save these rules").words
    rule_sets.save(db, RuleSet(replace(preset_rules(), name="Classic", board=2)))
    assert player.open("/new").labels("Rules")[2:4] == ["Classic", "Classic (saved)"]


def test_the_usual_deuces_leave_a_typed_trump_in_the_deck(db, player):
    named(player).fill("top_trumps", "BJ LJ 2H 2S").tap("Another order", "Save these rules")
    assert saved(db).removed == ("2C", "2D")
    named(player, "All").fill("top_trumps", "BJ LJ 2H 2D 2S").tap(
        "Another order", "Save these rules"
    )
    assert saved(db, "all").removed == ("2C", "3C")


def test_a_deleted_set_can_be_brought_back_even_if_its_name_was_taken(db, player):
    named(player).fill("board", 3).tap("Save these rules")
    before = rule_sets.saved(db)
    player.open("/house-rules?from=saved:ours").tap("Delete")
    assert rule_sets.saved(db) == {}
    assert (player.tap("Bring back “Ours”").offers("Bring back"), rule_sets.saved(db)) == (
        False,
        before,
    )
    player.tap("Delete")
    named(player).tap("Save these rules").open("/house-rules").tap("Bring back")
    assert (saved(db).board, saved(db, "ours (2)").board) == (4, 3)


def test_a_games_rules_update_the_set_whose_name_they_have(db, player):
    named(player).tap("Save these rules", "Start the game", "More", "Change this game's rules")
    player.fill("board", 3).tap("Show the effect", "Change the rules", "More", "Change this game's")
    assert "saving updates “Ours”" in player.tap("Save this game's rules under a name").words
    player.tap("Save these rules")
    assert saved(db).board == 3


def test_a_set_is_handed_over_as_a_file(db, player, tmp_path):
    named(player, "Nana's 表").fill("offences-table_talk-books", 3).fill("notes", "<b>é</b>").tap(
        "Save these"
    )
    file = player.open("/house-rules?from=saved:nana's 表").tap("Send").response
    assert file.headers["Content-Disposition"] == 'attachment; filename="spades-rules-nanas.json"'
    assert '"offences": {"table_talk": {"books": 3}}' in file.text
    other = open_store(tmp_path / "other")
    visitor = Visitor(app_for(other))
    for said in ("Added the rules “Nana's 表”.", "were here already"):
        reply = visitor.send(
            "/backups", {"files": (io.BytesIO(file.data), "x.txt")}, "/house-rules"
        )
        assert said in words_of(reply) and reply.request.path == "/new"
    assert rule_sets.saved(other) == rule_sets.saved(db)
    other.close()


def test_nil_can_be_turned_off_from_the_next_hand_after_it_was_bid(db, player):
    game_id = store(db, game(hand(7, 6), hand(NIL, (9, 9))))
    player.open(f"/games/{game_id}/rules/change").tap("No nil", "Show the effect")
    assert "Hand 2, Ann & Cy: This table does not play nil" in player.words
    assert not player.offers("For the whole game")
    assert not player.tap("From hand 3").offers("Ann & Cy bid nil")
    assert load_game(db, game_id).score.totals == [210, 150]
    assert "New rules from hand 3. Points for a nil: from 100 to off." in player.tap("Sheet").words
    assert "Not played at this table. Elsewhere, it is one player's" in player.tap("Rules").words
    assert "Made, it scores 100" in player.tap("Sheet", "The rule").words
    assert "From hand 3. Points for a nil" in player.open(f"/games/{game_id}/summary").words


def test_a_raised_board_accuses_nobody_even_in_the_hand_in_play(db, player):
    game_id = store(db, game(hand(7, 6), hand((4, 4), (9, 9)), hand((4,), (8,))))
    player.open(f"/games/{game_id}/rules/change").fill("board", 5).tap(
        "Show the effect", "From hand 4"
    )
    assert not player.score(4).offers("Ann & Cy bid 4")
    assert [each.breaches for each in load_game(db, game_id).score.hands] == [()] * 4
    player.tap("More", "Stop early", "No winner", "Rematch")
    assert "Bid under 5" in player.score(7).words


def test_only_the_rules_whose_effect_was_shown_are_applied(db, player):
    game_id = store(db, game(hand(7, 6)))
    player.open(f"/games/{game_id}/rules/change").fill("board", 5).tap("Show the effect")
    assert "Board: from 4 to 6" in player.fill("board", 6).tap("From hand 2").words
    assert load_game(db, game_id).score.rules.board == 4


def test_a_second_phones_editor_does_not_take_back_what_the_first_changed(db, player):
    game_id, other = store(db, game(hand(7, 6))), Player(player.client.application)
    for each in (player, other):
        each.open(f"/games/{game_id}/rules/change")
    player.tap("No nil", "Ace high", "Show the effect", "From hand 2")
    assert "Points for a nil: from" not in other.fill("board", 3).tap("Show the effect").words
    other.tap("From hand 2")
    rules = load_game(db, game_id).score.rules
    assert (rules.board, rules.nil_points, rules.top_trumps, rules.removed) == (3, None, (), ())


def test_playing_on_to_more_warns_that_the_hand_in_play_could_end_the_game(db, player):
    game_id = store(db, game(hand((5,), (8,)), start=[{"total": 250}, {"total": 270}]))
    player.open(f"/games/{game_id}/rules/change").tap("500", "Show the effect")
    assert "so it can still end the game" in player.words
    assert player.words.index("For the whole game") < player.words.index("From hand 2")
    assert "New rules" not in player.tap("From hand 2").score(5).tap("Sheet").words
    player.tap("More", "Change this game's rules", "Show the effect", "Use them for the whole game")
    assert load_game(db, game_id).score.outcome is None


def test_a_set_that_a_games_rules_replace_can_be_brought_back(db, player):
    address = named(player).tap("Save these rules", "Start the game").history[-1]
    player.open("/house-rules?from=saved:ours").tap("A flat 200", "Save these rules")
    player.open(f"{address}/rules/change").tap("Save this game's rules under a name", "Save these")
    player.open("/house-rules").tap("Bring back")
    assert (saved(db).bubble_bonus, saved(db, "ours (2)").bubble_bonus) == (100, 200)


def test_stored_rules_are_not_offered_as_a_file_while_the_form_says_otherwise(player):
    named(player).tap("Save these rules").open("/house-rules?from=saved:ours")
    assert 'id="as-stored" class="stack" data-live>' in player.response.text
    assert 'id="as-stored" class="stack" data-live hidden' in player.tap("No nil").response.text


@pytest.mark.parametrize(
    ("option", "number", "off", "on"),
    [
        ("target", 250, "On time", "At a total"),
        ("nil_points", 50, "No nil", "Nil and blind nil"),
        ("bag_limit", 5, "−10", "1, and a bag"),
    ],
)
def test_trying_another_answer_and_coming_back_keeps_the_number(
    db, player, option, number, off, on
):
    named(player).fill(option, number).tap(off, "Ace high", on, "Save these rules")
    assert getattr(saved(db), option) == number


def test_bans_that_leave_no_bid_to_make_are_refused(db, player):
    named(player).fill("banned_bids", "4 5 6").tap("Save these rules")
    assert "leave no bid that two sides can both make" in player.words
    player.fill("banned_bids", "4 5").tap("Save these rules")
    assert saved(db).banned_bids == (4, 5)


def test_a_long_note_is_refused_at_its_box(player):
    named(player).fill("notes", "x" * 201).tap("Save these rules")
    assert "at most 200 characters" in player.words and 'data-field="notes"' in player.response.text


@pytest.mark.parametrize(("words", "option"), [("talking across", "offences"), ("zzz", "notes")])
def test_find_has_a_place_for_any_rule(player, words, option):
    assert shown(player.open(f"/house-rules?find={words}")) == [option]
