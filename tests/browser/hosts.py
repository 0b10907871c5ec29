"""The two hosts as real processes on loopback, which a test can stop and start again."""

import io
import multiprocessing
import os
import re
import subprocess
import sys
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Self

_PRELOADED = [
    __name__,
    "owlsweeper.web.server.serve",
    *(f"owlsweeper.app.{feature}.routes" for feature in ("review", "records", "opening")),
    "owlsweeper.owl.guess_words",
    "anyio._backends._asyncio",
    "uvicorn.lifespan.off",
    "uvicorn.protocols.http.auto",
]


class Host:
    name: str
    process: subprocess.Popen[str]
    path = ""
    name_in_address = "127.0.0.1"

    def __init__(self, folder: Path, prime: Callable[..., None] | None = None) -> None:
        self.prime = prime
        """Prepares a new browser profile for this host."""
        self.folder = Path(folder)
        self.port = 0
        self.was_stopped = False

    @property
    def origin(self) -> str:
        return f"http://{self.name_in_address}:{self.port}"

    @property
    def url(self) -> str:
        return f"{self.origin}/{self.path}"

    def launch(self) -> subprocess.Popen[str]:
        raise NotImplementedError

    def start(self) -> None:
        """On any free port at first, and after that on the same one."""
        self.process = self.launch()
        assert self.process.stdout
        self.note_address(self.process.stdout.readline())

    def note_address(self, line: str) -> None:
        address = re.search(r"http://127\.0\.0\.1:(\d+)", line)
        assert address, f"The {self.name} did not start: {line!r}"
        assert self.port in (0, int(address[1])), "Its port was taken while it was stopped."
        self.port = int(address[1])

    def stop(self) -> None:
        """Without warning, as in a crash."""
        self.was_stopped = True
        self.process.kill()
        with self.process:
            self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class Server(Host):
    """`owlsweeper`, with its saves in `folder`."""

    name = "server"

    def launch(self) -> subprocess.Popen[str]:
        serve = (
            "import pathlib, sys; from owlsweeper.web.server.serve import serve; "
            "serve(int(sys.argv[1]), pathlib.Path(sys.argv[2]), False)"
        )
        command = [sys.executable, "-c", serve, str(self.port), str(self.folder)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


class Site(Host):
    """`python -m http.server` in `folder`, which holds an export at `path`."""

    name = "site"
    path = "games/the%20owl/"
    inside = "games/the owl"

    def launch(self) -> subprocess.Popen[str]:
        command = [sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", str(self.port)]
        return subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )


class Forked(Host):
    """Forked from a process that has imported the host's modules and done nothing else.

    Importing is most of what a host costs, and there is one for each test.
    """

    @staticmethod
    def serve(port: int, folder: Path) -> None:
        raise NotImplementedError

    def start(self) -> None:
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(_PRELOADED)
        ours, theirs = forks.Pipe(duplex=False)
        arguments = (self.serve, self.port, self.folder, theirs)
        self._fork = forks.Process(target=_run, args=arguments, daemon=True)
        with theirs:
            self._fork.start()
        with ours, open(ours.fileno(), closefd=False) as printed:
            self.note_address(printed.readline())

    def stop(self) -> None:
        self.was_stopped = True
        self._fork.kill()
        self._fork.join()


def _run(serve: Callable[[int, Path], None], port: int, folder: Path, output: Connection) -> None:
    sys.stdout = os.fdopen(output.fileno(), "w", buffering=1)
    serve(port, folder)


class _ForkedServer(Forked, Server):
    @staticmethod
    def serve(port: int, folder: Path) -> None:
        from owlsweeper.web.server.serve import serve

        serve(port, folder, False)


class _ForkedSite(Forked, Site):
    @staticmethod
    def serve(port: int, folder: Path) -> None:
        os.chdir(folder)
        sys.stderr = io.StringIO()
        with ThreadingHTTPServer(("127.0.0.1", port), SimpleHTTPRequestHandler) as server:
            print(f"http://127.0.0.1:{server.server_port}")
            server.serve_forever()


QuickServer, QuickSite = (Server, Site) if sys.platform == "win32" else (_ForkedServer, _ForkedSite)
"""The same hosts, forked where the system can."""
