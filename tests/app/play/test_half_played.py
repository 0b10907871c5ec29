"""Half-played boards stay within reach, however many there are, until the player removes them."""

from datetime import date, timedelta

import pytest

from owlsweeper.formats.code import write_code
from tests.app.seat import Seat, actions_in
from tests.games import drawn

YESTERDAY = "2026-03-09"


def rows(seat):
    """Every row of the list, found from the contents page."""
    seat.go("")
    found, turn = [], seat.action("Your boards")
    while turn and not turn.get("disabled"):
        seat.go(turn["to"])
        found += seat.screen["blocks"][1]["rows"]
        turn = seat.action("Older")
    return found


def places(seat):
    return [row["resume"]["to"] for row in rows(seat)]


def link(seed):
    return f"board/{write_code(drawn(seed, 'square', 8, 8, 14))}"


def begin(seat, place):
    seat.go(place)
    assert seat.start().status == "playing"
    return seat.picture


def three_boards():
    seat = Seat()
    return seat, [begin(seat, place) for place in (f"play/{YESTERDAY}", link(1), link(2))][::-1]


def press_in_row(seat, row):
    seat.do(**rows(seat)[row]["remove"]["command"])


@pytest.fixture(scope="module")
def crowded():
    seat = Seat()
    days = [f"play/{date(2026, 1, 1) + timedelta(n)}" for n in range(3)]
    return seat, [begin(seat, place) for place in (*days, *map(link, range(70)))]


def test_no_board_is_pushed_out_by_seventy_others(crowded):
    seat, pictures = crowded
    found = []
    for place in places(seat):
        seat.go(place)
        found.append(seat.picture)
    assert found == pictures[::-1]
    seat.go(link(0))
    assert seat.picture == pictures[3]


def test_they_take_one_line_of_the_contents_and_no_room_among_the_records_that_a_tap_fetches(
    crowded,
):
    seat, _ = crowded
    seat.go("")
    assert seat.action("Your boards")["detail"] == "73 half played"
    assert len(list(actions_in(seat.screen))) == len(list(actions_in(Seat().screen))) + 2
    fetched = {key for key in seat.storage if not key.startswith("archive/")}
    assert fetched == {"player", "board/brought", "shared"}


def test_a_row_tells_its_board_from_the_others_and_shows_no_hidden_mine():
    seat = Seat(f"play/{YESTERDAY}").lose()
    seat.play_picture(".*.*. ..... S....").flag((1, 0))
    seat.today = "2026-03-11"
    shared, day = rows(seat)
    assert shared["resume"]["label"] == "5 by 3, 2 mines"
    assert shared["resume"]["detail"] == "opened 10 Mar, 76% open, 1 mine left"
    assert shared["board"]["cells"] == "HFHHH1121100000"
    assert day["resume"]["label"] == "Today, 9 Mar"
    assert day["resume"]["detail"].endswith("% open, on a mine")
    assert set(day["board"]["cells"]) - set("012345678") == {"H", "X"}


@pytest.mark.parametrize("row", range(3))
def test_a_removed_board_keeps_its_row_and_can_be_put_back(row):
    seat, _ = three_boards()
    before = rows(seat)
    press_in_row(seat, row)
    assert [one["remove"]["label"] == "Put back" for one in rows(seat)].index(True) == row
    seat.go("")
    assert seat.action("Your boards")["detail"] == "2 half played"
    assert seat.action("Continue")["to"] == before[row == 0]["resume"]["to"]
    press_in_row(seat, row)
    begin(seat, "play/easy")
    assert rows(seat) == before


@pytest.mark.parametrize("row", range(3))
def test_a_removed_board_goes_at_the_next_first_tap_and_takes_no_other_with_it(row):
    seat, pictures = three_boards()
    press_in_row(seat, row)
    pictures = [begin(seat, link(3)), *pictures[:row], *pictures[row + 1 :]]
    assert [one["board"]["cells"] for one in rows(seat)] == [p.replace(" ", "") for p in pictures]
    seat.go([link(2), link(1), f"play/{YESTERDAY}"][row])
    assert seat.status == "ready"
    assert ("with help" in seat.win().note) == (row == 2)


def test_a_removed_board_that_is_opened_again_stays():
    seat, pictures = three_boards()
    press_in_row(seat, 1)
    seat.go(link(1))
    assert seat.picture == pictures[1]
    begin(seat, "play/easy")
    assert len(rows(seat)) == 3


def test_the_contents_page_does_not_call_a_lost_board_in_play():
    seat = Seat("play/today").lose()
    for level, then, state in [("easy", [], "9 by 13"), ("hard", ["Take it back"], "in play")]:
        seat.go(f"play/{level}")
        seat.lose().press(*then)
        seat.go("")
        assert seat.action(level.title())["detail"].endswith(state)
        assert seat.action("Today")["detail"].endswith("on a mine")
