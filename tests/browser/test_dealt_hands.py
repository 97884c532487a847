import json

import pytest
from playwright.sync_api import expect

from referee.games.dealt_hands import dealt_hand
from referee.games.game import load_game
from tests.support.dealt import cards_in
from tests.support.tables import NAMES, game, hand

# Rewinds the guard to just after the cover lifted, then skips its wait.
SECOND_TAP_IS_IGNORED = """() => {
    const cards = document.querySelector('.uncovered');
    cards.classList.remove('uncovered'); cards.offsetWidth; cards.classList.add('uncovered');
    const ignored = getComputedStyle(cards.querySelector('button')).pointerEvents === 'none';
    cards.getAnimations().forEach(each => each.finish());
    return ignored;
}"""


def hand_in(room):
    return dealt_hand(room.db, load_game(room.db, room.game_id))


@pytest.mark.parametrize("room", ["tests.support.with_card_log"], indirect=True)
def test_four_phones_play_a_hand_and_none_is_sent_anothers_cards(room):
    keeper = room.keeping(game(hand(7, 6)))
    keeper.tap("Other…", "No deck", "Everyone has a phone", "Ann")
    keeper.audit()
    keeper.tap("This is my seat: use this phone")
    phones = [keeper]
    for name in NAMES[1:4]:
        phones.append(
            room.phone(keeper.page.get_by_label(f"Link for the seat of {name}").input_value())
        )
        phones[-1].sees(f"Are you {name}?")
        phones[-1].tap("Take this seat")

    keeper.tap("Shuffle and deal")

    def player():
        dealt = hand_in(room)
        phone = phones[dealt.turn[1]]
        # As when a phone wakes, so that the test need not wait for the next poll.
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        phone.page.wait_for_selector(f'[name=turn][value="{dealt.deal.turn_id}"]', state="attached")
        return phone

    player().tap("Cut 26 cards")
    player().audit()
    for bid in ("Nil", "5", "6", "5"):
        player().tap(bid)
    refused = False
    for played in range(52):
        phone = player()
        if not refused and phone.page.locator(".barred").count():
            phone.press(phone.page.locator(".barred").first)
            phone.sees("You cannot play", "[role=alert]")
            phone.audit()
            refused = True
        if played == 20:
            room.server.kill()
            room.server.start()
            phone.page.reload()
            assert not phone.needs_scrolling()
        phone.press(phone.page.locator("#my-cards button:not(.barred)").first)

    score = load_game(room.db, room.game_id).score
    log = map(json.loads, (room.db.path.parent / "cards.jsonl").read_text().splitlines())
    shown = {(*each["to"], int(s)) for each in log for s, held in each["cards_of"].items() if held}
    assert (refused, shown) == (True, {(seat, seat) for seat in range(4)})
    assert score.counted[1].sides[0].entry.nils[0].seat == 2
    for phone in phones:
        phone.has_totals(*score.totals)
    phones[1].audit()
    phones[1].tap("Step through the hand", "Next book")
    phones[1].sees("book 2 of 13")
    phones[1].audit()


def test_one_phone_is_passed_around_behind_a_cover(room):
    phone = room.keeping(game(rules="jokers", players=2))
    phone.tap("Other…", "No deck", "Pass one phone around", "Shuffle and deal", "Cut 17 cards")
    phone.audit()
    while dealt := hand_in(room):
        phase, seat = dealt.turn
        phone.sees(f"Pass the phone to {NAMES[seat]}")
        assert phone.page.locator("#my-cards").count() == 0
        phone.press(phone.page.locator(".cover"))
        assert phone.page.evaluate(SECOND_TAP_IS_IGNORED)
        assert cards_in(phone.page.inner_html("#my-cards")) == set(dealt.cards_of(seat))
        phone.press(
            phone.page.locator(
                ".pad button" if phase == "bid" else "#my-cards button:not(.barred)"
            ).first
        )
    phone.tap("Use real cards")
    phone.sees("Hand 2")
    expect(phone.key("Ann bid 6")).to_be_visible()


def test_a_slow_second_tap_does_not_lift_the_next_players_cover(room):
    phone = room.keeping(game(rules="jokers", players=2))
    phone.tap("Other…", "No deck", "Pass one phone around", "Shuffle and deal", "Cut 17 cards")
    phone.press(phone.page.locator(".cover"))
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(60)
    phone.press(phone.page.locator(".pad button").first)
    cover = phone.page.locator(".cover")
    phone.page.clock.run_for(700)
    expect(cover).to_have_css("pointer-events", "none")
    phone.page.clock.run_for(300)
    expect(cover).to_have_css("pointer-events", "auto")
