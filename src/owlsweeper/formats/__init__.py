"""Boards and positions as files, pastes and codes: one module a format."""
