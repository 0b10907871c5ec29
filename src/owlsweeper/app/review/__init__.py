"""The review of a finished game: its summary, and its moves on the board."""
