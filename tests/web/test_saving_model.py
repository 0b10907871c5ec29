"""A stateful property test: two windows, and a store that fails at any step.

The oracle knows only deeds, each of which can be done once: a flag on a certain cell, or a win in
a certain time. It reads them from the stored games. Whatever was answered is stored in the end.
"""

import json
import random
from itertools import count

import pytest

from owlsweeper.app.saves.decoding import decode
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.kinds import kind_of
from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of
from owlsweeper.formats.code import write_code
from tests.app.saves.swapping import confirm
from tests.web.flaky import HOSTS
from tests.web.player import Player

FLAGGED = ["play/today", "play/2027-01-01"]
TWO_TAPS = write_code(Board.from_mines(grid_of("square", 4, 2), [(2, 0), (2, 1), (3, 0)], (0, 0)))


def deeds_in(records):
    deeds = set()
    for key, text in records.items():
        if kind_of(key) is SavedGame and not key.startswith("archive/game/"):
            game = decode(SavedGame, text)  # a board that lost a conflict is under another key
            moves = [move.partition("@")[0] for move in game.play.moves.split() if move[0] == "f"]
            deeds |= {("flag", move) for move in moves}
        elif key.startswith("archive/game/"):
            deeds.add(("win", decode(SavedGame, text).play.clock))
    return deeds


class Window(Player):
    def __init__(self, send):
        super().__init__(send)
        self.promised = set()
        """Deeds answered here under "cannot save"."""


class Model:
    def __init__(self, host, seed):
        self.chance, self.records, self.serial = random.Random(seed), {}, count(1)
        self.windows = [Window(host(self.records)) for _ in range(2)]
        self.backups, self.undo, self.restored = [], None, None
        self.seen = set()

    def send(self, window, do, file=None, deed=None, **details):
        """One intent, which the page may send again. No intent but a swap removes a deed."""
        before = deeds_in(self.records)
        first = window.do(do, file, **details)
        self.audit(window, None if first.keys() & {"error", "stale"} else deed)
        if self.chance.random() < 0.15 and do not in ("restore", "undo-restore"):
            window.repeat(file)
            self.audit(window)
        assert do in ("restore", "undo-restore") or before <= deeds_in(self.records)
        return first

    def audit(self, window, deed=None):
        assert "fault" not in window.answer.get("error", "")
        stored, notice = deeds_in(self.records), window.notice
        if "caught up" in notice:
            self.seen.add("conflict")
            assert "nothing was lost" not in notice
        window.promised |= {deed} if deed else set()
        if "cannot save" not in notice:
            assert window.promised <= stored
            self.seen |= {"mended"} if len(window.promised) > 1 else set()
            window.promised = set()

    def go(self, window, place):
        return "message" not in self.send(window, "show", at=place)

    def flag(self, window):
        place = self.chance.choice(FLAGGED)
        if not self.go(window, place):
            return
        if window.screen["status"] == "ready":
            self.send(window, "tap", cell=[0, 0])
        y, x = divmod(next(self.serial), 12)
        if window.screen["kind"] == "board" and window.sign((x, y)) == "H":
            self.send(window, "flag", deed=("flag", f"f{x},{y}"), cell=[x, y])

    def win(self, window):
        self.go(window, f"board/{TWO_TAPS}")
        self.send(window, "tap", cell=[0, 0])
        if window.screen.get("status") == "playing":
            time = next(self.serial) * 1000
            deed = ("win", window.screen["clock"]["milliseconds"] + time)
            self.send(window, "tap", deed=deed, cell=[3, 1], elapsed=time)

    def look(self, window):
        window.send.reload()
        self.go(window, self.chance.choice(["", "records", "review/1"]))

    def back_up(self, window):
        self.go(window, "lessons")
        answer = window.do("back-up")
        self.audit(window)
        if "download" in answer:
            text, whole = answer["download"]["text"], "lacks" not in answer.get("message", "")
            deeds = deeds_in(json.loads(text)["records"])
            assert not whole or deeds >= deeds_in(self.records) | window.promised
            self.backups.append((text.encode(), deeds, whole))

    def swap(self, window, do, file=None):
        """The deeds that were replaced, or None if it was refused."""
        self.go(window, "lessons")
        before, fails = deeds_in(self.records), window.send.store.fails
        window.send.store.fails = lambda step: step != "report" and fails(step)
        answer = confirm(window, window.do(do, file))
        window.send.store.fails = fails
        if "error" in answer:
            assert before <= deeds_in(self.records) <= before | window.promised
            self.audit(window)
            return None
        assert "cannot save" not in window.notice
        before |= window.promised
        window.promised, after = set(), dict(self.records)
        window.repeat(file)
        assert self.records == after
        self.seen.add(do)
        return before

    def restore(self, window):
        if not self.backups:
            return
        file, deeds, whole = self.chance.choice(self.backups)
        if (replaced := self.swap(window, "restore", file)) is not None:
            stored = deeds_in(self.records)
            assert stored == deeds if whole else stored >= {d for d in replaced if d[0] == "win"}
            # Saves that came from a file, and were not played on, need no Undo of their own.
            if self.undo is None or replaced != self.restored:
                self.undo = replaced
            self.restored = stored

    def undo_restore(self, window):
        if (replaced := self.swap(window, "undo-restore")) is not None:
            assert deeds_in(self.records) >= self.undo or self.undo <= self.kept_further_back()
            self.undo, self.restored = replaced, None

    def kept_further_back(self):
        copies = [text for key, text in self.records.items() if "before-restore/earlier" in key]
        return set().union(*(deeds_in(json.loads(text)["records"]) for text in copies))

    def change_the_weather(self, window):
        steps = self.chance.choice([(), (), ("begin",), ("write",), ("read", "write", "report")])
        odds = self.chance.choice([0.3, 1])
        window.send.store.fails = lambda step: step in steps and self.chance.random() < odds

    def run(self, turns):
        acts = [self.flag] * 4 + [self.win, self.change_the_weather] * 2
        acts += [self.look, self.back_up, self.restore, self.undo_restore]
        window = self.windows[0]
        for _ in range(turns):
            window = self.chance.choice([window] * 3 + self.windows)
            self.chance.choice(acts)(window)
        for window in self.windows:
            window.send.store.fails = lambda step: False
            self.go(window, "")
            assert "cannot save" not in window.notice
        return self.seen


@pytest.mark.parametrize("host", HOSTS)
def test_whatever_was_answered_is_stored_in_the_end(host):
    seen = set()
    for seed in range(6):
        print("seed", seed)
        seen |= Model(host, seed).run(60)
    assert seen == {"conflict", "mended", "restore", "undo-restore"}
