"""Notices that stay on a member's pages until they are dealt with."""

from dataclasses import dataclass, replace

from flask import request

from referee.errors import RefereeError
from referee.formats.identity import id_from
from referee.games.copies import copies_of
from referee.games.index import list_as_damaged
from referee.record.game import Record
from referee.scoring.replay import HandScore
from referee.storage import keys, unsaved
from referee.storage.unsaved import Unsaved
from referee.web.access import DEVICE_COOKIE, Role, device, make_member
from referee.web.context import current_game, database, network, sent_tap
from referee.web.state import g
from referee.wording.sheet import hand_text


@dataclass(frozen=True)
class Notices:
    unsaved: list[Unsaved]
    copies: int
    phones_are_shut_out: bool


def standing_notices() -> Notices | None:
    db, game = database(), g.get("game")
    if is_damaged := bool(game and game.is_fallback):
        list_as_damaged(db, [game.id])
    if g.role < Role.MEMBER:
        return Notices([], 0, False) if is_damaged else None
    are_shut_out = network().is_open and bool(keys.setting(db, keys.PHONES_WERE_IN))
    if are_shut_out:
        make_member()  # Before the tap, so that a lost reply cannot lock the host out.
    is_known = DEVICE_COOKIE in request.cookies or "device" in g
    waiting = unsaved.waiting(db, game.id, device()) if game and is_known else []
    entries = [
        each if _digest(game.record, each.hand) == each.hand_digest else replace(each, hand=None)
        for each in waiting
    ]
    copies = len(copies_of(db, game.id)) if game else 0
    has_any = entries or copies or are_shut_out or is_damaged or (game and game.record.copy_of)
    return Notices(entries, copies, are_shut_out) if has_any else None


def keep_unsaved(
    refusal: RefereeError,
    entered: HandScore | None = None,
    drawn: Record | None = None,
    inserting: bool = False,
) -> None:
    """For a step that another phone overtook. `drawn` is the game as its page showed it."""
    text, hand, digest = str(refusal), None, ""
    if entered:
        place = "to insert before" if inserting else "for"
        text += f"\nYou had entered, {place} hand {entered.number}: {hand_text(entered)}."
        now, index = current_game().record, entered.index
        is_same_hand = drawn and not inserting and drawn.hands[:index] == now.hands[:index]
        if is_same_hand and index < now.open_index:
            hand, digest = entered.number, _digest(now, entered.number)
    g.just_unsaved = sent_tap().id
    with database().transaction():
        forget_earlier_try()
        unsaved.put(database(), Unsaved(g.game_id, g.just_unsaved, device(), text, hand, digest))


def earlier_try() -> str | None:
    """The notice that a form shown again would settle, by being saved."""
    found: str | None = g.get("just_unsaved") or request.values.get("earlier_try")
    return found


def forget_earlier_try() -> None:
    if request_id := request.form.get("earlier_try"):
        unsaved.dismiss(database(), g.game_id, device(), request_id)


def _digest(record: Record, number: int | None) -> str:
    return id_from(record.hand(number - 1).sides) if number else ""
