"""What a key shows is what it then scores, in random games played by the screen's keys alone."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from referee.errors import ImpossibleError
from referee.formats.records import file_text, read_record
from referee.formats.steps import read_step, step_text
from referee.record.incident import Decision, Incident, IncidentKind
from referee.rules.ids import Rule
from referee.scoring.replay import replay
from referee.screens.last_hand import last_hand
from referee.screens.pads import Opened
from referee.screens.score import ScoreScreen
from referee.steps.counting import CountBooks
from referee.steps.rulings import RuleOn
from referee.steps.step import apply, facts_of
from referee.steps.telling import tell
from referee.words import signed
from tests.support.chance import random_game_data

GAMES, TAPS = 40, 45


def taken(score, step):
    return replay(apply(score, step))


def possible(pads):
    return [key for pad in pads for key in pad.keys if key.style != "barred"]


def counted_out(chance, score, index):
    """The game once the players who are still to be counted have been, anyhow."""
    while score.in_play.index == index:
        keys = possible(ScoreScreen(score, Opened()).pads)
        score = taken(score, chance.choice([k for k in keys if k.note]).does)
    return score


def check_key(chance, score, key):
    """Returns the kind of thing that the key showed."""
    step = key.does
    if key.style == "barred":
        with pytest.raises(ImpossibleError):
            apply(score, step)
        return "barred"
    at_once = taken(score, step)
    side = counted_out(chance, at_once, step.index).hands[step.index].sides[step.side]
    winner = at_once.outcome.winner if at_once.outcome else None
    is_over = any(line.rule is Rule.OVER for line in side.lines)
    assert key.name.partition(": ")[2].split(",")[0] == signed(side.points)
    assert (key.note == "loses") == (winner not in (None, step.side))
    assert ("wins the game" in key.name) == (winner == step.side)
    if key.note == "wins":
        assert (winner, at_once.outcome.ended_by) == (step.side, "boston")
    elif key.note != "loses":
        assert key.note == ("over" if is_over else signed(side.points))
    return key.note if key.note.isalpha() else "points"


def play(chance, seen):
    record = read_record(random_game_data(chance) | {"hands": []})
    score, opened = replay(replace(record, rules=replace(record.rules, target=150))), Opened()
    for _ in range(TAPS):
        if score.outcome:
            return
        if chance.random() < 0.06:
            seat = chance.choice(score.seating.seats)
            renege = Incident(IncidentKind.RENEGE, seat, decision=Decision.RENEGE)
            score = taken(score, RuleOn(score.in_play.index, renege))
        screen = ScoreScreen(score, opened)
        seen[screen.pads[0].id.partition("-")[0]] += 1
        counts = [k for pad in screen.pads for k in pad.keys if isinstance(k.does, CountBooks)]
        seen.update(check_key(chance, score, key) for key in counts)
        keys = possible(screen.pads) + [each.change for each in screen.answered]
        keys += [column.change for column in screen.columns if column.change]
        keys += [screen.let_stand] * 20 * bool(screen.breaches)
        does = chance.choice(keys + [key for key in keys if key.style == "word"] * 2).does
        if isinstance(does, Opened):
            opened = does
            continue
        before, score, opened = score, taken(score, does), Opened()
        assert read_step(step_text(does)) == does
        assert read_record(json.loads(file_text(score.record))) == score.record
        if score.record != before.record:
            assert "A detail changed" not in tell(does.action, facts_of(does, before, score))
        if strip := last_hand(score):
            assert all(side.why for side in strip.sides)


def test_what_a_key_shows_is_what_it_scores():
    chance, seen = random.Random(11), Counter()
    for _ in range(GAMES):
        play(chance, seen)
    kinds = ("points", "over", "loses", "wins", "barred", "bid", "nil", "took", "stacks", "aces")
    assert [kind for kind in kinds if not seen[kind]] == []
