"""Open a board: takes a paste or a file, and hands it to play, review or analysis."""
