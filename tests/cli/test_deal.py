from datetime import date

import pytest

import owlsweeper as ow
from owlsweeper.cli.options import FORMATS
from owlsweeper.dealing.daily import today
from tests import oracle


def board_of(dealt):
    grid = (ow.hexagonal if dealt["grid"] == "hex" else ow.square)(dealt["width"], dealt["height"])
    mines, start = map(tuple, dealt["mines"]), tuple(dealt["start"])
    return ow.Board.from_mines(grid, mines, start, right_to_left="right_to_left" in dealt)


def clears(board, **how):
    return oracle.clears(board.grid, board.mines, board.start, **how)


@pytest.mark.parametrize(
    ("level", "facts"),
    [
        ("easy", ("square", 9, 13, 20, [4, 6])),
        ("Medium", ("square", 12, 20, 45, [6, 10])),
        ("hard", ("square", 16, 30, 99, [8, 15])),
        ("climb-1", ("square", 9, 13, 18, [4, 6])),
        ("climb-20", ("square", 16, 30, 101, [8, 15])),
        ("beginner", ("square", 9, 9, 10, [4, 4])),
        ("intermediate", ("square", 16, 16, 40, [8, 8])),
        ("expert", ("square", 30, 16, 99, [15, 8])),
        ("hex-beginner", ("hex", 9, 9, 10, [4, 4])),
        ("hex-intermediate", ("hex", 16, 16, 40, [8, 8])),
        ("hex-expert", ("hex", 30, 16, 99, [15, 8])),
        ("11x7x9", ("square", 11, 7, 9, [5, 3])),
        ("hex-11x7x9", ("hex", 11, 7, 9, [5, 3])),
    ],
)
def test_each_level_deals_a_no_guess_board_from_the_middle(run, level, facts):
    (dealt,) = run(f"deal {level} --seed 3 --json").objects
    assert list(dealt) == ["grid", "width", "height", "start", "mines", "code"]
    assert (*list(dealt.values())[:3], len(dealt["mines"]), dealt["start"]) == facts
    assert ow.read_board(dealt["code"]) == board_of(dealt)
    assert clears(board_of(dealt))


def dealt(run, words):
    return [board_of(one) for one in run(f"deal {words} --json").objects]


@pytest.mark.parametrize("seed", [0, 7, -7, 10**30])
def test_a_seed_gives_the_librarys_board_first(run, seed):
    first, _ = dealt(run, f"easy --start 0,2 --seed {seed} --count 2")
    assert first == ow.deal(ow.square(9, 13), 20, (0, 2), seed)


def test_neighbouring_seeds_share_no_board(run):
    boards = [one for seed in (1, 2, 3) for one in dealt(run, f"easy --seed {seed} --count 10")]
    assert len(set(boards)) == 30


def test_without_a_seed_each_run_is_fresh(run):
    assert dealt(run, "easy") != dealt(run, "easy")


def test_only_luck_deals_boards_that_need_a_guess(run):
    assert all(map(clears, dealt(run, "hex-9x9x20 --seed 1 --count 10")))
    assert not all(map(clears, dealt(run, "hex-9x9x20 --seed 1 --count 10 --luck")))


def test_with_no_opening_a_mine_may_lie_beside_the_start(run):
    boards = dealt(run, "expert --luck --no-opening --start 0,0 --seed 1 --count 20")
    assert boards[0] == ow.deal(ow.square(30, 16), 99, (0, 0), 1, luck=True, opening=False)
    assert any((1, 1) in board.mines for board in boards)


def test_a_crossing_starts_on_the_right_edge(run):
    (board,) = dealt(run, "hex-intermediate --right-to-left --seed 1")
    assert (board.start, board.right_to_left) == ((15, 8), True)
    assert clears(board, crossing=True)


def test_fiendish_needs_more_than_two_numbers(run):
    (board,) = dealt(run, "fiendish --seed 1")
    assert (board.mine_count, clears(board), clears(board, deep=True)) == (50, False, True)


def test_a_board_that_needs_a_pattern_uses_it(run):
    code = run("deal medium --needs 1-2-2-1 --seed 1 --format code").out.strip()
    assert "1-2-2-1" in run("inspect --json", code).objects[0]["patterns"]


def test_today_depends_on_the_date_alone(run):
    days = [today(date(2028, 2, 29)), today(date(2028, 3, 1))]
    assert dealt(run, "today --date 2028-02-29 --count 2 --seed 5") == days
    before = date.today()
    assert dealt(run, "today")[0] in (today(before), today(date.today()))


@pytest.mark.parametrize("level", ["easy", "hex-beginner"])
def test_what_people_see_can_be_piped_to_inspect(run, level):
    shown = run(f"deal {level} --seed 1 --count 3").out
    boards = dealt(run, f"{level} --seed 1 --count 3")
    assert str(boards[0]) in shown.replace(" ", "")
    assert [board_of(one) for one in run("inspect - --json", stdin=shown).objects] == boards


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_the_librarys(run, name):
    written = ow.write_board(ow.deal(ow.square(9, 13), 20, seed=1), name)
    expected = written if name == "mbf" else written.rstrip("\n").encode() + b"\n"
    assert run(f"deal easy --seed 1 --format {name}") == (0, expected, "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "LEVEL"),
        ("climb-21", "no level 'climb-21'"),
        ("9x9", "30x16x99"),
        ("256x9x9", "sides stop at 255"),
        ("1x9x1", "sides start at 2"),
        ("9x9x81", "81"),
        ("easy --start 9,0", "off a board"),
        ("easy --start -1,0", "off a board"),
        ("easy --start 4", "X,Y"),
        ("easy --start 4,4 --right-to-left", "right edge"),
        ("easy --seed one", "'one' is not a whole number"),
        ("easy --count 0", "the least is 1"),
        ("easy --needs magic", "magic"),
        ("easy --date 2026-01-01", "only with the level today"),
        ("today --date 2026-02-30", "not a date"),
        ("today --date 20260201", "YYYY-MM-DD"),
        ("today --date 9999-12-31 --count 2", "calendar stops"),
        ("today --luck", "no --luck"),
        ("today --no-opening", "no --no-opening"),
        ("expert --no-opening", "only with luck"),
        ("today --start 0,0", "for everyone"),
        ("easy --json --format code", "not allowed with"),
        ("easy --format png", "png"),
        ("easy --format mbf --count 2", "one board"),
        ("hex-beginner --format tatham", "squares only"),
        ("easy --colour", "--colour"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(run, words, cause):
    assert cause in run(f"deal {words}").refusal
