"""Renege challenges, with cards or without. What cannot be done now is passed over."""

import re

from tests.support.model.checks import phrase
from tests.support.model.truth import Incident

_FOLLOWS = {"proven": "renege", "cleared": "not_proven"}
_SETTLED = ("renege", "not_proven", "dropped")
_IS_IT_ONE = "Is it one that is on the sheet"


def renege_on_the_tables_word(evening):
    hand = _disputed_hand(evening)
    if not hand or (hand is evening.table.in_play and evening.table.is_over()):
        return  # The ending has no Renege.
    incident = _challenge_in(evening, hand)
    evening.open_the_entry(hand).tap("Renege")
    say_which(evening, hand, incident)
    say_who(evening, hand, incident)
    _put_on(hand, incident)
    evening.saved()


def quick_challenge(evening):
    table = evening.table
    if table.held() and evening.now_and_then(0.5):
        hand, incident = evening.chance.choice(table.held())
    elif hand := _disputed_hand(evening):
        incident = _challenge_in(evening, hand)
    else:
        return
    if not _accuse(evening, hand, incident):
        return
    move = incident.move
    verdict = "cleared" if move.follows_suit else "undecided"
    if move.proof and (incident.has_cards or evening.now_and_then(0.5)):
        verdict = "proven"
        evening.player.type_cards(f"{move.led} {move.card} {move.proof}")
    else:
        evening.player.type_cards(f"{move.led} {move.card}")
    if verdict == "undecided":
        evening.player.tap("No card yet")
    if verdict == "proven" and incident.decision:
        evening.note("held, proven afresh" if incident.decision == "held" else "proven afresh")
    decide(evening, hand, incident, verdict)


def settle_it_now(evening):
    held = evening.table.held()
    if not held:
        return
    place = evening.chance.randrange(len(held))
    hand, incident = held[place]
    evening.player.tap(evening.chance.choice(("Score", "Referee"))).tap("Settle it now", nth=place)
    if incident.move.proof:
        evening.player.tap("Show more cards").type_cards(incident.move.proof)
    evening.note("settle it now")
    decide(evening, hand, incident, "proven" if incident.move.proof else "undecided")


def new_incident(evening, hand, move, kind="renege"):
    """Where a seat changed hands, any of its players may have played the card."""
    people = [each for each in (*hand.seated, *hand.left) if each.seat == move.seat]
    return Incident(kind, person=evening.chance.choice(people), move=move)


def decide(evening, hand, incident, verdict, decision=None):
    """On the page with the verdict: say which incident it is, and what the table decides."""
    table, player = evening.table, evening.player
    decision = decision or _decision(evening, hand, incident, verdict)
    say_which(evening, hand, incident)
    assert f"Did {table.name(incident.person)} renege?" in player.words, player.words
    if (decision, verdict) == (incident.decision, incident.verdict):
        assert not player.offers("Put it on the score sheet"), player.words
        evening.saved("nothing new")
        return
    if decision == "not_proven":
        say_who_challenged(evening, hand, incident)
    tap_decision(player, decision)
    is_overturned = incident.decision in _SETTLED and incident.decision != decision
    incident.decision, incident.verdict = decision, verdict
    _put_on(hand, incident)
    evening.saved(f"{verdict}, {decision}", *["overturned"] * is_overturned)


def tap_decision(player, decision):
    buttons = [each for each in player.page.controls if each.tag == "button"]
    label = {each.attributes.get("value"): each.label for each in buttons}.get(decision)
    assert label, f"The table cannot decide on “{decision}”: {player.words}"
    player.tap(label)


def say_which(evening, hand, incident):
    """Answer truthfully whether the sheet has this one, and which hand it was in."""
    table, player, number = evening.table, evening.player, evening.table.number(hand)
    if taken_for := re.search(r"On the sheet already, in hand (\d+)", player.words):
        if incident.has_cards and int(taken_for[1]) == number:
            return
        player.tap("It happened again")
    if incident.decision:
        words = phrase(table, incident)
        twins = [each for each in hand.incidents if phrase(table, each) == words]
        answers = [each for each in player.labels(_IS_IT_ONE) if each.startswith("The same one")]
        alike = [n for n, each in enumerate(answers) if f"Hand {number}:" in each and words in each]
        assert len(alike) == len(twins), f"The table cannot say that it is “{words}”: {answers}"
        player.tap("The same one", nth=alike[twins.index(incident)])
        evening.note("the same one")
    elif player.labels(_IS_IT_ONE):
        player.tap(f"Another one Hand {number},")
        evening.note("another one")
    elif player.labels("It goes on"):
        player.tap(f"Hand {number},")


def say_who(evening, hand, incident):
    """Answer one of the two questions that need no cards."""
    if incident.move.proof and evening.now_and_then(0.7):
        incident.decision, question, person = "renege", "Who reneged?", incident.person
    else:
        incident.decision, question = "not_proven", "Who called it wrongly?"
        person = incident.caller = _caller(evening, incident, (*hand.seated, *hand.left))
    evening.player.tap(evening.table.name(person), under=question)
    evening.note(question)


def say_who_challenged(evening, hand, incident):
    if len(evening.table.sides) > 2:
        incident.caller = _caller(evening, incident, hand.seated)
        evening.player.fill("challenger", incident.caller.seat)


def _caller(evening, incident, people):
    side_of = evening.table.side_of
    others = [each for each in people if side_of(each) != side_of(incident.person)]
    return incident.caller or evening.chance.choice(others)


def _decision(evening, hand, incident, verdict):
    if verdict in _FOLLOWS and evening.now_and_then(0.7):
        return _FOLLOWS[verdict]
    can_hold = verdict == "undecided" and hand is evening.table.in_play and not incident.decision
    return "held" if can_hold and evening.now_and_then(0.7) else evening.chance.choice(_SETTLED)


def _disputed_hand(evening):
    """Mostly the latest, and sometimes one from long ago."""
    reach, scored = evening.within_reach(), evening.table.hands[:-1]
    hands = scored if scored and evening.now_and_then(0.15) else reach + reach[-1:]
    return evening.chance.choice(hands) if hands else None


def _challenge_in(evening, hand):
    """One that the hand has already, or a new one: a renege, a discard, or a card in suit."""
    known = [each for each in hand.incidents if each.kind == "renege"]
    if known and evening.now_and_then(0.4):
        return evening.chance.choice(known)
    answers = [each for each in hand.play.moves if not each.is_lead]
    reneges = [each for each in answers if each.proof]
    off_suit = [each for each in answers if not each.follows_suit]
    move = evening.chance.choice(evening.chance.choice((reneges, reneges, off_suit, [])) or answers)
    return hand.incident_about(move) or new_incident(evening, hand, move)


def _accuse(evening, hand, incident):
    """From the Referee tab if that will do, or else from the hand's own page."""
    table, player, name = evening.table, evening.player, evening.table.name(incident.person)
    is_near = incident.decision == "held" or any(hand is each for each in evening.within_reach())
    if not (is_near and player.tap("Referee", "Renege challenge").offers(name)):
        if hand is table.in_play and table.is_over():
            return False
        evening.open_the_entry(hand).tap("Renege", "Ask the referee")
    player.tap(name)
    return True


def _put_on(hand, incident):
    if incident not in hand.incidents:
        hand.incidents.append(incident)
