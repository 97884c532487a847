"""Reading, writing and refusing files. Private."""
