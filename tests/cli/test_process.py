"""The command as a process: what it loads, and how it meets pipes, signals and terminals."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from owlsweeper import cli
from owlsweeper.web.server import serve
from owlsweeper.web.site import export

COMMAND = [sys.executable, "-m", "owlsweeper"]
ENDLESS = [*COMMAND, "deal", "easy", "--count", "100000000", "--json"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def test_dealing_loads_nothing_heavy():
    script = "import sys, owlsweeper.cli as c; c.main(['deal', 'easy']); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    loaded = set(printed.splitlines()[-1].split())
    assert "owlsweeper.dealing.dealer" in loaded
    ours = {f"owlsweeper.{part}" for part in ("library", "solver", "owl", "game", "app", "web")}
    assert not loaded & {*ours, "owlsweeper.formats.read", "rich", "starlette", "uvicorn"}


@pytest.mark.parametrize(
    ("words", "start"),
    [("--help", "usage:"), ("odds -h", "usage:"), ("--version", "owlsweeper 2.")],
)
def test_help_and_version(words, start):
    done = subprocess.run([*COMMAND, *words.split()], capture_output=True, text=True)
    assert (done.returncode, done.stderr, done.stdout[: len(start)]) == (0, "", start)


@posix_only
def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("failing", ["write", "flush"])
@pytest.mark.parametrize("words", ["deal easy", "patterns"])
def test_a_closed_pipe_as_windows_reports_it_ends_quietly(failing, words):
    script = f"""
import io, sys
from owlsweeper.cli import main

class Closed(io.TextIOWrapper):
    def {failing}(self, *_):
        if sys.stdout is self and self.errors == "replace":
            sys.stdout = sys.__stdout__
            raise OSError({errno.EINVAL}, "Invalid argument")

sys.stdout = closed = Closed(io.BytesIO())
sys.exit(main({words.split()}))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_invalid_argument_from_elsewhere_is_still_a_failure(monkeypatch, capfd):
    def fail(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(serve, "serve", fail)
    assert cli.main([]) == 1
    assert capfd.readouterr().err == "owlsweeper: Invalid argument\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "deal", "easy"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"owlsweeper: No space left on device\n")


def interruptible():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs ignore it


@posix_only
def test_ctrl_c_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(ENDLESS, **pipes, preexec_fn=interruptible) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@posix_only
def test_a_long_run_shows_progress_on_a_terminal_and_gives_the_cursor_back():
    import pty
    import select

    ours, theirs = pty.openpty()

    def read_until(wanted):
        seen = b""
        while wanted not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)
        return seen

    process = subprocess.Popen(
        ENDLESS,
        stdout=subprocess.DEVNULL,
        stderr=theirs,
        env={"TERM": "xterm", "PYTHONPATH": os.pathsep.join(sys.path)},
        preexec_fn=interruptible,
    )
    try:
        assert b"Dealing" in read_until(b"0%")
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in read_until(b"\x1b[?25h")
        assert process.wait() == 130
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)


def test_serving_and_exporting_are_given_their_options(run, monkeypatch):
    calls = []
    monkeypatch.setattr(serve, "serve", lambda *given: calls.append(given))
    monkeypatch.setattr(export, "export", lambda *given: calls.append(given[:2]))
    for words in ("", "--port 0 --no-browser --data-dir d", "export s", "export s --pyodide p"):
        assert run(words).status == 0
    assert calls == [
        (None, None, True),
        (0, Path("d"), False),
        (Path("s"), None),
        (Path("s"), Path("p")),
    ]
