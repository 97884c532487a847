from dataclasses import replace
from itertools import permutations

import pytest

from referee.games.game import load_game
from referee.games.next_game import delete_game, restore_game, seat_the_next, take_back
from referee.games.undoing import undo
from referee.games.waiting import change_list
from referee.standings.waiting import without
from referee.storage import versions
from tests.support.night import set_clock, wait, waiting
from tests.support.player import Player
from tests.support.stored import adding, fresh_tap, rewrite, store, store_hand_by_hand, take
from tests.support.tables import family_game, game, hand
from tests.support.visitor import app_for, words_of


@pytest.fixture
def ending(db):
    return f"/games/{store_hand_by_hand(db, family_game())}"


@pytest.fixture
def player(db, ending):
    return Player(app_for(db)).open(ending)


def game_of(db, player):
    return load_game(db, player.history[-1].split("/")[2])


def finish(db, player):
    """The side in seat 0 wins."""
    playing = game_of(db, player)
    rewrite(db, playing.id, replace(playing.record, hands=(game(hand(13, 0)).hands)))
    return player.open(f"/games/{playing.id}")


def test_one_tap_seats_the_next_pair_and_the_losers_go_to_the_back(db, player, ending):
    wait(db, "Ray & Bev", "Nana & Mike")
    assert "Waiting: Ray & Bev, then Nana & Mike" in player.open(ending).words
    record = game_of(db, player.tap("Ray & Bev sit down")).record
    assert (record.players, record.rules) == (("Ann", "Ray", "Cy", "Bev"), family_game().rules)
    assert waiting(db) == ["Nana & Mike", "Bo & Dee"]
    finish(db, player).tap("Nana & Mike sit down")
    assert waiting(db) == ["Bo & Dee", "Ray & Bev"]


@pytest.mark.parametrize("taps", [("↶ Undo",), ("More", "Delete this game")])
def test_seating_is_taken_back_with_the_list_as_it_was(db, player, ending, taps):
    wait(db, "Lu", "Nana & Mike", "Ty")
    player.open(ending).tap("Lu and Ty sit down", *taps)
    assert waiting(db) == ["Lu", "Nana & Mike", "Ty"]
    assert player.open(ending).offers("Lu and Ty sit down")


def test_a_game_that_has_begun_is_not_taken_back(db, player, visitor):
    begun = game_of(db, player.tap("Rematch"))
    take(db, begun.id, adding((None, 7), (None, 6)))
    assert "This game has begun, so it was kept" in player.tap("↶ Undo").words
    assert not versions.is_deleted(db, begun.id)


def test_a_game_that_follows_no_other_has_nothing_to_undo(db, visitor):
    assert 'id="undo" disabled' in visitor.get(f"/games/{store(db, game())}").text


@pytest.mark.parametrize(("action", "fields"), [("sit-down", ["Ray", "Bev"]), ("rematch", [])])
def test_a_tap_sent_twice_or_from_two_phones_starts_one_game(db, visitor, ending, action, fields):
    wait(db, "Ray & Bev", "Nana & Mike")
    first, second = (visitor.form(ending) | {"name": fields} for _ in range(2))
    paths = {visitor.post(f"{ending}/{action}", f).request.path for f in (first, first, second)}
    assert (len(paths), len(versions.game_ids(db)), len(waiting(db))) == (1, 2, 2)


def test_two_tables_cannot_seat_the_same_pair(db, player, ending):
    wait(db, "Ray & Bev", "Nana & Mike")
    other = store(db, family_game(players=["Kay", "Jo", "Lu", "Sam"]))
    late = Player(app_for(db)).open(f"/games/{other}")
    player.open(ending).tap("Ray & Bev sit down")
    assert "it is no longer the turn of Ray and Bev" in late.tap("Ray & Bev sit down").words
    assert game_of(db, late.tap("Nana & Mike sit down")).record.players[1] == "Nana"


def test_nobody_is_seated_at_a_game_that_was_reopened(db, player, ending):
    wait(db, "Ray & Bev")
    game_id = game_of(db, player.open(ending)).id
    undo(db, game_id, fresh_tap(db, game_id))
    assert "this game is being played again" in player.tap("Ray & Bev sit down").words
    assert waiting(db) == ["Ray & Bev"]


def test_a_half_played_rematch_is_never_reopened_without_asking(db, player, ending):
    earlier = game_of(db, player.tap("Rematch"))
    take(db, earlier.id, adding((None, 7), (None, 6)))
    assert "Ann & Cy 70, Bo & Dee 60" in player.open(ending).tap("Rematch").words
    assert game_of(db, player.tap("Go to that game")).id == earlier.id
    fresh = game_of(db, player.open(ending).tap("Rematch", "Start a new game"))
    assert (fresh.id != earlier.id, fresh.record.hands, fresh.record.first_dealer) == (True, (), 1)
    assert load_game(db, earlier.id).score.totals == [70, 60]
    assert "unfinished" not in finish(db, player).tap("Rematch").words


