"""The Flask app. Private."""

DEFAULT_PORT = 5350
