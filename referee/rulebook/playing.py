"""The rulebook's entries on the deck, the deal and the play."""

from collections.abc import Iterator

from referee.cards import BIG_JOKER, JOKERS, LITTLE_JOKER, Suit, printed_suit, shown
from referee.engine.explain import the_cards
from referee.engine.misdeal import Weakness, grounds_for_a_redeal
from referee.rulebook.entry import Entry, not_played, ruling, when
from referee.rules.choices import FirstLead
from referee.rules.deck import Deck
from referee.rules.ids import Rule
from referee.rules.options import OPTIONS, Rules
from referee.words import capitalized, count, listed


def trump_order(rules: Rules) -> str:
    if not rules.top_trumps:
        return "Spades are trumps, ace high."
    names = [
        f"{shown(card)} ({OPTIONS['big_joker'].describe(rules.big_joker)})"
        if card == BIG_JOKER
        else shown(card)
        for card in rules.top_trumps
    ]
    return f"The trumps run {', '.join(names)}, then the other spades, ace high."


def deck_and_deal(rules: Rules, deck: Deck) -> Iterator[Entry]:
    yield Entry(
        Rule.SIDES,
        "Players and sides",
        "Four play, in two partnerships. Partners sit across from each other and score together."
        if rules.partners
        else f"{deck.players} play, each for themselves. Every player is a side.",
    )
    grounds = grounds_for_a_redeal(rules)
    jokers = [card for card in deck.cards if card in JOKERS]
    makeup = f", with {the_cards(jokers)}" if jokers else ", with no jokers"
    makeup += f" and without {the_cards(rules.removed)}" if rules.removed else ""
    spare = len(deck.cards) - deck.books * deck.players
    yield Entry(
        Rule.DECK,
        "The deck",
        f"The deck has {len(deck.cards)} cards{makeup}. Each player gets {deck.books}, "
        f"so a hand has {count(deck.books, 'book')}.",
        rulings=ruling(
            f"The other {spare} cards stay face down.",
            "With the whole deck dealt, each of two players would know the other's hand.",
            spare,
        )
        + ruling(
            f"Five players get {deck.books} cards each.",
            "One deck cannot give five players 13, so they share it evenly.",
            deck.players == 5,
        ),
    )
    yield _trumps(rules, deck)
    yield Entry(
        Rule.FIRST_DEALER,
        "The first dealer",
        "Everyone draws a card, and the highest deals first.",
        rulings=ruling(
            "Trumps above the ace rank first, in their order. Other cards go by rank alone, and "
            "players tied for highest draw again.",
            "The plain suits have no order among them, so only a new draw breaks a tie fairly.",
        ),
    )
    yield Entry(
        Rule.DEAL,
        "Shuffling, cutting and dealing",
        "The dealer shuffles before every hand, and the player on the dealer's right cuts. Cards "
        "go out one at a time, starting on the dealer's left. The deal then moves one seat left.",
        when(
            rules.partners,
            "A partner may shuffle and deal for the dealer. The same player still cuts, and the "
            "same player still gets the first card.",
        ),
    )
    yield Entry(
        Rule.MISDEAL,
        "Misdeals",
        "With one player short and one long, the table chooses: the short player draws face down "
        "from the long one, or the next dealer deals again."
        + (
            f" A player dealt {listed(grounds.values(), 'or')} may call a misdeal."
            if grounds
            else ""
        ),
        (
            "If the total is wrong, find the missing or extra cards and play on, or the next "
            "dealer deals again. With any other miscount, the next dealer deals again.",
            *when(
                not rules.redeal_without_spades,
                "A hand with no spades is not a misdeal for that alone.",
            ),
            *when(
                Weakness.NO_FACES in grounds,
                "Aces, and every trump above the ace of spades, count as face cards.",
            ),
        ),
        ruling(
            "One short hand and one long hand do not force a new deal.",
            "A card dealt to the wrong player always spoils two hands, so a face-down draw "
            "could otherwise never be used.",
        ),
    )


