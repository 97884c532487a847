"""Forms, from what a browser sent to the core's types. Templates draw the fields themselves."""
