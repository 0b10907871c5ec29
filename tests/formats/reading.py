"""Reading and checking in one step, as the tests of every format do."""

from owlsweeper.board.board import Board
from owlsweeper.formats.read import read_draft, read_unchecked


def read(data, **options):
    found = read_unchecked(data, **options)
    return found if isinstance(found, Board) else found.position()


def read_position(data, **options):
    return read_draft(data, **options).position()
