"""A private Python environment for each of the README's commands, made on first use."""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_OLDEST_PYTHON = (3, 11)


def prepare(folder: str, extra: str = "") -> Path:
    """The environment's Python, with the project and one extra installed from the checkout."""
    if sys.version_info[:2] < _OLDEST_PYTHON:
        sys.exit(f"Owlsweeper needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    home = ROOT / folder
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = home / "installed"
    inputs = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + sys.version.encode()
    wanted = hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print(f"Setting up {folder}; this happens once.", file=sys.stderr)
    pip = _make(home, python)
    project = f".[{extra}]" if extra else "."
    if run(*pip, "install", "--quiet", "--disable-pip-version-check", "--editable", project):
        sys.exit("The libraries could not be installed; pip's reason is above. Are you online?")
    stamp.write_text(wanted)
    return python


def prepare_for_development() -> Path:
    """Also installs axe-core, Biome and tsc, with the Node that the environment brings."""
    python = prepare(".venv", "dev")
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    stamp, wanted = ROOT / "node_modules" / ".installed", (ROOT / "package-lock.json").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        if run(python.parent / "npm", "ci"):
            sys.exit("The page's tools could not be installed; npm's reason is above.")
        stamp.write_bytes(wanted)
    return python


def _make(home: Path, python: Path) -> list[str | Path]:
    """Make the environment, and say how to call a pip that installs into it."""
    if succeeds(sys.executable, "-m", "venv", "--clear", home):
        return [python, "-m", "pip"]
    # Debian ships Python without the part of venv that brings pip; the system's own will do.
    outside: list[str | Path] = [sys.executable, "-m", "pip", "--python", python]
    if succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", home) and succeeds(
        *outside, "--version"
    ):
        return outside
    shutil.rmtree(home, ignore_errors=True)
    sys.exit(
        f"Python could not make an environment in {home}. See that the folder is writable; "
        "on Debian or Ubuntu, run `sudo apt-get install python3-venv` and try again."
    )


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def run(*command: str | Path) -> int:
    return subprocess.run(command, cwd=ROOT, check=False).returncode


def become(*command: str | Path) -> None:
    """Hand over to a program, so that Ctrl-C and kill reach it directly."""
    if os.name != "nt":
        os.execv(command[0], [str(part) for part in command])
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())
