"""One game, kept twice: by a player tapping the pages, and by the model."""

from collections import Counter
from itertools import product
from random import Random

from tests.support.model.checks import agree, check_everything
from tests.support.model.truth import Person, Table, Timeline
from tests.support.player import Player
from tests.support.visitor import Visitor

# None starts another, or is a word that the pages use.
_NAMES = [
    "".join(each) for each in product(("Ka", "Lu", "Mo", "Ti", "Ve", "Zo"), "bdfgkmpz", "aio")
]


class NotingPlayer(Player):
    """Keeps what was tapped, so that a failure can be followed by hand."""

    def __init__(self, app):
        super().__init__(app)
        self.notes = []

    def tap(self, *labels, under="", nth=0):
        self.notes += [label + f" (number {nth + 1})" * (nth > 0) for label in labels]
        return super().tap(*labels, under=under, nth=nth)

    def fill(self, name, value):
        self.notes.append(f"{name}={value}")
        return super().fill(name, value)

    def type_cards(self, cards):
        self.notes.append(cards)
        return super().type_cards(cards)


class Evening:
    def __init__(self, app, seed, players, is_named):
        self.chance, self.player, self.onlooker = Random(seed), NotingPlayer(app), Visitor(app)
        self.happened, self.story, self.names_ever = Counter(), [], {}
        self._unused = self.chance.sample(_NAMES, len(_NAMES))
        starters = [
            Person(seat, seat, self.fresh_name() if is_named else "") for seat in range(players)
        ]
        table = Table("house" if players == 4 else "jokers", starters)
        table.deal_in(0, self.chance)
        self.timeline = Timeline(table)
        self._start()

    @property
    def table(self):
        return self.timeline.table

    def fresh_name(self):
        return self._unused.pop()

    def newcomer(self, seat):
        return Person(len(self._unused), seat, self.fresh_name())

    def now_and_then(self, likelihood):
        return self.chance.random() < likelihood

    def note(self, *kinds):
        self.happened.update(kinds)

    def saved(self, *kinds):
        """After the tap that saves, once the model has been changed to match."""
        if self.player.offers("Save it anyway"):
            self.player.tap("Save it anyway")
            self.note("save it anyway")
        is_refused = self.player.response.status_code != 200
        assert not is_refused, f"It was refused: {self.player.words}"
        self.timeline.save()
        self.note(*kinds)
        self.story.append(" > ".join(self.player.notes))
        self.player.notes.clear()
        self.names_ever |= {self.table.name(each): each for each in self.table.people()}
        check_everything(self.onlooker, self.path, self.table, self.names_ever)

    def check_undo_and_redo_are_offered(self):
        controls = self.player.tap("Score").page.controls
        live = {each.label for each in controls if "disabled" not in each.attributes}
        offered = ["↶ Undo" in live, "↷ Redo" in live]
        agree("Undo and Redo", offered, [bool(self.timeline.earlier), bool(self.timeline.later)])

    def open_more(self):
        """The tab, which comes after any key of that name."""
        return self.player.tap("More", nth=-1)

    def open_on_the_sheet(self, hand):
        self.player.tap("Sheet")
        if hand is not self.table.in_play:
            links = [each for each in self.player.page.controls if each.tag == "a"]
            ending = f"?hand={self.table.number(hand)}#why"
            cell = next(each for each in links if each.attributes["href"].endswith(ending))
            self.player.notes.append(f"hand {self.table.number(hand)}")
            self.player.open(cell.attributes["href"].partition("#")[0])
        return self.player

    def open_the_entry(self, hand):
        """The page with this hand's books on it."""
        if hand is self.table.in_play:
            return self.player.tap("Score")
        return self.open_on_the_sheet(hand).tap("Correct this hand")

    def within_reach(self):
        """The hands that the Referee tab takes a dispute about cards to be in."""
        table = self.table
        is_live = not table.is_bidding(table.in_play) and bool(table.open_to_rulings())
        return table.counted()[-1:] + [table.in_play] * is_live

    def _start(self):
        player, table = self.player.open("/new"), self.table
        if table.preset != "house":
            player.fill("rules", table.preset).tap("Use these rules and players")
            player.fill("players", len(table.seats)).tap("Use these rules and players")
        for person in table.starters:
            player.fill(f"name{person.seat}", person.first_name)
        self.path = player.fill("dealer", 0).tap("Start the game").history[-1]
        self.saved(f"{len(table.seats)} players", "named" if person.first_name else "unnamed")
