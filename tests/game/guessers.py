"""Games with many guesses, for the tests and the benchmark of the review."""

from random import Random

from owlsweeper.board.board import Board
from owlsweeper.game.game import Game, Move


def scattered(board: Board, seed: int, *, flags: bool = False, slips: float = 0) -> Game:
    """Every cell in a random order, so that a third of the moves are guesses, far apart.

    With `flags` the player flags mines and chords. A slip opens a mine or flags a safe cell.
    """
    random, game, grid = Random(seed), Game(board), board.grid
    cells = grid.cells(grid.all_bits)
    random.shuffle(cells)
    for cell in [board.start, *cells, *cells * board.right_to_left]:
        assert cell
        is_mine = (cell in board.mines) != (bool(game.moves) and random.random() < slips)
        at = 200 * len(game.moves)
        if not is_mine:
            game.play(Move("open", cell, at))
        elif flags:
            game.play(Move("flag", cell, at))
            game.play(Move("round", random.choice(grid.neighbours(cell)), at))
        if game.status == "lost":
            game.play(Move("back", game.moves[-1].cell, at))
    return game
