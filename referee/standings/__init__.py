"""What a game adds to its players' records, and to a night. Private."""
