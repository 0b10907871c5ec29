"""Serves the game to this computer alone."""

import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import platformdirs
import uvicorn

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.server.routes import web_app

LOOPBACK = "127.0.0.1"
PORT = 8357
_RETRY_SECONDS = 5


def serve(port: int | None, data_dir: Path | None, open_browser: bool) -> None:
    """Prints the address, and returns after Ctrl-C. Port 0 is any free one."""
    folder = data_dir or platformdirs.user_data_path("owlsweeper", appauthor=False)
    host = ComputerHost(folder.expanduser())
    threading.Thread(target=_keep_flushing, args=[host], daemon=True).start()
    config = uvicorn.Config(
        web_app(host),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=10,
    )
    with suppress(KeyboardInterrupt), _listen(PORT if port is None else port) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"Owlsweeper is at {address}", flush=True)
        print("Press Ctrl-C to stop.", file=sys.stderr, flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(config).run([listener])
    if trouble := host.flush():
        print(f"Your latest moves are not saved: {trouble}.", file=sys.stderr)
        print("Waiting until they can be. Ctrl-C again gives them up.", file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            while host.flush():
                time.sleep(_RETRY_SECONDS)


def _keep_flushing(host: ComputerHost) -> None:
    """Moves that wait for a full disk are stored even if their page has been closed."""
    while True:
        time.sleep(_RETRY_SECONDS)
        host.flush()


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise OwlsweeperError(f"A port runs from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        print(f"Port {port} is not free, so another is used.", file=sys.stderr)
        listener = socket.create_server((LOOPBACK, 0))
    # Without this, an answer's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
