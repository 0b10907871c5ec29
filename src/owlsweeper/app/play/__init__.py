"""A board being played."""