def test_an_untouched_rematch_from_long_ago_is_asked_about(db, player, ending, monkeypatch):
    player.tap("Rematch")
    set_clock(monkeypatch, hours=1)
    assert "This table has an unfinished game" in player.open(ending).tap("Rematch").words


def test_a_rematch_in_place_of_a_seating_gives_the_pair_their_turn_back(db, player, ending):
    wait(db, "Ray & Bev", "Nana & Mike")
    player.open(ending).tap("Ray & Bev sit down")
    player.open(ending).tap("Rematch", "Start a new game")
    assert waiting(db) == ["Ray & Bev", "Nana & Mike"]
    assert game_of(db, player).record.players == ("Ann", "Bo", "Cy", "Dee")


def test_an_ending_leads_to_the_game_that_followed_it(db, player, ending):
    begun = game_of(db, player.tap("Rematch"))
    assert game_of(db, player.open(ending).tap("Go to this table's next game")).id == begun.id


def test_new_game_offers_those_who_wait_and_not_the_pair_who_lost(db, player, ending):
    wait(db, "Lu")
    player.open(ending).tap("Winners stay")
    assert not player.offers("Bo & Dee")
    assert player.words.index("Lu") < player.words.index("Keep in someone who lost Bo Dee")
    player.tap("Lu").fill("seat_name", "Dee").tap("Start the game")
    assert (game_of(db, player).record.players, waiting(db)) == (("Ann", "Lu", "Cy", "Dee"), ["Bo"])
    assert player.open(ending).offers("Go to this table's next game")


def test_the_table_is_remembered_through_the_rules_editor(db, player, ending):
    player.tap("Winners stay", "Make your own house rules").open("/new").tap("Start the game")
    assert player.open(ending).offers("Go to this table's next game")


def test_any_new_game_takes_its_players_off_the_list(db, player):
    wait(db, "Ray & Bev", "Nana & Mike", "Lu")
    player.open("/new").tap("Ray & Bev").fill("name1", "nana").tap("Start the game")
    assert waiting(db) == ["Mike", "Lu"]


def test_last_weeks_ending_does_not_seat_tonights_list(db, player, ending, monkeypatch):
    set_clock(monkeypatch, days=7)
    wait(db, "Ray & Bev")
    assert "Ray" not in player.open(ending).words


def test_the_list_is_kept_by_taps(db, player):
    player.open("/").tap("Who's next", "+ Bo & Dee")
    typed = [each for each in player.page.controls if each.attributes.get("maxlength")]
    typed[0].attributes["value"] = "  <b>Lu</b> "
    assert "2 <b>Lu</b>" in player.tap("Add to the list").words
    player.tap("↑", nth=1)
    assert waiting(db) == ["<b>Lu</b>", "Bo & Dee"]
    player.tap("✕", nth=1)
    assert waiting(db) == ["<b>Lu</b>"]
    player.tap("↶ Undo", "Clear the list")
    assert waiting(db) == []


def test_a_refused_name_stays_in_its_box(visitor):
    refused = visitor.send("/waiting", {"first": "Mo", "second": "mo"})
    assert (refused.status_code, 'value="mo"' in refused.text) == (422, True)
    assert "Both are called Mo" in words_of(refused)


def test_a_change_to_the_list_refreshes_an_ending_but_no_game_in_play(db, visitor, ending):
    paths = f"{ending}/pulse", f"/games/{store(db, game())}/pulse", "/waiting/pulse"
    before = [visitor.get(path).text for path in paths]
    wait(db, "Lu")
    after = [visitor.get(path).text for path in paths]
    assert [a != b for a, b in zip(before, after, strict=True)] == [True, False, True]


def test_two_phones_that_seat_the_same_players_by_hand_start_one_game(db, player, ending):
    phones = [Player(app_for(db)).open(ending).tap("Winners stay") for _ in range(3)]
    for phone, name in zip(phones, ("Ray", "Ray", "Lu"), strict=True):
        phone.fill("name1", name).tap("Start the game")
    assert game_of(db, phones[0]).id == game_of(db, phones[1]).id
    assert "This table has an unfinished game" in phones[2].words
    assert game_of(db, phones[2].tap("Start a new game")).record.players[1] == "Lu"


def test_a_rematch_from_an_old_page_asks_and_sends_those_who_get_up_to_the_list(db, player, ending):
    wait(db, "Ray & Bev")
    finish(db, Player(app_for(db)).open(ending).tap("Ray & Bev sit down"))
    assert "This table has played another game since" in player.tap("Rematch").words
    player.tap("Start a new game")
    assert waiting(db) == ["Ray & Bev"]


def test_new_game_can_be_the_next_at_a_finished_table(db, player, ending):
    player.open("/new").tap("Start the game")
    assert not player.open(ending).offers("Go to this table's next game")
    player.open("/new").tap("Table 1: Ann & Cy win", "Start the game")
    assert player.open(ending).offers("Go to this table's next game")


