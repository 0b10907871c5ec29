"""A position from another game: the editor, and the owl's answer to it."""
