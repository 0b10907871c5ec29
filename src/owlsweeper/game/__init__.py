"""Moves and their rules, take-back, and the review of a finished game."""
