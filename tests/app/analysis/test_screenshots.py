"""A screenshot, from Open a board to the owl's answer."""

import pytest

from owlsweeper.app.app import App
from owlsweeper.screenshot import reader
from owlsweeper.screenshot.screenshot import NoGridError
from tests.app.seat import Seat
from tests.readings import BEGINNER, FILE, PIXELS, SIZE, screenshot_of, will_read

SMALL = "HHHHH 11211 00000"


def wish_for_pixels(seat, **fields):
    return {**seat.do("open", FILE, fields=fields)["decode"]["command"], **SIZE}


@pytest.fixture
def shown(monkeypatch):
    def bring(picture, fields=None, **found):
        will_read(monkeypatch, picture, **found)
        seat = Seat()
        seat.do(file=PIXELS, **wish_for_pixels(seat, **fields or {}))
        return seat

    return bring


def doubtful(seat):
    return [tuple(cell) for cell in seat.screen["board"].get("doubtful", [])]


def resize(seat, width, height, mines="", at="end"):
    sides = {"width": str(width), "height": str(height)}
    seat.do("resize", fields={"shape": "square", "mines": mines, "at": at, **sides})


def test_a_sure_reading_opens_in_the_editor_and_one_press_answers(shown):
    seat = shown(BEGINNER)
    assert (seat.screen["place"], seat.picture) == ("editor", BEGINNER)
    assert seat.screen["comparison"]["box"] == [0, 0, 90, 90]
    seat.press("Yes")
    assert seat.note.startswith("No: this cell is safe") and "in doubt" not in seat.note
    assert "10 mines is assumed" in seat.screen["keypad"]["doubts"]
    assert sum(map(len, seat.storage.values())) < 3000


def test_a_reading_gives_progress_with_no_screen_and_can_be_stopped(monkeypatch):
    will_read(monkeypatch, SMALL)
    seat = Seat()
    command = wish_for_pixels(seat)
    answer = seat.attempt(file=PIXELS, **command)
    assert answer.keys() == {"progress"}
    assert seat.do(**answer["progress"]["stop"]["command"]) == {}
    assert "interrupted" in seat.attempt(**answer["progress"]["carry_on"])["error"]
    seat.attempt(file=PIXELS, **command)
    seat.app = App()
    assert "interrupted" in seat.attempt(**answer["progress"]["carry_on"])["error"]
    assert "study/position" not in seat.storage


@pytest.mark.parametrize(
    "slip",
    [{"width": 99}, {"width": -100, "height": -100}, {"box": [0, 0, 101, 9]}, {"box": ["1"]}],
)
def test_pixels_that_are_not_as_described_are_refused(monkeypatch, slip):
    will_read(monkeypatch, SMALL)
    seat = Seat()
    assert "error" in seat.attempt(file=PIXELS, **wish_for_pixels(seat) | slip)


def test_a_missed_grid_asks_for_a_box_and_the_total_is_kept(monkeypatch):
    def reading(pixels, box=None):
        yield 0
        if box != (5, 6, 70, 80):
            raise NoGridError("no grid was found")
        return screenshot_of(SMALL)

    monkeypatch.setattr(reader, "reading", reading)
    seat = Seat()
    seat.do(file=PIXELS, **wish_for_pixels(seat, mines="2"))
    for _ in range(2):
        command = seat.dialog["blocks"][1]["command"] | SIZE
        with pytest.raises(AssertionError, match="No board could be read in that box"):
            seat.do(file=PIXELS, box=[0, 0, 9, 9], **command)
        seat.do(file=PIXELS, box=[5, 6, 70, 80], **command)
        assert (seat.picture, seat.screen["counter"]["number"]) == (SMALL, 2)
        seat.press("Mark the grid")


