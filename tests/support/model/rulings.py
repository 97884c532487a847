"""Table talk, going through a hand, and changing a ruling from the sheet."""

from itertools import groupby

from tests.support.model import challenges
from tests.support.model.checks import phrase
from tests.support.model.hands import hand_is_scored, name_a_price
from tests.support.model.truth import Incident

_REASONS = {"early_spade": "a spade led too early", "out_of_turn": "a lead out of turn"}


def table_talk(evening):
    table = evening.table
    hands = table.counted()[-1:] + table.open_to_rulings()
    if not hands:
        return
    hand, player = evening.chance.choice(hands), evening.player.tap("Referee", "Table talk")
    hand.incidents.append(name_a_price(evening, Incident("table_talk")))
    if len(hands) > 1:
        player.tap(f"Hand {table.number(hand)},")
    player.tap("Record the decision")
    evening.saved("table talk")


def go_through_the_hand(evening):
    table = evening.table
    # The cards are entered from the dealer's left, and a correction can have moved the dealer.
    hands = [h for h in evening.within_reach() if h.play.dealer == table.dealer(table.number(h))]
    if not hands:
        return
    hand = evening.chance.choice(hands)
    _enter_the_cards(evening, hand)
    for move in (each for each in hand.play.moves if each.fault):
        incident = hand.incident_about(move, move.fault)
        if incident and _is_dealt_with(incident):
            continue
        assert not evening.player.offers("Send the counts"), evening.player.words
        if evening.now_and_then(0.15):
            return
        incident = incident or challenges.new_incident(evening, hand, move, move.fault)
        _rule_on_the_fault(evening, hand, incident)
    if not (hand is table.in_play and table.is_over()):
        _send_the_counts(evening, hand)


def change_or_withdraw(evening):
    table = evening.table
    if not (rulings := [pair for pair in table.incidents() if pair[1].decision]):
        return
    hand, incident = evening.chance.choice(rulings)
    place = _open_the_ruling(evening, hand, incident)
    if incident.kind == "misdeal" or evening.now_and_then(0.35):
        evening.player.tap("Withdraw it")
        del hand.incidents[place]
        evening.saved("withdrawn")
        return
    if incident.kind != "renege":
        (_price_the_offence if incident.move else name_a_price)(evening, incident)
        evening.player.tap("Change the ruling")
    elif incident.has_cards:
        others = [d for d in ("renege", "not_proven", "dropped") if d != incident.decision]
        incident.decision = evening.chance.choice(others)
        if incident.decision == "not_proven":
            challenges.say_who_challenged(evening, hand, incident)
        challenges.tap_decision(evening.player, incident.decision)
    else:
        challenges.say_who(evening, hand, incident)
    evening.saved("changed from the sheet")


def _open_the_ruling(evening, hand, incident):
    """Returns its place among the hand's incidents."""
    table, player = evening.table, evening.open_on_the_sheet(hand)
    place = next(n for n, each in enumerate(hand.incidents) if each is incident)
    nth = sum(bool(each.decision) for each in hand.incidents[:place])
    if hand is table.in_play:
        # Its rulings come after those of whichever hand the sheet opens at.
        nth += sum(bool(e.decision) for h in table.counted()[-1:] for e in h.incidents)
    player.tap("Change or withdraw", nth=nth)
    assert phrase(table, incident) in player.words, player.words
    return place


def _enter_the_cards(evening, hand):
    table, player = evening.table, evening.player.tap("Referee", "Go through the hand")
    if player.offers("Start afresh"):
        player.tap("Start afresh")
    if player.offers(other := f"It is hand {table.number(hand)}"):
        player.tap(other)
    cards = []
    for _, (lead, *answers) in groupby(hand.play.moves, lambda move: move.book):
        if lead.fault == "out_of_turn":
            if cards:
                player.type_cards(" ".join(cards))
            player.tap(table.name(hand.seated[lead.seat]))
            cards = []
        cards += [each.card for each in (lead, *answers)]
    player.type_cards(" ".join(cards))


def _is_dealt_with(incident):
    if incident.kind != "renege":
        return True
    return incident.verdict == "proven" or (incident.has_cards and incident.decision == "renege")


def _rule_on_the_fault(evening, hand, incident):
    player, is_renege = evening.player, incident.kind == "renege"
    is_alone = all(each.seat != incident.person.seat for each in hand.left)
    is_unpunished = incident.has_cards and incident.decision in ("not_proven", "dropped")
    if is_alone and not is_unpunished and evening.now_and_then(0.4):
        player.tap("Let it go")
        evening.note("walk, let go" if is_renege else "walk, other offence let go")
        if "Say whether this is the same one" in player.words:
            if is_renege:
                challenges.decide(evening, hand, incident, "proven", "dropped")
                return
            challenges.say_which(evening, hand, incident)
            player.tap("None", "Put it on the score sheet")
        incident.verdict = "proven" if is_renege else None
        incident.reason = _REASONS.get(incident.kind, "")
        hand.incidents += [incident] * (not incident.decision)
        incident.decision = "dropped"
        evening.saved()
        return
    player.tap(f"Rule on the fault in book {incident.move.book}")
    if player.offers(other := f"It was {evening.table.name(incident.person)}"):
        player.tap(other)
    if is_renege:
        evening.note("walk, ruled on")
        challenges.decide(evening, hand, incident, "proven")
        return
    challenges.say_which(evening, hand, incident)
    _price_the_offence(evening, incident)
    hand.incidents.append(incident)
    player.tap("Put it on the score sheet")
    evening.saved("walk, other offence priced")


def _price_the_offence(evening, incident):
    prices = [each for each in (0, -20, -30, -50) if each != incident.points]
    incident.points, incident.reason = evening.chance.choice(prices), _REASONS[incident.kind]
    incident.decision = "charged" if incident.points else "dropped"
    evening.player.fill("penalty-points", -incident.points)


def _send_the_counts(evening, hand):
    table, sides = evening.table, len(evening.table.sides)
    evening.player.tap(f"Send the counts to hand {table.number(hand)}")
    hand.books = hand.play.books(sides)
    hand.ace_check = hand.play.ace_check(sides) if table.preset == "house" else None
    evening.note("walk, counts sent")
    if hand is table.in_play:
        evening.player.tap("Score the hand")
        hand_is_scored(evening, hand)
    else:
        evening.player.tap("Save the correction")
        evening.saved()
