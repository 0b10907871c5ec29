"""Where the board ends."""
