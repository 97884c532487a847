"""The new-game form from one tap to the next: what it shows, and what it holds on to."""

from typing import Any

from werkzeug.datastructures import MultiDict

from referee.errors import RefereeError
from referee.rules.presets import EXTRA_BOOK_POINTS, extra_books_of
from referee.rules.seating import PLAYER_COUNTS
from referee.screens.new_game import AS_THE_RULES_SAY, BETWEEN_PARTNERS, with_pair_seated
from referee.web.forms.fields import Values
from referee.web.forms.new_game import seated_names, seating_in
from referee.web.forms.paper import paper_fields
from referee.web.tables import Choice
from referee.words import listed, person_key

_SEATS = range(PLAYER_COUNTS[-1])
_SHORT_NAMES = ("short0", "short1")
TABLE_FIELDS = (
    *(f"name{seat}" for seat in _SEATS),
    *_SHORT_NAMES,
    "after",
    "dealer",
    "from_paper",
    *(name for side in _SEATS for name in paper_fields(side)),
)
RULES_FIELDS = ("rules", "players", "target", "other_target", "extra_books")


def settled_values(sent: Values, choice: Choice) -> Values:
    """The form as it should now stand: with whoever was tapped seated, under the chosen rules."""
    values = MultiDict(sent)
    values["rules"], values["players"] = choice.key, str(choice.players)
    for name, own in _own_choices(choice).items():
        # What was only the last rules' own gives way to these rules', but never unseen.
        was_left_alone = values.get(name) == sent.get(f"shown_{name}") and "start" not in sent
        if name not in values or was_left_alone:
            values[name] = own
    if choice.rules.target is None:
        values["target"] = values["other_target"] = ""
    if values.get("dealer", 0, type=int) >= choice.players:
        values["dealer"] = ""
    seating = seating_in(values, choice)
    names = [*with_pair_seated(seating, sent.get("seat_pair", "").split(BETWEEN_PARTNERS))]
    if (tapped := sent.get("seat_name")) and "" in names:
        names[names.index("")] = tapped
    for seat, name in enumerate(names):
        values[f"name{seat}"] = name
    return values


def _own_choices(choice: Choice) -> dict[str, str]:
    extra = extra_books_of(choice.rules)
    return {
        "target": str(choice.rules.target or ""),
        "extra_books": "" if extra is None else str(extra),
    }


def what_was_reset(sent: Values, values: Values) -> str:
    """Says so, if picking other rules has lit other keys."""
    extra = EXTRA_BOOK_POINTS.get(values.get("extra_books", -1, type=int), AS_THE_RULES_SAY)
    changes = {
        "target": f"the target to {values['target'] or 'none'}",
        "extra_books": f"what a book over the bid scores to “{extra}”",
    }
    reset = [text for name, text in changes.items() if sent.get(name, values[name]) != values[name]]
    return f"Picking these rules changed {listed(reset)}." if reset else ""


def unseen_values(values: Values, choice: Choice) -> dict[str, Any]:
    """What the page was drawn for, and what was typed for seats that may yet come back."""
    seating = seating_in(values, choice)
    seated = {person_key(name) for name in seating.players}
    everyone = enumerate(seated_names(values, len(_SEATS)))
    spare = [f"name{seat}" for seat, name in everyone if person_key(name) not in seated]
    spare += [name for side in _SEATS[len(seating.sides) :] for name in paper_fields(side)]
    spare += () if seating.partners else _SHORT_NAMES
    shown = {"rules": choice.key, "players": choice.players, "sides": len(seating.sides)}
    return {
        **{name: values[name] for name in spare if values.get(name)},
        **{f"shown_{name}": value for name, value in (shown | _own_choices(choice)).items()},
        "has_other_key": "y",
    }


def rules_need_a_look(sent: Values, refusal: RefereeError | None) -> bool:
    """Whether the rules have just been changed, or a refusal is about something among them."""
    if refusal and (sent.get("other_target") or getattr(refusal, "field", "") in RULES_FIELDS):
        return True
    return any(
        name in sent and sent[name] != sent.get(f"shown_{name}") for name in ("rules", "players")
    )


def editor_query(values: Values) -> dict[str, Any]:
    """So that the editor starts from what is lit."""
    lit = {name: values[name] for name in ("players", "extra_books")}
    return {
        "from": values["rules"],
        "target": values["target"] or values.get("other_target"),
        **lit,
    }
