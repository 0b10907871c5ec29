"""What a mine shows, how play goes on from it, and flagging round a number."""

import json
import random

import pytest

from owlsweeper.dealing.levels import LEVELS
from owlsweeper.formats.code import write_code
from tests import oracle
from tests.app.seat import Seat
from tests.games import SHAPES, drawn

WALL = ".*.*. ..... S...."


def taken_back():
    seat = Seat().play_picture(WALL)
    seat.tap((1, 0))
    seat.press("Take it back")
    return seat


def test_a_mine_taken_back_cannot_be_set_off_again():
    seat = taken_back()
    assert "went off" in seat.tap((1, 0))["message"]
    assert (seat.status, seat.cells[1, 0]) == ("playing", "B")


def test_a_mine_taken_back_stays_on_the_counter_until_it_is_flagged():
    seat = taken_back()
    assert seat.screen["counter"] == {"number": 2, "label": "mines left"}
    assert seat.flag((1, 0))["say"].endswith(" 1 mine left.")


@pytest.mark.parametrize("gesture", ["tap", "enter", "round"])
def test_a_mine_taken_back_counts_as_a_flag_for_opening_round(gesture):
    seat = taken_back()
    seat.do(gesture, cell=(2, 1))
    assert seat.picture == "HBHHH 11211 00000"
    seat.do(gesture, cell=(1, 1))
    seat.reload()
    assert seat.picture == "1F2HH 11211 00000"


def test_opening_round_on_a_wrong_flag_does_not_set_off_a_mine_taken_back():
    seat = taken_back()
    seat.flag((0, 0))
    seat.tap((1, 1))
    assert (seat.status, seat.picture) == ("playing", "FBHHH 11211 00000")


def test_a_saved_game_that_set_off_one_mine_twice_replays_as_it_was_played():
    seat = taken_back()
    saved = json.loads(seat.storage["board/brought"])
    saved["play"]["moves"] += "o1,0@0 b1,0@0 f0,0@0 r1,1@0 "
    seat.storage["board/brought"] = json.dumps(saved)
    assert "notice" not in seat.reload()
    assert seat.cells[1, 0] == "X"


def wrong_round(after_a_mine):
    seat = Seat()
    seat.choose("After a mine", after_a_mine)
    seat.play_picture(WALL).flag((0, 0))
    seat.tap((1, 1))
    return seat


def test_every_mine_is_shown_until_the_player_chooses_otherwise():
    seat = wrong_round("Show every mine")
    assert (seat.picture, seat.marked("unflag")) == ("WXHMH 11211 00000", [(0, 0)])
    assert Seat().play_picture(WALL).lose().picture == "HXHMH 11211 00000"


def test_only_that_mine_shows_no_other_nor_a_wrong_flag_nor_what_the_move_opened():
    seat = wrong_round("Only that one")
    assert (seat.picture, seat.marked("unflag")) == ("FXHHH 11211 00000", [])
    assert "wrong flag" not in seat.text.replace('"W": "wrong flag"', "")


def review_steps(seat, number):
    steps = []
    seat.go(f"review/{number}/1")
    while True:
        steps.append((seat.picture, seat.screen["board"]["marks"], seat.note))
        if seat.action("Forward")["disabled"]:
            return steps
        seat.press("Forward")


def test_the_review_heads_a_wrong_flag_and_the_move_that_trusted_it_as_such():
    titles = [note.split(":")[0] for *_, note in review_steps(wrong_round("Show every mine"), 1)]
    assert titles == ["Certain", "A wrong flag", "A wrong flag", "The end"]


@pytest.mark.parametrize("then", [[], ["Take it back"], ["Start this board again"]])
def test_boards_that_differ_only_in_hidden_mines_look_alike_in_play_and_in_the_review(then):
    seen = []
    for far_side in ("*.", ".*"):
        seat = Seat()
        seat.choose("After a mine", "Only that one")
        seat.play_picture(f"*.*{far_side} ..*.. ..... S....")
        seat.flag((3, 0))
        seat.tap((0, 1))
        seat.tap((0, 0))
        lost = (seat.status, seat.picture, seat.note, seat.screen["counter"])
        seat.press(*then)
        seen.append((lost, review_steps(seat, 1)))
    assert seen[0] == seen[1]
    assert seen[0][0][0] == "lost"


