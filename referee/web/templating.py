"""What every template can use."""

from typing import Any

from flask import Flask, url_for

from referee import cards, words
from referee.games import writing
from referee.rulebook.brief import in_brief
from referee.rules.presets import rules_title
from referee.scoring.replay import HandScore
from referee.screens import rulings
from referee.screens.clock import clock_face
from referee.screens.last_hand import last_hand
from referee.screens.outlook import outlooks
from referee.screens.stakes import stakes
from referee.web.access import Role
from referee.web.context import current_game, here, tap_fields, way_back
from referee.web.forms.keys import key_field
from referee.web.forms.prices import price_keys
from referee.web.links import qr_code
from referee.web.notices import standing_notices
from referee.web.routes import Later
from referee.web.state import g
from referee.web.static_files import static_url
from referee.wording import sheet as wording
from referee.wording.dates import long_date, short_time
from referee.wording.rules import goal_text, which_joker


def table_url(endpoint: str, **values: Any) -> str:
    """A page that works with or without a game, for whichever this request has."""
    return url_for(f"game_{endpoint}" if g.game_id else endpoint, **values)


def rule_url(rule: str, hand: HandScore | None = None) -> str:
    """With a hand, it is the rule as it stood then, if the rules have changed since."""
    is_outdated = hand is not None and hand.rules != current_game().score.rules
    return table_url(
        "rulebook.read", hand=hand.number if hand and is_outdated else None, _anchor=rule
    )


def set_up(app: Flask) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals.update(
        Role=Role,
        clock_face=lambda score: clock_face(score, writing.now()),
        here=here,
        host=app.extensions["host"],
        in_brief=in_brief,
        key_field=key_field,
        last_hand=last_hand,
        outlooks=outlooks,
        price_keys=price_keys,
        rule_url=rule_url,
        rulebook=Later("referee.rulebook.book:rulebook"),
        rulings=rulings,
        stakes=stakes,
        standing_notices=standing_notices,
        static_url=static_url,
        tap_fields=tap_fields,
        table_url=table_url,
        trump_order=Later("referee.rulebook.playing:trump_order"),
        walk_again=Later("referee.screens.walk:walk_again"),
        way_back=way_back,
        which_joker=which_joker,
        wording=wording,
    )
    environment.filters.update(
        counted=words.count,
        figure=words.figure,
        goal=goal_text,
        listed=words.listed,
        long_date=long_date,
        ordinal=words.ordinal,
        printed_suit=cards.printed_suit,
        qr_code=qr_code,
        rules_title=rules_title,
        short_time=short_time,
        shown=cards.shown,
        signed=words.signed,
        spoken=cards.spoken,
    )
