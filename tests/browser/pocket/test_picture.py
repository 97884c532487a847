from playwright.sync_api import expect

from tests.support.pictures import assert_is_the_picture, share_sheet
from tests.support.tables import family_game


def test_a_game_and_its_night_are_shared_and_saved_offline(offline):
    phone = offline(share_sheet()).keeping(family_game())
    phone.tap("Share a picture", "Share the picture")
    phone.until("self.shared")
    sent = phone.page.evaluate("self.shared")
    assert sent["byTap"]
    assert_is_the_picture(bytes(sent["bytes"]))
    phone.audit()
    phone.reload()
    expect(phone.page.locator(".picture img")).to_be_visible()
    assert_is_the_picture(phone.download("Save the picture")[1])
    phone.tap("‹ Back")
    phone.sees("Ann & Cy win", ".result")
    phone.open("/nights/tonight").tap("Share a picture")
    expect(phone.page.locator(".picture img")).to_be_visible()
    name, png = phone.download("Save the picture")
    assert name.startswith("spades-night-") and png.startswith(b"\x89PNG")
