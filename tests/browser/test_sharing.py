from dataclasses import replace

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
    keeper.choose("side0-bid", 9)
    keeper.choose("side1-bid", 4)
    keeper.page.get_by_role("button", name="Lock bids").click()
    keeper.sees("Not saved yet", "#status")
    room.server.start()
    board.sees("Bid: 9")
    assert board.page.inner_text("#status") == ""
    keeper.score(13)
    board.sees("won every book: a Boston")


def test_a_save_whose_reply_is_lost_is_sent_again_and_lands_once(room):
    keeper, watcher, sent = room.keeping(AT_THE_BOOKS), room.watcher(), []

    def lose_the_reply(route):
        request = route.request
        if request.method != "POST" or "preview" in request.post_data:
            return route.continue_()
        sent.append(request.post_data)
        if len(sent) > 2:
            return route.continue_()
        direct = request.url.replace("table.test", "127.0.0.1")
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in keeper.context.cookies())
        route.fetch(url=direct, headers=request.headers | {"cookie": cookies}, max_redirects=0)
        return route.abort()

    keeper.page.route(f"**/games/{room.game_id}", lose_the_reply)
    keeper.choose("books", 7)
    keeper.page.get_by_role("button", name="Score the hand").click()
    keeper.sees("Not saved yet", "#status")
    assert load_game(room.db, room.game_id).score.totals == [131, 111]
    assert keeper.page.is_checked('[name=books][value="7"]')
    keeper.sees("Hand 3", "h1")
    watcher.has_totals(131, 111)
    assert (len(sent), len(set(sent))) == (3, 1)
    assert len(load_game(room.db, room.game_id).record.hands) == 2


def test_a_change_never_wipes_an_entry_and_the_second_phone_sees_what_was_recorded(room):
    first = room.keeping(AT_THE_BOOKS)
    second = room.member().open(first.page.url)
    second.choose("books", 8)
    first.score(7)
    second.has_totals(131, 111)
    second.sees("Changed on another phone", "#status")
    assert second.page.is_checked('[name=books][value="8"]')
    second.tap("Score the hand")
    second.sees("Hand 2: Ann & Cy bid 6, won 7", "[role=alert]")
    second.audit()
    first.bid(6, 5)
    second.sees("Score the hand")


def test_replacing_the_watch_link_takes_the_board_off_a_watchers_screen(room):
    keeper, watcher = room.keeping(AT_THE_BOOKS), room.watcher()
    keeper.tap("More", "Let phones in", "Replace the watch link", "Replace it")
    watcher.sees("You need a link")
    watcher.audit()


def test_an_entry_outlives_a_change_that_has_nothing_to_do_with_it(room):
    first = room.keeping(AT_THE_BOOKS)
    second = room.member().open(first.page.url)
    second.choose("books", 7)
    first.tap("More", "Add or fix names")
    first.page.fill("[name=name0]", "Anne")
    first.tap("Save the names")
    second.sees("Anne & Cy", "#totals")
    second.tap("Score the hand")
    second.has_totals(131, 111)


def test_the_board_fits_a_tv_with_everything_on_it(room):
    house, five = family_game(), long_game(14, 5)
    for record in (house, replace(house, hands=(*house.hands[:5], AT_THE_BOOKS.hands[1])), five):
        room.keeping(record)
        board = room.watcher()
        board.page.set_viewport_size({"width": 1280, "height": 720})
        assert not board.needs_scrolling()
