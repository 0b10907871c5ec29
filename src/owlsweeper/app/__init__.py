"""The game as a player meets it: an intent comes in, a view and records to store go out."""
