"""Reading a position from a picture of any Minesweeper. docs/screenshots.md has the method."""
