"""What a table usually charges for each offence. It scores nothing until a ruling charges it."""

from dataclasses import dataclass

from referee.words import count, listed


@dataclass(frozen=True)
class Price:
    points: int = 0
    books: int = 0
    stuck: bool = False

    def __str__(self) -> str:
        amounts = [
            count(n, unit) for n, unit in ((self.points, "point"), (self.books, "book")) if n
        ]
        return listed([*amounts, *["a stuck"] * self.stuck]) or "nothing"


@dataclass(frozen=True)
class Offences:
    """None leaves the price to the table, each time."""

    table_talk: Price | None = None
    out_of_turn: Price | None = None
    early_spade: Price | None = None
    joker_lead: Price | None = None
    opening: Price | None = None
    exposed_card: Price | None = None
    false_claim: Price | None = None

    @property
    def priced(self) -> dict[str, Price]:
        return {name: price for name in OFFENCE_NAMES if (price := getattr(self, name))}


OFFENCE_NAMES = {
    "table_talk": "table talk",
    "out_of_turn": "a lead out of turn",
    "early_spade": "a spade led too early",
    "joker_lead": "the wrong card to a joker lead",
    "opening": "the wrong club in the first book",
    "exposed_card": "an exposed card",
    "false_claim": "a false claim",
}
