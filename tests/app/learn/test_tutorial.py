"""Learn to play can be got through on every device, and nothing can go wrong in it."""

import json
import re
from random import Random

import pytest

from tests.app.learn.learner import chances_of, marked_moves
from tests.app.seat import Seat, Storage


def do_as_told(seat, pointer):
    """One gesture, going only by the note's words and the marks."""
    text = seat.screen["note"]["text"]
    if seat.action("Next"):
        seat.press("Next", pointer=pointer)
    elif re.search(r"press the Flag button|Switch Flag o", text):
        seat.press("Flag", pointer=pointer)
    elif "press Hint" in text:
        seat.press("Hint", pointer=pointer)
    else:
        told = re.search(r"(Tap|Click|Enter on|Long-press|Right-click|F on) \w+ (\w+)", text)
        mark = {"ringed": "safe", "diamond": "mine", "highlighted": "number"}[told[2]]
        gesture = {"Tap": "tap", "Click": "tap", "Enter on": "enter"}.get(told[1], "flag")
        seat.do(gesture, cell=seat.marked(mark)[0], pointer=pointer)


def screens(seat, pointer="touch"):
    """Yields before each gesture, up to the end."""
    seat.do("show", at="learn", pointer=pointer)
    for _ in range(40):
        if seat.action("Play Easy"):
            return
        yield seat.screen
        do_as_told(seat, pointer)
    raise AssertionError(f"stuck at {seat.note}")


def finish(seat):
    return [screen["note"] for screen in screens(seat)]


@pytest.mark.parametrize("pointer", ["touch", "mouse", "keys"])
@pytest.mark.parametrize(
    "setting", [None, "A long press flags", "A tap on a number opens round it"]
)
def test_the_words_alone_lead_through_it_to_easy(pointer, setting):
    seat = Seat()
    if setting:
        seat.choose(setting, "Off")
    told = " ".join(screen["note"]["text"] for screen in screens(seat, pointer))
    assert ("Long-press" in told) == (pointer == "touch" and setting != "A long press flags")
    assert ("Right-click" in told) == (pointer == "mouse")
    seat.press("Play Easy")
    assert seat.screen["place"] == "play/easy"


def test_every_gesture_is_a_proved_move_or_changes_nothing_and_is_told_the_truth():
    seat = Seat()
    for screen in screens(seat):
        assert Seat(screen["place"], Storage(seat.storage)).screen == screen, "a reload keeps it"
        if seat.status != "playing" or (
            screen["subtitle"] == "Board 3 of 3" and marked_moves(seat)
        ):
            continue
        chances = chances_of(seat)
        for cell in seat.cells:
            for gesture in ("tap", "flag"):
                twin = Seat(screen["place"], Storage(seat.storage))
                twin.do(gesture, cell=cell)
                changed = [at for at, sign in twin.cells.items() if sign != seat.cells[at]]
                if not changed:
                    assert twin.note != seat.note
                    assert ("That square is a mine" in twin.note) <= (chances.get(cell) == 1)
                    assert ("That square is safe" in twin.note) <= (chances.get(cell) == 0)
                    assert ("do not tell" in twin.note) == (0 < chances.get(cell, 0) < 1)
                elif cell in chances:
                    assert chances[cell] == (twin.cells[cell] == "F")
                assert twin.status in ("playing", "won")


def test_a_player_who_reads_the_number_and_flags_its_mine_is_not_held_back():
    seat = Seat("learn")
    seat.tap((0, 0))
    seat.flag((2, 2))
    assert seat.cells[2, 2] == "F"
    assert seat.note.startswith("Open a safe square")


@pytest.mark.parametrize("seed", range(6))
def test_the_last_board_always_highlights_one_number_that_shows_a_move(seed):
    seat, pick = Seat(), Random(seed).choice
    next(screen for screen in screens(seat) if screen["subtitle"] == "Board 3 of 3")
    while seat.status == "playing":
        cells, chances, [(x, y)] = seat.cells, chances_of(seat), seat.marked("number")
        near = [sign for (u, v), sign in cells.items() if max(abs(u - x), abs(v - y)) == 1]
        assert "H" in near and int(cells[x, y]) - near.count("F") in (0, near.count("H"))
        cell = pick([at for at, chance in chances.items() if chance in (0, 1) and cells[at] == "H"])
        seat.do("flag" if chances[cell] else "tap", cell=cell)


def test_it_can_be_left_and_taken_up_and_once_finished_begins_again():
    seat = Seat("learn")
    seat.tap((2, 2))  # on the mine, but a first tap anywhere opens the start
    seat.press("Contents", "Lessons", "Learn to play")
    assert seat.note.startswith("Read a number")
    finish(seat)
    assert seat.reload()["screen"]["status"] == "won"
    seat.press("Lessons", "Learn to play")
    assert seat.status == "ready"


@pytest.mark.parametrize(
    "damage", [{"board": 9}, {"step": 9}, {"moves": "o2,2@0 "}, {"moves": "?"}]
)
def test_a_damaged_record_is_set_aside(damage):
    seat = Seat("learn")
    seat.storage["study/tutorial"] = json.dumps(json.loads(seat.storage["study/tutorial"]) | damage)
    assert "set aside" in seat.reload()["notice"]
    assert seat.status == "ready"


def test_a_player_who_only_taps_is_told_the_gesture_and_then_gets_the_flag():
    seat = Seat()
    next(screen for screen in screens(seat) if screen["note"]["title"] == "Flag a mine")
    (mine,) = seat.marked("mine")
    seat.tap(mine)
    assert seat.cells[mine] == "H" and "Long-press" in seat.note
    seat.tap(mine)
    assert seat.cells[mine] == "F"
