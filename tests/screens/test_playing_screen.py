from referee.rules.ids import Rule
from referee.scoring.replay import replay
from referee.screens.board import board_screen
from referee.screens.playing import Progress, playing_screen
from referee.steps.dealt_hand import Deal, DealtHand, Move
from tests.support.tables import game, hand

CUT = 6
FAR_BEHIND = [{"total": 60}, {"total": -150}]


def dealt(record, *numbers):
    """An unshuffled deal, after a move for each number: a blind, the cut or a bid."""
    table = DealtHand(replay(record), Deal("deal", tuple(record.deck.cards)))
    for number in numbers:
        table.move(Move(*table.turn, number))
    return table


def seen_by_the_mover(table):
    seat = table.turn[1]
    return playing_screen(table, [seat], seat)


def test_the_cutter_gets_five_depths_and_no_cards():
    screen = seen_by_the_mover(dealt(game()))
    assert (screen.prompt.cuts, screen.holding) == ((8, 17, 26, 34, 43), None)


def test_a_blind_is_offered_from_its_minimum():
    record = game(rules={"blind_minimum": 7}, start=FAR_BEHIND)
    prompt = seen_by_the_mover(dealt(record)).prompt
    assert prompt.blind.text.startswith("You are 210 behind")
    assert (prompt.blind.rule, prompt.keys[0].number) == (Rule.BLIND, 7)


def test_without_blind_bids_only_a_blind_nil_is_offered():
    rules = {"preset": "classic", "blind_minimum": None, "blind_nil_points": 200}
    prompt = seen_by_the_mover(dealt(game(rules=rules, start=FAR_BEHIND))).prompt
    assert prompt.offers_only_blind_nil
    assert (prompt.blind.rule, prompt.keys) == (Rule.BLIND_NIL, ())


def test_the_second_partner_sees_the_sides_bid_lit():
    prompt = seen_by_the_mover(dealt(game(hand(7, 6)), CUT, 6, 5)).prompt
    assert prompt.advice.startswith("Your partner said 6")
    assert [key.number for key in prompt.keys if key.is_current] == [6]
    assert [key.number for key in prompt.keys if key.is_under_the_board] == [1, 2, 3]


def test_only_the_player_to_move_can_play_a_card():
    table = dealt(game(hand(7, 6)), CUT, 6, 5, 6, 5)
    mover, waiting = seen_by_the_mover(table), playing_screen(table, [0], 0)
    assert [held.card for held in mover.holding.cards if held.is_legal] == table.play.legal_plays()
    assert (mover.holding.can_be_played, waiting.holding.can_be_played) == (True, False)
    assert waiting.prompt is None
    assert waiting.sides[0].progress == Progress(0, "of 6")


def test_a_covered_phone_is_given_no_cards():
    screen = playing_screen(dealt(game(), CUT), [0, 1, 2, 3], None)
    assert (screen.is_covered, screen.holding, screen.prompt) == (True, None, None)


def test_the_board_adds_the_books_once_play_starts():
    def captions(*numbers):
        table = dealt(game(hand(7, 6)), *numbers)
        return [side.caption for side in board_screen(table.score, table).sides]

    assert captions(CUT, 6) == ["Bid: 6", ""]
    assert captions(CUT, 6, 5, 6, 5) == ["Bid: 6 · won 0", "Bid: 5 · won 0"]
