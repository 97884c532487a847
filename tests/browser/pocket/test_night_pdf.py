"""The night's PDF and merged names, on a phone that is offline."""

from tests.support.nights import assert_has_every_total
from tests.support.paper import pages_of
from tests.support.tables import family_game


def test_a_merge_outlasts_a_restart_and_counts_in_the_nights_pdf(phone):
    records = [family_game(players=[name, "Bo", "Cy", "Dee"]) for name in ("Ann", "Anne")]
    phone.carry_in(*records)
    phone.tap("Records")
    phone.press(phone.page.locator(".menu a[href$='who=ann']"))
    phone.tap("Merge another name", "Anne Won 1 of 1 game")
    phone.sees("Anne now counts as Ann.")
    phone.restart().tap("History", "Tonight's page")
    phone.audit()
    name, pdf = phone.download("PDF, A4")
    (page,) = pages_of(pdf)
    assert name.startswith("spades-night-") and "Ann & Cy take the night 2 wins in 2 games" in page
    assert_has_every_total([page], records)
