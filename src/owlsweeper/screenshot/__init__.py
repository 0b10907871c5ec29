"""Reading a position from a picture of any Minesweeper. See docs/internals/screenshots.md."""
