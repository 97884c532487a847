import re
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

from playwright.sync_api import expect

from referee.formats.records import file_text
from referee.games.undoing import set_deleted
from referee.games.writing import now
from referee.storage import keys
from tests.support.stored import damage
from tests.support.tables import family_game, game, hand


def test_an_overtaken_entry_stays_through_refreshes_until_its_hand_is_corrected(room):
    first = room.keeping(game(hand(7, 6), hand((6,), (5,))))
    second = room.member().open(first.page.url)
    pulse = second.page.locator("#page").get_attribute("data-pulse")
    second.page.route("**/pulse", lambda route: route.fulfill(body=pulse))
    first.score(7)
    second.score(8)
    second.page.unroute("**/pulse")
    first.bid(6, 5)
    second.sees("Books won")
    second.sees("You had entered, for hand 2: Ann & Cy bid 6, won 8")
    second.page.reload()
    second.audit()
    second.tap("Correct hand 2")
    second.choose("books", 8)
    second.tap("Save the correction")
    expect(second.page.get_by_text("You had entered")).to_have_count(0)
    first.has_totals(132, 110)


def test_a_file_that_went_another_way_is_imported_chosen_and_dropped(room, tmp_path):
    phone = room.keeping(game(hand(7, 6)))
    other = replace(game(hand(9, 4)), id=room.game_id, updated=now() - timedelta(hours=1))
    (tmp_path / "other.json").write_text(file_text(other), "utf-8")
    phone.open("/backups").tap("Restore")
    phone.sees("Choose a backup or a game record first")
    phone.page.set_input_files("[name=files]", tmp_path / "other.json")
    phone.tap("Restore")
    phone.sees("the file is kept as a copy")
    phone.tap("Ann & Cy lead, 90 to 40")
    phone.audit()
    phone.tap("Use this copy", "Drop it")
    phone.has_totals(90, 40)


def test_a_long_restore_shows_its_progress(room):
    phone, held = room.member().open("/backups"), []
    phone.page.route("**/backups", lambda route: held.append(route))
    phone.page.route("**/progress", lambda route: route.fulfill(body="Importing game 5 of 9…"))
    phone.page.get_by_role("button", name="Restore").click()
    phone.sees("Importing game 5 of 9", "#status")
    held[0].abort()
    phone.sees("Trying again is safe", "#status")


def test_a_damaged_game_and_then_a_wiped_database_are_brought_back(room):
    phone = room.keeping(family_game())
    room.db.safety.finish()
    damage(room.db, room.game_id)
    phone.page.reload()
    phone.audit()
    phone.tap("Backups", "Safety copies")
    phone.audit()
    phone.press(phone.page.locator("[name=copy]").first)
    phone.sees("the file has taken its place")
    room.db.close()
    room.server.process.terminate()
    room.server.process.wait()
    room.db.path.write_bytes(b"")
    room.server.start()
    phone.open("/").audit()
    phone.tap("Bring back the safety copy")
    phone.sees("Ann & Cy win, 354 to 231")


def with_an_entry_left_behind(room):
    phone = room.keeping(game(hand(7, 6), hand((6,), (5,))))
    address = phone.page.url
    phone.context.route(address, lambda route: route.fulfill(status=503))
    phone.key("Ann & Cy won 7").click()
    phone.sees("Not saved yet", "#status")
    phone.page.close()
    phone.page = phone.context.new_page()
    return phone, address


def test_an_entry_that_cannot_go_yet_leaves_the_page_free_and_goes_later(room):
    phone, address = with_an_entry_left_behind(room)
    phone.open("/").tap("Backups")
    phone.sees("Restore or import")
    phone.context.unroute(address)
    phone.open("/")
    phone.sees("was still waiting on this phone")
    phone.has_totals(131, 111)


def test_an_entry_outlives_the_cookie_that_its_form_was_drawn_with(room):
    phone, address = with_an_entry_left_behind(room)
    phone.context.clear_cookies(name=re.compile("session"))
    phone.context.unroute(address)
    phone.open("/").sees("has just been sent")
    phone.has_totals(131, 111)


def test_an_entry_waits_for_a_game_that_is_not_there_and_is_then_shown(room):
    phone, address = with_an_entry_left_behind(room)
    set_deleted(room.db, room.game_id, True)
    phone.context.unroute(address)
    with phone.page.expect_response(lambda response: response.status == 404):
        phone.open("/")
    phone.tap("Backups")
    phone.sees("Restore or import")
    set_deleted(room.db, room.game_id, False)
    room.member().open(address).score(8)
    phone.open("/").sees("You had entered, for hand 2: Ann & Cy bid 6, won 7")
    expect(phone.page.get_by_text("has just been sent")).to_have_count(0)


def test_an_entry_whose_page_stayed_open_outlasts_the_loss_of_the_database(room):
    phone = room.keeping(game(hand(7, 6), hand((6,), (5,))))
    room.db.close()
    room.db.path.unlink()
    phone.key("Ann & Cy won 7").click()
    phone.sees("moved or deleted. Stop the app", "#status")
    room.server.process.terminate()
    room.server.process.wait()
    room.server.start()
    phone.sees("Your entry is kept on this phone")
    expect(phone.page.get_by_text("too old")).to_have_count(0)
    phone.audit()
    recover = [sys.executable, "-m", "referee", "recover", "--data", room.server.folder]
    subprocess.run(recover, check=True, capture_output=True)
    phone.open(f"/join?key={keys.secret(room.db, keys.HOUSE_KEY)}")
    phone.sees("has just been sent")
    phone.has_totals(131, 111)
