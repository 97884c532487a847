"""The picture for the group chat, of a game or of a night."""

from flask import Blueprint

pages = Blueprint("pictures", __name__)
