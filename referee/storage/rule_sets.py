"""Rule sets saved under a name. A game copies its rules, so these can change freely."""

from dataclasses import replace

from referee.errors import ImpossibleError
from referee.formats.adapters import adapter
from referee.rules.rule_sets import MAX_RULE_SETS, RuleSet
from referee.storage import keys
from referee.storage.database import Database
from referee.words import person_key, shortened

_DELETED = "deleted rule sets"
MOST_KEPT_DELETED = 20


def saved(db: Database) -> dict[str, RuleSet]:
    return {key: found for key, found in _stored(db).items() if found}


def damaged(db: Database) -> list[str]:
    return [key for key, found in _stored(db).items() if found is None]


def named(db: Database, key: str) -> RuleSet | None:
    return _readable(db.value("SELECT data FROM rule_sets WHERE key = ?", key) or "")


def _stored(db: Database) -> dict[str, RuleSet | None]:
    rows = db.run("SELECT key, data FROM rule_sets ORDER BY key")
    return {key: _readable(data) for key, data in rows}


def _readable(data: str) -> RuleSet | None:
    try:
        rule_set: RuleSet = adapter(RuleSet).validate_json(data)
        rule_set.for_players(rule_set.players)
    except ValueError:
        return None
    return rule_set


def key_of(rule_set: RuleSet) -> str:
    return person_key(rule_set.title)


def save(db: Database, rule_set: RuleSet) -> None:
    data = adapter(RuleSet).dump_json(rule_set).decode()
    with db.transaction():
        others = db.value("SELECT count(*) FROM rule_sets WHERE key != ?", key_of(rule_set))
        if others >= MAX_RULE_SETS:
            raise ImpossibleError(f"At most {MAX_RULE_SETS:,} rule sets can be saved.")
        db.run("INSERT OR REPLACE INTO rule_sets VALUES (?, ?)", key_of(rule_set), data)


def delete(db: Database, key: str) -> RuleSet | None:
    """The latest few are kept aside, so that they can be brought back."""
    with db.transaction():
        gone = named(db, key)
        db.run("DELETE FROM rule_sets WHERE key = ?", key)
        if gone:
            _keep_deleted(
                db, [gone, *(each for each in deleted(db) if each != gone)][:MOST_KEPT_DELETED]
            )
        return gone


def deleted(db: Database) -> list[RuleSet]:
    """The latest first."""
    return list(filter(None, map(_readable, (keys.setting(db, _DELETED) or "").split("\n"))))


def forget_deleted(db: Database, rule_set: RuleSet) -> None:
    _keep_deleted(db, [each for each in deleted(db) if each != rule_set])


def _keep_deleted(db: Database, sets: list[RuleSet]) -> None:
    keys.put_setting(
        db, _DELETED, "\n".join(adapter(RuleSet).dump_json(each).decode() for each in sets)
    )


def add(db: Database, rule_set: RuleSet) -> tuple[str, bool]:
    """Save a set, under another name if a different one has its own. Its key, and if it is new."""
    title, copy = rule_set.title, 1
    while (found := named(db, key_of(rule_set))) not in (None, rule_set):
        copy += 1
        name = f"{shortened(title, 34)} ({copy})"
        rule_set = replace(rule_set, rules=replace(rule_set.rules, name=name))
    if found is None:
        save(db, rule_set)
    return key_of(rule_set), found is None
