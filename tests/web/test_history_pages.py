"""The lists of games keep what they were narrowed to, and a record can take in another name."""

import html
import re

from referee.games.undoing import set_deleted
from tests.support.stored import store
from tests.support.tables import family_game
from tests.support.visitor import hidden_fields, words_of


def won_by(db, name, partner="Cy"):
    return store(db, family_game(players=[name, "Bo", partner, "Dee"]))


def follow(visitor, response, label):
    links = re.findall(r'href="([^"]+)">\s*([^<]+)', response.text)
    (address,) = (address for address, text in links if html.unescape(text).strip() == label)
    return visitor.get(html.unescape(address))


def search(visitor, response, text):
    """As a browser sends it, with two characters for a line break."""
    fields = {name: v.replace("\n", "\r\n") for name, v in hidden_fields(response.text).items()}
    return visitor.get("/history", query_string=fields | {"player": text})


def winners(response):
    return re.findall(r"(\w+ & \w+) win", words_of(response))


def test_a_search_on_deleted_games_searches_that_list(db, visitor):
    won_by(db, "Ann", "Eve")
    for name in ("Ann", "Gus"):
        set_deleted(db, won_by(db, name), True)
    found = search(visitor, follow(visitor, visitor.get("/history"), "Deleted games"), "ann")
    assert winners(found) == ["Ann & Cy"]
    assert winners(follow(visitor, found, "The other games")) == ["Ann & Eve"]
    assert winners(follow(visitor, found, "Everyone's games")) == ["Gus & Cy", "Ann & Cy"]


def test_a_pairs_games_say_whose_they_are_through_every_search_page_and_list(db, visitor):
    for partner in ["Cy"] * 12 + ["Eve"]:
        won_by(db, "Ann", partner)
    for name in ("Ann", "Gus"):
        set_deleted(db, won_by(db, name), True)
    theirs = follow(visitor, visitor.get("/records/of?who=ann%0Acy"), "Ann & Cy's games")
    searched = search(visitor, theirs, "bo")
    older = follow(visitor, searched, "Older")
    deleted = follow(visitor, older, "Deleted games")
    for shown, games in ((theirs, 10), (searched, 10), (older, 2), (deleted, 1)):
        assert "Ann & Cy's games" in words_of(shown)
        assert winners(shown) == ["Ann & Cy"] * games
    assert 'value="bo"' in older.text and 'value="bo"' in deleted.text


def test_a_search_for_partners_who_never_were_says_what_it_found(db, visitor):
    won_by(db, "Ann")
    assert "never been partners" in visitor.read("/history?player=Ann+and+Bo")
    assert "never been partners" not in visitor.read("/history?player=Ann+and+Cy")
    assert "never been partners" not in visitor.read("/history?player=Ann+and+Bo&show=deleted")


def test_a_right_to_left_name_does_not_turn_its_heading_around(db, visitor):
    won_by(db, "محمد")
    for address in ("/history?of=محمد", "/records/of?who=محمد"):
        page = html.unescape(visitor.get(address).text)
        assert "محمد's games" in page and "<bdi>محمد's games" not in page


def test_a_pair_is_not_taken_for_a_player_who_has_both_their_names(db, visitor):
    won_by(db, "Ann"), won_by(db, "Ann Cy")
    visitor.send("/records/merge?who=ann", {"name": "Ann Cy"})
    assert "Undo the merge" in visitor.read("/records/of?who=ann")
    assert "Undo the merge" not in visitor.read("/records/of?who=ann%0Acy")


def test_a_name_is_merged_and_undone_from_a_record(db, visitor):
    won_by(db, "Ann")
    last = won_by(db, "<Anne>")
    choices = follow(visitor, visitor.get("/records/of?who=ann"), "Merge another name")
    assert re.findall(r'name="name" value="([^"]+)"', choices.text) == ["&lt;Anne&gt;"]
    for _ in range(2):
        merged = visitor.post(
            "/records/merge?who=ann", hidden_fields(choices.text) | {"name": "<Anne>"}
        )
        assert "<Anne> now counts as Ann." in words_of(merged)
        assert "Games won 2 of 2" in words_of(merged)
    assert "2nd win tonight" in visitor.read(f"/games/{last}")
    assert "Ann & Cy's games" in visitor.read("/records/of?who=<anne>%0Acy")
    for _ in range(2):
        undone = words_of(visitor.post("/records/unmerge?who=ann", hidden_fields(merged.text)))
        assert "<Anne> no longer counts as Ann." in undone and "Games won 1 of 1" in undone


def test_a_refused_merge_says_why_above_the_same_choices(db, visitor):
    won_by(db, "Ann")
    assert "No other name here could be Ann" in visitor.read("/records/merge?who=ann")
    won_by(db, "Anne")
    for name, status, why in (("Bo", 422, "sat in the same game"), ("", 422, "Tap the other")):
        refused = visitor.send("/records/merge?who=ann", {"name": name})
        assert (refused.status_code, why in refused.text) == (status, True)
        assert "Another name for Ann" in words_of(refused)
    assert visitor.get("/records/merge?who=ann%0Acy").status_code == 404


def test_a_record_says_when_a_later_game_had_both_names(db, visitor):
    won_by(db, "Ann"), won_by(db, "Anne")
    visitor.send("/records/merge?who=ann", {"name": "Anne"})
    assert "counted apart" not in visitor.read("/records/of?who=ann")
    won_by(db, "Ann", "Anne")
    for who in ("ann", "anne"):
        assert "counted apart" in visitor.read(f"/records/of?who={who}")
