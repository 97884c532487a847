"""One hand's score, the ending and the replay. Private."""
