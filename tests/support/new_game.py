"""What a `Player` sees on the new-game form, and the game that it starts."""

from referee.games.game import load_game

REDRAW = "Use these rules and players"


def lit(player):
    return [each.label for each in player.page.controls if "checked" in each.attributes]


def value(player, name):
    found = (each.attributes for each in player.page.controls)
    return next(each["value"] for each in found if each.get("name") == name)


def seats(player):
    boxes = (each.attributes for each in player.page.controls)
    return [each["value"] for each in boxes if each.get("aria-label", "").startswith("Name of")]


def started(db, player):
    address = player.tap("Start the game").history[-1]
    assert address.startswith("/games/"), player.words
    return load_game(db, address.rpartition("/")[2]).record
