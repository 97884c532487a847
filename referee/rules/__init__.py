"""Options, presets, the deck and the seats. Private."""
