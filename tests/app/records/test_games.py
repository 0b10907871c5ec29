"""The list of games, and the way from a best time to its review."""

import json
from pathlib import Path

from owlsweeper.app.saves import early_losses
from owlsweeper.app.saves.games import SavedGame, game_key
from owlsweeper.app.saves.merging import merge
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.storage import changed, changes_between
from owlsweeper.app.saves.upgrading import upgraded
from tests.app.records.test_records import EASY, block, rows
from tests.app.seat import Seat, Storage


def listed(seat, place="records"):
    seat.go(place)
    return [action["to"] for action in (block(seat, "Games to review") or {}).get("actions", [])]


def best_times(seat, name):
    seat.do("dialog", name="best-times", list=name)
    return [(time["label"], time["to"]) for _, time, _ in seat.dialog["blocks"][0]["rows"]]


def lose_after(seat, moves):
    mines = seat.start().mines
    for _ in range(moves - 2):
        seat.tap(
            min(cell for cell, sign in seat.cells.items() if sign == "H" and cell not in mines)
        )
    return seat.lose()


def test_early_losses_are_left_out_but_count_in_the_win_rate():
    seat = Seat("play/easy").win()
    for moves in (2, early_losses.FIRST_MOVES, early_losses.FIRST_MOVES + 1):
        seat.press("New board")
        lose_after(seat, moves)
    assert listed(seat) == ["review/4", "review/1"]
    assert "are left out" in seat.text
    assert rows(seat, "Games")[EASY][:3] == ["4", "1", "25%"]
    assert listed(seat, "games/3") == ["review/1"]


def test_an_early_loss_that_is_taken_back_and_won_is_listed_in_its_place():
    seat = Seat("play/easy").lose()
    seat.go("play/beginner")
    assert listed(seat.lose()) == []
    seat.go("play/easy")
    seat.press("Take it back")
    assert listed(seat.win()) == ["review/1"]


def test_paging_reads_none_of_thousands_of_early_losses():
    seat = Seat("play/beginner")
    for _ in range(7):
        seat.win().press("New board")
    saves = Saves(seat.lose().storage)
    loss = saves.get(game_key(8), SavedGame)
    for number in range(9, 3001):
        early_losses.update(saves, number, loss)
    saves.player.finished = 3000
    seat.storage.update(saves.writes())
    read, get = [], seat.storage.get
    seat.storage.get = lambda key: read.append(key) or get(key)
    assert listed(seat) == [*(f"review/{n}" for n in range(7, 2, -1)), "games/2"]
    assert len({key for key in read if key.startswith("archive/")}) < 15
    assert listed(seat, "games/2") == ["review/2", "review/1"]


def test_each_best_time_leads_to_its_review():
    seat = Seat("play/hex-beginner").win(9000)
    seat.press("New board")
    seat.win(4000)
    assert best_times(seat, "hex-beginner") == [("4.00 s", "review/2"), ("9.00 s", "review/1")]
    seat.go("records")
    ((level, time, _),) = block(seat, "Best Times")["rows"]
    assert (level["label"], time["to"]) == ("Beginner (Hexagons)", "review/2")


def test_a_best_time_whose_game_a_backup_left_out_is_no_link():
    seat = Seat("play/hex-beginner").win(9000)
    seat.press("New board")
    del seat.win(4000).storage[game_key(2)]
    seat.reload()
    seat.do("dialog", name="best-times")
    best, second = (time for _, time, _ in seat.dialog["blocks"][0]["rows"])
    assert (best, second["to"]) == ("4.00 s", "review/1")
    assert seat.go("records") and block(seat, "Best Times")["rows"][0][1] == "4.00 s"


def test_games_that_a_merge_renumbers_keep_their_times_and_their_place_in_the_list():
    base = dict(Seat("play/easy").storage)
    ours = Seat("play/easy", Storage(base), seed=1).lose()
    ours.press("New board")
    ours.win(4000)
    theirs = Seat("play/beginner", Storage(base), seed=2).win(9000).storage
    merged = merge(base, changes_between(base, ours.storage), theirs)
    seat = Seat(storage=Storage(changed(theirs, merged.writes)))
    assert not merged.kept_a_version
    assert listed(seat) == ["review/3", "review/1"]
    assert best_times(seat, "easy") == [("4.00 s", "review/3")]


def test_the_best_times_of_earlier_releases_find_their_games():
    fixture = Path(__file__).parents[1] / "saves/fixtures/every-record-format-1.json"
    seat = Seat(storage=Storage(upgraded(json.loads(fixture.read_text())["records"])))
    names = Saves(seat.storage).player.best_lists
    times = [time for name in names for time in best_times(seat, name)]
    assert len(times) >= len(names) > 1
    for words, place in times:
        seat.go(place)
        assert f"won, after {words}" in seat.text
