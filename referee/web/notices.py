"""Notices that stay on a member's pages until they are dealt with."""

from dataclasses import dataclass

from flask import g, request

from referee.errors import RefereeError
from referee.games.copies import copies_of
from referee.scoring.replay import HandScore
from referee.scoring.wording import hand_text
from referee.storage import keys, unsaved
from referee.storage.unsaved import Unsaved
from referee.web.access import DEVICE_COOKIE, Role, device, make_member
from referee.web.context import database, reach, sent_step


@dataclass(frozen=True)
class Notices:
    unsaved: list[Unsaved]
    copies: int
    phones_are_shut_out: bool


def standing_notices() -> Notices | None:
    if g.role < Role.MEMBER:
        return None
    db, is_known = database(), DEVICE_COOKIE in request.cookies or "device" in g
    are_shut_out = reach().is_open and bool(keys.setting(db, keys.PHONES_WERE_IN))
    if are_shut_out:
        make_member()  # Before the tap, so that a lost reply cannot lock the host out.
    entries = unsaved.waiting(db, g.game_id, device()) if g.game_id and is_known else []
    copies = len(copies_of(db, g.game_id)) if g.game_id else 0
    is_odd = "game" in g and (g.game.is_fallback or g.game.record.copy_of)
    return (
        Notices(entries, copies, are_shut_out)
        if entries or copies or are_shut_out or is_odd
        else None
    )


def keep_unsaved(
    refusal: RefereeError, entered: HandScore | None = None, can_correct: bool = False
) -> None:
    """For a step that another phone overtook, when no form is left on the screen to hold it."""
    text = str(refusal)
    if entered:
        text += f" You had entered, for hand {entered.number}: {hand_text(entered)}."
    hand = entered.number if entered and can_correct else None
    g.just_unsaved = sent_step().id
    unsaved.put(database(), Unsaved(g.game_id, g.just_unsaved, device(), text, hand))
