"""Seeded random games, through the pages."""

import re
from dataclasses import replace
from random import Random

import pytest

from referee.formats.records import read_record
from referee.formats.steps import read_step
from referee.games.game import load_game
from referee.scoring.replay import replay
from referee.steps.bidding import Bid, CallNil, GoBlind, LetStand
from referee.steps.counting import CountBooks, CountNil
from tests.support.chance import random_game_data
from tests.support.second_hand import AS_WON
from tests.support.stored import store

PAGES = (
    "",
    "/sheet",
    "/board",
    "/summary",
    "/summary.pdf",
    "/sheet.csv",
    "/rules",
    "/table",
    "/rules/change",
    "/rules/card",
    "/needs",
    "/clock",
)


@pytest.mark.parametrize("seed", range(20))
def test_every_page_opens_and_an_untouched_correction_changes_nothing(db, visitor, seed):
    game_id = store(db, read_record(random_game_data(Random(seed))))
    before = load_game(db, game_id)
    assert {visitor.get(f"/games/{game_id}{page}").status_code for page in PAGES} == {200}
    for hand in before.score.hands[:-1]:
        path = f"/games/{game_id}/hands/{hand.number}"
        ticked = re.findall(r'name="([^"]+)" value="([^"]*)"[^>]* checked', visitor.get(path).text)
        assert visitor.send(path, ticked).status_code == 200
    assert load_game(db, game_id) == before


@pytest.mark.parametrize("seed", range(40))
def test_a_game_tapped_in_scores_as_its_record_does(db, visitor, player, seed):
    data = random_game_data(Random(seed))
    for entry in (entry for hand in data["hands"] for entry in hand["sides"]):
        entry.pop("adjustments", None)
    expected = replay(read_record(data))
    game_id = store(db, replace(expected.record, hands=()))
    player.open(f"/games/{game_id}")
    for hand in expected.counted:
        for side in hand.seating.sides_from(hand.leader) if hand.hand.has_bids else ():
            tap_the_bid(player, hand, side)
        if hand.breaches:
            press(player, LetStand(hand.index))
        for incident in hand.incidents:
            renege = f"/games/{game_id}/hands/{hand.number}/renege"
            another = {"index": f"another-{hand.index}"} if incident != hand.incidents[0] else {}
            who = {"miscalled" if incident.is_wrong_call else "reneged": incident.side}
            assert visitor.send(renege, who | another).status_code == 200
        if hand.hand.last:
            last = visitor.form(f"/games/{game_id}/dealer") | {"last": "y"}
            assert (
                visitor.post(f"/games/{game_id}/hands/{hand.number}/last", last).status_code == 200
            )
        tap_the_books(player.open(f"/games/{game_id}"), hand)
    tapped = load_game(db, game_id).score.counted
    assert list(map(as_scored, tapped)) == list(map(as_scored, expected.counted))
    assert [hand.unwaived for hand in tapped] == [[]] * len(tapped)


def keys_for(player, step):
    """The names of the keys on the screen that send this step."""
    keys = (each for each in player.page.controls if each.attributes.get("form") == "step")
    return [each.label for each in keys if read_step(each.attributes["value"]) == step]


def press(player, step):
    names = keys_for(player, step)
    assert names, f"No key for {step}: {player.words}"
    assert player.tap(names[0]).response.status_code == 200, player.words


def tap_the_bid(player, hand, side):
    name, (bid, blind, nils) = hand.seating.side_names[side], hand.hand.sides[side].call
    # With one pad, it stays with an earlier player whose bid is against the rules.
    if player.offers(elsewhere := f"Bid now for {name}"):
        player.tap(elsewhere)
    if blind:
        press(player, GoBlind(hand.index, side))
    if nils:
        if not keys_for(player, CallNil(hand.index, side, nils)):
            player.tap(f"{name} bid nil")
        press(player, CallNil(hand.index, side, nils))
    if bid:
        if not keys_for(player, Bid(hand.index, side, bid)):
            player.tap("Bid under")
        press(player, Bid(hand.index, side, bid))
    if player.offers(done := f"Done with the bid of {name}"):
        player.tap(done)


def tap_the_books(player, hand):
    seating, entries = hand.seating, hand.hand.sides
    if player.offers(AS_WON):
        player.tap(AS_WON)
    for nil in (nil for entry in entries for nil in entry.nils if seating.partners):
        press(player, CountNil(hand.index, nil.seat, nil.books))
    for name in (seating.side_names[side] for side in seating.sides if entries[side].ace_check):
        player.tap(*([f"{name} ace check"] if len(entries) == 2 else ["Ace check", name]))
    left = sum(entry.books for entry in entries)
    for side in seating.sides_from(hand.leader)[:-1]:
        if left:
            press(player, CountBooks(hand.index, side, entries[side].books))
        left -= entries[side].books


def as_scored(hand):
    return hand.dealer, hand.seating, hand.sides, hand.breaches
