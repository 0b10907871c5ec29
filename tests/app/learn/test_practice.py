"""Practice: whatever the answer, all that the owl says of it is true."""

import os
import re
from fractions import Fraction

import pytest

from owlsweeper.owl.patterns import PATTERNS
from tests import oracle
from tests.app.learn.learner import (
    certain_moves,
    chances_of,
    flags_of,
    grid_of,
    marked_moves,
    numbers_of,
)
from tests.app.seat import Seat, Storage

LESSONS = [(name, shape) for name, one in PATTERNS.items() for shape in one.grids]
SEEDS = int(os.environ.get("PRACTICE_SEEDS", "0"))
"""Set it to try every cell of so many positions a lesson. Else one of each kind is tried."""


def fork(seat):
    twin = Seat(seat.screen["place"], Storage(seat.storage))
    assert twin.screen == seat.screen
    return twin


def times_found(seat):
    listed = Seat("lessons", Storage(seat.storage)).text
    return sum(map(int, re.findall(r"learning, (\d) of", listed)))


def check_remark(text, gesture, chance):
    if chance in (0, 1):
        assert re.match(rf"Your \w+ is certain to be {'a mine' if chance else 'safe'}\.", text)
        return
    claim = "safe" if gesture == "tap" else "a mine"
    told = re.match(rf"Nothing proves your \w+ {claim}: its chance of a mine is (.*?%)", text)[1]
    if exact := re.match(r"(\d+) in (\d+)", told):
        assert Fraction(int(exact[1]), int(exact[2])) == chance
    else:
        assert abs(float(re.search(r"[\d.]+", told)[0]) - 100 * chance) <= 0.1


def check_played(seat, before, gesture, cell):
    changed = {at: sign for at, sign in seat.cells.items() if sign != before.cells[at]}
    assert (seat.status, list(changed)) == ("won", [cell])
    assert changed[cell] == "F" if gesture == "flag" else changed[cell].isdigit()


def check_shown(seat, pattern, chances, accepted):
    """The marks are true, are the lesson's, and are taken as an answer, though not as a find."""
    moves = marked_moves(seat)
    assert moves
    assert all(chances[cell] == (gesture == "flag") for gesture, cell in moves)
    if pattern.rung < 4 and seat.marked("number"):
        safe, mines = oracle.proved_by(
            grid_of(seat), numbers_of(seat), seat.marked("number"), flags_of(seat)
        )
        assert {cell for _, cell in moves} <= safe | mines
    for gesture, cell in set(moves) - accepted:
        follower = fork(seat)
        follower.do(gesture, cell=cell)
        check_played(follower, seat, gesture, cell)
        assert (follower.screen["note"]["title"], times_found(follower)) == ("That is it", 0)
        accepted.add((gesture, cell))


def cells_to_try(chances):
    if SEEDS:
        return list(chances)
    return {(chance == 0, chance == 1): cell for cell, chance in chances.items()}.values()


@pytest.mark.parametrize("seed", range(SEEDS or 1))
@pytest.mark.parametrize(("name", "shape"), LESSONS)
def test_every_answer_is_told_the_truth(name, shape, seed):
    start, pattern = Seat(f"practice/{name}/{shape}", seed=seed), PATTERNS[name]
    chances, accepted = chances_of(start), set()
    for cell in cells_to_try(chances):
        for gesture in ("tap", "flag"):
            seat = fork(start)
            seat.do(gesture, cell=cell)
            title, text = seat.screen["note"]["title"], seat.screen["note"]["text"]
            check_remark(text, gesture, chances[cell])
            assert tuple(seat.screen["board"]["played"]) == cell
            if chances[cell] != (gesture == "flag"):
                assert (title, seat.cells) == ("Not that one", start.cells)
                assert f"The pattern here: {pattern.name}." in text
                is_marked = cell in seat.marked("safe") + seat.marked("mine")
                assert ("other reasoning" in text) == (chances[cell] in (0, 1) and not is_marked)
                check_shown(seat, pattern, chances, accepted)
            elif title == "Found it":
                check_played(seat, start, gesture, cell)
                assert times_found(seat) == 1
                chances_of(seat)  # some layout fits what it now shows
                seat.press("Why?")
                assert (seat.screen["note"]["title"], seat.cells) == (pattern.name, start.cells)
                assert (gesture, cell) in marked_moves(seat)
            else:
                assert (title, seat.status, marked_moves(seat)) == ("True, but", "playing", [])
    start.press("Hint")
    assert start.screen["note"]["title"] == pattern.name
    check_shown(start, pattern, chances, set())


