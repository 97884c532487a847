"""A rule set in a few lines, for the foot of a printed page."""

from referee.cards import shown
from referee.rules.choices import FirstLead, NoFaces, RenegePenalty
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import preset_rules
from referee.scoring.penalty import penalty_cost, penalty_in_force
from referee.words import count, figure, listed

# Options that have a phrase of their own below. Any other is named when it has been changed.
_PHRASED = (
    "top_trumps removed target floor first_hand_bids_itself board table_minimum stuck_cost "
    "bag_points bag_limit bag_penalty over_limit nil_points blind_nil_points blind_minimum "
    "blind_deficit bubble_bonus boston ace_check_bonus stucks_in_a_row stucks_in_a_game "
    "renege_penalty renege_books partners hand_limit time_limit first_hand_minimum "
    "reneges_that_lose boston_points bubble_replaces_bid wrong_call_penalty banned_bids "
    "banned_total notes first_lead first_book_cut redeal_without_faces"
)


def in_brief(rules: Rules, sides: int) -> str:
    behind = f", at {rules.blind_deficit} behind" if rules.blind_deficit else ""
    boston_points = "" if rules.boston_points is None else f" ({rules.boston_points})"
    phrases = (
        f"Top trumps {', '.join(map(shown, rules.top_trumps))}" if rules.top_trumps else "Ace high",
        rules.removed and f"without {', '.join(map(shown, rules.removed))}",
        rules.first_hand_bids_itself and "the first hand bids itself",
        rules.first_lead is not FirstLead.DEALERS_LEFT
        and f"the first book {OPTIONS['first_lead'].describe(rules.first_lead)}",
        not rules.first_book_cut and "no cutting in the first book",
        rules.redeal_without_faces
        and "a misdeal for no face cards"
        + " and no spades" * (rules.redeal_without_faces is NoFaces.IF_NO_SPADES),
        rules.board and f"board {rules.board}",
        rules.table_minimum and f"table minimum {rules.table_minimum}",
        f"stuck loses {rules.stuck_cost} a book" if rules.stuck_cost else "stuck scores nothing",
        rules.over_limit and f"{rules.over_limit} over is stuck",
        f"extra books score {figure(rules.bag_points)}",
        rules.bag_limit and f"{count(rules.bag_limit, 'bag')} cost {rules.bag_penalty}",
        rules.nil_points is not None and f"nil {rules.nil_points}",
        rules.blind_nil_points is not None and f"blind nil {rules.blind_nil_points}{behind}",
        rules.blind_minimum and f"blinds from {rules.blind_minimum}{behind}",
        rules.bubble_bonus is not None
        and f"bubble {'a flat ' if rules.bubble_replaces_bid else '+'}{rules.bubble_bonus}",
        rules.ace_check_bonus is not None and f"ace check +{rules.ace_check_bonus}",
        f"a {'renege' if rules.wrong_call_penalty else 'lost challenge'} costs "
        f"{_cost(rules, sides)}",
        rules.wrong_call_penalty
        and f"a wrong call costs {_cost(rules, sides, is_wrong_call=True)}",
        rules.banned_bids and f"no bids of {listed(map(str, rules.banned_bids), 'or')}",
        rules.banned_total is not None and f"no total bid of {rules.banned_total}",
        rules.boston and f"a Boston {OPTIONS['boston'].describe(rules.boston)}{boston_points}",
        rules.reneges_that_lose and f"out at {count(rules.reneges_that_lose, 'renege')}",
        rules.first_hand_minimum
        and f"out under {count(rules.first_hand_minimum, 'book')} in the first hand",
        rules.stucks_in_a_row and f"out at {count(rules.stucks_in_a_row, 'stuck')} in a row",
        rules.stucks_in_a_game and f"out at {count(rules.stucks_in_a_game, 'stuck')} in a game",
        rules.floor is not None and f"out at {figure(rules.floor)}",
        rules.notes and f"{count(len(rules.notes), 'rule')} in the table's own words",
    )
    usual = preset_rules(rules.preset)
    changed = (
        f"{option.label}: {option.describe(getattr(rules, name))}"
        for name, option in OPTIONS.items()
        if name not in _PHRASED.split()
        and getattr(rules, name) != getattr(usual, name)
        and option.applies(rules)
    )
    return " · ".join(each for each in (*phrases, *changed) if each and isinstance(each, str))


def _cost(rules: Rules, sides: int, is_wrong_call: bool = False) -> str:
    penalty = penalty_in_force(rules, sides, is_wrong_call=is_wrong_call)
    across = ", handed across" * (penalty is RenegePenalty.TRANSFER)
    return penalty_cost(rules, sides, is_wrong_call=is_wrong_call) + across