def test_the_review_shows_every_mine_once_the_board_is_gone_for_good():
    seat = Seat("play/easy")
    seat.choose("After a mine", "Only that one")
    seat.lose().press("New board")
    assert "M" not in review_steps(seat, 1)[-1][0]
    seat.go("play/easy")
    assert review_steps(seat.start(), 1)[-1][0].count("M") == 19


@pytest.mark.parametrize("entry", ["easy", "hex-beginner"])
def test_a_tap_flags_round_a_number_only_when_chosen_and_only_its_plain_mines(entry):
    seat, rng, flagged = Seat(f"play/{entry}").start(), random.Random(1), 0
    seat.choose("A tap on a number opens round it", "Off")
    numbers = [cell for cell, sign in seat.cells.items() if sign in "12345678"]
    for cell in numbers:
        seat.tap(cell)
    assert "F" not in seat.picture
    seat.choose("A tap on a number also flags round it", "On")
    grid = LEVELS[entry].grid
    mines = seat.mines
    while seat.status == "playing":
        before = seat.cells
        number = rng.choice([cell for cell, sign in before.items() if sign in "12345678"])
        covered = [cell for cell in grid.neighbours(number) if before[cell] in "HF"]
        plain = covered if len(covered) == int(before[number]) else []
        seat.tap(number)
        assert seat.cells == before | dict.fromkeys(plain, "F")
        flagged += len(plain)
        seat.tap(rng.choice(sorted({c for c, sign in before.items() if sign == "H"} - mines)))
    assert flagged


def lose_by_a_chord(seat, board, rng):
    """Opens a few safe cells, then flags a number's neighbours wrongly and opens round it."""
    seat.tap(board.start)
    for _ in range(rng.randrange(3)):
        if seat.status == "playing":
            seat.tap(
                rng.choice(sorted({c for c, s in seat.cells.items() if s == "H"} - board.mines))
            )
    cells = seat.cells
    for number in rng.sample(sorted(cells), len(cells)):
        covered = [cell for cell in board.grid.neighbours(number) if cells[cell] == "H"]
        can_chord = seat.status == "playing" and cells[number] in "12345678"
        flags = rng.sample(covered, int(cells[number])) if can_chord else []
        if set(flags) - board.mines:
            for cell in flags:
                seat.flag(cell)
            before = seat.cells
            seat.tap(number)
            return before
    return None


@pytest.mark.parametrize("shape", SHAPES)
def test_the_proof_of_a_loss_by_a_chord_is_true_of_the_board_that_is_shown(shape):
    proofs = 0
    for seed in range(60):
        board = drawn(seed, shape, 6, 5, 7)
        seat = Seat(f"board/{write_code(board)}")
        if not (before := lose_by_a_chord(seat, board, random.Random(seed))):
            continue
        assert seat.status == "lost"
        shown = {cell: int(sign) for cell, sign in seat.cells.items() if sign.isdigit()}
        assert shown == {cell: int(sign) for cell, sign in before.items() if sign.isdigit()}
        odds = oracle.odds(board.grid, shown, board.mine_count)
        assert all(odds[cell] == 0 for cell in seat.marked("safe"))
        assert all(odds[cell] == 1 for cell in seat.marked("mine"))
        assert {seat.cells[cell] for cell in seat.marked("unflag")} == {"W"}
        for frame in seat.screen["board"].get("drawing", []):
            runs = [run for group in frame.get("groups", []) for run in group["cells"]]
            runs += [
                run for name in ("safe", "pencil_safe", "outlined") for run in frame.get(name, [])
            ]
            assert not {(x + step, y) for x, y, n in runs for step in range(n)} & shown.keys()
            proofs += bool(runs)
        assert seat.screen == seat.reload()["screen"]
    assert proofs >= 15
