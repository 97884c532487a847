"""A stored game in which the table has taken every kind of step."""

from dataclasses import replace
from datetime import UTC, datetime

from referee.cards import parse_cards
from referee.engine.challenge import Verdict
from referee.record.entry import Nil, Standing
from referee.record.incident import Decision, Incident, IncidentKind
from referee.record.people import NameChange
from referee.steps.bidding import Bid, CallNil, GoBlind, LetStand
from referee.steps.counting import AnswerStacks, CountBooks, CountNil, MarkAces
from referee.steps.hands import CorrectHand, DeleteHand, EnterHand, InsertHand
from referee.steps.rules import AmendRules, ChangeRules
from referee.steps.rulings import MoveRuling, PassDeal, RuleAgain, RuleOn, Withdraw
from referee.steps.table import CorrectPaper, PlayOn, Rename, SetDealer, SitIn, StopEarly
from referee.steps.timing import CallLast, ClockButton, PressClock
from tests.support.steps import sides
from tests.support.stored import store, take
from tests.support.tables import game


def play_every_step(db):
    record = game(start=[{"total": 50}, {"total": 40}])
    led, played = parse_cards("KD 4S")
    held = Incident(IncidentKind.RENEGE, 1, None, Verdict.UNDECIDED, Decision.HELD, led, played)
    game_id = store(db, record)
    for step in (
        SetDealer(2),
        PassDeal(Incident(IncidentKind.MISDEAL, 2, counts=(12, 12, 14, 14))),
        EnterHand(0, sides((3,), (8,)), let_stand=True),
        RuleOn(0, held),
        SitIn(1, "Ray"),
        EnterHand(0, sides((3, 4), (8, 9))),
        RuleAgain(2, replace(held, decision=Decision.RENEGE)),
        RuleOn(1, Incident(IncidentKind.RENEGE, decision=Decision.NOT_PROVEN, by=0)),
        MoveRuling(3, 0, Incident(IncidentKind.RENEGE, decision=Decision.NOT_PROVEN, by=2)),
        Withdraw(3),
        InsertHand(0, sides((6, 6), (6, 7))),
        CorrectHand(0, sides((6, 7), (6, 6))),
        InsertHand(1, sides((5, 5), (7, 8))),
        DeleteHand(1),
        Rename((NameChange(1, "Bo", "Beau"),)),
        CorrectPaper((Standing(60), Standing(40))),
        ChangeRules(replace(record.rules, target=900, nil_points=100)),
        AmendRules(2, replace(record.rules, target=900, time_limit=30)),
        PressClock(ClockButton.PAUSE, datetime(2026, 7, 4, 21, tzinfo=UTC)),
        CallLast(2),
        CallLast(2, last=False),
        GoBlind(2, 1),
        Bid(2, 1, 7),
        CallNil(2, 0, (Nil(0),)),
        Bid(2, 0, 3),
        LetStand(2),
        RuleOn(2, Incident(IncidentKind.RENEGE, 1, 1, decision=Decision.RENEGE)),
        AnswerStacks(2, moved=True),
        CountNil(2, 0, 0),
        MarkAces(2, 1),
        CountBooks(2, 0, 5),
        StopEarly(1),
        PlayOn(),
    ):
        take(db, game_id, step)
    return game_id