def at_position(name, text):
    seat = Seat(f"practice/{name}/square")
    seat.storage["study/practice"] = re.sub(
        r'"position":"[^"]*"',
        lambda _: '"position":"' + text.replace(" ", "\\n") + '"',
        seat.storage["study/practice"],
    )
    seat.reload()
    return seat


def test_either_of_two_sightings_of_the_pattern_is_found():
    for cell in ((2, 0), (5, 0)):
        seat = at_position("1-1", "8x2x3 HHHHHHHH 11111111")
        seat.tap(cell)
        assert seat.screen["note"]["title"] == "Found it"


def test_a_hole_counts_as_the_1_1_that_it_is():
    rows = "HHHHHHH HHHHFFF HHHH442 HH2HF10 1112210 H11H100 H11H100"
    seat = at_position("1-1-reduced", f"7x7x10 {rows}")
    seat.tap((1, 3))
    assert seat.screen["note"]["title"] == "Found it"


def test_a_1_3_1_counts_as_shared_out():
    rows = "HHHHFFF 13H4F42 01H2110 1211000 F3H2100 HHHF211 HHHH2HH"
    seat = at_position("shared-out", f"7x7x15 {rows}")
    seat.flag((2, 0))
    assert seat.screen["note"]["title"] == "Found it"


def test_another_certain_move_spoils_no_find_and_rubs_out_no_hint():
    seat = at_position("no-room", "4x2x1 1HHH 11HH")
    shown = fork(seat)
    seat.tap((2, 0))
    seat.flag((1, 0))
    assert times_found(seat) == 1
    shown.press("Hint")
    shown.tap((2, 0))
    assert (shown.screen["note"]["title"], shown.marked("mine")) == ("True, but", [(1, 0)])


def test_opening_round_a_number_is_an_answer_where_a_game_would_allow_it():
    seat = at_position("all-found", "4x2x2 1FHH 11HH")
    for gesture, cell in (("tap", (0, 0)), ("round", (2, 0)), ("tap", (1, 0)), ("flag", (1, 1))):
        seat.do(gesture, cell=cell)
        assert "played" not in seat.screen["board"]
    seat.tap((1, 1))
    assert (seat.screen["note"]["title"], seat.picture) == ("Found it", "1F2H 112H")


def could_account_for_all_mines(seat, cell):
    """By brute force: whether numbers with no cell in common, and not this one, need them all."""
    grid, flags, numbers = grid_of(seat), flags_of(seat), numbers_of(seat)
    choices = {(frozenset(), 0)}
    for number, shown in numbers.items():
        near = oracle.neighbours(grid, number)
        cells, need = frozenset(near - numbers.keys() - flags), shown - len(near & flags)
        if cell not in cells:
            choices |= {(used | cells, mines + need) for used, mines in choices if not used & cells}
    return seat.screen["counter"]["number"] in {mines for _, mines in choices}


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("name", ["chain", "used-up", "counting"])
def test_only_a_cell_that_the_pattern_does_not_decide_takes_other_reasoning(name, shape):
    for seed in range(SEEDS or 1):
        start = Seat(f"practice/{name}/{shape}", seed=seed)
        numbers = numbers_of(start)
        safe, mines = oracle.proved_by(grid_of(start), numbers, list(numbers), flags_of(start))
        for _, cell in certain_moves(start)[: None if SEEDS else 5]:
            decided = {
                "chain": cell in safe | mines,
                "used-up": name == "used-up" and could_account_for_all_mines(start, cell),
                "counting": True,
            }[name]
            for gesture in ("tap", "flag"):
                seat = Seat(start.screen["place"], Storage(start.storage))
                seat.do(gesture, cell=cell)
                assert ("other reasoning" not in seat.note) == decided, (seed, cell)


