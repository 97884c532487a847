"""What the new-game form offers."""

from collections.abc import Iterable
from dataclasses import dataclass

from referee.rulebook.playing import trump_order
from referee.rules.presets import EXTRA_BOOK_POINTS, USUAL_TARGETS
from referee.rules.rule_sets import RuleSet
from referee.rules.seating import Seating
from referee.words import person_key

_MOST_NAMES = 8


@dataclass(frozen=True)
class NewGame:
    seating: Seating
    names_on_offer: tuple[str, ...]
    """Recent players who could take an empty seat."""
    rules_in_a_line: str
    player_counts: tuple[int, ...]
    """Empty if the rules leave no choice."""
    targets: tuple[int, ...]
    extra_books: tuple[tuple[int, str], ...]


def new_game_screen(
    rule_set: RuleSet, players: tuple[str, ...], recent_names: Iterable[str]
) -> NewGame:
    rules, counts = rule_set.for_players(len(players)), rule_set.player_counts()
    seated = set(map(person_key, players))
    standing = [name for name in recent_names if person_key(name) not in seated]
    first_hand = " The first hand bids itself." if rules.first_hand_bids_itself else ""
    return NewGame(
        seating=Seating(players, rules.partners),
        names_on_offer=() if all(players) else tuple(standing[:_MOST_NAMES]),
        rules_in_a_line=trump_order(rules) + first_hand,
        player_counts=tuple(counts) if len(counts) > 1 else (),
        targets=tuple(sorted({*USUAL_TARGETS, rules.target})),
        extra_books=tuple(EXTRA_BOOK_POINTS.items()),
    )
