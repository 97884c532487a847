"""The scorer, the engine and the PDF, with no server."""

from random import Random

from referee.engine.evidence import Dispute, as_books
from referee.engine.judge import judge
from referee.engine.play import play_rules
from referee.reports.pdf import render_pdf
from referee.reports.summary import summarize
from referee.scoring.replay import replay
from tests.benchmarks.timing import Figure, medians, ratio
from tests.support.chance import random_play
from tests.support.tables import family_game, game, long_game


def measure(_folder):
    short, long = long_game(50), long_game(500)
    assert len(replay(long).counted) == 500
    yield ratio(
        "Replay 500 hands, against 50",
        *medians(60, lambda: replay(long), lambda: replay(short)),
        12,
    )

    house, chance = game(), Random(1)
    rules = play_rules(house.rules, 4)
    (batch,) = medians(10, lambda: [random_play(rules, chance).finished for _ in range(500)])
    yield Figure("Random whole hands, dealt and played", 500_000 / batch, "/s", least=1500)

    hands = [as_books(random_play(rules, chance).books) for _ in range(100)]
    disputes = [Dispute(house.rules, house.players, 0, books) for books in hands]
    (batch,) = medians(10, lambda: [judge(dispute) for dispute in disputes])
    yield Figure("Judge 13 books", batch / len(disputes), "ms", 1)

    record = family_game()
    yield Figure(
        "PDF of a six-hand game", *medians(5, lambda: render_pdf(summarize(record))), "ms", 1000
    )
