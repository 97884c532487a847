import pytest

from tests.support.tables import hand
from tests.support.underway import BOOKS, started
from tests.support.visitor import words_of


def test_a_misdeal_takes_a_lost_challenge_away_with_the_cards(db, visitor):
    path, now = started(db, hand((5,), (7,)))
    visitor.send(
        f"{path}/referee/renege?accused=3&cards=KD 2D 7D", {"decision": "renege", "index": 1}
    )
    assert now().record.hands[1].sides[1].challenges_lost == 1
    visitor.send(f"{path}/referee/misdeal?seat0=12")
    assert (now().record.hands[1].sides, len(now().record.hands[1].rulings)) == ((), 1)


def test_ruling_on_one_of_two_faults_returns_to_the_cards(db, visitor):
    path, _ = started(db, hand((5,), (7,)))
    walk = f"{path}/referee/hand?cards=KD 3H 4H 9D AD 3D 4D 5D&accused=3&about=KD 3H"
    text = words_of(visitor.send(walk, {"decision": "renege", "index": 1}))
    assert (text.count("It is on the sheet"), text.count("Challenge it")) == (1, 1)


@pytest.mark.parametrize(("same", "lost"), [("yes", 1), ("no", 2)])
def test_a_renege_entered_by_hand_is_not_charged_again_by_the_referee(db, visitor, same, lost):
    path, now = started(db, hand((5, 4), {"bid": 5, "books": 9, "challenges_lost": 1}))
    verdict, ruling = (
        f"{path}/referee/renege?accused=3&cards=KC 4S 5C",
        {"decision": "renege", "index": 1},
    )
    assert "Say whether this is the same one" in visitor.send(verdict, ruling).text
    visitor.send(verdict, ruling | {"same": same})
    assert (now().record.hands[1].sides[1].challenges_lost, len(now().record.hands[1].rulings)) == (
        lost,
        1,
    )


def test_removing_a_table_talk_penalty_removes_its_ruling(db, visitor):
    path, now = started(db)
    talk = {"penalty-side": 0, "penalty-points": 20, "penalty-why": "winked", "index": 0}
    visitor.send(f"{path}/referee/talk", talk)
    assert now().score.totals == [50, 60]
    visitor.send(f"{path}/hands/1", BOOKS | {"side0-drop": 0})
    assert (now().score.totals, now().record.hands[0].rulings) == ([70, 60], ())
