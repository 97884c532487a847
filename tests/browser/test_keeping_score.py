from collections import Counter

from playwright.sync_api import expect

from referee.games.game import load_game
from tests.support.paper import LONG_NAMES
from tests.support.phone import Phone
from tests.support.tables import NAMES, family_game, game, hand, long_game


def ordinary_hand(phone, bids, books, shown):
    before = phone.taps
    assert not phone.needs_scrolling()
    phone.bid(*bids)
    phone.sees(shown, f'#books-0 [aria-label*=" won {books}:"] small')
    assert not phone.needs_scrolling()
    phone.score(books)
    assert phone.taps - before == 3


def are_stacked_on_screen(phone, *parts):
    """Whether each is whole, and clear of the next, between the top edge and the tabs."""
    boxes = [phone.page.locator(part).bounding_box() for part in parts]
    bottoms = [0, *(box["y"] + box["height"] for box in boxes)]
    tops = [*(box["y"] for box in boxes), phone.page.locator(".tabs").bounding_box()["y"] + 1]
    return all(bottom <= top for bottom, top in zip(bottoms, tops, strict=True))


def test_a_whole_house_game(room):
    phone = room.member()
    phone.audit()
    phone.tap("New game")
    phone.audit()
    phone.tap("Start the game")
    assert phone.taps == 2
    phone.sees("Drawn:")
    phone.audit()

    phone.keys("South & North ace check")
    expect(phone.key("South & North won 8")).to_contain_text("+180")
    phone.audit()
    phone.score(8)
    phone.has_totals(180, 50)

    phone.sees("West & East may go blind")
    phone.audit()
    phone.keys("West & East bid blind")
    phone.bid(6, 6)
    phone.score(7)
    phone.has_totals(241, 170)

    phone.keys("West & East bid nil")
    phone.audit()
    phone.tap("West nil")
    phone.bid(8, 4)
    phone.keys("West took 0")
    phone.score(4, side=1)
    phone.has_totals(322, 310)

    phone.bid(7, 5)
    phone.tap("Renege")
    phone.audit()
    phone.answer("Who reneged?", "South")
    phone.tap("No. Each stack is what that side won")
    phone.audit()
    phone.score(8)
    phone.sees("West & East win 360 to 252")
    phone.audit()

    phone.tap("Sheet")
    phone.press(phone.page.locator(".cell").nth(2))
    phone.sees("at double points", "#why")
    phone.audit()
    phone.tap("Correct this hand")
    phone.choose("side1-bid", 5)
    phone.sees("no longer be over", "#preview")
    phone.audit()
    phone.tap("Save the correction", "Score")
    phone.has_totals(252, 341)
    phone.sees("Stuck again, South & North lose")

    ordinary_hand(phone, (10, 4), 10, "+200")
    phone.sees("South & North win 452 to 301")
    phone.tap("↶ Undo")
    phone.has_totals(252, 341)
    phone.tap("↷ Redo", "Sheet")
    phone.sees("Bubble")
    phone.tap("See changes")
    phone.sees("from “bid 6 blind, won 6” to “bid 5 blind, won 6”")
    phone.audit()


def test_a_three_player_jokers_game(room):
    phone = room.member()
    phone.tap("New game", "Change", "Jokers")
    phone.choose("players", 3)
    phone.choose("target", 200)
    for seat in range(3):
        phone.page.fill(f"[name=name{seat}]", NAMES[seat])
    phone.tap("Cy")
    phone.audit()
    phone.tap("Start the game")
    phone.sees("Cy deals, Bo cuts", "h1")
    phone.audit()
    bids, books = {"Ann": 10, "Bo": 5, "Cy": 4}, {"Ann": 11, "Bo": 4, "Cy": 3}
    for order in (("Ann", "Bo", "Cy"), ("Bo", "Cy", "Ann")):
        before = phone.taps
        phone.keys(*(f"{name} bid {bids[name]}" for name in order))
        phone.sees(f"{order[0]} leads", "h1")
        phone.audit()
        phone.keys(*(f"{name} won {books[name]}" for name in order[:2]))
        assert phone.taps - before == 5
        phone.sees("stuck: won 3 of 4", ".strip > :has-text('Cy')")
    phone.sees("Ann wins 202 to 0 and 0")
    phone.tap("Winners stay: who's next?", "Cy")
    assert [phone.page.input_value(f"[name=name{seat}]") for seat in range(3)] == ["Ann", "Cy", ""]


def test_a_hand_fits_the_screen_with_long_names_a_blind_offer_and_warnings(room):
    start = [{"total": 150, "bags": 9}, {"stucks": 2}]
    ordinary_hand(room.keeping(game(players=LONG_NAMES[:4], start=start)), (6, 6), 6, "+60")


def test_a_game_is_scored_with_javascript_off(room):
    phone = room.member(scripts=False)
    phone.tap("New game", "Start the game")
    phone.score(8)
    phone.keys("South & North bid nil")
    phone.tap("South nil", "Other…", "Bid under 4")
    phone.bid(3, 8)
    phone.keys("Let it stand", "South took 0")
    expect(phone.key("South & North won 4")).to_contain_text("+131")
    phone.score(4)
    phone.page.go_back()
    phone.page.go_forward()
    phone.page.reload()
    phone.has_totals(211, 131)
    phone.tap("Sheet", "Correct this hand")
    phone.choose("books", 5)
    phone.tap("Show what it scores")
    phone.sees("+132", "#preview")
    phone.tap("Save the correction")
    phone.has_totals(212, 130)


