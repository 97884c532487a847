"""What the pages and the export must say, given what really happened."""

import html
import re
from collections import Counter

from tests.support.model.cards import shown

_TOTAL = re.compile(r'class="total side-\d"[^>]*>\s*<bdi>(.*?)</bdi>\s*<b>(.*?)</b>')
_TOTAL_ON_THE_SCORE = re.compile(
    r'class="tote side-\d.*?<bdi[^>]*>(.*?)</bdi>.*?<b>([^<]*)</b>\s*<(?:progress|/div)', re.S
)
_BID = re.compile(r'class="bid">\s*<span>Bid <b>(\d+)</b>')
_AT_STAKE = re.compile(r"wins? (if they make it|by making \d|with \d)")
_REMINDER = re.compile(r"A renege challenge against (.+?) is held from hand (\d+)\.")
_RENAMING = re.compile(r"(Player \d|\w+) was renamed \w+\.")
_RECORD = re.compile(r'<a href="(/records/of[^"]+)">\s*<b>([^<&]+)</b>')


def plain(markup):
    text = re.sub(r"</?(bdi|a|b|q|span)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", text)).split())


def agree(what, found, expected):
    assert found == expected, f"{what}:\n  found    {found}\n  expected {expected}"


def phrase(table, incident):
    """The words by which a table knows one of its incidents on a page."""
    move, name = incident.move, incident.person and table.name(incident.person)
    if incident.is_wrong_call:
        return f"{table.name(incident.caller)} called a renege wrongly."
    if incident.kind == "renege" and incident.has_cards:
        return f"the {shown(move.led)} was led; {name} played the {shown(move.card)}"
    if incident.kind == "renege":
        return f"{name} reneged."
    if incident.draw:
        return " drew 1 card from ".join(map(table.name, incident.draw))
    if incident.kind == "misdeal":
        return f"Misdeal by {name}"
    return f"{name} led the {shown(move.card)}" if move else incident.reason


def check_everything(visitor, path, table, names_ever):
    """`names_ever` has each name that anyone has gone by, with whose it was."""
    score = table.score()
    pages = {
        page: visitor.get(path + page).text
        for page in ("", "/sheet", "/board", "/summary", "/changes")
    }
    words = {page: plain(markup) for page, markup in pages.items()}
    _check_export(visitor.get(f"{path}/record.json").get_json(force=True), table)
    _check_names_and_totals(pages, words, table, score)
    _check_winner(words, table, score)
    _check_the_hand_in_play(pages[""], table, score)
    _check_reminders(words[""], table)
    _check_records(visitor, table)
    for hand, each in table.incidents():
        assert phrase(table, each) in words["/summary"], (
            f"The summary lacks “{phrase(table, each)}”, of hand {table.number(hand)}"
        )
    gone = [name for name, person in names_ever.items() if name != table.name(person)]
    for page in ("/changes", "/summary"):
        rest = _RENAMING.sub("", words[page])
        used = [
            found[0] for name in gone if (found := re.search(rf".{{,60}}\b{name}\b.{{,40}}", rest))
        ]
        agree(f"Former names on {page}", used, [])


def _check_export(export, table):
    stored, players = export.get("hands", []), export["players"]
    assert len(table.hands) - len(stored) in (0, 1), "The export has the wrong number of hands"
    for number, (hand, found) in enumerate(zip(table.hands, [*stored, {}], strict=False), 1):
        players = found.get("players", players)
        agree(f"Players of hand {number}", players, [*map(table.given_name, hand.seated)])
        sides = found.get("sides") or [{}] * len(table.sides)
        for name, truth in (("bid", hand.bids), ("books", hand.books)):
            counts = [side.get(name) for side in sides]
            agree(f"The {name} of hand {number}", counts, truth or [None] * len(sides))
        free = {"challenges_lost": 0, "adjustments": []}
        agree(
            f"Charges in hand {number}",
            [{name: side.get(name, nothing) for name, nothing in free.items()} for side in sides],
            [table.charges(hand, side) for side in table.sides],
        )
        agree(
            f"Rulings in hand {number}",
            [_ruling_found(each, players, table) for each in found.get("rulings", [])],
            [_ruling_expected(each, table) for each in hand.incidents],
        )


