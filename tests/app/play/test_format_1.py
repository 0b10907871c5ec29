"""What format 1 kept as English, or had dropped from its list, comes back."""

import json

from owlsweeper.app.saves.games import mines_text
from owlsweeper.app.saves.upgrading import upgraded
from tests.app.play.test_half_played import places
from tests.app.seat import Seat, Storage
from tests.pictures import board_from

WALL = board_from(".*.*. ..... S....")


def old_game(moves, **fields):
    terms = {"shape": "square", "width": 5, "height": 3, "mines": 2}
    game = {"level": "brought", "terms": terms, "name": "a", "revision": "b", "moves": moves}
    return {**game, "mines": mines_text(WALL), "start": [0, 2], **fields}


def seat_on(place, records):
    texts = {key: json.dumps({"format": 1, **fields}) for key, fields in records.items()}
    return Seat(place, Storage(upgraded(texts)))


def test_a_hint_that_was_being_followed_is_the_same_hint():
    played = Seat().play_picture(".*.*. ..... S....")
    played.press("Hint")
    played.tap((0, 0))
    marks = [[mark["cell"], mark["kind"]] for mark in played.screen["board"]["marks"]]
    said = {"title": "1-2-1", "text": "Old words.", "marks": marks, "followed": True}
    seat = seat_on("play/brought", {"board/brought": old_game("o0,2@0 o0,0@0 ", said=said)})
    assert seat.screen["note"] == played.screen["note"]
    assert seat.screen["board"] == played.screen["board"]


def test_a_win_keeps_its_news_and_its_figures():
    figures = [["Time", "12.50 s"], ["Best", "9.07 s"], ["Usual", "1:02.34"]]
    said = {"title": "Cleared in 12.50 s", "text": "Your 3rd best time. It...", "figures": figures}
    game = old_game(
        "o0,2@0 o0,0@0 o2,0@0 o4,0@0 ", said=said, clock=12500, ended=["won", "2026-01-01"]
    )
    seat = seat_on("play/brought", {"board/brought": game})
    assert seat.note.startswith("Cleared in 12.50 s: Your 3rd best time.")
    assert seat.screen["note"]["figures"] == figures[1:]


def test_a_note_that_cannot_be_made_out_costs_only_itself():
    seat = seat_on("play/brought", {"board/brought": old_game("o0,2@0 ", said={"title": 7})})
    assert (seat.status, "notice" in seat.answer) == ("playing", False)


def test_a_step_that_an_earlier_release_dealt_plays_on_and_claims_no_pattern():
    game = old_game("o0,2@0 ", level="climb", step=14)
    seat = seat_on("play/climb", {"board/climb": game, "player": {"climb": 14}})
    assert "subtitle" not in seat.screen
    seat.press("Start this board again")
    assert "2-2-2" not in seat.text and "picture" not in seat.screen["note"]
    assert "Next is step 15" in seat.win().note


def test_each_game_keeps_its_own_options():
    settings = {"no_guessing": True, "classic_right_to_left": True, "questions_on_classic": False}
    labels = ("Right-to-Left", "No guessing", "Question marks")
    for place, ticks in [("play/hex-expert", [0, 1, 1]), ("play/expert", [1, 0, 0])]:
        seat = seat_on(place, {"player": {"settings": settings}})
        assert [seat.action(label)["on"] for label in labels] == ticks


def test_boards_that_had_been_pushed_off_the_list_are_back_on_it():
    game = old_game("o0,2@0 ")
    records = {
        "player": {"half_played": ["brought-2"]},
        "board/brought-2": game,
        "board/brought-3": game,
        "archive/day/2026-01-05": {**game, "level": "today", "day": "2026-01-05"},
    }
    assert places(seat_on("", records)) == ["play/brought-2", "play/2026-01-05", "play/brought-3"]
