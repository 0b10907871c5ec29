"""Play on from here."""

import json

import pytest

from owlsweeper.game.game import FlagSparingGame, Move
from tests.app.review.watcher import bring, careless_seat, file_of
from tests.app.seat import Seat
from tests.pictures import board_from

PAIR = "*.*.. ..*.. ..... S...."


@pytest.mark.parametrize(("seed", "shape", "crossing"), [(1, "square", False), (3, "hex", True)])
def test_any_stop_becomes_a_helped_game_that_stands_just_so(seed, shape, crossing):
    seat, before, last_move_at = careless_seat(seed, shape, crossing=crossing), None, 0
    for stop in range(1, seat.go("review/1/1")["screen"]["playback"]["stops"] + 1):
        seat.go(f"review/1/{stop}")
        if seat.status == "won":
            assert seat.action("Play on")["disabled"]
            continue
        # A stop that shows a mine plays on from just before it.
        stood = before if seat.status == "lost" else (seat.picture, seat.status, last_move_at)
        before, last_move_at = stood, seat.clock
        seat.press("Play on from here")
        seat.reload()
        assert (seat.picture, seat.status, seat.clock) == stood
        assert seat.screen["playable"] and "With help" in seat.screen["subtitle"]


def test_a_win_played_on_is_helped_and_enters_no_times():
    seat = Seat("play/easy").win(5000)
    records = {
        key: text for key, text in seat.storage.items() if key[:4] in ("best", "time", "tall")
    }
    seat.go("review/1/3")
    seat.press("Play on from here")
    assert "with help" in seat.win().note
    assert records == {
        key: seat.storage[key] for key in seat.storage if key[:4] in ("best", "time", "tall")
    }


def test_no_half_played_board_is_lost_nor_one_doubled():
    seat = Seat("play/easy").win()
    half_played = {seat.play_picture(PAIR).picture}
    half_played.add(seat.play_picture("*.*.. .**.. ..... S....").picture)
    seat.press("Start this board again")  # which leaves it to be brought back
    for stop in (2, 3, 3):
        seat.go(f"review/1/{stop}")
        seat.press("Play on from here")
        half_played.add(seat.picture)
    found = []
    for entry in json.loads(seat.storage["player"])["half_played"]:
        seat.go(f"play/{entry}")
        found.append(seat.picture)
    assert sorted(found) == sorted(half_played) and len(found) == 4


def test_hard_still_lies_on_its_side():
    seat = Seat("play/hard").lose()
    seat.go("review/1/2")
    assert seat.press("Play on from here")["screen"]["may_turn"]


def test_the_original_hides_its_mines_while_the_copy_can_go_on():
    seat = Seat("play/easy")
    seat.choose("After a mine", "Only that one")
    seat.lose().go("review/1/2")
    seat.press("Play on from here")
    seat.go("play/easy")
    seat.press("New board")
    seat.start().go("review/1/3")
    assert "X" in seat.picture and "M" not in seat.picture


def test_a_flag_that_held_back_a_zero_is_shown_as_played_and_lifted_to_play_on():
    moves = [Move("flag", (1, 3)), Move("open", (0, 3)), Move("open", (0, 0), 900)]
    seat = Seat()
    bring(seat, file_of(FlagSparingGame(board_from(PAIR)).afresh(moves)))
    seat.press("Step through", "Forward", "Forward")
    assert seat.cells[1, 3] == "F"
    seat.press("Play on from here")
    assert seat.cells[1, 3] == "0" and "a little more is open" in seat.note


def test_a_replay_lost_at_its_first_click_is_played_from_a_safe_start():
    seat = Seat()
    bring(seat, file_of(FlagSparingGame(board_from(PAIR)).afresh([Move("open", (0, 0))])))
    seat.press("Step through", "Forward", "Play on from here")
    assert seat.start().status == "playing"


@pytest.mark.parametrize(
    "place", ["play-on", "play-on/1", "play-on/1/x", "play-on/2/1", "play-on/1/99"]
)
def test_an_address_with_nothing_to_play_says_so_and_stores_nothing(place):
    seat = Seat().play_picture(PAIR).win()
    assert seat.go(place)["message"] and not seat.writes


@pytest.mark.parametrize(("option", "sign"), [("Off", "H"), ("Timed games", "Q")])
def test_a_classic_game_played_on_keeps_the_question_marks_of_classic(option, sign):
    seat = Seat("play/expert").lose()
    seat.choose("Question marks", option)
    seat.go("play-on/1/2")
    mine = min(seat.mines)
    seat.flag(mine)
    seat.flag(mine)
    assert seat.cells[mine] == sign
