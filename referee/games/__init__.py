"""Stored games: the write function, dealt hands, import and backup. Private."""
