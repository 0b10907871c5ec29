"""The contents page, where the game opens."""
