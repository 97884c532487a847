"""Each thing that a table can do: applying it, and telling it. Private."""
