import pytest

from tests.support.paper import PRINTED_GAMES, assert_matches_the_scorer, pages_of
from tests.support.stored import store


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_chromiums_print_matches_the_scorer_and_fits_its_pages(room, paper):
    phone = room.member()

    def printed(path):
        return pages_of(phone.open(path).page.pdf(format=paper))

    for name, record in PRINTED_GAMES.items():
        path = f"/games/{store(room.db, record)}"
        assert_matches_the_scorer(printed(f"{path}/summary"), name)
        for page in ("rules/card", "rules/blank-sheet", "printed-deal"):
            assert len(printed(f"{path}/{page}")) == 1, (name, page)
    (night,) = printed("/nights/tonight")
    assert "Ann & Cy win, 354 to 231" in night
    assert "key=" not in " ".join(printed(f"{path}/phones"))
