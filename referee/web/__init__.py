"""The Flask app. Private."""