def test_a_next_game_can_be_taken_back_once_its_steps_are(db, player, ending):
    other = Player(app_for(db)).open(player.tap("Rematch").history[-1])
    player.score(7).tap("↶ Undo", "↶ Undo")
    assert player.history[-1] == ending
    assert other.open(other.history[-1]).tap("Go to this table's game").history[-1] == ending


def test_taking_back_keeps_a_losers_own_place_and_whoever_has_come_since(db, player, ending):
    wait(db, "Bo & Ty", "Nana & Mike", "Lu")
    player.open(ending).tap("Nana & Mike sit down")
    wait(db, "Kay")
    change_list(db, lambda line: without(line, ["Lu"]))
    player.tap("↶ Undo")
    assert waiting(db) == ["Bo & Ty", "Nana & Mike", "Kay"]


def test_nobody_waits_who_has_sat_in_or_been_named_at_a_table(db, visitor):
    wait(db, "Ray & Bev", "Lu")
    path = f"/games/{store(db, game(players=['Ann', '', 'Cy', 'Dee']))}"
    visitor.send(f"{path}/sit-in", {"seat": 0, "name": "Ray"})
    visitor.send(f"{path}/names", {"name1": "Lu"})
    assert waiting(db) == ["Bev"]


@pytest.mark.parametrize(
    ("page", "sent"), [("sit-in", {"seat": 1, "name": "Ray"}), ("names", {"name1": "Ray"})]
)
def test_undoing_a_newcomer_gives_them_their_place_back(db, visitor, page, sent):
    wait(db, "Ray & Bev", "Lu")
    path = f"/games/{store(db, game())}"
    visitor.send(f"{path}/{page}", sent)
    wait(db, "Kay")
    for step, first in (("undo", "Ray & Bev"), ("redo", "Bev"), ("undo", "Ray & Bev")):
        visitor.send(f"{path}/{step}", page=f"{path}/dealer")
        assert waiting(db) == [first, "Lu", "Kay"], step


def test_deleting_an_unplayed_game_gives_back_the_place_of_one_who_sat_in(db, visitor):
    lost = store(db, family_game())
    wait(db, "Ray & Bev", "Lu & Ty")
    begun = seat_the_next(db, lost, fresh_tap(db, lost), ["Ray", "Bev"]).id
    visitor.send(f"/games/{begun}/sit-in", {"seat": 0, "name": "Lu"})
    delete_game(db, begun)
    assert waiting(db) == ["Ray & Bev", "Lu & Ty"]
    restore_game(db, begun)
    assert waiting(db) == ["Ty", "Ann", "Bo & Dee"]


@pytest.mark.parametrize("order", [*permutations(range(3))])
def test_seatings_can_be_taken_back_in_any_order(db, order):
    tables = [store(db, family_game(players=[f"{s}{n}" for s in "ABCD"])) for n in range(3)]
    wait(db, "Ray & Bev", "Lu & Ty")
    pairs = (["Ray", "Bev"], ["Lu", "Ty"], ["B0", "D0"])
    begun = [
        seat_the_next(db, table, fresh_tap(db, table), pair)
        for table, pair in zip(tables, pairs, strict=True)
    ]
    for table in order:
        take_back(db, begun[table].id)
    assert waiting(db) == ["Ray & Bev", "Lu & Ty"]


def test_a_game_that_they_walked_away_from_does_not_keep_losers_off_the_list(db):
    store(db, game())
    lost = store_hand_by_hand(db, family_game())
    wait(db, "Ray & Bev")
    seat_the_next(db, lost, fresh_tap(db, lost), ["Ray", "Bev"])
    assert waiting(db) == ["Bo & Dee"]


def test_fixing_one_name_in_a_game_takes_no_other_player_off_the_list(db, visitor):
    path = f"/games/{store(db, game())}"
    wait(db, "Ann & Cy")
    visitor.send(f"{path}/names", {"name1": "Beau"})
    visitor.send(f"{path}/sit-in", {"seat": 3, "name": "Ray"})
    assert waiting(db) == ["Ann & Cy"]


def test_a_next_game_that_is_brought_back_takes_its_players_again(db, player, visitor, ending):
    wait(db, "Ray & Bev")
    begun = game_of(db, player.open(ending).tap("Ray & Bev sit down"))
    player.tap("↶ Undo")
    visitor.send(f"/games/{begun.id}/restore", page=ending)
    assert waiting(db) == ["Bo & Dee"]


def test_losers_who_are_playing_elsewhere_neither_wait_nor_are_suggested(db, player, ending):
    store(db, game(players=["Bo", "Kay", "Dee", "Jo"]))
    assert not player.open(ending).tap("Winners stay").offers("Kay")
    wait(db, "Ray & Bev")
    player.open(ending).tap("Ray & Bev sit down")
    assert waiting(db) == []


def test_an_ending_says_why_one_player_cannot_sit_down(db, player, ending):
    wait(db, "Lu")
    assert "Waiting: Lu, who needs a partner" in player.open(ending).words
