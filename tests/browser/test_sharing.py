from dataclasses import replace

from playwright.sync_api import expect

from referee.games.game import load_game
from tests.support.tables import family_game, game, hand, long_game

AT_THE_BOOKS = game(hand(7, 6), hand((6,), (5,)))


def test_two_watchers_follow_the_scorekeeper_and_catch_up_after_a_restart(room):
    keeper = room.keeping(game(hand(7, 6)))
    board, sheet = room.watcher(), room.watcher()
    sheet.tap("Sheet")
    assert keeper.page.evaluate("isSecureContext") is False
    keeper.bid(6, 5)
    board.sees("Bid: 6")
    keeper.score(7)
    for watcher in (board, sheet):
        watcher.has_totals(131, 111)
        watcher.audit()
        assert watcher.page.locator("form, button").count() == 0

    room.server.kill()
    board.sees("Lost the scorekeeper's computer", "#status")
    keeper.key("Ann & Cy bid 9").click()
    keeper.key("Bo & Dee bid 4").click()
    keeper.sees("Not saved yet", "#status")
    room.server.start()
    board.sees("Bid: 9")
    board.sees("Bid: 4")
    assert board.page.inner_text("#status") == ""
    keeper.score(13)
    board.sees("won every book: a Boston")


def test_a_save_whose_reply_is_lost_is_sent_again_and_lands_once(room):
    keeper, watcher, sent = room.keeping(AT_THE_BOOKS), room.watcher(), []

    def lose_the_reply(route):
        request = route.request
        if request.method != "POST":
            return route.continue_()
        sent.append(request.post_data)
        if len(sent) > 2:
            return route.continue_()
        direct = request.url.replace("table.test", "127.0.0.1")
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in keeper.context.cookies())
        route.fetch(url=direct, headers=request.headers | {"cookie": cookies}, max_redirects=0)
        return route.abort()

    keeper.page.route(f"**/games/{room.game_id}", lose_the_reply)
    keeper.key("Ann & Cy won 7").click()
    keeper.sees("Not saved yet", "#status")
    assert load_game(room.db, room.game_id).score.totals == [131, 111]
    assert "sent" in keeper.key("Ann & Cy won 7").get_attribute("class").split()
    keeper.sees("Hand 3", "h1")
    watcher.has_totals(131, 111)
    assert (len(sent), len(set(sent))) == (3, 1)
    assert len(load_game(room.db, room.game_id).record.hands) == 2


def test_a_change_never_wipes_an_entry_and_the_second_phone_sees_what_was_recorded(room):
    first = room.keeping(AT_THE_BOOKS)
    second = room.member().open(f"/games/{room.game_id}/hands/2")
    second.choose("books", 8)
    first.score(7)
    second.sees("Changed on another phone", "#status")
    second.sees("Ann & Cy bid 6, won 7", "#status")
    assert second.page.is_checked('[name=books][value="8"]')
    second.tap("Score the hand")
    second.sees("Hand 2: Ann & Cy bid 6, won 7", "[role=alert]")
    second.audit()
    second.tap("Score")
    second.has_totals(131, 111)
    first.bid(6, 5)
    second.sees("Books won")


def test_replacing_the_watch_link_takes_the_board_off_a_watchers_screen(room):
    keeper, watcher = room.keeping(AT_THE_BOOKS), room.watcher()
    keeper.tap(
        "More", "Let phones in", "To watch only this game", "Replace the watch link", "Replace it"
    )
    watcher.sees("You need a link")
    watcher.audit()


def rename_ann(phone):
    phone.tap("More", "Add or fix names")
    phone.page.fill("[name=name0]", "Anne")
    phone.tap("Save the names")


def test_an_entry_outlives_a_change_that_has_nothing_to_do_with_it(room):
    first = room.keeping(AT_THE_BOOKS)
    second = room.member().open(first.page.url)
    pulse = second.page.locator("#page").get_attribute("data-pulse")
    second.page.route("**/pulse", lambda route: route.fulfill(body=pulse))
    rename_ann(first)
    second.keys("Ann & Cy won 7")
    second.sees("Anne & Cy", ".tote")
    second.has_totals(131, 111)


def test_a_phone_in_the_middle_of_a_correction_gets_new_names_and_keeps_its_taps(room):
    first = room.keeping(game(hand(7, 6), hand((6, 7), (6, 6))))
    second = room.member().open(f"/games/{room.game_id}/hands/2")
    second.choose("side1-bid", 5)
    second.choose("books", 8)
    rename_ann(first)
    bid_pad = second.page.get_by_role("group", name="Anne & Cy bid")
    expect(bid_pad.locator(":checked")).to_have_value("6", timeout=15_000)
    expect(second.page.get_by_label("Anne & Cy won 8, Bo & Dee won 5")).to_be_checked()
    expect(second.page.locator("[name=side1-bid]:checked")).to_have_value("5")
    second.sees("Anne & Cy: bid 6, won 8", "#preview")
    assert "Ann & Cy" not in second.page.inner_text("main")
    second.tap("Save the correction")
    first.has_totals(132, 110)


def test_the_board_fits_a_tv_with_everything_on_it(room):
    house, five = family_game(), long_game(14, 5)
    for record in (house, replace(house, hands=(*house.hands[:5], AT_THE_BOOKS.hands[1])), five):
        room.keeping(record)
        board = room.watcher()
        board.page.set_viewport_size({"width": 1280, "height": 720})
        assert not board.needs_scrolling()
