from random import Random

import ms_toollib
import pytest

from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of
from owlsweeper.board.jobs import finish
from owlsweeper.game.game import FlagSparingGame, Game, Move
from owlsweeper.game.measures import measuring
from tests import oracle
from tests.pictures import board_from


def figures_of(game, milliseconds=0, clicks=0):
    return finish(measuring(game, milliseconds, clicks))


def any_board(seed, shape, longest):
    random = Random(seed)
    grid = grid_of(shape, random.randint(2, longest), random.randint(2, longest))
    mines = int(grid.area * random.choice([0.03, 0.1, 0.15, 0.2, 0.3, 0.6]))
    return Board.from_mines(grid, random.sample(oracle.cells(grid), mines))


def groups(grid, cells):
    found = []
    for cell in cells:
        touching = [group for group in found if group & oracle.neighbours(grid, cell)]
        found = [group for group in found if group not in touching] + [{cell}.union(*touching)]
    return found


def by_definition(grid, mines):
    """Openings, islands and greedy ZiNi, with every premium worked out afresh for each click."""

    def near(cell):
        return oracle.neighbours(grid, cell)

    def premium(cell):
        block = near(cell) | {cell}
        unopened = sum(bool(one & block) and not one & shown.keys() for one in openings)
        gain = len(block & lone - shown.keys()) + unopened
        return gain - len(block & mines - flags) - 1 - (cell not in shown)

    safe = sorted(set(oracle.cells(grid)) - mines)
    zeros = {cell for cell in safe if not near(cell) & mines}
    lone = {cell for cell in safe if cell not in zeros and not near(cell) & zeros}
    openings, shown, flags, clicks = groups(grid, zeros), {}, set(), 0
    while len(shown) < len(safe):
        best = max([cell for cell in safe if cell not in zeros], key=premium, default=None)
        if best and premium(best) >= 0:
            clicks += (best not in shown) + len(near(best) & mines - flags) + 1
            flags |= near(best) & mines
            oracle.reveal(grid, mines, shown, near(best) - mines | {best})
        else:
            clicks += 1
            oracle.reveal(grid, mines, shown, [min((zeros | lone) - shown.keys())])
    return len(openings), len(groups(grid, lone)), clicks


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_the_figures_of_a_board_are_those_of_their_definitions(shape):
    for seed in range(100):
        board = any_board(seed, shape, 10)
        figures = figures_of(Game(board))
        found = figures.openings, figures.islands, figures.zini
        assert found == by_definition(board.grid, board.mines), seed
        assert figures.three_bv == oracle.three_bv(board.grid, board.mines)


def test_they_agree_with_ms_toollib():
    for seed in range(100):
        board = any_board(seed, "square", 30)
        solved = board.position(board.safe_bits).picture()
        rows = [[-1 if sign == "H" else int(sign) for sign in row] for row in solved]
        ours, theirs = figures_of(Game(board)), ms_toollib.Board(rows)
        found = ours.three_bv, ours.openings, ours.islands, ours.zini
        assert found == (theirs.bbbv, theirs.op, theirs.isl, theirs.zini), seed


def test_speed_and_efficiency_go_by_what_was_opened():
    game = Game(board_from(".*.*. ..... .....")).afresh(
        [Move("open", (0, 2)), Move("open", (2, 0))]
    )
    figures = figures_of(game, 4000, 5)
    assert (figures.three_bv_done, figures.three_bv) == (2, 4)
    assert (figures.three_bv_per_second, figures.efficiency) == (0.5, 0.4)
    assert (figures_of(game).three_bv_per_second, figures_of(game).efficiency) == (None, None)


def test_an_opening_is_not_done_while_a_flag_keeps_part_of_it_covered():
    moves = [Move("flag", (4, 1)), Move("open", (0, 2))]
    game = FlagSparingGame(board_from(".*.*. ..... .....")).afresh(moves)
    assert figures_of(game).three_bv_done == 0
