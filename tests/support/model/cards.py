"""A hand played out card by card, by people who now and then break a rule."""

from dataclasses import dataclass, replace

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_JOKERS = {"BJ": "Big Joker", "LJ": "Little Joker"}


@dataclass(frozen=True)
class Deck:
    top_trumps: tuple[str, ...]
    removed: tuple[str, ...] = ()

    @property
    def cards(self):
        plain = (rank + suit for suit in _SYMBOLS for rank in _RANKS)
        return [card for card in (*plain, *_JOKERS) if card not in self.removed]

    def suit(self, card):
        return "S" if card in self.top_trumps else card[-1]

    def strength(self, card, led):
        if card in self.top_trumps:
            return True, True, 99 - self.top_trumps.index(card)
        return card[-1] == "S", card[-1] == self.suit(led), _RANKS.index(card[:-1])


@dataclass(frozen=True)
class Move:
    """One card, as it was played."""

    book: int
    seat: int
    led: str
    card: str
    follows_suit: bool
    fault: str | None = None
    proof: str | None = None
    """For a renege, a card of the suit led that the player kept."""

    @property
    def is_lead(self):
        return self.card == self.led


@dataclass(frozen=True)
class Play:
    dealer: int
    moves: tuple[Move, ...]
    winners: tuple[Move, ...]

    def __deepcopy__(self, memo):
        return self

    def books(self, sides):
        return [sum(each.seat % sides == side for each in self.winners) for side in range(sides)]

    def ace_check(self, sides):
        """The side for which all four aces won books, if there is one."""
        takers = [each.seat % sides for each in self.winners if each.card.startswith("A")]
        return takers[0] if len(takers) == 4 and len(set(takers)) == 1 else None


def shown(card):
    return _JOKERS.get(card) or card[:-1] + _SYMBOLS[card[-1]]


def play_out(deck, players, dealer, chance):
    cards = chance.sample(deck.cards, len(deck.cards))
    held = [cards[seat::players] for seat in range(players)]
    moves, winners, leader = [], [], (dealer + 1) % players
    for number in range(1, len(cards) // players + 1):
        is_out_of_turn = chance.random() < 0.03
        leader = (leader + is_out_of_turn) % players
        is_broken = any(deck.suit(each.card) == "S" for each in moves)
        plain = [card for card in held[leader] if deck.suit(card) != "S" and not is_broken]
        is_careless = not is_out_of_turn and chance.random() < 0.3
        led = chance.choice(plain if plain and not is_careless else held[leader])
        book = [Move(number, leader, led, led, True, "out_of_turn" if is_out_of_turn else None)]
        if plain and led not in plain:
            book[0] = replace(book[0], fault="early_spade")
        for seat in ((leader + step) % players for step in range(1, players)):
            book.append(_answer(deck, book[0], seat, held[seat], chance))
        for each in book:
            held[each.seat].remove(each.card)
        moves += book
        winners.append(max(book, key=lambda each: deck.strength(each.card, each.led)))
        leader = winners[-1].seat
    return Play(dealer, tuple(moves), tuple(winners))


def _answer(deck, lead, seat, held, chance):
    in_suit = [card for card in held if deck.suit(card) == deck.suit(lead.card)]
    card = chance.choice(in_suit if in_suit and chance.random() > 0.09 else held)
    move = Move(lead.book, seat, lead.card, card, card in in_suit)
    if in_suit and not move.follows_suit:
        return replace(move, fault="renege", proof=in_suit[0])
    return move
