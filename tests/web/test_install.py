"""Installed away from the checkout, with no Node, the game serves its page and exports."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from owlsweeper.web.assets import page_files
from owlsweeper.web.site.export import site_files
from owlsweeper.web.site.pyodide import pyodide_files
from tests.browser.hosts import Host
from tests.web.player import Player, over_http, request

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments)


def repository(folder):
    """The project as it stands, committed afresh, so that what Git would ignore is missed here."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All of it"]):
        run("git", *author, *command, cwd=folder, env=clean)
    return folder


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder / "dist", repository(folder))
    return next((folder / "dist").glob("*.whl"))


def git_url(folder):
    return f"git+{repository(folder).as_uri()}"


class Installed(Host):
    name = "installed command"

    def command(self, *arguments):
        """Only the new environment is on the path, so there is no Node."""
        scripts = sysconfig.get_path("scripts", "venv", {"base": self.folder / "venv"})
        environment = {**os.environ, "PATH": scripts, "PYTHONPATH": ""}
        program = shutil.which("owlsweeper", path=scripts)
        return {"args": [program, *arguments], "cwd": self.folder, "env": environment, "text": True}

    def launch(self):
        command = self.command("--port", "0", "--no-browser", "--data-dir", "saves")
        return subprocess.Popen(**command, stdout=subprocess.PIPE)


@pytest.fixture(scope="module")
def expected_site():
    return site_files(pyodide_files(None, print))


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_and_exports_once_installed(tmp_path, source, expected_site):
    venv.create(tmp_path / "venv")
    pip("--python", tmp_path / "venv", "install", "--no-compile", source(tmp_path / "project"))
    (tmp_path / "project").rename(tmp_path / "gone")

    with Installed(tmp_path) as installed:
        for name, content in page_files().items():
            assert request(installed, "GET", f"/{name}")[2] == content, name
        Player(over_http(installed)).begin().clear()

    subprocess.run(**installed.command("export", "site"), check=True)
    assert (tmp_path / "site" / "sw.js").read_bytes() == expected_site["sw.js"]
