"""Migrates the saves of the first two releases, which wrote format 1."""
