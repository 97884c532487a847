"""SQL and migrations. Private."""
