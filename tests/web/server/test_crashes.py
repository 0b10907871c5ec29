"""Real servers, killed or racing. OWLSWEEPER_KILLS=200 runs the long version."""

import json
import os
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

from owlsweeper.web.server.store import NAME
from tests.browser.hosts import QuickServer
from tests.web.player import CELLS, MINES, Player, over_http

KILLS = int(os.environ.get("OWLSWEEPER_KILLS", "8"))


def make_a_move(player, chance):
    """Flags, opens, wins and starts again, so that kills fall on writes of several records too."""
    if player.screen["status"] == "won":
        return player.do("again")
    cell = chance.choice([cell for cell in CELLS if player.sign(cell) in "HF"])
    return player.flag(cell) if cell in MINES else player.do("tap", cell=list(cell))


def test_every_answered_move_outlives_a_kill(tmp_path):
    chance, wins = random.Random(1), set()

    def note_a_win():
        if player.screen["status"] == "won":
            wins.add(player.screen["revision"])

    with QuickServer(tmp_path) as server:
        player = Player(over_http(server)).begin()
        for _ in range(KILLS):
            killer = threading.Timer(chance.uniform(0, 0.2), server.stop)
            killer.start()
            with suppress(OSError, HTTPException):
                while make_a_move(player, chance):
                    note_a_win()
            killer.join()
            server.start()

            answered, found = player.screen, Player(over_http(server)).join(player)
            assert found.notice == ""
            # The unanswered move goes again, as the page sends it. It is stale on an older board.
            assert "stale" not in player.repeat()
            assert found.screen in (answered, player.screen)
            note_a_win()
        assert json.loads(player.records()["player"])["finished"] == len(wins)
    with closing(sqlite3.connect(tmp_path / NAME)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_two_servers_racing_on_one_folder_lose_no_move(tmp_path):
    def flag_again_and_again(player, cells):
        for cell in cells * 11:
            while player.flag(cell).get("stale"):
                pass
            assert player.notice == ""

    with QuickServer(tmp_path) as one, QuickServer(tmp_path) as other, ThreadPoolExecutor() as pool:
        first = Player(over_http(one)).begin()
        second = Player(over_http(other)).join(first)
        list(pool.map(flag_again_and_again, [first, second], [MINES[:3], MINES[3:]]))
        moves = json.loads(first.records()["board/" + first.screen["place"].split("/")[1]])["play"][
            "moves"
        ]
        assert len(moves.split()) == 1 + 11 * len(MINES)
        assert first.flags == second.join(first).flags == MINES
