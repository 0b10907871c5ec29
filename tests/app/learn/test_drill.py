"""The Drill: its clock, its costs, its mix and its records."""

from collections import Counter

import pytest

from owlsweeper.app.learn import drill_mix
from owlsweeper.app.saves.learning import Learning
from owlsweeper.board.rng import Rng
from owlsweeper.owl.patterns import PATTERNS
from tests.app.learn.learner import certain_moves, chances_of, marked_moves, wrong_move
from tests.app.saves.swapping import restore
from tests.app.seat import Seat, Storage


@pytest.fixture(scope="module")
def begun():
    seat = Seat()
    seat.press("Drill", "Start on squares")
    return seat.storage


@pytest.fixture
def seat(begun):
    return Seat("drill/1", Storage(begun), seed=1)


def answer(seat, move, elapsed=2000):
    gesture, cell = move
    seat.do(gesture, cell=cell, elapsed=elapsed)


def finish(seat, each=2000, hints=0):
    while seat.screen["kind"] == "board":
        if (hints := hints - 1) >= 0:
            seat.press("Hint", elapsed=each)
            seat.press("Next")
        else:
            answer(seat, certain_moves(seat)[-1], each)
            seat.go(seat.screen["onward"])
    return seat.screen["blocks"][0]["text"]


def rows(seat, label):
    tables = [one for one in seat.screen["blocks"] if one.get("label", "").startswith(label)]
    return tables[0]["rows"] if tables else []


def test_ten_unnamed_positions_end_with_the_time_for_each_pattern(seat):
    for number in range(1, 11):
        assert seat.screen["title"] == f"Drill: {number} of 10"
        assert not [one for one in PATTERNS.values() if one.name in seat.note]
        assert (seat.screen["board"]["marks"], seat.screen["clock"]["running"]) == ([], True)
        for move in certain_moves(seat)[:3]:
            twin = Seat(seat.screen["place"], Storage(seat.storage))
            answer(twin, move, 1500)
            assert (twin.screen["note"]["title"], twin.clock) == ("Right, in 1.50 s", 1500 * number)
            assert twin.cells[move[1]] != "H"
        seat = twin
        seat.go(seat.screen["onward"])
    assert "15.00 s on squares, with no misses" in seat.text
    patterns = rows(seat, "By pattern")
    assert sum(int(found.split()[0]) for _, found, _ in patterns) == 10
    assert {time for _, _, time in patterns} == {"1.50 s"}
    lesson = patterns[0][0]["label"]
    assert seat.press(lesson)["screen"]["title"] == lesson
    seat.press("Practise", "Back to the drill")
    assert rows(seat, "Best times") == [["Squares", "15.00 s", "10 Mar 2026"]]


def test_a_miss_costs_once_stops_the_clock_and_shows_a_move_that_is_taken(seat):
    answer(seat, wrong_move(seat))
    assert (seat.clock, seat.screen["clock"]["running"]) == (17_000, False)
    assert "onward" not in seat.screen
    answer(seat, wrong_move(seat))
    seat.press("Hint", elapsed=9000)
    seat.press("Lesson", "Back to the drill")
    answer(seat, marked_moves(seat)[0])
    assert (seat.clock, seat.screen["onward"]) == (17_000, "drill/2")
    seat.go("drill/2")
    assert "35.00 s on squares, with one miss." in finish(seat)
    assert rows(seat, "By pattern")[0][1] in ("0 of 1", "1 of 2")


def test_only_a_faster_drill_with_few_misses_sets_the_best_time_of_its_grid(seat):
    assert "too many for a best time" in finish(seat, hints=4)
    assert rows(seat, "Best times") == []
    seat.press("Start on hexagons")
    assert "the time to beat" in finish(seat, 9000)
    seat.press("Start on hexagons")
    assert "Your best is 1:30.00" in finish(seat, 9001)
    seat.press("Start on hexagons")
    assert "A new best, down from 1:30.00" in finish(seat, 1000, hints=3)
    assert rows(seat, "Best times") == [["Hexagons", "55.00 s", "10 Mar 2026"]]


