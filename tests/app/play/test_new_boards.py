"""No board is lost to another, and the options say what will be dealt."""

from datetime import date, timedelta
from itertools import product

import pytest

from owlsweeper.dealing.daily import today
from owlsweeper.formats.code import write_code
from tests.app.play.test_half_played import rows
from tests.app.play.test_hexagons import best_times, custom
from tests.app.play.test_squares import on_step
from tests.app.seat import Seat, actions_in

WALL, LONG_WALL = ".*.*. ..... S....", ".*.*.. ...... S....."


def ticks(seat):
    return [seat.action(option)["on"] for option in ("Right-to-Left", "No guessing")]


def kind(seat):
    return [option in seat.screen["subtitle"] for option in ("Right-to-Left", "No guessing")]


def shared_boards(seat):
    return [row["resume"] for row in rows(seat)]


def test_new_board_on_today_resumes_a_half_played_medium_and_says_so():
    seat = Seat("play/medium").start()
    before = seat.picture
    seat.go("play/today")
    assert seat.action("New board")["detail"] == "resume Medium"
    seat.press("New board")
    assert (seat.screen["place"], seat.picture) == ("play/medium", before)


def test_every_half_played_shared_board_stays_within_reach():
    seat = Seat()
    pictures = [
        seat.play_picture(one).picture for one in (WALL, LONG_WALL, ".*.*.*. ....... S......")
    ]
    for listed, picture in zip(shared_boards(seat), reversed(pictures), strict=True):
        seat.go(listed["to"])
        assert seat.picture == picture
    seat.win().press("Review", "Back to the board")
    assert (seat.status, len(shared_boards(seat))) == ("won", 2)


@pytest.mark.parametrize("which", [0, 1], ids=["the latest", "an earlier one"])
def test_a_shared_board_that_is_started_again_is_not_lost(which):
    seat = Seat()
    pictures = [seat.play_picture(one).picture for one in (WALL, LONG_WALL)]
    seat.go(shared_boards(seat)[which]["to"])
    seat.press("Start this board again")
    assert len(shared_boards(seat)) == 2
    pictures.append(seat.play_picture(".*.*.*. ....... S......").picture)
    found = []
    for listed in shared_boards(seat):
        seat.go(listed["to"])
        if seat.status == "ready":
            seat.press("Bring back")
        found.append(seat.picture)
    assert sorted(found) == sorted(pictures)


def test_an_earlier_shared_board_is_resumed_by_its_link_and_by_bring_back():
    seat = Seat().play_picture(WALL)
    before = seat.picture
    seat.press("Share")
    link = seat.dialog["blocks"][-1]["text"]
    seat.do("open", b"..*\n...\n...\n")
    seat.press("Bring back")
    assert seat.picture == before
    seat.go(link)
    assert (seat.picture, len(shared_boards(seat))) == (before, 1)


def test_today_shared_as_a_link_is_the_friends_own_today_and_counts():
    link = Seat("begin/today").win().screen["note"]["actions"][-1]["share"]["place"]
    friend = Seat(link, seed=3)
    assert (friend.screen["place"], friend.screen["title"]) == ("play/2026-03-10", "Today")
    assert len(best_times(friend.win(9000))) == 1
    friend.go(link)
    assert friend.status == "won"
    friend.go("records")
    assert "10 March 2026, cleared" in friend.text


@pytest.mark.parametrize(
    ("days_on", "title", "state"),
    [
        (2, "Today, 12 Mar", "cleared"),
        (-1, "Today, 9 Mar", "cleared later"),
        (-800, "Today, 31 Dec 2023", "cleared later"),
    ],
)
def test_the_code_of_another_dates_board_opens_as_that_date(days_on, title, state):
    day, seat = date(2026, 3, 10) + timedelta(days_on), Seat()
    seat.do("open", write_code(today(day)).encode())
    assert (seat.screen["place"], seat.screen["title"]) == (f"play/{day}", title)
    seat.win().today = "2026-03-12"
    seat.go(f"records/{day:%Y-%m}")
    assert f'{day.day} {day:%B %Y}, {state}"' in seat.text


def test_a_board_that_nobody_can_have_played_yet_is_only_a_shared_board():
    seat = Seat(f"board/{write_code(today(date(2026, 3, 13)))}")
    assert seat.screen["title"] == "Your board"


def test_a_day_too_old_to_be_known_by_its_code_is_shared_by_its_date():
    link = Seat("begin/1999-05-01").win().screen["note"]["actions"][-1]["share"]["place"]
    assert Seat(link).screen["title"] == "Today, 1 May 1999"


def test_every_new_board_button_says_when_it_costs_a_step():
    def details(seat):
        return [one.get("detail") for one in actions_in(seat.screen) if one["label"] == "New board"]

    assert details(on_step(2).lose()) == ["one step down"] * 3
    assert set(details(on_step(1).lose())) == {None}
    assert set(details(on_step(2).win())) == {"step 3"}


def test_the_contents_page_names_the_step_that_the_climb_opens():
    seat = on_step(2).win()
    seat.press("Start this board again")
    for doing, step in ((lambda: None, 2), (seat.start, 2), (seat.win, 3)):
        doing()
        seat.go("")
        assert seat.action("The Climb")["detail"].startswith(f"step {step} of 20")
        seat.press("The Climb")
        assert seat.screen["title"] == f"The Climb, step {step}"


