"""A game by the rules of other programs, and the model that serves theirs and ours."""

import random

from owlsweeper.board.board import Board
from owlsweeper.board.grid import square
from owlsweeper.game.game import FlagSparingGame, Game, Move
from owlsweeper.game.played_game import PlayedGame

# One opening, which a wall of flags in column 2 cuts in two.
BOARD = Board.from_mines(square(7, 2), [(6, 0)])
WALL = [Move("flag", (2, 0)), Move("flag", (2, 1))]


def opened(game):
    return set(game.board.grid.cells(game.open_bits))


def test_a_zero_stops_at_a_flag_and_the_opening_is_not_yet_done():
    game = FlagSparingGame(BOARD).afresh([*WALL, Move("open", (0, 0))])
    assert opened(game) == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert BOARD.three_bv_of(game.open_bits) == 0
    game.flag((2, 0))
    assert game.open((4, 0))
    assert set(game.position.covered) == {(2, 1), (6, 0), (6, 1)}
    game.flag((2, 1))
    assert game.open_round((1, 0))
    assert BOARD.three_bv_of(game.open_bits) == 1


def test_zeros_spread_as_a_plain_search_says():
    for seed in range(100):
        chance, grid = random.Random(seed), square(7, 6)
        cells = grid.cells(grid.all_bits)
        board = Board.from_mines(grid, chance.sample(cells, 3))
        game, shown, flags = FlagSparingGame(board), set(), set()
        for cell in chance.choices(sorted(set(cells) - board.mines), k=40):
            if chance.random() < 0.8:
                flags ^= {cell} - shown
                game.flag(cell)
                continue
            game.open(cell)
            waiting = [cell]
            while waiting:
                if (one := waiting.pop()) not in shown | flags:
                    shown.add(one)
                    near = grid.neighbours(one)
                    waiting += [] if board.mines & set(near) else near
            assert (opened(game), set(game.position.flags)) == (shown, flags)


def test_a_game_keeps_its_rules_as_it_is_gone_over():
    moves = [*WALL, Move("open", (0, 0)), Move("open", (6, 0), 900)]
    for rules, cells in ((Game, 12), (FlagSparingGame, 4)):
        game = rules(BOARD).afresh(moves)
        assert type(game.before_mine()) is rules
        assert len(opened(PlayedGame.of(game).game().before_mine())) == cells


def test_our_own_game_has_a_click_for_each_move_but_a_take_back():
    moves = [Move("open", (0, 0)), Move("open", (6, 0), 5), Move("back", (6, 0), 7)]
    replay = PlayedGame.of(Game(BOARD).afresh([*moves, Move("flag", (6, 0), 9)]))
    assert [(click.kind, click.move) for click in replay.clicks] == [
        ("left", 0),
        ("left", 1),
        ("right", 3),
    ]
    assert (replay.result, replay.milliseconds) == ("unfinished", 9)
