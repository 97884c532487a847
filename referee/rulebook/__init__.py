"""The wording for a rule set, its examples and search. Private."""