def _ruling_found(ruling, players, table):
    is_wrong_call = ruling.get("decision") == "not_proven" and "played" not in ruling
    seat, name = map(ruling.get, ("by", "by_player") if is_wrong_call else ("seat", "player"))
    who = None if seat is None else (seat, name or players[seat] or table.stand_in(seat))
    facts = map(ruling.get, ("kind", "decision", "side", "led", "played"))
    return (who, *facts, ruling.get("points", 0))


def _ruling_expected(incident, table):
    person = incident.caller if incident.is_wrong_call else incident.person
    cards = (incident.move.led, incident.move.card) if incident.has_cards else (None, None)
    who = person and (person.seat, table.name(person))
    return (who, incident.kind, incident.decision, table.payer(incident), *cards, incident.points)


def _side_names(table, score):
    """Of those at the table, or of those who played the hand that ended the game."""
    is_played_out = score["ended_by"] not in (None, "called")
    return table.side_names(table.hands[len(score["hands"]) - 1 if is_played_out else -1].seated)


def _check_names_and_totals(pages, words, table, score):
    names, figures = _side_names(table, score), [str(n).replace("-", "−") for n in score["totals"]]
    for page in ("/sheet", "/board") if score["ended_by"] else ("", "/sheet", "/board"):
        totals = (_TOTAL if page else _TOTAL_ON_THE_SCORE).findall(pages[page])
        found = [(plain(name), total) for name, total in totals]
        agree(f"Totals on {page or 'the score'}", found, list(zip(names, figures, strict=True)))
    columns = re.findall(r'<th scope="colgroup".*?</th>', pages["/summary"], re.S)
    agree("Sides on the summary", [*map(plain, columns)], names)
    for page in ("", "/summary") if score["ended_by"] else ("/summary",) * bool(score["hands"]):
        heading = plain(re.search(r"<h1.*?</h1>", pages[page], re.S)[0])
        found = re.findall(r"(?<!Player )−?\b\d+", heading)
        agree(f"Totals in “{heading}”", sorted(found), sorted(figures))
    if not score["ended_by"]:
        hand, dealer = table.in_play, table.dealer(len(table.hands))
        deals = f"{table.name(hand.seated[dealer])} deals"
        leads = f"{table.name(hand.seated[(dealer + 1) % len(table.seats)])} leads"
        is_on = hand.bids and not table.is_bidding(hand)
        for page, who in (("", leads if is_on else deals), ("/board", deals)):
            turn = f"Hand {len(table.hands)}(, the tie-break)? · {who}"
            assert re.search(turn, words[page]), f"No “{turn}” in: {words[page]}"


def _check_the_hand_in_play(page, table, score):
    if not score["ended_by"]:
        hand = table.in_play
        agree("Bids", [*map(int, _BID.findall(page))], [*filter(None, hand.bids or ())])
        counts = [hand.counts[side] for side in sorted(hand.counts)]
        agree("Counts", [*map(int, re.findall(r"recount, won (\d+)", page))], counts)


def _check_winner(words, table, score):
    winner = score["winner"]
    expected = set() if winner is None else {_side_names(table, score)[winner]}
    side = r"((?:Player \d|[A-Z]\w+)(?: & \w+)?)"
    for page in ("", "/sheet", "/board", "/summary"):
        # Entries say “won 7”, the pads say “Books won”, and the rules say what a Boston wins.
        text = words[page].partition("Rules. ")[0].replace("Books won", "")
        text = text if score["ended_by"] else _AT_STAKE.sub("", text)
        named = re.findall(rf"{side} (?:wins?|won(?! \d))\b", text)
        agree(f"Winners on {page or 'the score'}", set(named), expected)
        is_drawn = bool(score["ended_by"]) and winner is None
        agree(f"“No winner” on {page or 'the score'}", "No winner" in words[page], is_drawn)


def _check_reminders(words, table):
    held = [(table.name(each.person), str(table.number(hand))) for hand, each in table.held()]
    agree("Reminders", _REMINDER.findall(words), held)


def _check_records(visitor, table):
    found = {}
    for address, name in _RECORD.findall(visitor.get("/records").text):
        found[name] = int(
            re.search(r"Reneges ruled (\d+)", visitor.read(html.unescape(address)))[1]
        )
    ruled = (e for hand in table.counted() for e in hand.incidents if e.decision == "renege")
    expected = Counter(filter(None, (table.given_name(each.person) for each in ruled)))
    agree("Reneges ruled", {name: count for name, count in found.items() if count}, dict(expected))
    known = {table.given_name(person) for person in table.people()}
    agree("Records of people who did not play", set(found) - known, set())
