"""Every kind of step, under the name that it is stored by. A released name never changes."""

from collections.abc import Mapping

from referee.steps.bidding import Bid, CallNil, GoBlind, LetStand
from referee.steps.counting import AnswerStacks, CountBooks, CountNil, MarkAces
from referee.steps.hands import CorrectHand, DeleteHand, EnterHand, InsertHand
from referee.steps.rules import AmendRules, ChangeRules
from referee.steps.rulings import MoveRuling, PassDeal, RuleAgain, RuleOn, Withdraw
from referee.steps.step import Step
from referee.steps.table import CorrectPaper, PlayOn, Rename, SetDealer, SitIn, StopEarly
from referee.steps.timing import CallLast, PressClock

KINDS: Mapping[str, type[Step]] = {
    "bid": Bid,
    "go_blind": GoBlind,
    "call_nil": CallNil,
    "let_stand": LetStand,
    "mark_aces": MarkAces,
    "count_nil": CountNil,
    "answer_stacks": AnswerStacks,
    "count_books": CountBooks,
    "enter_hand": EnterHand,
    "correct_hand": CorrectHand,
    "insert_hand": InsertHand,
    "delete_hand": DeleteHand,
    "rule_on": RuleOn,
    "rule_again": RuleAgain,
    "move_ruling": MoveRuling,
    "withdraw": Withdraw,
    "pass_deal": PassDeal,
    "set_dealer": SetDealer,
    "sit_in": SitIn,
    "rename": Rename,
    "stop_early": StopEarly,
    "play_on": PlayOn,
    "change_rules": ChangeRules,
    "correct_paper": CorrectPaper,
    "amend_rules": AmendRules,
    "press_clock": PressClock,
    "call_last": CallLast,
}
