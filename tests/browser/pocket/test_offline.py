"""With the server stopped."""

import io
import json
from datetime import UTC, datetime

from playwright.sync_api import expect
from pypdf import PdfReader

import referee
from tests.support.tables import IN_PLAY, family_game, game


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def test_a_whole_game_with_a_renege_is_played_across_restarts_to_its_pdf(phone):
    phone.start_a_game().score(8)
    phone.restart().has_totals(80, 50)
    for bids, books in (((6, 6), 7), ((6, 5), 8), ((4, 8), 4)):
        phone.bid(*bids)
        phone.score(books)
    phone.bid(5, 7)
    phone.restart().audit()
    phone.tap("Referee", "Renege challenge", "Dee")
    phone.pick("KD", "2D", "7D")
    phone.sees("Renege proven")
    phone.audit()
    phone.tap("Put it on the score sheet", "No. Each stack is what that side won")
    phone.score(5)
    phone.restart().bid(6, 6)
    phone.score(7)
    phone.sees("Ann & Cy win 354 to 231", "h1")
    phone.audit()
    record = phone.record()
    phone.restart().tap("History")
    phone.press(phone.page.locator(".menu a").first)
    phone.tap("More", "The summary")
    name, pdf = phone.download("PDF, Letter")
    assert (name.endswith(".pdf"), "Dee reneged" in text_of(pdf)) == (True, True)
    assert text_of(pdf) == text_of(referee.summary_pdf(record))
    assert referee.score(record)["totals"] == [354, 231]


def test_the_next_pair_sits_down_after_a_restart(phone):
    phone.keeping(family_game()).tap("More", "Who's next")
    phone.page.get_by_label("Name", exact=True).fill("Ray & Bev")
    phone.tap("Add to the list")
    phone.audit()
    phone.tap("Ray & Bev sit down")
    phone.restart().sees("Ray & Bev")
    phone.tap("More", "All games")
    phone.sees("Waiting: Bo & Dee")
    expect(phone.page.get_by_text("The room board")).to_have_count(0)


def test_the_rules_the_referee_and_the_records_work(phone):
    phone.carry_in(family_game())
    phone.tap("Rules")
    phone.page.get_by_role("searchbox").fill("bubble")
    phone.page.keyboard.press("Enter")
    phone.until("location.hash.includes('bubble')")
    phone.audit()
    phone.tap("Referee", "Who won this book?")
    phone.pick("AS", "2D", "KS", "3S")
    phone.sees("2♦ wins")
    phone.tap("History", "Records")
    phone.sees("Ann & Cy")
    phone.audit()
    phone.tap("Games", "House rules")
    phone.audit()


def test_a_plain_question_is_answered_and_a_claim_is_judged(phone):
    phone.start_a_game().tap("Rules")
    phone.page.get_by_role("searchbox").fill("she showd her card")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator(".rule h3").first).to_have_text("An exposed card", timeout=30_000)
    phone.tap("Referee", "The rest are ours", "Ann")
    phone.pick("AS", "AH")
    phone.tap("That's all")
    phone.pick("4S", "9D", "3C", "4C", "5C", "6C")
    phone.tap("Ann")
    phone.sees("It depends on the order.")


def test_a_summary_prints_as_paper(phone):
    (game_id,) = phone.carry_in(family_game())
    phone.open(f"/games/{game_id}/summary").sees("Dee reneged")
    phone.audit()
    printed = phone.page.pdf(format="Letter", prefer_css_page_size=True)
    assert len(PdfReader(io.BytesIO(printed)).pages) == 1
    assert ("354" in text_of(printed), "Print" in text_of(printed)) == (True, False)


def test_one_phone_is_passed_around_for_a_dealt_hand(phone):
    phone.keeping(game(rules="jokers", players=2)).tap("Other…", "No deck")
    expect(phone.page.get_by_text("Everyone has a phone")).to_have_count(0)
    phone.audit()
    phone.tap("Pass one phone around", "Shuffle and deal", "Cut 17 cards")
    turns = 0
    while phone.page.locator(".cover").count():
        phone.press(phone.page.locator(".cover"))
        if (turns := turns + 1) == 5:
            phone.restart().sees("Pass the phone to")
            assert phone.page.locator("#my-cards").count() == 0
            continue
        phone.page.evaluate("document.getAnimations().forEach(each => each.finish())")
        phone.press(phone.page.locator(".pad button, #my-cards button:not(.barred)").first)
        phone.page.evaluate("document.getElementById('page').classList.remove('settling')")
    assert sum(side["books"] for side in phone.record()["hands"][0]["sides"]) == 13


def test_back_reload_and_links_behave_as_on_a_site(phone):
    page = phone.keeping(IN_PLAY).page
    score = phone.address
    phone.tap("Sheet", "Rules")
    page.mouse.wheel(0, 600)
    phone.until("history.state?.scrollY === 600")
    phone.reload().until("scrollY === 600")
    assert phone.address == f"{score}/rules"
    page.go_back()
    phone.until("document.title.startsWith('Score sheet')")
    link = page.locator("#why a[href*='/rules#']").first.evaluate("link => link.href")
    page.go_back()
    expect(phone.key("Ann & Cy won 5")).to_be_visible()
    page.go_forward()
    phone.until("document.title.startsWith('Score sheet')")
    tab = phone.new_tab()
    tab.page.goto(link)
    expect(tab.wait_for_python().page.locator(".rule.target")).to_be_in_viewport()
    tab.open("/games/none").sees("no such game")
    tab.audit()
    tab.open("//").sees("Resume a game")


def test_times_are_the_phones_own(offline):
    phone = offline(timezone_id="America/Chicago")
    (game_id,) = phone.carry_in(family_game())
    phone.open(f"/games/{game_id}")
    four_in_chicago = datetime(2025, 7, 5, 9, tzinfo=UTC)
    record = phone.record() | {"id": "late", "started": f"{four_in_chicago}", "changes": []}
    phone.open("/backups").restore("late.json", json.dumps(record).encode())
    phone.open("/games/late/summary").sees("Friday, July 4, 2025")


def test_a_hand_is_scored_in_webkit(webkit, host):
    webkit.driver.get(host.url)
    assert webkit.shows("Ready for use offline")
    host.stop()
    webkit.driver.refresh()
    webkit.start_a_game()
    webkit.keys("South & North won 8")
    assert webkit.has_totals(80, 50)
    webkit.driver.get("about:blank")
    webkit.driver.get(host.url)
    webkit.keys("South & North bid 6", "West & East bid 5", "South & North won 7")
    assert webkit.has_totals(141, 101)


def test_timed_rules_are_made_handed_over_changed_and_played(phone):
    phone.tap("House rules")
    phone.page.get_by_label("Name these rules").fill("Cup")
    phone.tap("On time", "20")
    phone.page.get_by_label("Find an option").fill("boston")
    expect(phone.page.get_by_label("Points for a Boston")).to_be_visible()
    phone.tap("Save these rules", "Start the game")
    phone.score(8)
    phone.restart().sees("19:", "[data-clock]")
    phone.tap("More", "Change this game's rules")
    name, file = phone.download("Send this game's rules as a file")
    assert (name, json.loads(file)["rule_sets"][0]["rules"]["time_limit"]) == (
        "spades-rules-cup.json",
        20,
    )
    phone.tap(
        "No nil",
        "Show the effect",
        "From hand 2, the next",
        "Other…",
        "Last hand",
        "Make hand 2 the last",
    )
    phone.restart().bid(6, 6)
    phone.score(7)
    phone.sees("Hand 2 was called as the last")
    assert phone.record()["hands"][1]["rules"] == {"nil_points": None}
