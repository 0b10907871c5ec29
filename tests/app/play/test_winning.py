"""The note on a win, and Share."""

import pytest

from tests.app.play.test_squares import clear_today
from tests.app.seat import Seat


def figures(seat):
    return dict(seat.screen["note"].get("figures", []))


def after_wins(*seconds):
    seat = Seat("play/easy")
    for time in seconds:
        seat.go("begin/easy")
        seat.win(1000 * time)
    return seat


def test_the_owl_is_silent_until_it_has_something_to_say_and_only_a_win_is_stamped():
    seat = Seat("play/easy")
    assert seat.screen["note"]["silent"]
    assert seat.start().screen["note"]["silent"]
    seat.press("Hint")
    assert not seat.screen["note"]["silent"]
    assert not seat.lose().screen["note"]["silent"]
    assert "stamp" not in seat.screen
    seat.press("Take it back")
    assert (seat.screen["note"]["title"], seat.screen["note"]["silent"]) == ("Taken back", True)
    assert (seat.win().screen["stamp"], seat.screen["note"]["silent"]) == ("Cleared", False)


def test_a_win_stands_beside_the_best_and_the_usual_and_gives_its_time_once():
    seat = after_wins(10, 90, 20, 40)
    seat.reload()
    assert figures(seat) == {"Best": "10.00 s", "Usual": "20.00 s"}
    assert (seat.text.count("Cleared in 40.00 s"), seat.screen["stamp"]) == (1, "Cleared")
    seat = after_wins(10, 5)
    assert (figures(seat)["Old best"], seat.screen["stamp"]) == ("10.00 s", "Best time")


def test_a_timed_win_gives_the_figures_of_its_review():
    seat = Seat("play/beginner").win(8000)
    shown = figures(seat)
    assert list(shown) == ["3BV", "3BV per second", "Clicks", "Efficiency"]
    assert "3BV: the clicks" in seat.screen["note"]["small_print"]
    seat.press("Review")
    for label, value in shown.items():
        assert f'["{label}", "{value}"' in seat.text


def test_a_timed_loss_gives_its_pace_and_a_helped_game_gives_no_figures():
    seat = Seat().play_picture("*.*.* ..... S....", "hex")
    seat.tap((1, 0), elapsed=3000)
    seat.tap((0, 0))
    assert figures(seat) == {"3BV done": "2 of 3", "Time at this pace": "4.50 s"}
    seat.press("Take it back")
    assert "3BV" not in seat.win().text


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        ((5,), "That sets your best time."),
        ((5, 4), "A new best time!"),
        ((1, 3, 4, 2), "Your 2nd best time."),
        ((5, 5), None),
        ((1, 2, 3, 4, 5, 6, 7), None),
    ],
)
def test_only_a_time_in_the_faster_half_is_called_a_best(seconds, words):
    note = after_wins(*seconds).note
    assert words in note if words else "best" not in note


def test_a_helped_win_beats_no_best():
    seat = after_wins(10)
    seat.press("New board")
    seat.start().press("Hint")
    assert figures(seat.win(1000))["Best"] == "10.00 s"


def test_today_shows_the_run_of_days():
    seat = Seat()
    runs = [clear_today(seat, f"2026-03-{day}").screen["stamp"] for day in (10, 11, 13)]
    assert runs == ["Cleared", "2 days running", "Cleared"]


@pytest.mark.parametrize(
    ("entry", "board"),
    [("easy", "Easy"), ("climb", "The Climb, step 1"), ("beginner", "Classic Beginner")],
)
def test_any_cleared_board_is_shared_as_a_line_and_a_link_to_the_same_board(entry, board):
    seat = Seat(f"play/{entry}").win(12_340)
    share = seat.screen["note"]["actions"][-1]["share"]
    assert share["text"] == f"Owlsweeper, {board}: cleared in 12.34 s, unaided."
    assert Seat(share["place"], seed=9).start().mines == seat.mines


def test_the_last_step_of_the_review_agrees_with_play():
    seat = Seat("play/easy").win()
    played = (seat.picture, seat.screen["counter"])
    seat.go("review/1/999")
    assert (seat.picture, seat.screen["counter"]) == played
    assert played[1]["number"] == 0
