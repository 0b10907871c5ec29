"""A lost `player` record comes back from the others."""

import json

import pytest

from owlsweeper.app.saves.decoding import encode
from owlsweeper.app.saves.replays import REPLAY_LIST, SHELVES
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.tallies import TALLY_INDEX, Tally, TallyIndex
from tests.app.review.watcher import file_of
from tests.app.seat import Seat, Storage, actions_in
from tests.replay_files import a_game

REBUILT = ("climb", "cleared", "finished", "best_lists", "half_played")


@pytest.fixture(scope="module")
def saved():
    seat = Seat("play/easy").win(9000)
    seat.press("Start this board again")
    seat.win()
    for _ in range(2):
        seat.go("begin/climb")
        seat.win(8000)
    seat.go("play/hex-beginner")
    seat.lose().go("play/today")
    seat.start().choose("Theme", "Dark")
    return dict(seat.storage)


def facts(storage):
    player = json.loads(storage["player"])
    return [sorted(v) if isinstance(v := player[name], list) else v for name in REBUILT]


@pytest.mark.parametrize("text", ["", '{"format":2,"sett', "[" * 5000, None])
def test_what_the_other_records_hold_is_rebuilt(saved, text):
    storage = Storage({**saved, "player": text})
    if text is None:
        del storage["player"]
    seat = Seat(storage=storage)
    assert facts(storage) == facts(saved)
    assert text is None or "rebuilt" in seat.answer["notice"]
    assert "as you left it" not in seat.answer.get("notice", "")
    seat.press("Records", "Best Times")
    assert "9.00 s" in seat.text


@pytest.mark.parametrize("fault", [{"climb": 99}, {"cleared": []}, {"finished": -1}])
def test_the_sound_fields_of_a_damaged_record_are_kept(saved, fault):
    storage = Storage({**saved, "player": json.dumps(json.loads(saved["player"]) | fault)})
    assert Seat(storage=storage).answer["preferences"]["theme"] == "dark"
    assert json.loads(storage["player"]) == json.loads(saved["player"])


def test_a_damaged_calendar_is_rebuilt_from_the_games():
    seat = Seat("play/today").win()
    seat.go("begin/2026-03-01")
    seat.win().go("begin/2025-12-31")
    year = seat.win().storage["year/2026"]
    seat.storage["year/2026"] = year[:-5]
    assert "rebuilt" in seat.go("")["notice"]
    assert seat.storage["year/2026"] == year


def test_a_damaged_index_of_tallies_is_rebuilt_from_them():
    saves = Saves(Storage({TALLY_INDEX: "{", "tally/easy": encode(Tally(won=1))}))
    assert saves.get(TALLY_INDEX, TallyIndex).names == ["easy"]


def test_any_damaged_part_of_the_list_of_replays_comes_back_with_the_same_count():
    seat = Seat()
    for seed in range(5):
        seat.do("open", file_of(a_game(seed)))
    listed = sorted(map(str, actions_in(seat.go("replays")["screen"])))
    for key in [key for key in seat.storage if key.startswith((REPLAY_LIST, SHELVES))]:
        other = Seat(storage=Storage({**seat.storage, key: "{"}))
        assert other.action("Replays")["detail"] == "5 kept"
        for seed in range(5):
            other.do("open", file_of(a_game(seed)))
            assert other.go("") and other.action("Replays")["detail"] == "5 kept"
        assert sorted(map(str, actions_in(other.go("replays")["screen"]))) == listed


def test_damaged_best_times_are_rebuilt_from_the_games():
    seat = Seat()
    for level, time in [("easy", 9000), ("easy", 7000), ("climb", 8000), ("beginner", 6000)]:
        seat.go(f"begin/{level}")
        seat.win(time)
    seat.do("no-guessing")
    seat.go("begin/beginner")
    seat.win(5000).go("begin/easy")
    seat.start().press("Hint")
    seat.win(1000)
    lists = {key: text for key, text in seat.storage.items() if key.startswith("best/")}
    assert len(lists) == 4
    seat.storage.update(dict.fromkeys(lists, "{"))
    assert "rebuilt" in seat.go("records")["notice"]
    assert lists.items() <= seat.storage.items()
