"""The game record, edits to it, and its score. Private."""
