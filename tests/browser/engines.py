"""WebKit and Firefox as Debian ships them, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its own Marionette socket.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.browser.visits import PATIENCE

SECONDS = PATIENCE / 1000

_MARIONETTE_NAMES = {
    "url": "Navigate",
    "refresh": "Refresh",
    "execute/sync": "ExecuteScript",
    "actions": "PerformActions",
}
_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    # So that Firefox calls nobody. The site is reached by its number.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    # The visit is too short to repay optimising Pyodide.
    "javascript.options.wasm_optimizingjit": False,
    # Frames are drawn in software, and the owl looks about all the while that Python starts.
    "layout.frame_rate": 10,
}


class Tab:
    def __init__(self, command):
        self.command = command

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.command("execute/sync", script=script, args=arguments)

    def wait_until(self, function, *arguments):
        if not _soon(lambda: self.evaluate(function, *arguments)):
            shown = self.evaluate("() => document.body.innerText")
            raise AssertionError(f"Waited in vain for {function} on: {shown}")

    def click(self, x, y):
        """The left button only: WebKit's driver never lets go of the right one."""
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.command("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextmanager
def webkit(folder):
    _require("WebKitWebDriver", "Xvfb")
    with ExitStack() as stack:
        screen = stack.enter_context(_running(folder, "Xvfb", "-displayfd", "1"))
        display = f":{int(screen.stdout.readline())}"
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        # Without a graphics card, drawing straight to the window is much the cheaper way.
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        settings["JSC_useOMGJIT"] = "false"  # the visit is too short to repay optimising Pyodide
        stack.enter_context(_running(folder, "WebKitWebDriver", f"--port={port}", **settings))

        def post(path, **parameters):
            with closing(HTTPConnection("127.0.0.1", port, SECONDS)) as connection:
                connection.request("POST", path, json.dumps(parameters))
                response = connection.getresponse()
                value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        session = _soon(lambda: post("/session", capabilities={}))
        assert session, "WebKit did not start."
        yield Tab(lambda name, **given: post(f"/session/{session['sessionId']}/{name}", **given))


@contextmanager
def firefox(folder):
    _require("firefox-esr")
    lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in _FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("\n".join(lines))
    with _running(folder, "firefox-esr", "--headless", "--marionette", "--profile", folder):
        port = _soon((folder / "MarionetteActivePort").read_text)
        assert port, "Firefox did not start."
        with (
            socket.create_connection(("127.0.0.1", int(port)), SECONDS) as connection,
            connection.makefile("rb") as replies,
        ):
            # A message is its length, a colon, and then JSON.
            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(name, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                assert error is None, error
                return (result or {}).get("value")

            receive()
            send("NewSession")
            yield Tab(lambda name, **given: send(_MARIONETTE_NAMES[name], **given))


def _require(*programs):
    if lacking := [name for name in programs if not shutil.which(name)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"Not installed: {', '.join(lacking)}. `.ci/run` names the packages.")


@contextmanager
def _running(home, *command, **settings):
    """With a home folder of its own. It ends together with all that it started."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **settings}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _soon(attempt):
    """The first true result, or None when patience runs out."""
    deadline, pause = time.monotonic() + SECONDS, 0.05
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError, FileNotFoundError):
            if result := attempt():
                return result
        time.sleep(pause)
        pause = min(2 * pause, 0.5)  # each attempt costs the browser work
    return None
