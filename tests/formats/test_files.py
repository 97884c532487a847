import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.errors import RefereeError
from referee.formats.disputes import read_dispute
from referee.formats.records import file_text, from_stored_text, read_record, stored_text
from referee.formats.text import parse_json
from referee.rules.options import OPTIONS
from tests.support.chance import random_game_data
from tests.support.tables import family_game, game_data, hand

TEXT = json.dumps(
    game_data(hand(7, 6), players=["Zoë", "Ника", "美", "🂡"]), indent=1, ensure_ascii=False
)
PLAYERS = '"players": ["a", "b", "c", "d"]'


def read(content):
    return read_record(parse_json(content.encode() if isinstance(content, str) else content))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_are_read_as_editors_save_them(encoding, line_end):
    assert read(TEXT.replace("\n", line_end).encode(encoding)) == read(TEXT)


def test_quoted_numbers_and_capitalized_presets_are_read():
    assert read(TEXT.replace("7", '"7"').replace("house", "House")) == read(TEXT)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "It is empty"),
        ("[]", "not a game record"),
        ('{"players": [,]}', "Line 1, column 14"),
        (b'{"players": ["Zo\xeb"]}', "save the file as UTF-8"),
        ("[" * 100_000, "nested deeper"),
        (" " * 2**20 + "{}", "limit of 1 MB"),
        (b"%PDF-1.3\xff", "Line 1 is not UTF-8 or UTF-16 text"),
        (f'{{{PLAYERS}, "books": []}}', "it is a dispute, not a game record"),
        (f'{{{PLAYERS}, "hands": [{{"sides": [{{"tricks": 6}}]}}]}}', "known one is “books”"),
        ('{"format": 2}', "update Spades Referee"),
        (f'{{{PLAYERS}, "rules": {{"targte": 5}}}}', "the nearest known one is “target”"),
        (f'{{{PLAYERS}, "first_dealer": true}}', "a whole number is needed, not “true”"),
        (f'{{{PLAYERS}, "first_dealer": 1, "first_dealer": 2}}', "given twice"),
        (
            f'{{{PLAYERS}, "hands": [{{"sides": [{{"books": 6.5}}]}}]}}',
            "hand 1, first side, “books”",
        ),
        ('{"players": ["\\ud800", "b", "c", "d"]}', "half of a character"),
        (json.dumps(game_data(players=["x" * 41, "b", "c", "d"])), "at most 40 characters"),
        (json.dumps(game_data(*[hand(7, 6)] * 501)), "at most 500 hands"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_the_place_and_cause(content, cause):
    with pytest.raises(RefereeError, match=cause):
        read(content)


def test_a_written_record_spells_out_every_option():
    assert set(json.loads(file_text(family_game()))["rules"]) >= set(OPTIONS)


def test_any_game_is_read_back_as_it_was_written():
    for seed in range(200):
        record = read_record(random_game_data(Random(seed)))
        assert read(file_text(record)) == from_stored_text(stored_text(record)) == record


KEYS = "rules preset players hands sides bid books nils seat cards later challenge start id led"
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3)
    ),
    max_leaves=10,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.dictionaries(st.sampled_from(KEYS.split()), ANY_JSON, max_size=2))
def test_any_data_is_read_or_refused_in_one_line(data):
    for reader in (read_record, read_dispute):
        try:
            assert len(reader({"players": list("abcd"), **data}).players) >= 2
        except RefereeError as refusal:
            assert "\n" not in str(refusal)
