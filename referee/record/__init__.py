"""A game as it happened, and its checks. Private."""
