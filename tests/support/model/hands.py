"""Bids, books, misdeals and putting the sheet right. What cannot be done now is passed over."""

from tests.support.model.seats import stop_early
from tests.support.model.truth import Incident
from tests.support.second_hand import AS_WON, MOVED

_RENEGE_BOOKS = 3


def play_on_with_the_hand(evening):
    table = evening.table
    if table.is_over():
        return
    evening.player.tap("Score")
    (_bid if table.is_bidding(table.in_play) else _count)(evening, table.in_play)


def _bid(evening, hand):
    """A side at a time. Sometimes the table does something else before the last bid."""
    table = evening.table
    bids = _bids_for(evening, hand.play.books(len(table.sides)))
    hand.bids = hand.bids or [None] * len(bids)
    waiting = [side for side in table.sides_in_turn() if hand.bids[side] is None]
    if len(bids) == 2:
        evening.chance.shuffle(waiting)
    for side in waiting:
        hand.bids[side] = bids[side]
        evening.player.tap(f"{table.side_names(hand.seated)[side]} bid {bids[side]}")
        evening.saved("bid")
        if None in hand.bids and evening.now_and_then(0.25):
            evening.note("a pause between bids")
            if evening.now_and_then(0.3):
                stop_early(evening)
            return


def change_a_bid(evening):
    table, hand = evening.table, evening.table.in_play
    if table.is_over() or not hand.bids:
        return
    side = evening.chance.choice([side for side in table.sides if hand.bids[side]])
    name, won = table.side_names(hand.seated)[side], hand.play.books(len(table.sides))[side]
    player = evening.player.tap("Score")
    # Two sides' pads are both open until both have bid.
    if len(table.sides) > 2 or not table.is_bidding(hand):
        player.tap(f"Change the bid of {name}")
    least = min(max(_board(table), won - 1), len(hand.play.winners) - 1)
    hand.bids[side] = least + (hand.bids[side] == least)
    player.tap(f"{name} bid {hand.bids[side]}")
    evening.saved("changed bid, bidding" if table.is_bidding(hand) else "changed bid, playing")


def _count(evening, hand):
    """A stack at a time, until the rest can be worked out."""
    table, player = evening.table, evening.player
    if evening.now_and_then(0.2):
        player.tap("Penalty or bonus")
        hand.incidents.append(name_a_price(evening, Incident("penalty")))
        player.tap("Put it on the sheet")
        evening.saved("penalty")
    stacks = _stacks_as_counted(evening, hand)
    waiting = [side for side in table.sides_in_turn() if side not in hand.counts]
    if len(stacks) == 2:
        evening.chance.shuffle(waiting)
    for side in waiting:
        hand.counts[side] = stacks[side]
        player.tap(f"{table.side_names(hand.seated)[side]} won {stacks[side]}:")
        if len(hand.counts) == len(stacks) - 1 or sum(hand.counts.values()) == sum(stacks):
            hand_is_scored(evening, hand)
            return
        evening.saved("count")
        if evening.now_and_then(0.25):
            evening.note("a pause between counts")
            return


def hand_is_scored(evening, hand):
    """After the tap that scores the hand in play."""
    table = evening.table
    hand.books, hand.stacks, hand.counts = hand.play.books(len(table.sides)), None, {}
    table.deal_in(len(table.hands), evening.chance)
    evening.saved("books")


def name_a_price(evening, incident):
    """Fill in a side, points and a reason, for table talk or a penalty."""
    chance = evening.chance
    incident.decision, incident.side = "charged", chance.choice(evening.table.sides)
    incident.points = chance.choice([each for each in (-20, -30, -50) if each != incident.points])
    incident.reason = f"Signal no{chance.randrange(1000)}"
    evening.player.fill("penalty-side", incident.side).fill("penalty-points", -incident.points)
    evening.player.fill("penalty-why", incident.reason)
    return incident


