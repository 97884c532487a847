from tests.support.stored import adding, take
from tests.support.tables import game

START = [{"total": 293, "bags": 3}, {"total": 171, "bags": 2, "stucks": 1, "stucks_in_a_row": 1}]


def test_a_watcher_reads_what_each_side_needs_and_follows_the_table(room):
    keeper = room.keeping(game(start=START, players=["<i>Ann", "Bo", "Cy", "Dee"]))
    address = f"/games/{room.game_id}/needs"
    watcher = room.watcher().open(address)
    for phone in (watcher, keeper.open(address)):
        phone.sees("<i>Ann & Cy · 57 to go")
        phone.sees("blind 9 to 351", ".needs .enough")
        phone.audit()
    assert keeper.page.locator(".tabs [aria-current]").inner_text().strip() == "Score"

    take(room.db, room.game_id, adding((6,), (6,)))
    watcher.sees("They win if they make it.")
