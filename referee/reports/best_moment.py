"""The one thing about a game that is most worth telling, for its picture and its text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from referee.cards import Card, shown
from referee.engine.challenge import Verdict
from referee.record.charges import with_incidents
from referee.record.incident import Incident
from referee.record.log import EndedBy
from referee.reports import feats
from referee.scoring.replay import GameScore, HandScore, replay
from referee.wording.rulings import name_in
from referee.words import count, listed

_BIG_COMEBACK = 100


class Rank(IntEnum):
    """From the least worth telling to the most."""

    NEVER_BEHIND = auto()
    LEAD = auto()
    NIL = auto()
    LATE_LEAD = auto()
    RENEGE = auto()
    COMEBACK = auto()
    BUBBLE = auto()
    BLIND = auto()
    BLIND_NIL = auto()
    RENEGE_WITH_CARDS = auto()
    BIG_COMEBACK = auto()
    SWEEP = auto()
    LOSING_RENEGE = auto()
    BOSTON = auto()


@dataclass(frozen=True)
class Exhibit:
    card: Card
    caption: str


@dataclass(frozen=True)
class BestMoment:
    rank: Rank
    side: int
    """The side that it happened to."""
    hand: int | None
    """Its number. None if it is about the whole game, or about a hand that was not scored."""
    label: str
    """A few words, to stand on the chart."""
    sentence: str
    size: int = 0
    """Of two with one rank, the larger is the better."""
    cards: tuple[Exhibit, ...] = ()
    cards_text: str = ""
    """What the cards show, for where they cannot be drawn."""
    is_the_ending: bool = False
    """Whether its sentence says why the game ended."""

    @property
    def text(self) -> str:
        return f"{self.sentence} {self.cards_text}".strip()


def best_moment(score: GameScore) -> BestMoment | None:
    """Of two alike, it is the winners', and then the larger, and then the later."""
    winner = score.outcome.winner if score.outcome else None
    found = [each for hand in score.counted for each in _feats_in(score, hand)]
    found += _worst_renege(score)
    found += _the_race(score, winner) if winner is not None else ()
    return max(
        reversed(found), key=lambda each: (each.rank, each.side == winner, each.size), default=None
    )


def best_of_games(scores: Iterable[GameScore]) -> tuple[int, BestMoment] | None:
    """The best of several games' moments, after its game's number. Of two alike, the later."""
    moments = enumerate(map(best_moment, scores), 1)
    found = [(number, moment) for number, moment in moments if moment]
    return max(reversed(found), key=lambda each: (each[1].rank, each[1].size), default=None)


def _in_hand(score: GameScore, hand: HandScore) -> str:
    """After a start on paper, nobody knows which hand of the game it was."""
    return "" if score.record.start else f" in hand {hand.number}"


def _feats_in(score: GameScore, hand: HandScore) -> Iterator[BestMoment]:
    when, outcome = _in_hand(score, hand), score.outcome
    for side, (name, scored) in enumerate(zip(hand.seating.side_names, hand.sides, strict=True)):
        bid, books = scored.entry.bid or 0, scored.entry.books or 0
        if feats.ran_a_boston(scored):
            wins = bool(outcome and outcome.ended_by is EndedBy.BOSTON and hand is score.latest)
            text = f"{name} ran a Boston{when}: all {books} books{', and the game' * wins}."
            yield BestMoment(
                Rank.BOSTON, side, hand.number, "Boston", text, wins, is_the_ending=wins
            )
        if feats.swept_unpaid(hand, side):
            text = f"{name} won all {books} books{when}."
            yield BestMoment(Rank.SWEEP, side, hand.number, f"All {books}", text)
        if feats.made_a_blind(scored):
            text = f"{name} went blind for {bid}{when}, and made it."
            yield BestMoment(Rank.BLIND, side, hand.number, f"Blind {bid}", text, bid)
        if feats.made_a_bubble(scored):
            text = f"{name} made a bubble{when}: bid {bid}, and won {books}."
            yield BestMoment(Rank.BUBBLE, side, hand.number, "Bubble", text, bid)
        nils = feats.nils_made(scored)
        if nils := [nil for nil in nils if nil.blind] or nils:
            rank, kind = (Rank.BLIND_NIL, "blind nil") if nils[0].blind else (Rank.NIL, "nil")
            who = listed(hand.seating.names[nil.seat] for nil in nils)
            text = f"{who} {'both ' * (len(nils) > 1)}made a {kind}{when}."
            yield BestMoment(rank, side, hand.number, kind.capitalize(), text, len(nils))


