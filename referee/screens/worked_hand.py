"""What the rules in the editor would do, worked out by the scorer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from referee.record.entry import Nil, SideEntry, Standing
from referee.rulebook.book import rulebook
from referee.rulebook.examples import example_game, usual_bid
from referee.rules.deck import deck_for
from referee.rules.ids import Rule
from referee.rules.options import BUBBLE_BID, OPTIONS, Rules
from referee.scoring.lines import Line
from referee.scoring.replay import GameScore
from referee.screens.rule_questions import Topic
from referee.wording.rules import goal_text
from referee.wording.sheet import entry_text
from referee.words import signed


@dataclass(frozen=True)
class WorkedSide:
    name: str
    entry: str
    points: int
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Caution:
    """Something that these rules do, and that a table may not mean."""

    topic: Topic
    option: str
    text: str


@dataclass(frozen=True)
class WorkedHand:
    """For rules that have been checked."""

    rules: Rules
    players: int

    @property
    def sides(self) -> list[WorkedSide]:
        """A side that wins more than it bid, against one that reneges."""
        hand = self._game().counted[0]
        named = zip(hand.seating.side_names, hand.sides[:2], strict=False)
        return [
            WorkedSide(name, entry_text(side.entry, hand.seating), side.points, side.lines)
            for name, side in named
        ]

    @property
    def ending(self) -> str:
        outcome = self._game().outcome
        return (
            f"The game ends. {outcome.why}"
            if outcome
            else f"The game goes on: it is played {goal_text(self.rules)}."
        )

    def about(self, topic: Topic) -> str:
        """A line to go under the questions on a topic."""
        rules, bid, books = self.rules, self._bid, self._books
        if topic is Topic.TRUMPS:
            return rulebook(rules, self.players).entries[Rule.DECK].gist
        if topic is Topic.ENDING:
            return f"The game is played {goal_text(rules)}."
        more, least = min(bid + 2, books), rules.blind_minimum
        partner = bid if rules.partners else 0
        hands: dict[Topic, Mapping[str, SideEntry | Literal[False]]] = {
            Topic.BIDS: {
                f"Bid {bid}, won {bid}": SideEntry(bid, bid),
                f"Won {bid - 1}": SideEntry(bid, bid - 1),
            },
            Topic.EXTRA_BOOKS: {
                f"Bid {bid}, won {won}": SideEntry(bid, won) for won in (more, min(bid + 3, books))
            },
            Topic.TEN_BOOKS: {
                f"Bid {n}, won {n}": SideEntry(n, n) for n in (min(BUBBLE_BID, books), books)
            },
            Topic.NILS: {
                f"Made {f'{bid} and ' * rules.partners}a nil": rules.nil_points is not None
                and SideEntry(partner, partner, nils=(Nil(0, 0),)),
                f"Made a blind {least}": least is not None and SideEntry(least, least, blind=True),
            },
            Topic.RENEGES: {
                f"Bid {bid}, won {more}, and reneged": SideEntry(bid, more, challenges_lost=1)
            },
        }
        return " ".join(
            f"{story}: {self._result(entry)}." for story, entry in hands[topic].items() if entry
        )

    def cautions(self) -> Iterator[Caution]:
        rules, books = self.rules, self._books
        sweeps = [SideEntry(bid, books) for bid in (books, self._bid)]
        sweeps += [SideEntry(books, books, blind=True)] * (rules.blind_minimum is not None)
        if rules.boston and (loss := self._loss(sweeps, replace(rules, boston=None))):
            text = f"A Boston scores its points even where the bid would score more. {loss}"
            yield Caution(Topic.TEN_BOOKS, "boston_points", text)
        bubbles = [SideEntry(bid, bid) for bid in range(BUBBLE_BID, books + 1)]
        if rules.bubble_replaces_bid and (
            loss := self._loss(bubbles, replace(rules, bubble_bonus=None))
        ):
            text = f"A bubble is flat even where the bid would score more. {loss}"
            yield Caution(Topic.TEN_BOOKS, "bubble_bonus", text)
        if rules.bag_limit and abs(rules.bag_points) > 1:
            text = (
                f"Extra books are still counted as bags, and {rules.bag_limit} cost "
                f"{rules.bag_penalty}. To stop that, empty “{OPTIONS['bag_limit'].label}”."
            )
            yield Caution(Topic.EXTRA_BOOKS, "bag_points", text)

    def _loss(self, entries: list[SideEntry], without: Rules) -> str:
        """The first of these hands that would score more without some rule."""
        for entry in entries:
            own, other = (self._points(each, entry) for each in (self.rules, without))
            if own < other:
                story = f"{'Blind for' if entry.blind else 'Bid'} {entry.bid} and won {entry.books}"
                return f"{story} scores {own}, instead of {other}."
        return ""

    @property
    def _books(self) -> int:
        return deck_for(self.rules, self.players).books

    @property
    def _bid(self) -> int:
        return usual_bid(self.rules, self._books)

    def _game(self) -> GameScore:
        has_nil = self.rules.partners and self.rules.nil_points is not None
        entry = SideEntry(self._bid, min(self._bid + 2, self._books), nils=(Nil(2, 0),) * has_nil)
        return example_game(self.rules, self.players, entry, Standing(), rival_reneges=1)

    def _points(self, rules: Rules, entry: SideEntry) -> int:
        return example_game(rules, self.players, entry, Standing()).totals[0]

    def _result(self, entry: SideEntry) -> str:
        # Only the hand itself should end the game here, and not its total or its number.
        rules = replace(self.rules, target=None, hand_limit=None, floor=None)
        score = example_game(rules, self.players, entry, Standing())
        side, outcome = score.counted[0].sides[0], score.outcome
        ending = f", and {'wins' if outcome.winner == 0 else 'loses'} the game" if outcome else ""
        return f"{'stuck, ' * side.stuck}{signed(side.points)}{ending}"
