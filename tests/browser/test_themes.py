"""Dark and daylight: following the phone, switching, and contrast."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.tables import IN_PLAY

DARK, DAYLIGHT = "rgb(16, 41, 31)", "rgb(251, 248, 239)"
GROUNDS = ("page", "bar", "panel", "key", "tint")
READABLE = [
    *((ink, ground) for ink in ("ink", "quiet", "warning", "accent") for ground in GROUNDS),
    ("on-accent", "accent"),
    ("on-note", "note"),
    ("red", "note"),
]
_COLORS = """([side, names]) => names.map(name => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.className = `side-${side}`;
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
})"""


def has_page(phone, color):
    expect(phone.page.locator("body")).to_have_css("background-color", color)


def luminance(color):
    shares = (int(each) / 255 for each in re.findall(r"\d+", color))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colors):
    darker, lighter = sorted(map(luminance, colors))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_theme_follows_the_phone_until_it_is_switched(room, scripts):
    other, phone = room.keeping(IN_PLAY), room.member(scripts)
    has_page(phone, DAYLIGHT)
    phone.tap("Dark")
    has_page(phone, DARK)
    has_page(other.open("/"), DAYLIGHT)
    phone.page.emulate_media(color_scheme="dark")
    phone.open(f"/games/{room.game_id}/more").tap("Daylight")
    has_page(phone, DAYLIGHT)
    phone.sees("At the table")
    expect(phone.page.locator("meta[name=theme-color]")).to_have_attribute("content", "#fbf8ef")
    phone.tap("Follow the phone")
    has_page(phone, DARK)
    expect(phone.page.get_by_role("button", pressed=True)).to_have_text("Follow the phone")


def test_a_watcher_can_switch_and_paper_stays_black_on_white(room):
    room.keeping(IN_PLAY)
    watcher = room.watcher()
    watcher.tap("Theme", "Dark")
    has_page(watcher, DARK)
    watcher.tap("Sheet")
    watcher.sees("Score sheet")
    has_page(watcher, DARK)
    assert watcher.page.locator(".tabs").bounding_box()["height"] <= 52
    watcher.page.emulate_media(media="print")
    has_page(watcher, "rgba(0, 0, 0, 0)")
    for text in ("h1", ".total > bdi", ".total > b"):
        expect(watcher.page.locator(text).first).to_have_css("color", "rgb(0, 0, 0)")


def test_small_text_can_be_read_in_every_sides_colors_in_both_themes(room):
    page = room.member().page
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        ratios = {
            (side, *pair): contrast(*page.evaluate(_COLORS, [side, pair]))
            for side in range(5)
            for pair in READABLE
        }
        assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}, scheme
