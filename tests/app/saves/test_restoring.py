"""Restore asks first, refuses a wrong file cheaply, and Undo leads back to one's own saves."""

import tracemalloc

import pytest

from owlsweeper.app.saves.backup import Backup, write_backup
from tests.app.learn.learner import certain_moves
from tests.app.review.watcher import file_of
from tests.app.saves.swapping import confirming, restore, undo
from tests.app.seat import Seat, Storage
from tests.replay_files import a_game


def backup_after(place):
    return Seat(place, seed=9).win(5000).do("back-up")["download"]["text"].encode()


@pytest.fixture(scope="module")
def file():
    return backup_after("play/climb")


@pytest.fixture
def seat():
    return Seat("play/medium").start()


def records(seat):
    return Backup.of(seat.storage).records


def test_a_restore_or_an_undo_that_is_sent_again_is_done_once(seat, file):
    own, again = records(seat), seat.intent(**confirming(seat.do("restore", file)))
    seat.deliver(again)
    seat.go("play/easy")
    played = records(seat.start())
    seat.reload()
    assert "restored" in seat.deliver(again)["message"]
    assert records(seat) == played
    again = seat.intent(**confirming(seat.do("undo-restore")))
    for _ in range(2):
        seat.deliver(again)
        assert records(seat) == own
    undo(seat)
    assert records(seat) == played


def test_after_several_restores_and_a_look_round_undo_leads_to_ones_own_saves(seat, file):
    own = records(seat)
    for chosen in (file, file, backup_after("play/easy")):
        restore(seat, chosen)
        for place in ("play/hard", "play/today", "begin/climb", "records"):
            seat.go(place)
    undo(seat)
    assert records(seat) == own


def test_with_play_between_two_restores_both_earlier_states_are_in_reach(seat, file):
    own = records(seat)
    restore(seat, file)
    seat.go("play/easy")
    played = records(seat.start())
    restore(seat, file)
    seat.press("Settings", "Undo", "Go further back", "Undo the restore")
    assert records(seat) == own
    seat.press("Settings", "Undo", "Undo the restore")
    assert records(seat) == played


def finish_a_drill(seat):
    seat.press("Drill", "Start on squares")
    while seat.screen["kind"] == "board":
        gesture, cell = certain_moves(seat)[-1]
        seat.do(gesture, cell=cell, elapsed=2000)
        seat.go(seat.screen["onward"])


DEEDS = {
    "a drill": finish_a_drill,
    "a setting": lambda seat: seat.choose("Sound", "On"),
    "a position": lambda seat: seat.do("open", b"5x3x2\nHHHHH\n11211\n00000"),
    "a replay": lambda seat: seat.do("open", file_of(a_game(1))),
    "a flag": lambda seat: seat.go("play/hard") and seat.flag((0, 0)),
}


@pytest.mark.parametrize("deed", DEEDS)
def test_whatever_the_player_did_between_two_restores_comes_back_with_undo(seat, file, deed):
    restore(seat, file)
    DEEDS[deed](seat)
    done = records(seat)
    restore(seat, file)
    assert records(seat) != done
    undo(seat)
    assert records(seat) == done


def test_every_replaced_state_stays_in_reach_until_the_player_deletes_it(seat, file):
    states = []
    for x in range(12):
        seat.go("play/hard")
        seat.flag((x, 0))
        states.insert(0, records(seat))
        restore(seat, file)
    seat.press("Settings", "Undo", "Go further back", "Delete this copy", "Delete it for good")
    del states[1]
    for steps, state in enumerate(states):
        other = Seat(storage=Storage(seat.storage))
        other.press("Settings", "Undo", *["Go further back"] * steps)
        assert bool(other.action("Go further back")) == (state is not states[-1])
        other.press("Undo the restore")
        assert records(other) == state
    assert "error" in seat.attempt("confirm-delete", copy="player")


def test_the_page_asks_first_and_compares_the_saves(seat, file):
    before = dict(seat.storage)
    seat.do("dialog", name="settings")
    seat.press("Restore", file=file)
    rows = [
        ["Boards cleared", "0", "1"],
        ["Games finished", "0", "1"],
        ["Half-played boards", "1", "0"],
        ["Replays", "0", "0"],
        ["The Climb", "step 1", "step 2"],
        ["Last finished", "none", "10 Mar 2026"],
    ]
    assert (seat.dialog["blocks"][1]["rows"], seat.storage) == (rows, before)
    seat.press("Restore this backup")
    restored = dict(seat.storage)
    seat.press("Settings", "Undo")
    assert seat.dialog["blocks"][1]["rows"] == [[fact, new, old] for fact, old, new in rows]
    seat.press("Cancel")
    assert (seat.dialog["name"], seat.storage) == ("settings", restored)
    assert "board/medium" not in restored


def test_a_question_that_outlived_the_host_asks_for_the_file_again(seat, file):
    seat.do("restore", file)
    yes = seat.action("Restore this backup")["command"]
    seat.reload()
    assert "choose it again" in seat.attempt(**yes)["error"]


HEAD = b'{"owlsweeper": "backup", "records": '


@pytest.mark.parametrize("head", [b"", HEAD])
@pytest.mark.parametrize("unit", [b"[", b"[],", b'{"a":', b"0,", b'"",'])
def test_a_wrong_file_is_refused_before_it_is_built(seat, head, unit, monkeypatch):
    monkeypatch.setattr("owlsweeper.app.saves.bounded_json._MOST_PARTS", 1000)
    wrong = head + b"[" + unit * 500_000
    tracemalloc.start()
    try:
        answer = seat.attempt("restore", wrong)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "backup" in answer["error"]
    assert peak < 1.5 * len(wrong)


def test_a_deeply_nested_record_in_a_sound_backup_is_only_damage(seat):
    deep = '{"format":2,"times":' + "[" * 5000
    answer = restore(seat, write_backup(Backup({"player": deep})).encode())
    assert "set aside" in answer["notice"]


def test_settings_offers_undo_without_reading_it(seat, file):
    class Watched(Storage):
        def get(self, key):
            assert "before-restore" not in key
            return super().get(key)

    restore(seat, file)
    other = Seat(storage=Watched(seat.storage))
    other.press("Settings")
    assert other.action("Undo the last restore")


def test_a_partial_backups_early_loss_hides_no_game_that_is_here():
    elsewhere = Seat("play/easy").lose()
    seat = Seat("play/easy", seed=1).win(9000)
    restore(seat, write_backup(Backup.of(elsewhere.storage, partial=True)).encode())
    seat.go("games/1")
    assert seat.action("Easy")["to"] == "review/1"
