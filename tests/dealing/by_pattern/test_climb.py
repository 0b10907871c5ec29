from itertools import islice

import pytest

from owlsweeper.board.errors import BadBoardError
from owlsweeper.board.jobs import finish
from owlsweeper.dealing.by_pattern import climb
from owlsweeper.dealing.by_pattern.climb import dealing_step
from owlsweeper.dealing.course import COURSE
from owlsweeper.solver.patterns import RUNGS
from owlsweeper.solver.solution import arguments, solve
from tests import oracle


def single_numbers_clear(grid, mines, start):
    """With neither pairs of numbers nor the counter."""
    shown, flags, before = oracle.reveal(grid, mines, {}, [start]), set(), None
    while before != (before := len(shown) + len(flags)):
        for cell, number in list(shown.items()):
            covered = oracle.neighbours(grid, cell).difference(shown)
            if len(covered) == number:
                flags |= covered
            if len(covered & flags) == number:
                oracle.reveal(grid, mines, shown, covered - flags)
    return len(shown) + len(mines) == grid.width * grid.height


def test_the_course_rises_through_every_pattern_on_the_sizes_of_the_rules():
    sizes = (9, 13, 18), (10, 16, 28), (12, 20, 45), (14, 25, 69), (16, 30, 98)
    assert [(s.level.grid.width, s.level.grid.height, s.level.mines) for s in COURSE] == [
        (width, height, mines + more) for width, height, mines in sizes for more in range(4)
    ]
    assert [step.number for step in COURSE] == list(range(1, 21))
    assert {step.pattern for step in COURSE} == set(RUNGS)
    rungs = [RUNGS[step.pattern] for step in COURSE]
    assert rungs == sorted(rungs)
    assert min(rungs[-6:]) >= 3


@pytest.mark.parametrize("tap", ["corner", "edge", "middle"])
@pytest.mark.parametrize("step", COURSE, ids=lambda step: f"{step.number}-{step.pattern}")
def test_a_step_needs_its_pattern_and_none_that_comes_later(step, tap):
    grid, rung = step.level.grid, RUNGS[step.pattern]
    start = {
        "corner": (step.number % 2 * (grid.width - 1), step.number // 2 % 2 * (grid.height - 1)),
        "edge": (0, grid.height // 3),
        "middle": (grid.width // 2, grid.height // 2),
    }[tap]
    board = finish(dealing_step(step, start, step.number))
    mines = frozenset(board.mines)
    assert (board.grid, len(mines), board.start) == (grid, step.level.mines, start)
    assert not mines & {start, *oracle.neighbours(grid, start)}
    solution = solve(board)
    assert step.pattern in solution.patterns
    assert set(solution.patterns) <= {earlier.pattern for earlier in COURSE[: max(step.number, 2)]}
    assert solution.hardest_rung == rung
    assert single_numbers_clear(grid, mines, start) == (step.number <= 2)
    assert oracle.clears(grid, mines, start) == (rung <= 2)
    assert rung <= 2 or oracle.clears(grid, mines, start, deep=True)


def test_a_planted_corner_turns_up_all_over_the_board():
    step = next(step for step in COURSE if step.pattern == "2-2-2")
    places = []
    for seed in range(32):
        board = finish(dealing_step(step, (7, 12), seed))
        move = next(one.deduction for one in arguments(board) if one.deduction.pattern == "2-2-2")
        places.append(board.grid.cell_at[min(move.safe)])
    assert len({(x < 7, y < 12) for x, y in places}) == 4
    assert max(map(places.count, places)) <= 3


def test_the_seed_decides_the_board():
    first, again, other = (finish(dealing_step(COURSE[5], (3, 3), seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_an_unlucky_search_goes_on_and_reports_its_progress(monkeypatch):
    monkeypatch.setattr(climb, "drawn", lambda request, rng: 0)
    progress = list(islice(dealing_step(COURSE[-1], (0, 0), 0), 500))
    assert len(progress) == 500
    assert progress == sorted(set(progress))
    assert 0 < progress[0] < progress[-1] < 1


def test_a_first_tap_off_the_board_is_refused():
    with pytest.raises(BadBoardError):
        finish(dealing_step(COURSE[0], (9, 0), 0))
