"""Habits: what the player's own games, or the replays, have in common."""
