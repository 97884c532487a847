from xml.etree import ElementTree

import pytest

from tests.support.pictures import GAMES, MARKUP
from tests.support.stored import store

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("name", GAMES)
def test_the_file_is_a_drawing_and_nothing_else(name, visitor, db):
    game_id = store(db, GAMES[name])
    response = visitor.get(f"/games/{game_id}/picture.svg")
    tags = {each.tag.removeprefix(SVG) for each in ElementTree.fromstring(response.data).iter()}
    assert {"svg", "text"} <= tags <= {"svg", "text", "rect", "path", "polyline", "circle"}
    assert response.mimetype == "image/svg+xml"
    assert response.headers["Content-Disposition"].startswith('attachment; filename="spades-')


def test_names_stay_text(visitor, db):
    address = f"/games/{store(db, GAMES['markup'])}/picture"
    assert "<script>x" not in visitor.get(address).text
    assert MARKUP[2] in "".join(
        ElementTree.fromstring(visitor.get(f"{address}.svg").data).itertext()
    )


def test_the_way_back_is_always_one_of_the_apps_own_pages(visitor, db):
    game = f"/games/{store(db, GAMES['family'])}"
    assert f'href="{game}/summary">‹' in visitor.get(f"{game}/picture?back={game}/summary").text
    assert f'href="{game}">‹' in visitor.get(f"{game}/picture?back=//elsewhere.test").text


def test_a_night_with_no_games_says_so_and_a_wrong_date_is_refused(visitor):
    assert "No games" in visitor.get("/nights/2026-07-04/picture").text
    for address in ("/nights/soon/picture", "/nights/soon/picture.svg"):
        refused = visitor.get(address)
        assert (refused.status_code, "such as 2026-07-04" in refused.text) == (404, True)
