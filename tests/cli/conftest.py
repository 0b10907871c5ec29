import io
import json
import sys
from typing import NamedTuple

import pytest

from owlsweeper.cli import main


class Run(NamedTuple):
    status: int
    raw: bytes
    err: str

    @property
    def out(self):
        assert (self.status, self.err) == (0, "")
        return self.raw.decode()

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusal(self):
        assert (self.status, self.raw) == (2, b"")
        assert self.err.endswith("\n")
        assert self.err[:-1].isprintable()
        return self.err


@pytest.fixture
def run(capsysbinary, monkeypatch, tmp_path):
    """Runs the command in an empty folder: `run("hint -", stdin=text)`."""
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def command(words, *more, stdin=b""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([*words.split(), *more])
        out, err = capsysbinary.readouterr()
        return Run(status, out, err.decode())

    return command
