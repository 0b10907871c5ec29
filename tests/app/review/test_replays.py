"""Replays that are brought in."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from owlsweeper.app.review import replay_list, replays
from owlsweeper.app.saves import replays as saved_replays
from owlsweeper.formats.read import read_replay
from owlsweeper.game.game import Game, Move
from owlsweeper.game.played_game import Point
from tests.app.review.watcher import bring, file_of, part
from tests.app.saves.swapping import restore
from tests.app.seat import Seat, Storage
from tests.game.test_report import carelessly
from tests.games import drawn
from tests.pictures import board_from
from tests.replay_files import WRITERS, a_game

GAME = a_game(1)


def kept(seat):
    return sorted(key for key in seat.storage if key.startswith("archive/replay/"))


@pytest.mark.parametrize("kind", WRITERS)
def test_a_replay_leads_to_its_review_and_only_its_game_is_stored(kind):
    game = a_game(1, 8, 8, 10)
    seat, file = Seat(), file_of(game, kind, name=b"Wilhelmina")
    place = bring(seat, file)["screen"]["place"]
    assert seat.reload()["screen"]["place"] == place and seat.screen["title"] == "Review"
    *_, shelf, player, head = sorted(seat.storage)
    assert sorted(seat.storage) == [*kept(seat), shelf, player, head]
    assert (shelf[:-1], player, head) == ("archive/replays/", "player", "replays")
    assert "Wilhelmina" not in json.dumps(seat.storage)
    seat.press("Step through")
    reel, read = part(seat, "reel"), read_replay(file)
    assert [frame["clock"] for frame in reel["frames"][1:]] == [move.at for move in read.moves]
    assert [point[1:] for point in reel["pointer"]] == [list(point[1:]) for point in read.track]
    assert seat.go(f"{place}/999")["screen"]["status"] == "won"


def test_its_board_can_be_played_afresh_and_a_lesson_leads_back():
    seat = Seat()
    place = bring(seat, file_of(GAME))["screen"]["place"]
    seat.go(f"lesson/1-2/{place}/3")
    seat.press("Back to move 3", "Summary", "Play this board")
    assert (seat.status, seat.mines) == ("ready", GAME.board.mines)


def test_an_unfinished_game_ends_at_its_last_event():
    seat = Seat()
    place = bring(seat, file_of(a_game(2, ending="unfinished")))["screen"]["place"]
    seat.go(f"{place}/999")
    assert "unfinished" in seat.note
    assert seat.press("Play on from here")["screen"]["status"] == "playing"


def test_a_mode_that_moves_mines_is_said_to_be_one_and_has_no_sure_verdict():
    seat = Seat()
    place = bring(seat, file_of(GAME, mode=10))["screen"]["place"]
    assert "moves mines" in seat.text
    for stop in range(2, len(GAME.moves) + 1):
        assert seat.go(f"{place}/{stop}")["screen"]["note"]["title"].startswith("Not sure")
    assert all(mark["label"].endswith("perhaps") for mark in part(seat, "marks"))


def test_a_pasted_rawvf_is_reviewed_and_one_that_stops_early_is_said_to():
    seat, whole = Seat(), file_of(GAME, "rawvf", Time="99.00")
    seat.do("dialog", name="open")
    form = next(block for block in seat.dialog["blocks"] if block["type"] == "form")
    seat.do(**form["submit"]["command"], file=b"\n".join(whole.splitlines()[:-20]))
    assert "cut short" in seat.reload()["screen"]["blocks"][0]["text"]
    seat.go(f"{seat.screen['place']}/999")
    assert "cut short" in seat.note


@pytest.mark.parametrize("events", [b"", b"Events:\n0.00 mv 1 1 (8 8)\n", b"Events:\nnonsense\n"])
def test_a_rawvf_with_no_game_in_it_opens_as_a_board(events):
    seat = Seat()
    bring(seat, file_of(GAME, "rawvf").partition(b"Events:")[0] + events)
    assert (seat.screen["place"], seat.mines) == ("play/brought", GAME.board.mines)


def test_a_file_that_is_cut_short_gets_the_cause_and_stores_nothing():
    seat = Seat()
    assert "cut short" in bring(seat, file_of(GAME, "rmv 2")[:200])["error"]
    assert not seat.storage


def test_a_game_past_the_limit_is_refused_and_its_board_offered(monkeypatch):
    monkeypatch.setattr(replays, "MOST_CLICKS_KEPT", 5)
    replays._read.cache_clear()
    seat, file = Seat(), file_of(GAME)
    answer = bring(seat, file)
    assert "stop at 5 clicks" in answer["error"]
    seat.do(**answer["replies"][0]["command"], file=file)
    assert seat.mines == GAME.board.mines


def rows(seat):
    return next((block["rows"] for block in seat.screen["blocks"] if "rows" in block), [])


def listed(seat):
    return [row[1]["to"] for row in rows(seat)]


def test_all_are_kept_each_once_and_listed_by_pages(monkeypatch):
    monkeypatch.setattr(replay_list, "A_PAGE", 2)
    seat = Seat()
    assert not seat.action("Replays")
    _, second, first, third, fourth, fifth = (
        bring(seat, file_of(a_game(seed)))["screen"]["place"] for seed in (1, 2, 1, 3, 4, 5)
    )
    read, get = [], seat.storage.get
    seat.storage.get = lambda key: read.append(key) or get(key)
    seat.go("")
    assert seat.action("Replays")["detail"] == "5 kept"
    assert "replays" in read and not [key for key in read if key.startswith("archive/replay")]
    assert json.loads(seat.storage["replays"])["lines"] == []
    seat.press("Replays")
    assert listed(seat) == [fifth, fourth] and not seat.writes
    seat.press("Next page")
    assert listed(seat) == [third, first]
    seat.press("Next page", "Beginner")
    assert seat.screen["place"] == second
    seat.go(fifth)
    seat.press("Remove this replay")
    assert listed(seat) == [fourth, third]
    assert seat.go("replays/9")["screen"]["place"] == "replays/2"
    for key in [key for key in seat.storage if re.fullmatch(r"replays|archive/replays/.", key)]:
        damaged = Seat("replays", Storage({**seat.storage, key: "{"}))
        found = listed(damaged)
        damaged.press("Next page")
        assert sorted(found + listed(damaged)) == sorted([first, second, third, fourth])
        assert damaged.go("") and damaged.action("Replays")["detail"] == "4 kept"


def test_the_list_is_sorted_by_date_size_time_or_result():
    seat = Seat(today="2026-03-10")
    dates = ["2019-05-01T10:00:00", "", "2021-01-02T09:00:00", "2021-01-02T08:00:00"]
    games = [a_game(1), a_game(2, ending="lost"), a_game(3, 16, 16, 40), a_game(4)]
    old, lost, large, small = (
        bring(seat, file_of(game, "rawvf", Timestamp=date))["screen"]["place"]
        for game, date in zip(games, dates, strict=True)
    )
    seat.go("replays")
    assert listed(seat) == [lost, large, small, old]
    assert [(row[0], row[3]) for row in rows(seat)[:2]] == [
        ("10 Mar 2026", "Lost"),
        ("2 Jan 2021", "Won"),
    ]
    assert seat.press("Size") and listed(seat) == [large, lost, small, old]
    assert seat.press("Result") and listed(seat) == [large, small, old, lost]
    quicker = [old, small] if games[0].moves[-1].at < games[3].moves[-1].at else [small, old]
    assert seat.press("Time") and listed(seat) == [large, *quicker, lost]


def test_nothing_in_the_review_of_a_replay_says_that_you_played_it():
    titles = set()
    games = [carelessly(drawn(seed, "square", 8, 8, 16), Random(seed)) for seed in range(3)]
    toss = board_from(".*...... .*...... ******** " + "........ " * 5)
    games.append(Game(toss).afresh([Move("open", (0, 7), 0), Move("open", (0, 1), 500)]))
    for seed, game in enumerate(games):
        seat = Seat()
        place = bring(seat, file_of(game))["screen"]["place"]
        told = [block.get("text", "") for block in seat.screen["blocks"]]
        for stop in range(1, len(game.moves) + 2):
            seat.go(f"{place}/{stop}")
            told.append(seat.note)
        assert not re.search(r"(?i)\byour?s?\b", " ".join(told)), seed
        titles.update(re.findall(r"player paused|player guessed|guess was needed", " ".join(told)))
    assert len(titles) == 3


def test_one_is_removed_and_the_rest_stay_but_a_game_of_our_own_cannot_be():
    seat = Seat("play/easy").win()
    first, second = (bring(seat, file_of(a_game(seed)))["screen"]["place"] for seed in (1, 2))
    seat.press("Remove this replay")
    assert listed(seat) == [first]
    assert len(kept(seat)) == 1 and "not kept here" in seat.go(second)["message"]
    seat.go("review/1")
    assert not seat.action("Remove") and seat.attempt("remove-replay")["error"]


def test_the_same_clicks_under_another_mode_are_reviewed_apart():
    seat = Seat()
    bring(seat, file_of(GAME))
    assert "3BV per second was" in seat.screen["blocks"][0]["text"]
    bring(seat, file_of(GAME, mode=10))
    assert "moves mines" in seat.text


def test_a_backup_carries_them_without_their_players_names():
    seat, other = Seat(), Seat()
    screen = bring(seat, file_of(GAME, name=b"Wilhelmina"))["screen"]
    backup = seat.do("back-up")["download"]["text"]
    assert "Wilhelmina" not in backup
    restore(other, backup.encode())
    assert other.go(screen["place"])["screen"] == screen


@pytest.mark.parametrize(
    "damage",
    [
        {"board": "x"},
        {"moves": "z1,1@0 "},
        {"moves": ""},
        {"moves": "o99,0@0 "},
        {"clock": -1},
        {"clicks": "0,0,0,0,999"},
        {"clicks": "0,0,99,0,0"},
        {"pointer": "1,2"},
        {"pointer": f"1,{'9' * 400},1,0"},
    ],
)
def test_a_damaged_one_is_set_aside_and_leaves_the_list(damage):
    seat = Seat()
    place = bring(seat, file_of(GAME))["screen"]["place"]
    [key] = kept(seat)
    seat.storage[key] = json.dumps(json.loads(seat.storage[key]) | damage)
    assert "set aside" in seat.go(place)["notice"]
    assert not kept(seat) and not seat.action("Replays")


def test_a_damaged_list_is_rebuilt():
    seat = Seat()
    place = bring(seat, file_of(GAME))["screen"]["place"]
    seat.storage["replays"] = "{"
    seat.go("replays")
    assert seat.press("Beginner")["screen"]["place"] == place


def test_a_long_way_of_the_pointer_is_thinned_but_keeps_its_presses(monkeypatch):
    monkeypatch.setattr(saved_replays, "MOST_POINTS", 50)
    track = [Point(at, at / 16, 1, int(at in (333, 777))) for at in range(1000)]
    replay = replace(read_replay(file_of(GAME)), track=tuple(track))
    thinned = saved_replays.unpacked(saved_replays.packed(replay)).track
    assert 40 <= len(thinned) <= 50 and set(thinned) <= set(track)
    assert {333, 334, 777, 778} <= {point.at for point in thinned}


def test_an_expert_board_may_turn_in_its_review_as_it_may_in_play():
    seat = Seat("play/expert").lose()
    assert seat.screen["may_turn"] and seat.go("review/1/1")["screen"]["may_turn"]
    place = bring(seat, file_of(a_game(1, 30, 16, 5)))["screen"]["place"]
    assert seat.go(f"{place}/1")["screen"]["may_turn"]
