"""The page of habits, for replays and for the player's own games."""

import json

from owlsweeper.app.habits import summaries
from owlsweeper.game.game import Move
from tests.app.review.watcher import bring, file_of
from tests.app.seat import Seat
from tests.pictures import board_from
from tests.replay_files import a_game, evf, mouse_for

WALL = ".*.*. ..... S...."
LOSS = [Move("open", (0, 2), 0), Move("flag", (0, 0), 300), Move("round", (1, 1), 500)]


def slow_win(pause):
    """A pause over a 1-2-1, and one click that changes nothing."""
    taps = [((2, 0), 0), ((2, 0), 100), ((0, 0), 200), ((4, 0), 400)]
    return [Move("open", (0, 2), 0), *(Move("open", cell, pause + at) for cell, at in taps)]


def table(seat, label):
    return next((one["rows"] for one in seat.screen["blocks"] if one.get("label") == label), None)


def with_replays(*games):
    seat = Seat()
    files = [evf(board_from(WALL), mouse_for(moves)) for moves in games]
    return seat, [bring(seat, file)["screen"]["place"] for file in files]


def test_replays_show_their_trend_pattern_losses_and_waste():
    seat, (_, slowest, lost, _) = with_replays(slow_win(3600), slow_win(7600), LOSS, slow_win(1600))
    seat.go("replays")
    seat.press("Habits")
    assert table(seat, "Speed") == [["5 by 3, 2 mines", "3 of 4", "2.00 s"]]
    [plot] = [block for block in seat.screen["blocks"] if block["type"] == "plot"]
    assert plot["heights"] == [0.5, 0.25, 1], "3BV of 4 in 4, 8 and 2 seconds"
    [[lesson, cost, games, watch]] = table(seat, "What costs the most time")
    assert (cost, games, watch["to"]) == ("12.2", "3", f"{slowest}/2")
    assert lesson["to"] == "lesson/1-2-1/habits/replays"
    [[cause, count, end]] = table(seat, "How games are lost")
    assert (cause, count, end["to"]) == ("A wrong flag", "1", f"{lost}/3")
    assert table(seat, "Where clicks are wasted")[0][:3] == ["Changed nothing", "3", "17%"]
    assert seat.go(watch["to"]) and seat.note.startswith("A pause of 7.6 s")


def test_each_game_is_gone_over_once_and_a_removed_one_no_longer_counts(monkeypatch):
    seat, (first, _) = with_replays(slow_win(3600), LOSS)
    whole = seat.go("habits/replays")["screen"]
    monkeypatch.setattr(summaries, "going_over", None)
    assert seat.reload()["screen"] == whole and not seat.writes
    seat.go(first)
    seat.press("Remove this replay", "Habits")
    assert table(seat, "Speed")[0][1] == "0 of 1"


def test_it_can_be_stopped_and_taken_up_again_however_thin_its_slices(monkeypatch):
    seat = Seat()
    for seed in range(6):
        bring(seat, file_of(a_game(seed)))
    whole = Seat("habits/replays", type(seat.storage)(seat.storage)).screen
    progress = seat.attempt("show", at="habits/replays")["progress"]
    progress = seat.attempt(**progress["carry_on"])["progress"]
    assert progress["text"].endswith("4 of 6 done.")
    assert "progress" not in seat.attempt(**progress["stop"]["command"])
    assert "progress" not in seat.attempt("show") and table(seat, "Speed")[0][1] == "4 of 4"
    monkeypatch.setattr("owlsweeper.solver.budget._SLICE", 1)
    assert seat.press("Go over the rest")["screen"] == whole


def test_a_damaged_summary_is_made_again_and_a_damaged_game_is_left_out():
    seat, _ = with_replays(slow_win(3600))
    whole = seat.go("habits/replays")["screen"]
    [key] = [key for key in seat.storage if "summaries" in key]
    seat.storage[key] = seat.storage[key].replace("1-2-1", "no such pattern")
    assert seat.reload()["screen"] == whole
    seat = Seat("play/easy").win(1000)
    seat.storage["archive/game/1"] = "{"
    assert "Finish a few games" in json.dumps(seat.go("habits"))


def test_an_own_game_counts_up_to_its_first_mine_whenever_it_is_summed_up():
    def habits(*, look_between):
        seat = Seat().play_picture(WALL)
        seat.tap((1, 0), elapsed=300)
        if look_between:
            seat.go("habits")
            seat.go("play/brought")
        seat.press("Take it back")
        return seat.win().go("habits") and seat

    early, late = habits(look_between=True), habits(look_between=False)
    assert early.screen == late.screen
    assert table(late, "How games are lost")[0][:2] == ["A proved mine", "1"]


def test_only_timed_games_without_help_have_3bv_and_wasted_clicks():
    seat = Seat()

    def win(level, *, hint=False):
        seat.go(f"begin/{level}")
        seat.start().flag(min(seat.mines))
        if hint:
            seat.press("Hint")
        seat.win(9000)

    for _ in range(2):
        win("easy")
        win("beginner", hint=True)
    seat.go("habits")
    assert "Easy: time" in seat.text and "3BV" not in seat.text and "asted" not in seat.text
    win("beginner")
    win("beginner")
    seat.go("habits")
    assert "Classic Beginner: 3BV per second" in seat.text
    assert table(seat, "Where clicks are wasted")[0][1] == "2"
