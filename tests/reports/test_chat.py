from referee.reports.chat import chat_text
from tests.support.paper import LONG_NAMES
from tests.support.tables import family_game, long_game


def test_the_chat_text_is_short():
    assert chat_text(family_game()).splitlines()[:2] == [
        "♠ Ann & Cy win, 354 to 231",
        "Ann & Cy were first to 350.",
    ]
    assert len(chat_text(long_game(60, 5)).splitlines()) <= 8


def test_the_chat_text_tells_the_notable_hands():
    assert "Renege: Dee in hand 5." in chat_text(family_game()).splitlines()


def test_the_chat_text_never_stops_in_the_middle_of_a_list():
    assert "Eli in hands 1, 6 and 11" in chat_text(long_game(15, 5))
    assert "…" not in chat_text(long_game(15, LONG_NAMES))
