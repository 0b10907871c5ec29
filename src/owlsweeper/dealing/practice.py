"""Fresh positions for the lessons."""

from owlsweeper.board.board import Board
from owlsweeper.board.dice import Dice
from owlsweeper.board.grid import Shape, grid_of
from owlsweeper.board.position import Position
from owlsweeper.dealing.request import Request
from owlsweeper.logic.patterns import PATTERNS
from owlsweeper.logic.solution import moments


def practice(pattern: str, shape: Shape, seed: int) -> Position:
    request = Request(grid_of(shape, 7, 7), 11, None, False, False)
    dice = Dice("practice", seed)
    for _ in range(200):
        board = Board(request.grid, dice.choose(request.free, request.mines), request.start)
        for position, hint in moments(board):
            if hint.pattern == pattern:
                return position
    return PATTERNS[pattern].example(shape)
