"""Finding cards in a response, however they are written."""

import re

from referee.cards import JOKERS, STANDARD_CARDS, shown, spoken

_CARD_OF = {
    written: card
    for card in (*STANDARD_CARDS, *JOKERS)
    for written in (f'"{card}"', f"&#34;{card}&#34;", shown(card), spoken(card))
}
_ANY_CARD = re.compile("|".join(map(re.escape, _CARD_OF)))


def cards_in(text):
    return {_CARD_OF[written] for written in _ANY_CARD.findall(text)}
