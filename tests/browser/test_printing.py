import pytest

from tests.support.paper import PRINTED_GAMES, assert_matches_the_scorer, pages_of
from tests.support.stored import store
from tests.support.tables import NAMES, family_game, long_game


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


def test_a_phone_shows_the_whole_sheet_of_up_to_three_sides_and_a_key_to_the_chart(room):
    phone = room.member()
    for record, last_side in ((family_game(), "Bo & Dee"), (long_game(8, NAMES[:3]), "Cy")):
        phone.open(f"/games/{store(room.db, record)}/summary").audit()
        sheet = phone.page.get_by_role("region", name="Score sheet")
        assert sheet.evaluate("sheet => sheet.scrollWidth - sheet.clientWidth") == 0
        assert phone.page.locator(".chart-key").get_by_text(last_side).is_visible()