def test_a_double_tap_a_reload_and_the_back_button_record_one_hand(room):
    phone = room.keeping(game())
    phone.key("Ann & Cy won 8").dblclick()
    phone.sees("Hand 2")
    phone.page.reload()
    phone.tap("Sheet")
    phone.page.go_back()
    phone.sees("Hand 2")
    phone.has_totals(80, 50)
    assert len(load_game(room.db, room.game_id).record.hands) == 1


def test_the_first_load_is_small_and_asks_no_other_host(room):
    member, phone = room.keeping(game(hand(7, 6), hand((6,), (6,)))), Phone(room.browser, room.url)
    room.phones.append(phone)
    phone.context.add_cookies(member.context.cookies())
    requests = []
    phone.page.on("request", lambda request: requests.append(request))
    phone.open(member.page.url)
    # Chromium asks for the icon in its own time.
    phone.page.evaluate("fetch(document.querySelector('[rel=icon]').href).then(r => r.text())")
    loads = Counter()
    for request in [each for each in requests if "/pulse" not in each.url]:
        sizes = request.sizes()
        loads[request.url] += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    for url, size in loads.items():
        print(f"{size:6} {url.rpartition('/')[2]}")
    print(f"First load: {loads.total()} bytes")
    assert len(loads) >= 9 and all(url.startswith(room.url) and n for url, n in loads.items())
    assert loads.total() <= 30_000


def test_every_other_screen_passes_the_audit_and_holds_double_size_text(room):
    phone = room.keeping(family_game(players=LONG_NAMES[:4]))
    in_game = (
        "more dealer sit-in names stop clock phones board summary rules/change rules/card "
        "rules/blank-sheet printed-deal seats hands/2/insert hands/9 sheet hands/5"
    )
    others = (
        "/ /new /history /records /records/of?who=x /backups /house-rules /nights/tonight "
        "/rules?q=set /waiting /room"
    )
    for path in [*(f"/games/{room.game_id}/{each}" for each in in_game.split()), *others.split()]:
        phone.open(path).audit()
        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        pinned = "bars => bars.map(bar => getComputedStyle(bar).position)"
        assert "sticky" not in phone.page.locator(".action, .tabs").evaluate_all(pinned), path


def test_no_figure_on_the_sheet_breaks_across_lines(room):
    lines = """() => [...document.querySelectorAll('.cell > :not(.marks)')].map(cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length;
    })"""
    for record in (game(hand(10, 3), hand((10, 10), (4, 3))), long_game(12, 5)):
        phone = room.keeping(record)
        phone.tap("Sheet")
        phone.page.set_viewport_size({"width": 320, "height": 664})
        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert set(phone.page.evaluate(lines)) == {1}


def test_the_question_about_moved_books_and_a_nils_count_are_in_view(room):
    nil = {"bid": 5, "nils": [{"seat": 1}], "challenges_lost": 1}
    phone = room.keeping(game(hand(7, 6), hand((6,), nil)))
    phone.sees("Did Bo & Dee hand 3 books to Ann & Cy?", ".over-pads")
    assert are_stacked_on_screen(phone, ".over-pads", "#stacks")
    phone.keys("No.")
    phone.sees("How many books did Bo take", ".over-pads")
    assert are_stacked_on_screen(phone, ".over-pads", "#took-1")
    phone = room.keeping(game(hand(7, 6), hand((6,), {"bid": 5, "challenges_lost": 1})))
    assert are_stacked_on_screen(phone, ".over-pads", "#stacks")
    phone = room.keeping(game(hand(7, 6), hand((6,), nil | {"challenges_lost": 0})))
    assert not phone.needs_scrolling()
    phone.keys("Bo took 0")
    assert not phone.needs_scrolling()


def test_a_refusal_brings_the_question_about_moved_books_into_view(room):
    nil = {"bid": 5, "nils": [{"seat": 1}], "challenges_lost": 1}
    phone = room.keeping(game(hand(7, 6), hand((6,), nil)))
    phone.open(f"/games/{room.game_id}/hands/2").choose("seat1-books", 0)
    phone.choose("books", 6)
    phone.tap("Score the hand")
    phone.sees("Say where the penalty books were", "[role=alert]")
    assert are_stacked_on_screen(phone, "[role=alert]", ".if-lost", ".primary")


def test_a_refusal_on_a_long_scrolled_form_is_on_screen_with_its_question(room):
    phone = room.keeping(game(hand(7, 6), hand((6, 7), (6, 6))))
    phone.tap("Sheet", "Correct this hand", "Nil")
    phone.choose("seat3-nil", "nil")
    phone.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    expect(phone.page.locator("h1")).not_to_be_in_viewport()
    phone.tap("Save the correction")
    phone.sees("Tap how many books Dee took on the nil", "[role=alert]")
    assert phone.page.evaluate("scrollY") > 0
    assert are_stacked_on_screen(phone, "[role=alert]", ".if-nil-3", ".action")
