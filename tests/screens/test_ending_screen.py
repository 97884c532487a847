"""What the ending says of a game: its figures, badges and turning point."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from referee.record.entry import Standing
from referee.record.game import Called
from referee.reports.highlights import badges
from referee.scoring.replay import replay
from referee.screens.ending import ending_screen
from tests.support.tables import family_game, game, hand, long_game

EVENING = datetime(2025, 3, 1, 20, tzinfo=UTC)
COMEBACK = game(hand(3, 10), hand((7, 7), (6, 6)), hand((9, 9), (4, 4)), hand((9, 9), (4, 4)))
LOW_BOSTON = game(hand(11, 2), hand((10, 10), (4, 3)), hand((4, 0), (4, 13)))


def ending(record, night=(), is_tonight=True):
    return ending_screen(replay(record), [replay(each) for each in night], is_tonight)


def stopped(record, winner):
    return replace(record, called=Called(winner))


def turn(record):
    found = ending(record).plot.turn
    return found and (found.number, found.side, found.text)


def test_a_game_led_from_the_start_turns_on_its_biggest_swing():
    assert ending(family_game()).badges == ("Made every bid", "Never behind")
    assert turn(family_game()) == (5, 1, "Dee reneges")


def test_a_comeback_turns_where_the_lead_was_taken_for_good():
    assert ending(stopped(COMEBACK, 0)).badges == ("Came back from 70 down", "Made every bid")
    assert turn(stopped(COMEBACK, 0)) == (4, 0, "Ann & Cy take the lead")


def test_a_win_with_the_lower_total_is_no_comeback():
    assert ending(LOW_BOSTON).badges == ("Ran a Boston",)
    assert turn(LOW_BOSTON) == (3, 1, "Bo & Dee run a Boston")
    assert turn(stopped(COMEBACK, 1)) is None


def test_a_failed_nil_is_a_bid_that_was_not_made():
    def with_nil(books):
        entry = {"bid": 5, "books": 6, "nils": [{"seat": 0, "books": books}]}
        return stopped(game(hand((6, 6), (7, 7)), hand(entry, (7, 7)), rules="classic"), 0)

    assert ending(with_nil(0)).badges == ("Made every bid", "Made a nil")
    assert ending(with_nil(1)).badges == ()


def test_nothing_is_claimed_of_hands_that_were_kept_on_paper():
    played = game(hand((7, 7), (6, 6)), hand((7, 7), (6, 6)), rules="classic")
    assert ending(stopped(played, 0)).badges == ("Made every bid", "Never behind")
    assert ending(stopped(replace(played, start=(Standing(90), Standing(20))), 0)).badges == ()


def test_a_win_keeps_its_place_in_the_night_whatever_is_played_later():
    night = [replace(family_game(), started=EVENING + timedelta(hours=n)) for n in range(3)]
    last = [ending(each, night).badges[-1] for each in night]
    assert last == ["Never behind", "2nd win tonight", "3rd win tonight"]
    assert ending(night[1], night, is_tonight=False).badges[-1] == "2nd win that night"


def test_a_solo_win_is_not_added_to_a_teams_of_the_same_name():
    solo = [stopped(game(rules="jokers", players=["Ann", "Bo", "Cy"], id=id), 0) for id in "ab"]
    team = family_game(short_names=["Ann", ""])
    found = ending(team, [*solo, team])
    assert not any("win tonight" in badge for badge in found.badges)
    assert [(each.heading, each.lines[0].wins) for each in found.tallies] == [
        ("Solo", 2),
        ("Teams", 1),
    ]


@pytest.mark.parametrize(("wins", "nth"), [(4, "4th"), (12, "12th"), (21, "21st")])
def test_wins_are_numbered_in_english(wins, nth):
    assert badges(replay(family_game()), 0, wins, True)[-1] == f"{nth} win tonight"


def test_two_sides_keep_their_columns_and_more_are_ranked():
    assert [each.total for each in ending(LOW_BOSTON).figures] == ["270", "29"]
    start = tuple(map(Standing, (-1050, 200, -105)))
    shown = ending(stopped(replace(long_game(0, 3), start=start), 2))
    assert [each.total for each in shown.figures] == ["−105", "200", "−1050"]


def test_a_game_with_no_winner_or_no_hands_has_nothing_to_boast_of():
    drawn, empty = ending(stopped(COMEBACK, None)), ending(stopped(game(), 1))
    assert (drawn.result, drawn.badges, drawn.plot.turn) == ("No winner", (), None)
    assert (empty.result, empty.badges, empty.plot) == ("Bo & Dee win", (), None)
