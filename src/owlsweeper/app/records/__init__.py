"""Records and Best Times: what the player has won and lost."""
