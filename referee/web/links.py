"""The links that let people in. Secrets ride in the query, which error logs leave out."""

from flask import request
from markupsafe import Markup

from referee.storage import keys
from referee.storage.database import Database
from referee.web.network import Network


def address_for_codes(network: Network) -> str:
    """Trying another address changes it for every code."""
    if (asked := request.args.get("address", "")) in network.addresses():
        network.favor(asked)
    return network.addresses()[0]


def house_link(db: Database, address: str) -> str:
    return f"{address}/join?key={keys.secret(db, keys.HOUSE_KEY)}"


def watch_link(address: str, key: str) -> str:
    """For a game, a table or the room, whichever the key is for."""
    return f"{address}/watch?key={key}"


def seat_link(address: str, game_id: str, invitation: str) -> str:
    return f"{address}/games/{game_id}/seat?key={invitation}"


def qr_code(link: str) -> Markup:
    import segno  # Here, so that the pocket edition can leave it out.

    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass="qr"))
