import random

import pytest

from owlsweeper.board.grid import grid_of
from owlsweeper.board.jobs import finish
from owlsweeper.dealing.dealer import deal
from owlsweeper.dealing.request import Request
from owlsweeper.game import review
from owlsweeper.game.game import Game, Move
from owlsweeper.game.measures import three_bv_done
from owlsweeper.game.report import hesitations_in
from tests import oracle
from tests.games import drawn
from tests.pictures import board_from


def play_with_slips(board, rng):
    """A game, and what the oracle makes of each move on the position before it."""
    game, truths = Game(board), [None]
    game.open(board.start)
    blown = frozenset()
    while game.status != "won":
        chances = oracle.odds(board.grid, oracle.seen(game.position), board.mine_count, blown)
        safe = sorted(cell for cell, chance in chances.items() if chance == 0)
        cell = rng.choice(safe if safe and rng.random() < 0.85 else sorted(chances))
        guess = "needless-guess" if safe else "forced-guess"
        kind = {0: None, 1: "proved-mine"}.get(chances[cell], guess)
        truths.append(kind and (kind, chances[cell], min(chances.values())))
        game.open(cell)
        if game.status == "lost":
            assert review.why_a_mine(game).kind == kind
            assert game.before_mine().position == review.before(game, -1).position
            blown |= {cell}
            game.take_back()
            truths.append(None)
    return game, truths


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_every_verdict_of_a_review_agrees_with_the_oracle(shape):
    kinds = set()
    for seed in range(150):
        board = deal(Request(grid_of(shape, 6, 6), 8, luck=True), seed)
        game, truths = play_with_slips(board, random.Random(seed))
        verdicts = finish(review.going_over(game)).verdicts
        for index, (move, truth) in enumerate(zip(game.moves, truths, strict=True)):
            plain = "unjudged" if move.kind == "back" else "certain" if index else "first"
            assert verdicts[index] == (truth[0] if truth else plain), seed
            if truth and truth[0] == "forced-guess":
                verdict = review.verdict_on(review.before(game, index), move)
                assert (verdict.chance, verdict.best) == truth[1:]
            kinds.add(truth and truth[0])
        assert three_bv_done(game) == oracle.three_bv(board.grid, board.mines)
    assert kinds == {None, "proved-mine", "needless-guess", "forced-guess"}


def test_an_opening_round_that_went_wrong_points_at_the_flag():
    moves = [Move("open", (0, 2)), Move("flag", (0, 0)), Move("round", (1, 1))]
    hint = review.why_a_mine(Game(board_from(".*.*. ..... .....")).afresh(moves)).hint
    assert hint.unflag == ((0, 0),)
    assert "wrong flag" in hint.text


def test_the_longest_pauses_name_the_pattern_that_was_there():
    moves = [Move("open", (0, 2), 0), Move("open", (2, 0), 9000), Move("open", (0, 0), 9500)]
    game = Game(board_from(".*.*. ..... .....")).afresh(moves)
    pauses = finish(review.going_over(game)).pauses
    assert [(pause.move, pause.milliseconds) for pause in pauses] == [(1, 9000)]
    assert pauses[0].hint.rung == 2
    assert (three_bv_done(game), game.board.three_bv) == (3, 4)


@pytest.mark.parametrize("crossing", [False, True])
@pytest.mark.parametrize("shape", ["square", "hex"])
def test_shortcuts_change_no_pause_and_no_hesitation(shape, crossing):
    verdicts = set()
    for seed in range(8):
        board, rng = drawn(seed, shape, 7, 7, 14, right_to_left=crossing), random.Random(seed)
        game, at = Game(board), 0
        game.open(board.start)
        while game.status == "playing":
            cell = rng.choice(board.grid.cells(board.grid.around(game.open_bits) | board.safe_bits))
            if rng.random() < 0.8:  # logic runs out only if it is followed
                cell = (*game.hint(to_safe=True).safe, cell)[0]
            flags = board.grid.bit(cell) & board.mine_bits or rng.random() < 0.03
            kind = "plain" if board.grid.bit(cell) & game.flag_bits else "flag" if flags else "open"
            if game.play(Move(kind, cell, later := at + rng.choice([100, 100, 900]))):
                at = later
        found = finish(review.going_over(game))
        for pause in found.pauses:
            then = review.before(game, pause.move)
            assert pause.hint == review.there_to_find(then, game.moves[pause.move])
            verdicts.add(found.verdicts[pause.move])
        quick = finish(review.going_over(game, every_pause=False))
        assert hesitations_in(game, quick) == hesitations_in(game, found)
    assert verdicts >= {"certain", "needless-guess", "forced-guess", "unproved-flag"}
