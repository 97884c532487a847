"""What a request passes between the access check and its view."""

from typing import TYPE_CHECKING

from flask import Response, current_app, render_template, request
from flask.typing import ResponseReturnValue

from referee.web.access import Role
from referee.web.context import host
from referee.web.delivery import MAX_UPLOAD_FILES
from referee.web.state import g

if TYPE_CHECKING:
    from referee.games.rescue import Rescue

_DURING_A_RESCUE = ("static", "sharing.join", "data.recover", "data.progress")
_OTHER_FIELDS = 3


def raise_size_limit() -> None:
    """Runs after the access check, so that only a member can send a large request."""
    if request.endpoint == "data.backups":
        request.max_content_length = host().most_upload_bytes
        request.max_form_parts = MAX_UPLOAD_FILES + _OTHER_FIELDS


def offer_rescue() -> ResponseReturnValue | None:
    """While the database is damaged, every page says so. A phone's save keeps trying."""
    rescue = current_rescue()
    if rescue is None or request.endpoint in _DURING_A_RESCUE:
        return None
    if (request.endpoint or "").endswith(".pulse"):
        return Response(status=503)  # A poll has no session to draw a form with.
    return render_template("rescue.html", rescue=rescue, is_member=g.role is Role.MEMBER), 503


def current_rescue() -> "Rescue | None":
    rescue: Rescue | None = current_app.extensions.get("rescue")
    return rescue