def misdeal(evening):
    table, player = evening.table, evening.player
    if table.is_over():
        return
    hand, dealer = table.in_play, table.dealer(len(table.hands))
    counts, is_drawn = [len(hand.play.winners)] * len(table.seats), evening.now_and_then(0.5)
    short, long = evening.chance.sample(table.seats, 2)
    counts[short] -= 1
    counts[long] += is_drawn
    player.tap("Referee", "Misdeal")
    for seat, count in enumerate(counts):
        player.fill(f"seat{seat}", count)
    player.tap("Judge the deal")
    incident = Incident("misdeal", person=hand.seated[dealer])
    if evening.now_and_then(0.5):
        player.tap("Play on")
        incident.decision = "drew" if is_drawn else "played_on"
        incident.draw = (hand.seated[short], hand.seated[long]) * is_drawn
        incident.person = hand.seated[short if is_drawn else dealer]
    else:
        hand.dealer = (dealer + 1) % len(table.seats)
        player.tap(f"Pass the deal to {table.name(hand.seated[hand.dealer])}")
        hand.play, hand.bids, hand.left = table.dealt_by(hand.dealer, evening.chance), None, []
        hand.stacks, hand.counts = None, {}
        hand.incidents = [each for each in hand.incidents if each.move is None]
    hand.incidents.append(incident)
    evening.saved("misdeal, play on" if incident.decision else "misdeal, pass the deal")


def correct_a_hand(evening):
    table, chance = evening.table, evening.chance
    if len(table.hands) < 2:
        return
    hand = chance.choice(table.hands[:-1])
    player = evening.open_the_entry(hand)
    giver = hand.books.index(max(hand.books))
    moved = chance.randint(1, 3)
    hand.books[giver] -= moved
    hand.books[giver - 1] += moved
    if hand.bids and evening.now_and_then(0.7):
        hand.bids = _bids_for(evening, hand.books)
        _fill_bids(player, hand.bids)
    _fill_books(evening, hand.books)
    if hand.ace_check is not None:
        hand.ace_check = None
        player.fill("ace_check", "")
    if evening.now_and_then(0.3):
        hand.dealer = (table.dealer(table.number(hand)) + 1) % len(table.seats)
        player.fill("dealer", hand.dealer)
    player.tap("Save the correction")
    evening.saved("correction")


def insert_a_hand(evening):
    table = evening.table
    if not (later := _movable(evening)):
        return
    player = evening.open_the_entry(later).tap("Insert a hand before it")
    hand = table.deal_in(table.number(later) - 1, evening.chance)
    hand.books = hand.play.books(len(table.sides))
    hand.bids = _bids_for(evening, hand.books)
    _fill_bids(player, hand.bids)
    _fill_books(evening, hand.books)
    player.tap("Insert the hand")
    evening.saved("inserted hand")


def delete_a_hand(evening):
    table = evening.table
    if not (hand := _movable(evening)):
        return
    number = table.number(hand)
    evening.open_the_entry(hand).tap(f"Delete hand {number}")
    del table.hands[number - 1]
    if table.hands[number - 1].dealer is None:
        table.hands[number - 1].dealer = hand.dealer
    evening.saved("deleted hand")


def _movable(evening):
    hands = [hand for hand in evening.table.hands[:-1] if not evening.table.bids_itself(hand)]
    return evening.chance.choice(hands) if hands else None


def _board(table):
    return 4 if table.preset == "house" else 1


def _bids_for(evening, books):
    """Near to what is won, so that games last."""
    return [max(_board(evening.table), won - evening.chance.randint(0, 1)) for won in books]


def _stacks_as_counted(evening, hand):
    """Answers the question about the stacks, which is due once for the books owed across."""
    table, player = evening.table, evening.player
    won = hand.play.books(len(table.sides))
    lost = [table.charges(hand, side)["challenges_lost"] for side in table.sides]
    owed = _RENEGE_BOOKS * (lost[0] - lost[1]) if len(lost) == 2 else 0
    is_due = bool(owed) and hand.stacks not in ((owed, False), (owed, True))
    assert player.offers(AS_WON) == is_due, player.words
    if not owed:
        return won
    moved = [won[0] - owed, won[1] + owed]
    if is_due:
        is_moved = min(moved) > 0 and evening.now_and_then(0.5)
        hand.stacks = owed, is_moved
        player.tap(MOVED if is_moved else AS_WON)
        evening.saved("stacks moved" if is_moved else "stacks as won")
    return moved if hand.stacks == (owed, True) else won


def _fill_bids(player, bids):
    for side, bid in enumerate(bids):
        player.fill(f"side{side}-bid", bid)


def _fill_books(evening, books):
    if len(books) == 2:
        evening.player.fill("books", books[0])
        return
    for side, won in enumerate(books):
        evening.player.fill(f"side{side}-books", won)
