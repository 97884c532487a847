"""Summaries, printed pages and facts for players' records. Private."""
