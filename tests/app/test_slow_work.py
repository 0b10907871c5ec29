"""Long jobs come in slices of counted work. The slices are made tiny here, as if they were slow."""

import pytest

from owlsweeper.solver.budget import Slicer
from tests.app.seat import Seat

NO_START = b"..*..*...\n.........\n..*...*..\n..*......\n..*..*...\n"


@pytest.fixture
def tiny_slices(monkeypatch):
    return lambda: monkeypatch.setattr("owlsweeper.solver.budget._SLICE", 1)


def to_the_last_tap(seat):
    mines = seat.start().mines
    while True:
        answer = seat.attempt(
            "tap", cell=min({c for c, s in seat.cells.items() if s == "H"} - mines)
        )
        if seat.status == "won":
            return answer


def test_a_win_is_shown_at_once_and_its_summing_up_follows_even_after_a_reload(tiny_slices):
    whole, seat = Seat("play/easy"), Seat("play/easy")
    assert "progress" not in to_the_last_tap(whole)
    tiny_slices()
    assert "progress" in to_the_last_tap(seat)
    assert seat.note != whole.note
    seat.reload()
    seat.reload()
    assert seat.note == whole.note


def test_the_summing_up_can_be_stopped(tiny_slices):
    tiny_slices()
    seat = Seat("play/easy")
    stop = to_the_last_tap(seat)["progress"]["stop"]["command"]
    assert "progress" not in seat.attempt(**stop)
    assert seat.status == "won"


def test_the_search_for_a_start_shows_progress_and_can_be_stopped(tiny_slices):
    whole, seat = Seat(), Seat()
    whole.do("open", NO_START)
    tiny_slices()
    stop = seat.attempt("open", NO_START)["progress"]["stop"]["command"]
    assert (seat.do(**stop)["screen"]["place"], seat.storage) == ("", {})
    seat.do("open", NO_START)
    assert seat.screen["board"] == whole.screen["board"]


def test_the_review_pauses_for_the_work_of_counting_not_for_the_number_of_moves(monkeypatch):
    seat = Seat().play_picture("*.... ..... .*.*. ..... S....")
    seat.tap((0, 0))
    charged = []
    monkeypatch.setattr(Slicer, "is_due_after", lambda _, units: charged.append(units))
    seat.press("Review")
    first_tap, guess, *_ = charged
    assert first_tap < guess - len(seat.go("play/brought")["screen"]["board"]["cells"])
