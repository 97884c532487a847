"""The editor offers every declared option, and gives back what it was shown."""

import re
from random import Random

from referee.rules.options import OPTIONS
from referee.rules.rule_sets import rule_set_of
from referee.web.forms.rules import read_rule_set, rules_values
from tests.support.chance import random_rules


def test_the_editor_has_a_control_for_every_option(visitor):
    page = visitor.get("/house-rules").text
    assert [name for name in OPTIONS if not re.search(f'name="{name}["-]', page)] == []


def test_an_untouched_editor_gives_back_any_rules():
    for seed in range(50):
        rule_set = rule_set_of(random_rules(Random(seed), "house", 4), 4)
        shown = rule_set.for_players(4)
        assert read_rule_set(rules_values(rule_set), rule_set).rules == shown
