"""Today and the Climb."""

from datetime import date

import pytest

from owlsweeper.dealing.daily import today
from tests.app.seat import Seat


def clear_today(seat, day):
    seat.today = day
    seat.go("")
    seat.press("Today")
    return seat.win()


def test_today_is_the_dates_board_whoever_plays_and_wherever_they_tap():
    board = today(date(2026, 3, 10))
    one, other = Seat("begin/today", seed=1), Seat("begin/today", seed=2)
    assert tuple(one.screen["board"]["start"]) == board.start
    one.tap(min(board.mines))
    other.tap((11, 19))
    assert (one.status, one.picture, one.mines) == ("playing", other.picture, board.mines)


def test_a_board_begun_before_midnight_stays_under_continue_and_counts_for_its_own_date():
    seat = Seat("begin/today").start()
    before = seat.picture
    seat.today = "2026-03-11"
    seat.reload()
    assert (seat.picture, seat.screen["title"]) == (before, "Today, 10 Mar")
    seat.press("Contents")
    assert seat.screen["dateline"] == "Wednesday 11 March 2026"
    seat.press("Today")
    assert (seat.status, seat.screen["place"]) == ("ready", "play/2026-03-11")
    seat.win().press("Contents", "Continue")
    assert "2 days running" in seat.win().note


def test_an_untouched_today_changes_at_midnight_on_a_page_left_open():
    seat = Seat("begin/today")
    seat.today = "2026-03-11"
    assert seat.reload()["screen"]["place"] == "play/2026-03-11"
    assert seat.go("begin/2026-03-10")["screen"]["place"] == "play/2026-03-10"


def test_an_earlier_day_can_be_played_but_does_not_mend_the_run():
    seat = Seat()
    for day in ("2025-12-29", "2025-12-31", "2026-01-01"):
        clear_today(seat, day)
    seat.go("records/2025-12")
    calendar = next(block for block in seat.screen["blocks"] if block["type"] == "calendar")
    assert calendar["weeks"][0][0]["day"] == 1
    seat.go(calendar["weeks"][-1][1]["to"])
    seat.win().go("records/2025-12")
    assert "30 December 2025, cleared later" in seat.text
    assert "stands at 2 days" in seat.text
    seat.today = "2026-01-02"
    seat.go("")
    assert "2 days running" in seat.text
    seat.today = "2026-01-03"
    seat.go("")
    assert "running" not in seat.text


def test_tomorrow_is_not_out_yet():
    assert "not out yet" in Seat().go("begin/2026-03-11")["message"]


def test_new_board_on_today_deals_a_medium_and_leaves_today():
    seat = Seat("begin/today").start()
    before = seat.picture
    seat.press("New board")
    assert (seat.screen["title"], seat.status) == ("Medium", "ready")
    seat.press("Contents", "Today")
    assert seat.picture == before


def test_a_new_board_says_when_it_resumes_another_entrys_board_or_costs_a_step():
    seat = Seat("play/medium").start()
    seat.go("play/today")
    assert "half-played Medium" in seat.press("New board")["message"]
    assert "down to step 1" in on_step(2).lose().press("New board")["message"]


def test_a_cleared_today_offers_a_line_that_spoils_nothing():
    seat = Seat("begin/today").win(125_000)
    seat.press("Share")
    line = "Owlsweeper, 10 March 2026: cleared in 2:05.00, unaided."
    assert seat.dialog["blocks"][0]["text"] == line


def step(seat):
    return int(seat.reload()["screen"]["title"].removeprefix("The Climb, step "))


def on_step(number):
    seat = Seat("play/climb")
    for _ in range(number - 1):
        seat.win().press("New board")
    return seat


def test_the_climb_has_twenty_steps_and_can_be_begun_again():
    seat, boards = Seat("play/climb"), []
    for _ in range(20):
        seat.go("begin/climb")
        board = seat.screen["board"]
        boards.append((board["width"], board["height"], seat.screen["counter"]["number"]))
        seat.win()
    sizes = [(9, 13, 18), (10, 16, 28), (12, 20, 45), (14, 25, 69), (16, 30, 98)]
    assert boards == [(wide, high, mines + n) for wide, high, mines in sizes for n in range(4)]
    assert "finished the Climb" in seat.note
    seat.press("Contents")
    assert "finished" in seat.action("The Climb")["detail"]
    seat.press("The Climb")
    assert step(seat) == 1


@pytest.mark.parametrize(
    ("doings", "lands_on"),
    [
        ("win", 4),
        ("start", 3),
        ("lose", 2),
        ("lose, Take it back", 2),
        ("lose, Start this board again", 2),
        ("lose, Take it back, win", 3),
        ("lose, Start this board again, win", 3),
        ("lose, New board", 2),
        ("lose, New board, Bring back", 2),
        ("lose, New board, Bring back, Take it back, win", 3),
        ("start, Start this board again, win", 4),
        ("win, Start this board again, win", 4),
        ("win, Start this board again, lose", 4),
    ],
)
def test_where_a_new_board_lands_on_the_climb_and_no_reload_dodges_it(doings, lands_on):
    seat = on_step(3)
    for doing in doings.split(", "):
        getattr(seat, doing)() if doing.islower() else seat.press(doing)
        seat.reload()
    seat.press("New board")
    assert step(seat) == lands_on


def test_the_climb_never_goes_below_its_first_step():
    seat = on_step(1).lose()
    seat.press("New board")
    assert step(seat) == 1
