"""Whether a long history slows the game.

Two SQLite stores hold 10 and 10,000 finished Hard games, copies of one that was really played.
The same intents go to each in turn, through the host that the server uses, and each figure is the
median wall time of 300, the write to disk included.
"""

import json
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import Row
from owlsweeper.app.protocol.screens import BoardScreen
from owlsweeper.app.saves.games import game_key
from owlsweeper.app.saves.player import PLAYER
from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.server.store import Store

_FEW, _MANY = 10, 10_000
_TRIES = 300
_SAME = 1.25


class _Player:
    def __init__(self, folder: Path, games: int) -> None:
        self._host = ComputerHost(folder)
        self._revision = ""
        self._win()
        with Store(folder).transaction(patience=5) as stored:
            player, game = json.loads(stored.current[PLAYER]), stored.archived(game_key(1))
            player |= {"finished": games, "cleared": {"hard": games}}
            stored.write({game_key(number): game for number in range(2, games + 1)})
            stored.write({PLAYER: json.dumps(player, separators=(",", ":"))})

    def _win(self) -> None:
        self.send("show")
        screen = self.send("tap", cell=[8, 15])
        while screen and screen["status"] == "playing":
            hinted = self.send("hint")
            for mark in hinted["board"]["marks"] if hinted else ():
                if mark["kind"] in ("safe", "mine"):
                    do = "tap" if mark["kind"] == "safe" else "flag"
                    screen = self.send(do, cell=list(mark["cell"]))

    def send(self, do: str, at: str = "play/hard", **details: object) -> BoardScreen | None:
        intent = {"at": at, "do": do, "revision": self._revision, "today": str(date.today())}
        screen = self._host.answer(intent | details)["screen"]
        if screen["kind"] != "board":
            return None
        self._revision = screen["revision"]
        return screen

    def seconds_for(self, work: str) -> float:
        if work == "A tap":
            self.send("show", at="begin/today")
            self.send("again", at="play/today")
        began = perf_counter()
        if work == "A tap":
            self.send("tap", at="play/today", cell=[0, 0])
        else:
            self.send("show", at="")
        return perf_counter() - began


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        players = [_Player(Path(folder, str(games)), games) for games in (_FEW, _MANY)]
        for work in ("A tap", "The contents page"):
            tries = [[player.seconds_for(work) for player in players] for _ in range(_TRIES)]
            few, many = (1000 * median(times) for times in zip(*tries, strict=True))
            yield Row(
                f"{work}, with {_MANY:,} finished games stored",
                f"{many:.2f} ms; {few:.2f} ms with {_FEW}",
                "the same, within a quarter",
                many <= _SAME * few,
            )
