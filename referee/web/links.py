"""The links that let people in. Secrets ride in the query, which error logs leave out."""

import segno
from flask import request, session
from markupsafe import Markup

from referee.storage import keys
from referee.storage.database import Database
from referee.web.reach import Reach


def address_for_codes(reach: Reach) -> str:
    """The one just asked for; or one that is known to work; or the last asked for; or a guess."""
    addresses = reach.addresses()
    if (asked := request.args.get("address")) in addresses:
        session["address"] = asked
        return str(asked)
    proven = [each for each in addresses if reach.is_proven(each)]
    own = [each for each in proven if each == f"http://{request.host}"]
    remembered = [each for each in addresses if each == session.get("address")]
    chosen = [each for each in remembered if each in proven]
    return next(iter((*chosen, *own, *proven, *remembered, *addresses)))


def house_link(db: Database, address: str) -> str:
    return f"{address}/join?key={keys.secret(db, keys.HOUSE_KEY)}"


def watch_link(db: Database, address: str, game_id: str) -> str:
    return f"{address}/watch?key={keys.watch_key(db, game_id)}"


def seat_link(address: str, game_id: str, invitation: str) -> str:
    return f"{address}/games/{game_id}/seat?key={invitation}"


def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass="qr"))