@pytest.mark.parametrize("chosen", [["No guessing"], ["No guessing", "Right-to-Left"]])
def test_a_custom_board_that_the_options_forbid_says_why_and_has_a_way_on(chosen):
    seat = Seat()
    seat.do("custom", fields=custom("hex", "20", "20", "200"))
    seat.press("Beginner", *chosen)
    seat.go("play/custom")
    seat.press("Hint")
    assert "too crowded" in seat.note
    assert "safe" not in seat.note
    assert not seat.screen["note"]["silent"]
    assert seat.action("Change the size")
    seat.press(*(f"Turn off {option}" for option in reversed(chosen)))
    assert (ticks(seat), seat.start().status) == ([False, False], "playing")


def test_options_that_each_forbid_a_custom_board_can_be_turned_off_one_by_one():
    seat = Seat()
    seat.do("custom", fields=custom("hex", "2", "9", "9"))
    seat.press("Beginner", "No guessing", "Right-to-Left")
    seat.go("play/custom")
    seat.press("No guessing")
    assert "at least 3 wide" in seat.note
    seat.press("Right-to-Left")
    assert seat.start().status != "ready"


@pytest.mark.parametrize("entry", ["hex-intermediate", "intermediate"])
def test_the_ticks_say_what_f2_deals_and_the_subtitle_what_is_on_the_board(entry):
    seat = Seat(f"play/{entry}")
    for first, second in product(["Right-to-Left", "No guessing"], repeat=2):
        dealt = kind(seat.start())
        seat.press("Beginner", first, "Expert", second, first, "Intermediate")
        assert kind(seat) == dealt
        shown = ticks(seat)
        seat.do(**seat.screen["keys"]["F2"]["command"])
        assert kind(seat.start()) == shown == ticks(seat)
        assert ("reach" in seat.screen["board"]) == shown[0]


def test_bring_back_changes_no_option():
    seat = Seat("play/hex-expert").start()
    before = seat.picture
    seat.press("Right-to-Left", "Bring back")
    assert (seat.picture, kind(seat), ticks(seat)) == (before, [False, False], [True, False])
    seat.press("Right-to-Left")
    assert (seat.picture, ticks(seat)) == (before, [False, False])


def test_a_new_board_after_bring_back_has_that_boards_size():
    seat = Seat()
    seat.do("custom", fields=custom("hex", "12", "12", "30"))
    seat.start().do("custom", fields=custom("square", "6", "7", "5"))
    seat.press("Bring back", "New board")
    assert (len(seat.cells), seat.screen["counter"]["number"]) == (144, 30)


@pytest.mark.parametrize(
    ("level", "size"),
    [("Beginner", (9, 9, 10)), ("Intermediate", (16, 16, 40)), ("Expert", (30, 16, 99))],
)
def test_classic_is_on_the_contents_page_after_hexagons_with_the_same_menus(level, size):
    seat = Seat()
    named = [one["to"] for one in actions_in(seat.screen) if level in one["label"]]
    assert named == [f"begin/hex-{level.lower()}", f"begin/{level.lower()}"]
    seat.press(f"Classic {level}")
    board, screen = seat.screen["board"], seat.screen
    assert (board["width"], board["height"], screen["counter"]["number"]) == size
    assert (board["shape"], screen["clock"]["style"]) == ("square", "seconds")
    labels = [one["label"] for one in actions_in(Seat("play/hex-expert").screen["top"])]
    assert [one["label"] for one in actions_in(screen["top"])] == labels
    assert seat.action(level)["on"]
    seat.press("Custom")
    assert seat.dialog["blocks"][0]["fields"][0]["value"] == "square"


def test_classic_and_hexagons_share_no_option_and_no_list():
    seat = Seat("play/beginner")
    assert len(best_times(seat.win(4000))) == 1
    seat.press("Right-to-Left", "No guessing")
    assert best_times(seat) == []
    seat.go("play/hex-beginner")
    assert ticks(seat) == [False, False]
    assert best_times(seat) == []


def test_custom_belongs_to_the_game_that_it_was_opened_from():
    seat = Seat("play/hex-beginner")
    seat.press("Right-to-Left")
    seat.go("play/beginner")
    seat.press("No guessing", "Custom")
    size = {"shape": "square", "width": "8", "height": "7", "mines": "9"}
    seat.press("Play", fields=size)
    assert (seat.screen["title"], seat.screen["subtitle"]) == ("Classic Custom", "No guessing")
    assert seat.action("Expert")["to"] == "begin/expert"
    seat.win().press("New board")
    assert (seat.screen["board"]["width"], seat.screen["counter"]["number"]) == (8, 9)
    seat.do("dialog", name="best-times")
    assert "Classic Custom, 8 by 7 squares, 9 mines, No guessing" in seat.text
    seat.go("play/custom")
    assert (seat.screen["board"]["shape"], ticks(seat)) == ("hex", [True, False])


def test_choosing_a_lost_level_deals_afresh_but_costs_no_step_and_keeps_today():
    for entry, status in (("expert", "ready"), ("easy", "ready"), ("today", "lost")):
        seat = Seat(f"play/{entry}").lose()
        assert seat.go(f"begin/{entry}")["screen"]["status"] == status
    seat = Seat("play/expert").lose()
    lost = seat.picture
    seat.go("begin/expert")
    seat.press("Bring back")
    assert seat.picture == lost
    seat = on_step(2).lose()
    seat.go("begin/climb")
    assert (seat.status, seat.screen["title"]) == ("lost", "The Climb, step 2")
