"""Dealing, legal plays, the judge and misdeals. Private."""