def _trumps(rules: Rules, deck: Deck) -> Entry:
    borrowed = [
        f"The {shown(card)} is a spade, not a {suit.singular}. It does not follow a "
        f"{suit.singular} lead, it must be played to a spade lead if you have no other trump, "
        "and it breaks spades."
        for card in rules.top_trumps
        if (suit := printed_suit(card)) not in (None, Suit.SPADES) and suit
    ]
    return Entry(
        Rule.TRUMPS,
        "Trumps",
        trump_order(rules),
        (
            *borrowed,
            *when(JOKERS.keys() & deck.trumps, "A joker is a spade for every purpose."),
            f"There are {len(deck.trumps)} trumps. Aces are high in every suit.",
        ),
        cards=tuple(deck.in_order(deck.trumps)),
    )


def _first_leader(rules: Rules, deck: Deck) -> str:
    if rules.first_lead is FirstLead.LOWEST_CLUB:
        return f"Whoever holds the {shown(deck.lowest_club)}"
    return "The player on the dealer's left"


def _first_book(rules: Rules, deck: Deck) -> Entry:
    is_of_clubs = rules.first_lead is FirstLead.LOWEST_CLUBS
    gist = [
        *when(is_of_clubs, "Everyone plays their lowest club to the first book."),
        *when(
            not rules.first_book_cut,
            "Nobody may play a trump to the first book, unless they hold nothing else or a "
            "trump was led.",
        ),
    ]
    if rules.first_lead is FirstLead.LOWEST_CLUB:
        gist.insert(
            0, f"The first card must be the {shown(deck.lowest_club)}, the deck's lowest club."
        )
    if not gist:
        meaning = "the lowest club opens the hand, or nobody may cut the first book."
        return not_played(Rule.FIRST_BOOK, "The first book", meaning)
    return Entry(
        Rule.FIRST_BOOK,
        "The first book",
        " ".join(gist),
        when(
            is_of_clubs,
            "It counts as a club lead whatever card comes first, so even the first player can "
            "renege, and nobody is out of turn.",
            "If it has no club and no trump, the highest rank wins: the first played, if two tie.",
        ),
    )


def play(rules: Rules, deck: Deck) -> Iterator[Entry]:
    yield Entry(
        Rule.LEAD,
        "Who leads",
        f"{_first_leader(rules, deck)} leads first. Whoever wins a book leads the next.",
        ("A book that was led out of turn, or has any other fault in it, stands as played.",),
    )
    yield _first_book(rules, deck)
    yield Entry(
        Rule.FOLLOW_SUIT,
        "Following suit",
        "Play the suit that was led if you have it. If you have none, play anything.",
        ("You never have to cut, and you never have to beat the cards on the table.",),
    )
    yield Entry(
        Rule.WINNING_BOOK,
        "Winning a book",
        "The highest trump wins. With no trump, the highest card of the suit led wins.",
    )
    yield Entry(
        Rule.BREAKING_SPADES,
        "Leading spades",
        "You may not lead a trump until one has been played in an earlier book, unless you hold "
        "nothing else."
        if rules.spades_must_break
        else "You may lead a trump at any time. Spades do not have to be broken.",
        rulings=ruling(
            "A player who holds only trumps may lead one.",
            "They would have no legal lead otherwise.",
            rules.spades_must_break,
        ),
    )
    calls = (
        "when the Big Joker is led, whoever holds the Little Joker must play it; when the Little "
        "Joker is led, everyone must play their lowest trump."
    )
    in_force = rules.joker_leads and LITTLE_JOKER in deck.trumps
    yield Entry(
        Rule.JOKER_LEAD,
        "Leading a joker",
        capitalized(calls) if in_force else f"Not played at this table. Elsewhere, {calls}",
        rulings=ruling(
            "A joker lead calls for cards only if the table turns that on.",
            "Most tables treat it as good manners rather than as a rule.",
            LITTLE_JOKER in deck.trumps,
        ),
        in_force=in_force,
    )