def _the_race(score: GameScore, winner: int) -> Iterator[BestMoment]:
    leads = feats.leads_of(score, winner)
    if hand := feats.went_ahead_for_good(score, leads):
        name, is_last = hand.seating.side_names[winner], hand is score.counted[-1]
        when = " in the last hand" if is_last else f" for good{_in_hand(score, hand)}"
        if down := feats.comeback(leads):
            rank = Rank.BIG_COMEBACK if down >= _BIG_COMEBACK else Rank.COMEBACK
            took = hand.sides[winner]
            how = f", with a blind {took.entry.bid}" * feats.made_a_blind(took)
            # A substitute cannot come back from where somebody else was.
            lowest = leads.index(-down)
            then = (score.counted[lowest - 1] if lowest else score.record).seating
            text = (
                f"{name} came back from {down} down, and"
                if then.side_names[winner] == name
                else f"{then.says(winner, 'were', 'was')} {down} down, but {name}"
            ) + f" went ahead{when}{how}."
            yield BestMoment(rank, winner, hand.number, "Comeback", text, down)
        else:
            rank = Rank.LATE_LEAD if is_last else Rank.LEAD
            yield BestMoment(rank, winner, hand.number, "Ahead", f"{name} went ahead{when}.")
    elif feats.was_never_behind(score, leads) and leads[-1] > 0:
        text = f"{score.seating.says(winner, 'were', 'was')} never behind."
        yield BestMoment(Rank.NEVER_BEHIND, winner, None, "Never behind", text, leads[-1])


def _worst_renege(score: GameScore) -> Iterator[BestMoment]:
    """Only one is told, because finding what it cost takes a replay."""
    unscored = [score.in_play] if score.latest is score.in_play else []
    every = [(hand, each) for hand in (*score.counted, *unscored) for each in feats.reneges(hand)]
    if named := [(hand, each) for hand, each in reversed(every) if each.seat is not None]:
        hand, worst = max(named, key=lambda each: _rank_of_renege(score, *each))
        yield _renege(score, hand, worst)


def _rank_of_renege(score: GameScore, hand: HandScore, renege: Incident) -> Rank:
    if _lost_the_game(score, hand, renege):
        return Rank.LOSING_RENEGE
    return Rank.RENEGE_WITH_CARDS if _exhibits(hand, renege) else Rank.RENEGE


def _renege(score: GameScore, hand: HandScore, renege: Incident) -> BestMoment:
    seating, name, side = hand.seating, name_in(renege, hand.seating), renege.side
    rank, points = _rank_of_renege(score, hand, renege), _points_lost(score, hand, renege)
    is_fatal = rank is Rank.LOSING_RENEGE
    text = f"{'The table ruled that ' * renege.overruled}{name} reneged{_in_hand(score, hand)}"
    if side is not None and (is_fatal or points > 0):
        whom = "" if seating.side_names[side] == name else f"{seating.side_names[side]} "
        text += f", and it cost {whom}{'the game' if is_fatal else count(points, 'point')}"
    cards = _exhibits(hand, renege)
    return BestMoment(
        rank,
        seating.side_of(renege.seat or 0),
        hand.number if hand.sides else None,
        "Renege",
        f"{text}.",
        points,
        cards,
        _cards_text(name, cards),
        is_fatal,
    )


def _lost_the_game(score: GameScore, hand: HandScore, renege: Incident) -> bool:
    outcome = score.outcome
    if not outcome or hand is not score.latest or renege.side in (None, outcome.winner):
        return False
    is_conceded = score.is_stopped_early and score.winner_by_renege is not None
    return outcome.ended_by is EndedBy.RENEGES or (
        is_conceded and outcome.winner == score.winner_by_renege
    )


def _points_lost(score: GameScore, hand: HandScore, renege: Incident) -> int:
    """How much more its side would have scored in the hand without this one penalty."""
    side = renege.side
    if side is None or not hand.sides:
        return 0
    spared = with_incidents(hand.hand, [each for each in hand.incidents if each is not renege])
    hands = (*score.record.hands[: hand.index], spared)
    without = replay(replace(score.record, hands=hands)).counted[-1]
    return without.sides[side].points - hand.sides[side].points


def _exhibits(hand: HandScore, renege: Incident) -> tuple[Exhibit, ...]:
    """The cards that prove it, if the referee found that they do."""
    led, played, deck = renege.led, renege.played, hand.deck
    if renege.verdict is not Verdict.PROVEN or not led or not played or led == played:
        return ()
    held = [card for card in renege.later if deck.suit.get(card) == deck.suit.get(led)]
    return (
        Exhibit(led, "led"),
        Exhibit(played, "cut with" if played in deck.trumps else "played"),
        *(Exhibit(card, "holding") for card in held[:1]),
    )


def _cards_text(name: str, cards: tuple[Exhibit, ...]) -> str:
    if not cards:
        return ""
    led, *own = cards
    deeds = ", ".join(f"{each.caption} the {shown(each.card)}" for each in own)
    return f"The {shown(led.card)} was led, and {name} {deeds}."
