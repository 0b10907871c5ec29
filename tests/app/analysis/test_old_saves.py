"""A position that the second release stored. The first's is in saves/test_released_saves.py."""

import json
from pathlib import Path

from owlsweeper.app.saves.upgrading import upgraded
from tests.app.seat import Seat, Storage

BACKUP = Path(__file__).parents[1] / "saves/fixtures/second-release-backup.json"
KEY = "study/position"


def opened(change=lambda extras: None):
    records = json.loads(BACKUP.read_bytes())["records"]
    extras = json.loads(records[f"{KEY}#extras"])
    change(extras)
    return Seat("position", Storage(upgraded(records | {f"{KEY}#extras": json.dumps(extras)})))


def test_an_assumed_total_goes_and_the_doubt_the_loss_and_the_history_stay():
    seat = opened()
    assert seat.picture.endswith("HBHHHHHHH 11212HHHH 00001HHHH") and "U" not in seat.picture
    assert (seat.screen["counter"]["number"], seat.screen["board"]["doubtful"]) == ("?", [[4, 7]])
    assert seat.note.startswith("You could have known")
    while not seat.action("Undo")["disabled"]:
        seat.press("Undo")
    assert seat.picture == "HHHHH 11211 00000"
    assert seat.screen["keypad"]["facts"] == "2 left + 0 flags = 2."


def test_an_edge_that_was_only_warned_of_is_cut_and_a_lost_games_counter_waits():
    def change(extras):
        extras["earlier"] = []
        extras["draft"] |= {"assumes_total": False, "by_counter": True}

    seat = opened(change)
    assert seat.picture.startswith("UUUUUUUUU HHH") and seat.screen["counter"]["number"] == 10
    assert seat.screen["keypad"]["facts"] == "10 left + 0 flags = 10, once the flags are checked."
