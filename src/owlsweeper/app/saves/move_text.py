"""Moves as a save spells them: `o4,6@0 f3,2@1520 `."""

from collections.abc import Iterable

from owlsweeper.game.game import Move, MoveKind

_KINDS: dict[str, MoveKind] = {
    "o": "open",
    "r": "round",
    "f": "flag",
    "q": "question",
    "p": "plain",
    "b": "back",
}


def write_moves(moves: Iterable[Move]) -> str:
    return "".join([f"{kind[0]}{x},{y}@{at} " for kind, (x, y), at in moves])


def read_moves(text: str) -> list[Move]:
    return [_read_move(move) for move in text.split()]


def _read_move(text: str) -> Move:
    x, y, at = text[1:].replace("@", ",").split(",")
    return Move(_KINDS[text[0]], (int(x), int(y)), int(at))
