"""Levels as Records names them: with their game, since two games have a Beginner."""

from owlsweeper.app.play import entries
from owlsweeper.app.play.time_lists import list_title


def with_game(title: str, level: str) -> str:
    """`level` may be a list's name. Classic's levels and Custom's lists name their game already."""
    if level.startswith(entries.SQUARES):
        return f"{title} (Squares)"
    if level.startswith(entries.HEXAGON_LEVELS) or level == "custom":
        return f"{title} (Hexagons)"
    return title


def title_of_list(name: str) -> str:
    return with_game(list_title(name), name)


def place_on_contents(name: str) -> list[bool]:
    """A key that sorts the names of lists in the order of their levels on the contents page."""
    return [not name.startswith(level) for level in entries.NAMES]
