"""An index of the games lost in their first few moves, which the list of games leaves out.

A speed player has thousands. With the index, the list passes over them without reading any.
An early loss that it lacks is only read in vain, so a damaged record needs no rebuilding.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.storage import ARCHIVE

EARLY_LOSSES = f"{ARCHIVE}early-losses/"
FIRST_MOVES = 5
"""Counted in moves that open cells. Fewer would list the hunt for an opening, and more would hide
real games of Beginner."""
_GAMES_A_RECORD = 500
"""Fewer would have the list read more records, and more would slow the end of each game."""
_OPENING_MOVE = re.compile(r"[or]")


@dataclass
class EarlyLosses:
    numbers: list[int] = field(default_factory=list)


def key_of(number: int) -> str:
    return f"{EARLY_LOSSES}{number // _GAMES_A_RECORD}"


def is_early_loss(game: SavedGame) -> bool:
    is_lost = game.score.ended is not None and game.score.ended[0] == "lost"
    return is_lost and len(_OPENING_MOVE.findall(game.play.moves)) <= FIRST_MOVES


def update(saves: Saves, number: int, game: SavedGame) -> None:
    """Call whenever a game is archived. One that is taken back and played on leaves the index."""
    record = saves.get_or_new(key_of(number), EarlyLosses)
    record.numbers = [other for other in record.numbers if other != number]
    if is_early_loss(game):
        record.numbers.append(number)


def numbers_to_list(saves: Saves, newest: int) -> Iterator[int]:
    """The numbers of the games that are not in the index, from `newest` down."""
    for first in range(newest - newest % _GAMES_A_RECORD, -1, -_GAMES_A_RECORD):
        numbers = range(max(first, 1), min(first + _GAMES_A_RECORD, newest + 1))
        early = saves.get_or_new(key_of(first), EarlyLosses).numbers
        yield from sorted({*numbers} - {*early}, reverse=True)
