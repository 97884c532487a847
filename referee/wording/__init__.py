"""Entries, rulings and results as sentences. Private."""
