"""What the owl knows of the player, and the next step that it offers."""

import json
from types import SimpleNamespace

from owlsweeper.app.home.next_step import next_step
from owlsweeper.app.intent import Intent
from owlsweeper.app.saves.decoding import encode
from owlsweeper.app.saves.format1.migration import migrate
from owlsweeper.app.saves.learning import Learning
from owlsweeper.app.saves.player import CLIMBED, Player
from owlsweeper.app.saves.saves import Saves
from owlsweeper.owl.patterns import PATTERNS
from tests.app.learn.learner import marked_moves
from tests.app.learn.test_practice import solve
from tests.app.learn.test_tutorial import finish
from tests.app.seat import Seat, Storage


def state(seat, pattern):
    return Seat("lessons", Storage(seat.storage)).action(PATTERNS[pattern].name)["detail"]


def offered(seat):
    saves = Saves(seat.storage)
    context = SimpleNamespace(saves=saves, player=saves.player, intent=Intent(seat.intent("show")))
    return next_step(context)[1]["to"]


def seated(**player):
    return Seat(storage=Storage(player=encode(Player(**player))))


def test_five_finds_master_a_pattern_however_often_it_stopped_the_player():
    seat = seated(cleared={"easy": 1})
    assert state(seat, "1-1") == "○ new"
    seat.go("practice/1-1/square")
    for _ in range(4):
        seat.press("Hint", "Hint", "Another")
    assert (state(seat, "1-1"), offered(seat)) == ("◐ learning, 0 of 5", "lesson/1-1")
    for _ in range(4):
        solve(seat)
        assert seat.note.startswith("Found it")
        seat.press("Another")
    solve(seat)
    assert seat.note.startswith("You have it")
    assert (state(seat, "1-1"), offered(seat)) == ("● mastered", "begin/climb")
    assert seat.screen["note"]["actions"][0]["label"] == "Next lesson"
    seat.press("Another", "Hint")
    assert state(seat, "1-1") == "◐ learning, 4 of 5"


def test_boards_cleared_without_help_earn_points_and_fade_other_stumbles():
    learning = Learning(points={"counting": 0}, stumbles={"counting": 17})
    seat = seated(cleared={"easy": 1}, learning=learning)
    assert offered(seat) == "lesson/counting"
    seat.go("play/easy")
    for _ in range(5):
        seat.win().press("New board")
    assert (state(seat, "all-found"), offered(seat)) == ("● mastered", "begin/climb")


def test_a_tap_on_a_mine_that_the_owl_marks_flags_it():
    seat = Seat("practice/no-room/square")
    seat.press("Hint")
    assert seat.note.endswith("to flag it.")
    _, cell = marked_moves(seat)[0]
    seat.tap(cell)
    assert (seat.cells[cell], seat.status) == ("F", "won")


def test_the_next_step_changes_as_the_player_does():
    seat = Seat()
    assert offered(seat) == "learn"
    finish(seat)
    assert offered(seat) == "begin/easy"
    seat.press("Play Easy")
    assert offered(seat.win()) == "begin/climb"
    five = Learning(points=dict.fromkeys(list(PATTERNS)[:5], 5))
    assert offered(seated(cleared={"climb": 7}, climb=8, learning=five)) == "drill"
    seat = seated(cleared={"climb": 20}, climb=CLIMBED)
    assert offered(seat) == "begin/today"
    seat.go("begin/today")
    assert offered(seat.win()) == "begin/fiendish"


def test_released_counts_become_points_and_stumbles():
    old = {"format": 1, "stumbles": {"1-1": 17, "hole": 9}, "practised": {"1-1": 12, "1-2": 2}}
    seat = Seat(storage=Storage(migrate({"player": json.dumps(old)})))
    states = [state(seat, name) for name in ("1-1", "1-2", "hole")]
    assert states == ["● mastered", "◐ learning, 2 of 5", "◐ learning, 0 of 5"]
    assert Saves(seat.storage).player.learning.troubles() == ["hole"]
