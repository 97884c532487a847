"""Where each side stands, and what it should be warned of before it happens."""

from dataclasses import dataclass

from referee.scoring.breaches import points_behind
from referee.scoring.ending import is_out_by_renege, renege_loses
from referee.scoring.prospects import is_on_last_stuck
from referee.scoring.replay import GameScore
from referee.words import count

_BAGS_WORTH_A_WARNING = 3


@dataclass(frozen=True)
class Outlook:
    side: int
    behind: int
    to_go: str
    progress: int
    """From 0 to 100, toward the target, or toward the leader where there is none."""
    tally: str
    """The side's bags, or its stucks at a table that counts only those."""
    warnings: tuple[str, ...]

    @property
    def standing(self) -> str:
        return " · ".join(filter(None, (self.to_go, self.tally)))


def outlooks(score: GameScore) -> tuple[Outlook, ...]:
    target = score.rules.target or max(*score.totals, 1)
    will_bid = score.outcome is None and not score.record.bids_itself(score.in_play.index)
    return tuple(
        Outlook(
            side,
            points_behind(score.standings, side),
            to_go(score, side),
            min(max(100 * total // target, 0), 100),
            _tally(score, side),
            _warnings(score, side) if will_bid else (),
        )
        for side, total in enumerate(score.totals)
    )


def to_go(score: GameScore, side: int) -> str:
    target, total = score.rules.target, score.totals[side]
    if score.outcome:
        return ""
    if score.tie_break:
        return "tie-break"
    if target is None or score.is_deciding:
        lead = total - max(each for other, each in enumerate(score.totals) if other != side)
        return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    left = target - total
    # A game from paper can start at the target, and still ends only with a hand.
    return f"{left} to go" if left > 0 else "0 to go"


def bags_to_a_close_penalty(score: GameScore, side: int) -> int | None:
    rules = score.rules
    if not (rules.bag_limit and rules.bag_penalty):
        return None
    room = max(rules.bag_limit - score.standings[side].bags, 0)
    return room if room <= _BAGS_WORTH_A_WARNING else None


def is_on_last_renege(score: GameScore, side: int) -> bool:
    """Where the first renege loses, that is no news."""
    entries, earlier = score.in_play.hand.sides, score.moment.reneges
    if any(is_out_by_renege(score.rules, *each) for each in zip(entries, earlier, strict=True)):
        return False
    reneges = earlier[side] + entries[side].reneges
    return reneges > 0 and renege_loses(score.rules, reneges + 1)


def can_be_out_unstuck(score: GameScore) -> bool:
    """Whether anything but its stucks could put a side out in the hand in play."""
    rules, entries = score.rules, score.in_play.hand.sides
    has_renege = rules.reneges_that_lose and any(entry.reneges for entry in entries)
    return bool(rules.floor is not None or has_renege or score.books_to_stay_in)


def cost_of_last_stuck(score: GameScore, side: int) -> str:
    """When both sides are out, the higher total wins."""
    rules = score.rules
    is_alone = not (can_be_out_unstuck(score) or is_on_last_stuck(rules, score.standings[1 - side]))
    return "loses" if is_alone else "puts them out"


def _tally(score: GameScore, side: int) -> str:
    rules, standing = score.rules, score.standings[side]
    if rules.bag_limit is not None:
        return count(standing.bags, "bag")
    is_worth_saying = standing.stucks and (score.outcome or not is_on_last_stuck(rules, standing))
    return count(standing.stucks, "stuck") if is_worth_saying else ""


def _warnings(score: GameScore, side: int) -> tuple[str, ...]:
    is_last = is_on_last_stuck(score.rules, score.standings[side])
    warnings = [f"One more stuck {cost_of_last_stuck(score, side)}"] if is_last else []
    if is_on_last_renege(score, side):
        warnings.append("One more renege loses")
    room = bags_to_a_close_penalty(score, side)
    if room is not None:
        warnings.append(f"Penalty in {count(room, 'more bag')}" if room else "Bag penalty due")
    return tuple(warnings)
