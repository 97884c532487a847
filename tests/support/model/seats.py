"""Substitutes, names, stopping, Undo and Redo. What cannot be done now is passed over."""


def sit_in(evening):
    table, chance = evening.table, evening.chance
    if table.is_over():
        return
    hand = table.in_play
    # Mostly where it matters: a seat that has a ruling, or has changed hands already.
    named = [person for each in hand.incidents for person in each.named]
    pressing = [each.seat for each in (*named, *hand.left)]
    seat = chance.choice(pressing if pressing and evening.now_and_then(0.8) else table.seats)
    leaving, is_second = hand.seated[seat], any(each.seat == seat for each in hand.left)
    if leaving in named:
        evening.note("substitute for someone in a ruling")
    resting = [p for p in table.people() if p.seat == seat and p != leaving and table.given_name(p)]
    is_back = bool(resting) and evening.now_and_then(0.3)
    coming = chance.choice(resting) if is_back else evening.newcomer(seat)
    evening.open_more().tap("Someone sits in", table.name(leaving))
    evening.player.fill("name", table.name(coming)).tap("Sit in")
    hand.seated[seat] = coming
    if table.has_cards_out(hand):
        hand.left = [each for each in (*hand.left, leaving) if each != coming]
    evening.saved("second substitute in a hand" if is_second else "substitute")


def rename(evening):
    table, player = evening.table, evening.open_more().tap("Add or fix names")
    person = evening.chance.choice(table.people())
    fields = [each for each in player.page.controls if each.label == table.name(person)]
    assert len(fields) == 1, f"{table.name(person)} cannot be renamed: {player.words}"
    table.new_names[person] = evening.fresh_name()
    player.fill(fields[0].attributes["name"], table.name(person)).tap("Save the names")
    evening.saved("renaming")


def stop_early(evening):
    table = evening.table
    if table.is_over():
        return
    winner = evening.chance.choice([*table.sides, None])
    names = table.side_names(table.in_play.seated)
    evening.open_more().tap("Stop early", "No winner" if winner is None else f"{names[winner]} win")
    table.called = {"winner": winner}
    if None in (table.in_play.bids or ()):
        evening.note("stop early between bids")
    evening.saved("stop early")


def play_on_after_all(evening):
    if evening.table.score()["ended_by"] == "called":
        evening.player.tap("Score", "Play on after all")
        evening.table.called = None
        evening.saved("play on after all")


def undo(evening):
    """Sometimes several steps, and sometimes with second thoughts."""
    for _ in range(min(evening.chance.choice((1, 1, 2, 3)), len(evening.timeline.earlier))):
        evening.check_undo_and_redo_are_offered()
        evening.player.tap("↶ Undo")
        evening.timeline.undo()
        evening.saved("undo")
    while evening.timeline.later and evening.now_and_then(0.5):
        evening.player.tap("↷ Redo")
        evening.timeline.redo()
        evening.saved("redo")
    evening.check_undo_and_redo_are_offered()