def test_a_correction_is_offered_to_all_that_look_alike_and_can_be_undone(shown):
    misread = "HHHHH 77277 00000"
    seat = shown(misread, doubtful=((0, 1), (1, 1), (3, 1), (4, 1), (2, 2)))
    assert seat.screen["board"]["faults"] and "red corner" in seat.note
    seat.do("write", cell=[1, 1], sign="1")
    assert "The 3 outlined cells look just like that one. Are they 1s too?" in seat.note
    assert seat.screen["board"]["drawing"][0]["outlined"] == [[0, 1, 1], [3, 1, 1], [4, 1, 1]]
    seat.reload()
    seat.press("Yes, all 3")
    assert (seat.picture, doubtful(seat)) == (SMALL, [(2, 2)])
    assert seat.screen["keypad"]["cursor"] == [2, 2]
    seat.press("Undo", "Undo")
    assert (seat.picture, len(doubtful(seat))) == (misread, 5)
    seat.do("write", cell=[1, 1], sign="1")
    seat.press("No")
    assert seat.picture == "HHHHH 71277 00000" and "outlined" not in seat.note


def test_the_answer_tells_of_doubts_until_they_are_settled(shown):
    seat = shown(SMALL, doubtful=((2, 1),), doubts=("it may go on below",))
    assert "It may go on below." in seat.note
    seat.press("Ask the owl", "Hint")
    assert "1 cell is still in doubt" in seat.note
    assert all("in doubt" in step["text"] for step in seat.screen["note"].get("steps", [])[:1])
    seat.press("Check the picture")
    seat.do("write", cell=[2, 1], sign="2")
    assert "I read 5 by 3 squares. It may go on below." in seat.note
    seat.press("Ask the owl")
    assert not doubtful(seat) and "my reading is still in doubt" in seat.note
    seat.press("Check the picture", "All is right", "Ask the owl")
    assert "in doubt" not in seat.note


def test_an_assumed_total_follows_the_position_until_one_is_given(shown):
    seat = shown(BEGINNER.replace("2", "8", 1), doubtful=((2, 7),))

    def total():
        return seat.screen["counter"]["number"], "assumed" in seat.text

    assert total() == ("?", False)
    seat.do("write", cell=[2, 7], sign="2")
    assert total() == (10, True)
    seat.press("Top is cut off")
    assert total() == ("?", False)
    seat.press("Undo")
    resize(seat, 10, 9, mines="10")
    assert total() == ("?", False) and seat.action("Give the total")
    seat.press("Undo")
    resize(seat, 9, 9, mines="12")
    assert total() == (12, False)
    seat = shown(BEGINNER.replace("H", "F", 2), {"mines": "13", "total": "counter"})
    assert total() == (13, False)


def test_marks_and_picture_keep_their_places_beside_a_cut_or_a_new_row(shown):
    seat = shown(SMALL, doubtful=((2, 1),), cut=("left",), lost=True, exploded=(1, 0))
    assert (doubtful(seat), seat.cells[2, 0]) == ([(3, 1)], "B")
    assert seat.screen["comparison"]["box"] == [-10, 0, 50, 30]
    resize(seat, 5, 4, at="start")
    assert (doubtful(seat), seat.cells[2, 1]) == ([(3, 2)], "B")
    assert seat.screen["comparison"]["box"] == [-10, -10, 50, 30]
    seat.do("write", cell=[1, 2], sign="2")
    assert seat.screen["board"]["drawing"][0]["outlined"] == [[2, 2, 1], [4, 2, 1], [5, 2, 1]]
    resize(seat, 2, 2, at="start")
    assert not doubtful(seat) and "B" not in seat.picture


def test_a_lost_game_is_judged_until_the_player_carries_on(shown):
    seat = shown(BEGINNER, lost=True, exploded=(1, 6))
    seat.press("Ask the owl")
    assert seat.note.startswith("You could have known") and (1, 6) in seat.marked("mine")
    assert seat.reload() and seat.cells[1, 6] == "B"
    seat.press("Hint")
    assert seat.note.startswith("No: this cell is safe") and seat.cells[1, 6] == "H"
    assert tuple(seat.screen["keypad"]["cursor"]) in seat.marked("safe")
    seat.press("Could I have known?")
    assert seat.screen["keypad"]["cursor"] == [1, 6]
    assert seat.note.startswith("You could have known") and seat.cells[1, 6] == "B"
    seat.do("write", cell=[0, 6], sign="1")
    assert "known" not in seat.text
