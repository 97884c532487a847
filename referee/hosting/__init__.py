"""Serving the app: waitress and the network. Private."""
