"""What the new-game form offers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from referee.rulebook.playing import trump_order
from referee.rules.presets import EXTRA_BOOK_POINTS, USUAL_TARGETS, extra_books_of
from referee.rules.rule_sets import RuleSet
from referee.rules.seating import MAX_SHORT_NAME, Seating
from referee.scoring.replay import GameScore
from referee.standings.waiting import Party, WaitingList, names_in
from referee.wording.rules import limits_text
from referee.wording.sheet import result_text
from referee.words import person_key

AS_THE_RULES_SAY = "as these rules say"
BETWEEN_PARTNERS = "\t"
"""No name holds one, and a browser sends it back unchanged."""
_MOST_NAMES = 8
_MOST_PAIRS = 4


@dataclass(frozen=True)
class Pair:
    value: str
    label: str


@dataclass(frozen=True)
class Candidates:
    """Who might sit down."""

    waiting: WaitingList = ()
    recent_names: tuple[str, ...] = ()
    recent_pairs: tuple[tuple[str, str], ...] = ()
    losers: tuple[str, ...] = ()
    """Of the game that this one follows. It is anyone's turn before theirs."""
    playing: Sequence[str] = ()
    """At other tables."""

    @property
    def names(self) -> list[str]:
        found = {person_key(name): name for name in (*names_in(self.waiting), *self.recent_names)}
        return [name for key, name in found.items() if key not in self._passed_over]

    @property
    def pairs(self) -> list[tuple[str, ...]]:
        parties = (*self.waiting, *map(Party, self.recent_pairs))
        found = {party.people: party.names for party in parties if len(party.names) == 2}
        return [names for people, names in found.items() if not people & self._passed_over]

    @cached_property
    def _passed_over(self) -> set[str]:
        return set(map(person_key, (*self.losers, *self.playing)))


@dataclass(frozen=True)
class NewGame:
    seating: Seating
    pairs_on_offer: tuple[Pair, ...]
    """Waiting and recent partnerships that the table still has room for."""
    names_on_offer: tuple[str, ...]
    """Waiting and recent players who could take an empty seat."""
    losers_on_offer: tuple[str, ...]
    rules_in_a_line: str
    player_counts: tuple[int, ...]
    """Empty if the rules leave no choice."""
    targets: tuple[int, ...]
    """Empty if the rules have none."""
    limits: str
    extra_books: tuple[tuple[int | str, str], ...]
    takes_short_names: bool
    longest_short_name: int = MAX_SHORT_NAME


def new_game_screen(
    rule_set: RuleSet,
    players: tuple[str, ...],
    candidates: Candidates,
    lit_target: int | None,
) -> NewGame:
    rules, counts = rule_set.for_players(len(players)), rule_set.player_counts()
    seating, seated = Seating(players, rules.partners), set(map(person_key, players))

    def standing(names: Iterable[str]) -> tuple[str, ...]:
        return () if all(players) else tuple(n for n in names if person_key(n) not in seated)

    pairs = [
        Pair(BETWEEN_PARTNERS.join(pair), " & ".join(pair))
        for pair in candidates.pairs
        if with_pair_seated(seating, pair) != players
    ]
    first_hand = " The first hand bids itself." if rules.first_hand_bids_itself else ""
    unusual = [("", AS_THE_RULES_SAY)] if extra_books_of(rules) is None else []
    return NewGame(
        seating=seating,
        pairs_on_offer=tuple(pairs[:_MOST_PAIRS]),
        names_on_offer=standing(candidates.names)[:_MOST_NAMES],
        losers_on_offer=standing(candidates.losers),
        rules_in_a_line=trump_order(rules) + first_hand,
        player_counts=tuple(counts) if len(counts) > 1 else (),
        targets=tuple(sorted({*USUAL_TARGETS, rules.target, lit_target or rules.target}))
        if rules.target
        else (),
        limits=limits_text(rules),
        extra_books=(*EXTRA_BOOK_POINTS.items(), *unusual),
        takes_short_names=takes_short_names(seating),
    )


def places_on_offer(room: Iterable[tuple[int, GameScore]], lit: str) -> list[tuple[str, str]]:
    """Each free table, by the id of its last game. Empty if there is nothing to choose."""
    free = {
        score.record.id or "": f"Table {number}: {result_text(score)}"
        for number, score in room
        if score.outcome
    }
    if lit:
        free.setdefault(lit, "The same table")
    return [("", "A new table"), *free.items()] if free else []


def takes_short_names(seating: Seating) -> bool:
    """Someone who plays alone has only to type a shorter name, unless a file gave them one."""
    return seating.partners or bool(seating.short_names)


def with_pair_seated(seating: Seating, pair: Sequence[str]) -> tuple[str, ...]:
    """The players, with these two opposite each other if that moves nobody who is seated."""
    players = seating.players
    if not seating.partners or len(pair) != 2:
        return players
    for side in seating.sides:
        for order in permutations(pair):
            wanted = dict(zip(seating.seats_of(side), order, strict=True))
            if all(_can_take(players, seat, name) for seat, name in wanted.items()):
                return tuple(name or wanted.get(seat, "") for seat, name in enumerate(players))
    return players


def _can_take(players: Sequence[str], seat: int, name: str) -> bool:
    keys = [person_key(each) for each in players]
    return keys[seat] == person_key(name) or not (keys[seat] or person_key(name) in keys)