def test_another_leaves_flag_on():
    seat = Seat("practice/no-room/square")
    seat.press("Flag", "Another")
    seat.tap(next(cell for gesture, cell in certain_moves(seat) if gesture == "flag"))
    assert seat.screen["note"]["title"] in ("Found it", "True, but")


def solve(seat):
    """Unaided, by looking at a hint in another copy of the saves."""
    peek = fork(seat)
    peek.press("Hint")
    gesture, cell = marked_moves(peek)[0]
    grid, flags = grid_of(seat), flags_of(seat)
    disguised = any(oracle.neighbours(grid, number) & flags for number in peek.marked("number"))
    assert ("subtract" in seat.note) == disguised
    seat.do(gesture, cell=cell)
    return disguised


@pytest.mark.parametrize("name", ["1-2-1", "1-2-2-1"])
def test_a_shape_starts_plain_and_is_later_disguised_with_a_warning(name):
    seat, disguises = Seat(f"practice/{name}/square"), []
    for _ in range(6):
        disguises.append(solve(seat))
        seat.press("Another")
    assert disguises == [False, False, False, True, False, True]


def test_a_lesson_reached_from_a_review_leads_back_to_that_move():
    seat = Seat().play_picture(".*.*. ..... S....")
    seat.tap((1, 0))
    seat.press("Review", "Step through", "Forward")
    move = seat.screen
    for way in ([], ["Practise"], ["Next lesson", "Practise", "Another", "Lesson"], ["Lessons"]):
        seat.press("Lesson", *way)
        seat.reload()
        seat.press("Back to move 2")
        assert seat.screen == move
    seat.press("Lesson", "Practise")
    solve(seat)
    assert "Back to move 2" in [action["label"] for action in seat.screen["note"]["actions"]]
    seat.press("Back to move 2", "Summary", "Lessons", "Hole", "Back to the review")
    assert seat.screen["place"] == "review/1"


def test_a_rare_pattern_is_dealt_in_slices_and_stop_leads_to_its_lesson():
    place = "practice/2-2-2/square/review/1/2"
    seats = (Seat(seed=seed) for seed in range(20))
    seat = next(one for one in seats if "progress" in one.attempt("show", at=place))
    assert seat.do("stop")["screen"]["place"] == "lesson/2-2-2/review/1/2"
    assert seat.go(place)["screen"]["playable"]


def test_a_lessons_key_explains_just_what_is_drawn():
    def key(name):
        blocks = Seat(f"lesson/{name}").screen["blocks"]
        return [block["text"] for block in blocks if block["type"] == "aside"]

    assert key("no-room") == ["The numbers in use are highlighted. A diamond marks a mine."]
    assert "trying out" in key("chain")[0]


@pytest.mark.parametrize("do", ["hint", "flagging", "new"])
def test_an_intent_sent_again_is_played_once_and_blames_no_other_window(do):
    seat = Seat("practice/all-found/square")
    intent = seat.intent(do)
    first = seat.deliver(intent)
    assert "progress" not in first
    assert (seat.deliver(intent), seat.writes) == (first, {})


@pytest.mark.parametrize(
    ("pattern", "opens", "flags"),
    [("all-found", True, False), ("no-room", False, True), ("no-mines-left", True, False)],
)
def test_the_task_asks_only_for_a_move_that_the_pattern_gives(pattern, opens, flags):
    note = Seat(f"practice/{pattern}/square").note
    assert ("open a square" in note, "flag a mine" in note) == (opens, flags)
