"""Rule sets saved under a name. A game copies its rules, so these can change freely."""

from referee.formats.shape import adapter
from referee.rules.tables import RuleSet
from referee.storage.database import Database
from referee.words import person_key


def saved(db: Database) -> dict[str, RuleSet]:
    rows = db.run("SELECT key, data FROM rule_sets ORDER BY key")
    return {key: adapter(RuleSet).validate_json(data) for key, data in rows}


def key_of(rule_set: RuleSet) -> str:
    return person_key(rule_set.title)


def save(db: Database, rule_set: RuleSet) -> None:
    data = adapter(RuleSet).dump_json(rule_set).decode()
    with db.transaction():
        db.run("INSERT OR REPLACE INTO rule_sets VALUES (?, ?)", key_of(rule_set), data)


def delete(db: Database, key: str) -> None:
    with db.transaction():
        db.run("DELETE FROM rule_sets WHERE key = ?", key)
