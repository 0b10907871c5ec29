"""The Climb as a course. test_squares.py has the rules of stepping."""

import json

import pytest

from owlsweeper.board.board import Board
from owlsweeper.dealing.course import COURSE
from owlsweeper.owl.patterns import PATTERNS
from owlsweeper.solver.solution import solve
from tests.app.seat import Seat, Storage


def at_step(number, place="play/climb"):
    return Seat(place, Storage(player=json.dumps({"format": 2, "climb": number})))


@pytest.mark.parametrize("step", COURSE, ids=lambda step: str(step.number))
def test_a_step_pictures_its_pattern_with_the_lesson_a_tap_away(step):
    note = at_step(step.number).screen["note"]
    assert (note["title"], note["silent"]) == (PATTERNS[step.pattern].name, False)
    kinds = {mark["kind"] for mark in note["picture"]["board"]["marks"]}
    assert ("ring" in note["text"], "diamond" in note["text"]) == ("safe" in kinds, "mine" in kinds)
    assert "steps" not in note["picture"]
    assert step.number > 3 or "drawing" not in note["picture"]["board"]
    assert note["actions"][0]["to"] == f"lesson/{step.pattern}/play/climb"


@pytest.mark.parametrize("number", [3, 7, 13])
def test_the_board_that_is_dealt_needs_the_pattern_and_its_win_names_the_next(number):
    seat, step = at_step(number), COURSE[number - 1]
    seat.tap((1, 2))
    assert step.pattern in solve(Board.from_mines(step.level.grid, seat.mines, (1, 2))).patterns
    assert seat.screen["subtitle"] == PATTERNS[step.pattern].name
    assert seat.win().screen["stamp"] == f"Step {number} done"
    assert f"Next is step {number + 1}: {PATTERNS[COURSE[number].pattern].name}." in seat.note


def test_a_step_cleared_after_a_mine_is_not_stamped_as_done():
    seat = at_step(2).lose()
    seat.press("Take it back")
    assert seat.win().screen["stamp"] == "Cleared"
    assert "step 2 comes again" in seat.note


def test_the_whole_climb_shows_each_pattern_and_how_far_the_player_has_come():
    seat = at_step(6)
    seat.press("All the steps")
    lists = [block["actions"] for block in seat.screen["blocks"] if block["type"] == "entries"]
    steps = [one for actions in lists for one in actions]
    assert [one["to"].split("/")[1] for one in steps] == [step.pattern for step in COURSE]
    assert [one["detail"] for one in steps[:7]] == ["cleared"] * 5 + ["you are here", "30 mines"]
    seat.press("Play step 6")
    assert seat.screen["title"] == "The Climb, step 6"
    assert at_step(21, "climb").action("Play step 1")


def test_only_a_board_cleared_without_help_counts_towards_mastery():
    def points(seat):
        return json.loads(seat.storage["player"])["learning"]["points"].get("1-1", 0)

    seat = at_step(4).win()
    seat.reload()
    assert points(seat) == 1
    seat = at_step(4).start()
    seat.press("Hint")
    assert points(seat.win()) == 0
