"""Grids, sets of cells, the hidden mines and what a player sees."""