def test_time_counts_once_from_a_current_page_and_survives_a_reload(seat):
    rest = seat.intent("rest", elapsed=700)
    seat.deliver(rest)
    seat.deliver(rest)
    seat.do("dialog", name="help", elapsed=300)
    assert seat.attempt("hint", revision="old", elapsed=5000)["stale"]
    assert seat.screen == seat.reload()["screen"]
    assert seat.clock == 1000
    seat.press("Contents", "Drill", "Continue")
    hint = seat.intent("hint", elapsed=500)
    assert seat.deliver(hint) == seat.deliver(hint)
    assert seat.clock == 16_500


def test_a_second_tap_never_lands_on_the_next_position(seat):
    gesture, cell = certain_moves(seat)[0]
    answer(seat, (gesture, cell))
    late = seat.intent(gesture, cell=cell, elapsed=900)
    second = seat.go("drill/2")["screen"]
    seat.deliver(late)
    assert seat.go("drill/2")["screen"] == second
    answer(seat, wrong_move(seat), elapsed=120)
    assert (seat.screen["note"], seat.clock) == (second["note"], 2120)


def test_flag_stays_on_from_one_position_to_the_next(seat):
    seat.press("Flag")
    seat.press("Hint", "Next")
    assert [action["on"] for action in seat.screen["bar"] if action["label"] == "Flag"] == [True]
    cell = next(cell for cell, chance in chances_of(seat).items() if chance < 1)
    answer(seat, ("tap", cell))
    assert seat.screen["note"]["title"] == "Not that one: +15 s"
    seat.press("New drill")
    assert [action["on"] for action in seat.screen["bar"] if action["label"] == "Flag"] == [True]


def test_no_position_is_seen_before_its_turn(seat):
    assert seat.go("drill/7")["screen"]["place"] == "drill/1"
    assert Seat("drill/7").screen["place"] == "drill"
    assert seat.attempt("hint", at="drill/7")["stale"]
    assert "shape" in seat.attempt("start", shape="round")["error"]


def test_dealing_goes_in_slices_and_stopping_it_keeps_the_drill(seat):
    before = seat.screen
    assert "progress" in seat.attempt("start", shape="square")
    assert seat.do("stop")["screen"] == before


def test_a_backup_holds_the_drill_and_damage_costs_only_the_record_that_has_it(seat):
    finish(seat)
    page, restored = seat.screen, Seat()
    restore(restored, seat.do("back-up")["download"]["text"].encode())
    assert restored.go("drill")["screen"] == page
    for key, kept in [
        ("player", "Best times"),
        ("drill/latest", "Best times"),
        ("drill/history/square", "By pattern"),
    ]:
        damaged = Seat("drill", Storage({**seat.storage, key: '{"format":1,"best":7,"climb":0}'}))
        assert "set aside" in damaged.answer["notice"]
        assert rows(damaged, kept) == rows(seat, kept) != []


def test_a_position_that_cannot_be_read_sets_the_drill_aside(seat):
    seat.storage["drill/latest"] = seat.storage["drill/latest"].replace("7x7x", "7y7x")
    assert "set aside" in seat.reload()["notice"]
    assert seat.screen["place"] == "drill"


def drawn(shape, stumbles=None, times=None, points=None):
    stumbles = stumbles or {}
    learning = Learning(points=dict.fromkeys(stumbles, 0) | (points or {}), stumbles=stumbles)
    return [drill_mix.choose(shape, learning, times or {}, Rng("test", n)) for n in range(150)]


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_every_drill_is_as_hard_whatever_the_weights(shape):
    drills = drawn(shape, {"1-2": 10**6, "chain": 50}, {"1-1": [0], "1-2": [10**9]})
    for drill in drills:
        assert Counter(PATTERNS[name].rung for name in drill) == drill_mix.PLACES_BY_RUNG[shape]
        assert len(drill) == 10
        assert max(Counter(drill).values()) <= 2
    assert {PATTERNS[drill[0]].rung for drill in drills} == {1, 2, 3, 4}


def test_stumbles_and_slowness_each_bring_a_pattern_more_often():
    def holes(**weighting):
        return sum(drill.count("hole") for drill in drawn("square", **weighting))

    times = {name: [3000] for name in PATTERNS}
    assert holes(stumbles={"hole": 6}) > 1.7 * holes()
    assert holes(points={"hole": 5}) < 0.7 * holes()
    assert holes(times={**times, "hole": [9000]}) > 1.7 * holes()
    assert holes(times={**times, "hole": [1000]}) < 0.5 * holes()
