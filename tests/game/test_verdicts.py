"""The review counts only what a move touched, and must agree with counting everything afresh."""

import pytest

from owlsweeper.board.grid import grid_of
from owlsweeper.board.jobs import finish
from owlsweeper.dealing.dealer import deal
from owlsweeper.dealing.request import Request
from owlsweeper.game import review
from owlsweeper.game.verdicts import Umpire
from owlsweeper.solver.budget import COUNTING
from owlsweeper.solver.verdict import analysis_for, on_flagging, on_opening
from tests.game.guessers import scattered


def board_of(shape, side, share, seed, **options):
    mines = round(share * side * side)
    return deal(Request(grid_of(shape, side, side), mines, luck=True, **options), seed)


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_verdicts_and_exact_chances_are_those_of_a_fresh_count(shape):
    met = set()
    for seed in range(36):
        side, share = (5, 8, 13)[seed % 3], (0.12, 0.2, 0.25, 0.3)[seed % 4]
        board = board_of(shape, side, share, seed, right_to_left=seed % 5 == 0)
        game = scattered(board, seed, flags=seed % 7 < 4, slips=0.05)
        then, umpire = game.afresh(), Umpire(peek=True)
        for move in game.moves:
            ruling = umpire.ruling_on(then, move)
            if move.opens and then.open_bits:
                cells = then.aimed_at(move)
                fresh = on_opening(analysis_for(then.position, cells), cells)
                assert (ruling.verdict, ruling.chance or 0) == (fresh.kind, fresh.chance), seed
            elif move.kind == "flag":
                bit = board.grid.bit(move.cell)
                kind = on_flagging(analysis_for(then.position, bit), bit).kind
                assert (ruling.verdict == "certain") == (kind == "certain"), seed
                assert ruling.forced == (kind == "forced-guess" and move.cell not in board.mines)
            met.add((move.kind, ruling.verdict))
            then.play(move)
    assert met >= {
        *(("open", kind) for kind in ("certain", "proved-mine", "needless-guess", "forced-guess")),
        *(("flag", kind) for kind in ("certain", "wrong-flag", "unproved-flag")),
        ("round", "needless-guess"),
    }


def test_a_guess_on_a_large_board_has_the_same_chance_for_a_small_part_of_the_work():
    game = scattered(board_of("hex", 80, 0.2, 1), 1, flags=True)
    then, umpire, work, fresh_work = game.afresh(), Umpire(peek=True), 0, 0
    for index, move in enumerate(game.moves):
        if (chance := umpire.ruling_on(then, move).chance) and index % 40 == 0:
            analysis = analysis_for(then.position, 0)
            assert on_opening(analysis, then.aimed_at(move)).chance == chance
            work, fresh_work = work + umpire.work, fresh_work + COUNTING - analysis.budget.units
        then.play(move)
    assert 0 < 20 * work < fresh_work


def test_where_not_every_forced_guess_can_be_weighed_the_last_are(monkeypatch):
    game = scattered(board_of("square", 6, 0.4, 6), 6)
    whole = [one.worse for one in finish(review.going_over(game)).rulings if one.forced]
    monkeypatch.setattr(review, "_CELLS_WEIGHED", 36)
    some = [one.worse for one in finish(review.going_over(game)).rulings if one.forced]
    assert len(whole) > 1
    assert None not in whole
    assert some == [None] * (len(whole) - 1) + whole[-1:]
