"""The two hosts as real processes on loopback, which a test can stop and start again."""

import re
import subprocess
import sys
from pathlib import Path


class Host:
    name: str
    path = ""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.port = 0
        self.process = None
        self.was_stopped = False

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return f"{self.origin}/{self.path}"

    def start(self):
        """On any free port at first, and after that on the same one."""
        self.process = self.launch()
        line = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", line)
        assert address, f"The {self.name} did not start: {line!r}"
        assert self.port in (0, int(address[1])), "Its port was taken while it was stopped."
        self.port = int(address[1])

    def stop(self):
        """Without warning, as in a crash."""
        self.was_stopped = True
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Server(Host):
    """`owlsweeper`, with its saves in `folder`."""

    name = "server"

    def launch(self):
        serve = (
            "import pathlib, sys; from owlsweeper.web.server import serve; "
            "serve(int(sys.argv[1]), pathlib.Path(sys.argv[2]), False)"
        )
        command = [sys.executable, "-c", serve, str(self.port), self.folder]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


class Site(Host):
    """`python -m http.server` in `folder`, which holds an export at `path`."""

    name = "site"
    path = "games/the%20owl/"
    inside = "games/the owl"

    def launch(self):
        command = [sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", str(self.port)]
        return subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
