"""Seeded positions of every sort, each hint held to the independent solver."""

from collections import Counter

import pytest

from owlsweeper.owl.advice import hint
from tests import oracle
from tests.games import SHAPES, careless_game, drawn, past_simple_moves, scattered
from tests.owl import checks

pytestmark = pytest.mark.parametrize("shape", SHAPES)


@pytest.mark.parametrize("right_to_left", [False, True])
def test_every_hint_in_a_careless_game_is_the_simplest_certain_move(shape, right_to_left):
    kinds = Counter()
    for seed in range(60):
        board = drawn(seed, shape, 8, 7, 13, right_to_left=right_to_left)
        for position in careless_game(board, seed):
            note = hint(position, near=(seed % 8, seed % 7) if seed % 2 else None)
            checks.check_simplest(note, checks.Truth(position))
            kinds[note.kind] += 1
            assert (note.kind == "wrong-flag") == bool(note.unflag)
            assert (note.kind == "move") == bool(note.pattern and not note.unflag)
    assert kinds["wrong-flag"] > 5
    assert kinds["guess"] > 2


def test_deep_hints_are_certain_and_have_no_number_to_spare(shape):
    rungs = Counter()
    for seed in range(500 if shape == "square" else 1200):
        board, position = scattered(seed, shape, 6, 5, 7 + seed % 5, 7)
        position = past_simple_moves(board, position)
        note = hint(position)
        checks.check_simplest(note, checks.Truth(position))
        rungs[note.rung, len(note.numbers) > 3] += 1
    assert min(rungs[rung, long] for rung in (3, 4) for long in (False, True)) >= 3


def test_a_player_who_never_flags_is_led_to_a_safe_cell_while_there_is_one(shape):
    for seed in range(25):
        board = drawn(seed, shape, 8, 7, 11)
        opened = board.spread(board.grid.bit(board.start))
        while not (position := board.position(opened)).is_won:
            note, truth = hint(position, to_safe=True), checks.Truth(position)
            checks.check_words(note, board.grid)
            assert bool(note.safe) == bool(truth.safe)
            if not note.safe:
                assert note.guess.chance == min(truth.odds.values())
                break
            checks.check_certain(note, truth)
            opened |= board.spread(board.grid.bits(note.safe))


@pytest.mark.parametrize("right_to_left", [False, True])
def test_on_a_no_guess_board_there_is_a_move_whatever_the_player_has_done(shape, right_to_left):
    boards = [drawn(seed, shape, 9, 8, 12, right_to_left=right_to_left) for seed in range(60)]
    fair = [
        b
        for b in boards
        if oracle.clears(b.grid, b.mines, b.start, deep=True, crossing=right_to_left)
    ]
    assert len(fair) > 15
    for seed, board in enumerate(fair):
        for position in careless_game(board, seed):
            note = hint(position, to_safe=True)
            assert note.safe or note.unflag


@pytest.mark.parametrize("size", [(2, 9), (9, 2), (3, 6), (4, 4)])
def test_narrow_boards_do_not_wrap_round(shape, size):
    for seed in range(40):
        board, position = scattered(seed, shape, *size, 3 + seed % 4, 4)
        for moment in (position, past_simple_moves(board, position)):
            checks.check_simplest(hint(moment), checks.Truth(moment))
