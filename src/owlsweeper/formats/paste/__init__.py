"""Positions and boards typed as rows of text, in any spelling. Start at `reader`."""
