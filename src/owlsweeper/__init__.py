"""Minesweeper on squares and hexagons, with an owl that explains the next safe move."""
