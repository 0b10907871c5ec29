"""What a released format stored opens whole. The fixtures are never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.server.store import NAME
from tests.app.review.watcher import part
from tests.app.saves.swapping import restore, undo
from tests.app.seat import Seat
from tests.web.player import Player

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_1 = FIXTURES / "format-1.json"
# The first release wrote these two of one player, who had restored FORMAT_1 and played on.
STORE = FIXTURES / "first-release.sqlite3"
BACKUP = FIXTURES / "first-release-backup.json"
# The second release wrote this. It holds each kind of record and each setting that was new then.
SECOND = FIXTURES / "second-release-backup.json"


def test_format_1_opens_whole():
    seat = Seat()
    assert restore(seat, FORMAT_1.read_bytes())["preferences"]["theme"] == "dark"
    assert [seat.action(entry)["detail"] for entry in ("Today", "Easy", "The Climb")] == [
        "12 by 20, cleared",
        "9 by 13, 1 cleared",
        "step 2 of 20, in play",
    ]
    seat.press("Records", "Best Times", "Easy")
    time = {"label": "30.00 s", "to": "review/1"}
    assert seat.dialog["blocks"][0]["rows"] == [["1", time, "10 Mar 2026"]]

    seat.go("")
    seat.press("Continue")
    assert (seat.screen["title"], seat.action("Flag")["on"]) == ("Expert", True)
    assert (seat.picture.count("B"), seat.picture.count("Q")) == (1, 1)
    assert seat.screen["board"]["marks"]

    seat.go("play/brought")
    assert (seat.picture, seat.clock) == ("1F2HH 11211 00000", 1500)
    seat.go("play/custom")
    assert "Crossed" in seat.win().note
    seat.go("play/hard")
    seat.press("Bring back")
    assert seat.status == "playing"
    seat.go("position")
    assert seat.picture == "HHHHH 11211 00000"
    seat.go("practice/1-2-1/square")
    assert seat.screen["note"]["title"] == "1-2-1"
    seat.go("records")
    assert "10 March 2026, cleared" in seat.text
    assert seat.action("30.00 s")["to"] == "review/1"
    assert json.loads(seat.storage["times/easy"])["times"] == [[30_000, False]]
    for game, time in enumerate(["30.00 s", "50.00 s", "0.00 s", "20.00 s"], 1):
        seat.go(f"review/{game}")
        assert f"after {time}." in seat.text
    assert not [key for key in seat.storage if "damaged" in key]


def test_the_first_releases_store_and_its_backup_open_whole(tmp_path):
    shutil.copy(STORE, tmp_path / NAME)
    opened, restored = (Player(ComputerHost(f).answer) for f in (tmp_path, tmp_path / "new"))
    restore(restored, BACKUP.read_bytes())
    stored = json.loads(BACKUP.read_bytes())["records"]
    boards = [key.replace("board/", "play/") for key in stored if key.startswith("board/")]
    places = ["", "records", "position", "play/2026-03-10", *boards]
    assert opened.records() == restored.records()
    for player in (opened, restored):
        for place in places + [f"review/{game}/1" for game in range(1, 6)]:
            answer = player.show(place)
            assert (answer["screen"]["place"], answer.keys() & {"notice", "message"}) == (
                place,
                set(),
            )
        assert "12.34 s" in json.dumps(player.do("dialog", name="best-times")["dialog"])

    undo(opened)
    assert opened.show("play/medium")["screen"]["status"] == "playing"


@pytest.fixture
def second():
    seat = Seat()
    restore(seat, SECOND.read_bytes())
    yield seat
    assert not [key for key in seat.storage if "damaged" in key]


def test_the_second_releases_games_and_records_open_whole(second):
    preferences = second.reload()["preferences"]
    assert (preferences["sound"], preferences["vibration"]) == (True, False)
    second.go("records")
    assert '"4", "2", "50%", "0"]' in second.text
    second.go("play/easy")
    assert second.note.startswith("Cleared in 30.00 s")
    second.go("play/beginner")
    assert second.marked("safe") == [(6, 3)]
    assert second.screen["board"]["drawing"][0]["needs"] == [[5, 3, 0]]
    second.go("play/brought")
    assert (second.status, second.clock) == ("playing", 12340)
    second.go("drill")
    assert '["Squares", "35.00 s", "10 Mar 2026"]' in second.text


def test_the_second_releases_replays_open_whole(second):
    ends = {"36827a49c0": (20080, "won"), "3f1857c6c2": (31390, "lost")}
    for name, end in ends.items():
        second.go(f"review/replay-{name}/999")
        assert (second.clock, second.status) == end
    assert part(second, "reel")["pointer"][0][1:] == [5.5, 0.5, 1]
    second.go("review/replay-7f5dc558e7")
    assert "cut short or damaged" in second.text


def test_the_second_releases_draft_opens_with_its_doubts_and_its_history(second):
    second.go("editor")
    assert second.picture.endswith("HBHHHHHHH 11212HHHH 00001HHHH")
    assert second.screen["board"]["doubtful"] == [[4, 7]]
    assert second.screen["comparison"]["box"] == [0, 0, 90, 90]
    second.press("Undo", "Undo")
    assert second.picture.startswith("UUUUUUUUU")
    second.press("Undo")
    assert (second.picture, second.screen["counter"]["number"]) == ("HHHHH 11211 00000", 2)
