import csv
import io

import pytest

from referee.reports.spreadsheet import sheet_csv
from referee.scoring.replay import replay
from tests.support.tables import family_game, long_game


def rows_of(record):
    content = sheet_csv(replay(record))
    assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_figures_stay_numbers():
    stuck = rows_of(family_game())[9]
    assert [stuck[key] for key in ("Hand", "Side", "Points", "Total")] == [
        "5",
        "Bo & Dee",
        "-70",
        "171",
    ]


def test_a_name_that_looks_like_a_formula_stays_text():
    names = ["=1+1", "+A1", "-2", "@x", 'Zoë, "Z"']
    rows = rows_of(long_game(1, names))
    assert [row["Side"] for row in rows] == ["'=1+1", "'+A1", "'-2", "'@x", 'Zoë, "Z"']
    assert rows[0]["Dealer"] == "'=1+1"


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "name", ["\u200e=1+1", "\u200b\u200f =1+1", "＝1+1", "Al;=2+2;x", 'Al; "@x', "Al,=2+2,x"]
)
def test_no_cell_is_a_formula_whatever_separates_them(name, separator):
    text = sheet_csv(replay(long_game(1, [name, "Bo"]))).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    starts = {cell.strip('\u200b\u200e\u200f "')[:1] for cell in cells}
    assert not starts & set("=＝+@")


def test_all_text_is_quoted():
    assert b'\r\n1,"Ann","Ann",6,7,' in sheet_csv(replay(long_game(1, 2)))
