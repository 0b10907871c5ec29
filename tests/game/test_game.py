import random

import pytest

from owlsweeper.board.board import Board
from owlsweeper.board.errors import BadBoardError
from owlsweeper.board.grid import grid_of
from owlsweeper.game.game import Game, Move
from tests import oracle
from tests.pictures import board_from

WALL = ".*.*. ..... S...."


def begun(picture, *args, **options):
    game = Game(board_from(picture, *args, **options))
    assert game.status == "ready"
    game.open(game.board.start)
    return game


def seen(game):
    return " ".join(game.position.picture(Q=game.question_bits))


def test_a_zero_spreads_and_lifts_a_wrong_flag():
    game = Game(board_from(WALL))
    game.flag((4, 2))
    game.play(Move("question", (3, 2)))
    game.open((0, 2))
    assert seen(game) == "HHHHH 11211 00000"
    assert (game.status, game.mines_left) == ("playing", 2)


def test_a_board_is_cleared_without_a_flag_and_then_takes_no_move():
    game = begun(WALL)
    assert all(game.open((x, 0)) for x in (0, 2, 4))
    assert game.status == "won"
    assert not (game.open((1, 0)) or game.flag((1, 0)) or game.take_back())


def test_a_flag_shields_and_a_question_mark_does_not():
    game = begun(WALL)
    game.flag((0, 0))
    game.play(Move("question", (2, 0)))
    assert not game.open((0, 0))
    assert game.mines_left == 1
    assert game.open((2, 0))
    assert seen(game) == "FH2HH 11211 00000"


def test_the_counter_goes_below_zero():
    game = begun(WALL)
    for x in range(5):
        game.flag((x, 0))
    assert game.mines_left == -3


@pytest.mark.parametrize(
    "marks",
    [[], [("question", 1)], [("flag", 1), ("flag", 0)]],
    ids=["too few", "a question mark", "too many"],
)
def test_opening_round_needs_exactly_its_flags(marks):
    game = begun(WALL)
    for kind, x in marks:
        game.play(Move(kind, (x, 0)))
    before = seen(game)
    assert not game.open_round((1, 1))
    assert seen(game) == before


def test_opening_round_works_only_on_an_open_number():
    game = begun(WALL)
    game.flag((1, 0))
    assert not game.open_round((0, 0))
    assert game.open_round((1, 1))
    assert seen(game) == "1F2HH 11211 00000"


def test_take_back_undoes_all_of_an_opening_round_that_a_wrong_flag_misled():
    game = begun(WALL)
    game.flag((0, 0))
    game.open_round((1, 1))
    assert (game.status, seen(game)) == ("lost", "FH2HH 11211 00000")
    assert not game.open((4, 0))
    assert game.take_back()
    assert (game.status, seen(game)) == ("playing", "FHHHH 11211 00000")
    assert not game.take_back()


def test_the_owl_remembers_a_mine_that_went_off():
    game = begun("*. .. .. S.")
    assert game.hint().guess
    game.open((0, 0))
    game.take_back()
    game.flag((0, 0))
    assert game.hint().safe == ((1, 0),)


def test_a_wrong_flag_comes_first_even_where_no_number_shows_it():
    game = begun("*. .. .. S.")
    game.flag((1, 0))
    assert game.hint().unflag == ((1, 0),)


def test_before_the_first_tap_the_owl_says_that_it_is_safe():
    assert Game(board_from(WALL)).hint().safe == ((0, 2),)


def test_a_crossing_opens_only_in_reach_and_is_won_on_the_left_edge():
    game = Game(board_from("*.**.. ...*.S *.....", right_to_left=True))
    assert not game.open((4, 1))
    assert game.flag((0, 0))
    game.open((5, 1))
    assert not game.open((0, 1))
    for cell in [(3, 2), (2, 2), (1, 2)]:
        assert game.open(cell)
    assert game.status == "playing"
    game.open((0, 1))
    assert game.status == "won"


def test_a_spreading_zero_wins_a_crossing():
    game = begun("...*.. .....S ......", right_to_left=True)
    assert game.status == "won"


def test_a_cell_off_the_board_is_refused():
    with pytest.raises(BadBoardError, match="5,0 is off"):
        begun(WALL).open((5, 0))


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("seed", range(25))
def test_any_moves_give_what_the_rules_say_and_replay_the_same(shape, seed):
    rng = random.Random(seed)
    grid = grid_of(shape, rng.randint(3, 8), rng.randint(3, 8))
    cells = oracle.cells(grid)
    mines = frozenset(rng.sample(cells, len(cells) // 6))
    game, shown, flags = Game(Board.from_mines(grid, mines)), {}, set()
    while len(shown) + len(mines) < len(cells):
        cell, command = rng.choice(cells), rng.choice([game.open, game.flag, game.open_round])
        near, aimed = oracle.neighbours(grid, cell), set()
        if command == game.flag and cell not in shown:
            flags ^= {cell}
        elif command == game.open:
            aimed = {cell} - flags
        elif command == game.open_round and shown.get(cell) == len(near & flags):
            aimed = near - flags
        command(cell)
        assert game.take_back() == bool(aimed & mines)
        if not aimed & mines:
            flags -= set(oracle.reveal(grid, mines, shown, aimed))
        assert (oracle.seen(game.position), game.position.flags) == (shown, flags)
    assert game.status == "won"
    assert game.afresh(game.moves).position == game.position


def test_a_flagged_start_is_a_wrong_flag():
    game = Game(board_from(".*.*. ..... S...."))
    start = game.board.start
    assert (game.hint().safe, game.hint().unflag) == ((start,), ())
    game.flag(start)
    assert (game.hint().safe, game.hint().unflag) == ((), (start,))


def test_after_a_loss_on_the_first_move_the_start_is_not_offered_until_it_is_taken_back():
    game = Game(board_from(".*.*. ..... S...."))
    game.open((1, 0))
    assert (game.status, game.hint().safe) == ("lost", ())
    assert "set off a mine" in game.hint().text
    game.take_back()
    assert game.hint().safe == (game.board.start,)


def test_the_library_does_not_count_a_mine_taken_back_as_a_flag():
    game = Game(board_from(".*.*. ..... S...."))
    game.open(game.board.start)
    game.open((1, 0))
    game.take_back()
    assert not game.open_round((0, 1))
    assert game.open((1, 0))
    assert game.status == "lost"


def test_a_notebooks_picture_of_a_game_shows_hidden_mines_only_once_it_is_lost():
    games = [Game(board_from(f"*.*{far} ..*.. ..... S....")) for far in ("*.", ".*")]
    for cell, alike in (((0, 3), True), ((0, 0), False)):
        for game in games:
            game.open(cell)
        assert (games[0]._repr_svg_() == games[1]._repr_svg_()) == alike
