"""Games and nights that are hard to draw."""

import io
from dataclasses import replace
from datetime import date, datetime

from PIL import Image, ImageColor

from referee.record.game import Called
from referee.reports.night import NightGame, night_report
from referee.reports.picture.drawing import BLUE, FELT, GOLD, INK
from referee.scoring.replay import replay
from tests.support.paper import LONG_NAMES
from tests.support.tables import IN_PLAY, family_game, game, hand, long_game

FRIDAY = datetime(2026, 12, 25, 21).astimezone()
MARKUP = ["<b>Ann</b>", "Bo & \"Co\" 'n'", "</svg><script>x()</script>", "]]>\uffff&amp;"]
SCRIPTS = ["דן כהן", "محمد عبد الله", "Zoë 👨‍👩‍👧🇯🇲", "山田太郎"]
_JOKERS = {"kind": "renege", "seat": 1, "side": 1, "verdict": "proven", "decision": "renege"}
_JOKERS |= {"led": "LJ", "played": "10C", "later": ["BJ"]}
_COMEBACK = hand((7, 6), (7, 7)), hand((9, 9), (5, 4)), hand((9, 9), (4, 4)), hand((5, 6), (7, 7))


def won_by_the_first(players):
    """A plain game, between teams if there are four."""
    if len(players) == 4:
        rules = {"preset": "classic", "target": 100}
        return game(*[hand((6, 7), (4, 6))] * 2, players=players, rules=rules)
    return replace(long_game(1, players), called=Called(0))


GAMES = {
    "family": family_game(started=FRIDAY.isoformat()),
    "comeback": game(*_COMEBACK, rules={"preset": "classic", "target": 150}),
    "boston": game(hand(5, 8), hand((7, 13), (4, 0))),
    "stuck out": game(hand(7, 6), *[hand((9, 8), (9, 5)), hand((4, 5), (9, 8))]),
    "jokers": game(
        hand((5, 5), {"bid": 7, "books": 8, "challenges_lost": 1}, rulings=[_JOKERS]),
        start=[{"total": -120}, {"total": -95}],
    ),
    "long names": family_game(players=LONG_NAMES[:4]),
    "wide names": family_game(players=["W" * 40, "山" * 40, "🎉" * 40, "Ж" * 40]),
    "short names": family_game(short_names=["Aces", "The Cut-ups"]),
    "markup": family_game(players=MARKUP),
    "scripts": family_game(players=SCRIPTS),
    "five": long_game(40, 5),
    "five long names": replace(long_game(12, LONG_NAMES), called=Called(4)),
    "three scripts": long_game(3, SCRIPTS[:3]),
    "no winner": replace(IN_PLAY, called=Called(None)),
    "no hands": game(),
}


def night_of_games(*records):
    games = [NightGame(replay(record), FRIDAY) for record in records]
    return night_report(date(2026, 12, 25), games)


_SWAPPED = won_by_the_first(["Bo", "Ann", "Dee", "Cy"])
NIGHTS = {
    "empty": night_of_games(),
    "unfinished": night_of_games(IN_PLAY),
    "usual": night_of_games(
        _SWAPPED, GAMES["family"], won_by_the_first(["Ann", "Ray", "Cy", "Bev"]), IN_PLAY
    ),
    "tied": night_of_games(GAMES["boston"], _SWAPPED),
    "teams and solo": night_of_games(
        GAMES["long names"], GAMES["scripts"], won_by_the_first(MARKUP[:3])
    ),
    "thirty games": night_of_games(
        *(won_by_the_first([f"Al {n % 4}", f"Bo {n % 11}", "Cy", "Dee"]) for n in range(30))
    ),
    "thirty rematches": night_of_games(*[GAMES["comeback"]] * 19, *[_SWAPPED] * 11),
}


def share_sheet(refusal=""):
    """A script that stands in for one. It takes the picture, or fails with this error."""
    return f"""
    navigator.canShare = ({{ files }}) => files.every(file => file.type === "image/png");
    navigator.share = async ({{ files: [file], ...rest }}) => {{
        const byTap = navigator.userActivation.isActive;
        const bytes = [...new Uint8Array(await file.arrayBuffer())];
        self.shared = {{ name: file.name, bytes, byTap, rest }};
        if ("{refusal}") throw new DOMException("", "{refusal}");
    }}"""


def assert_is_the_picture(png):
    """Of a game that the first side won: felt all round, and gold, blue and white on it."""
    image = Image.open(io.BytesIO(png))
    assert (image.format, image.width, image.height > 900) == ("PNG", 1080, True)
    image = image.convert("RGBA")
    pixels = {color: n for n, color in image.getcolors(image.width * image.height)}
    felt, *inks = (ImageColor.getcolor(each, "RGBA") for each in (FELT, GOLD, BLUE, INK))
    assert image.getpixel((0, 0)) == image.getpixel((1079, image.height - 1)) == felt
    assert min(pixels.get(each, 0) for each in inks) > 1000
