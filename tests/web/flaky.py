"""Both hosts' Python over a store in memory, which fails when it is told to."""

import json
from contextlib import contextmanager
from pathlib import Path

from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.server.store import UnavailableStoreError
from owlsweeper.web.site.host import BrowserHost


class FlakyStore:
    """One window's way to the shared `records`. `fails` is asked before each step."""

    def __init__(self, records):
        self.records = records
        self.fails = lambda step: False

    def _step(self, step):
        if self.fails(step):
            raise UnavailableStoreError("it is out of order")

    @contextmanager
    def transaction(self, _patience=0):
        self._step("begin")
        self.current = {k: v for k, v in self.records.items() if not k.startswith("archive/")}
        yield self

    def archived(self, key):
        self._step("read")
        return self.records.get(key)

    def holds(self, key):
        return self.archived(key) is not None

    def archive(self):
        self._step("read")
        return {key: text for key, text in self.records.items() if key not in self.current}

    def write(self, changes):
        if changes:
            self._step("write")
            for key, text in changes.items():
                self.records.pop(key, None) if text is None else self.records.update({key: text})
            self._step("report")  # it went in, but the host does not learn so


class OnComputer:
    def __init__(self, records):
        self.store, self._host = FlakyStore(records), ComputerHost(Path("unused"))
        self._host._store = self.store

    def __call__(self, intent, file=None):
        return self._host.answer(intent, file)

    def reload(self):
        """The server outlives its page."""


class InBrowser:
    """Does what static/host/worker.js and saves.js do."""

    def __init__(self, records):
        self.store, self._host = FlakyStore(records), BrowserHost()

    def __call__(self, intent, file=None):
        text, outcome, failure = json.dumps(intent), {}, None
        try:
            with self.store.transaction() as store:
                fetched = {"current": store.current, "archive": {}, "held": {}, "whole": False}
                while "writes" not in outcome:
                    self._fetch(outcome, fetched)
                    outcome = json.loads(self._host.play(text, file, json.dumps(fetched)))
                store.write(outcome["writes"])
        except UnavailableStoreError:
            failure = "UnknownError"
        if "writes" not in outcome:
            self._host.play(text, file, None)
        return json.loads(self._host.finish(failure, False))

    def _fetch(self, need, fetched):
        if "read" in need:
            fetched["archive"][need["read"]] = self.store.archived(need["read"])
        if "count" in need:
            fetched["held"][need["count"]] = self.store.holds(need["count"])
        if "whole" in need:
            fetched |= {"archive": self.store.archive(), "whole": True}

    def reload(self):
        journal, self._host = self._host.journal(), BrowserHost()
        if journal:
            self.inherit(journal)

    def inherit(self, journal):
        assert self._host.take_over(journal)

    def journal(self):
        return self._host.journal()


HOSTS = [OnComputer, InBrowser]


@contextmanager
def failing(player, *steps):
    player.send.store.fails = lambda step: step in steps
    yield
    player.send.store.fails = lambda step: False
