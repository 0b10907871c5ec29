"""Downloads a package's tarball: by npm where it is installed, and otherwise by one request."""

import json
import shutil
import ssl
import subprocess
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import certifi

from owlsweeper.board.errors import OwlsweeperError

REGISTRY = "https://registry.npmjs.org/"
"""npm's own default. Whoever needs a mirror, a token or a certificate has npm to fetch with."""

_TIMEOUT_SECONDS = 30
_NPM_OPTIONS = ("--json", "--ignore-scripts", "--no-update-notifier", "--fetch-retries=0")


def download(package: str, version: str, limit: int) -> bytes:
    """At most `limit` bytes of the package's tarball."""
    npm = shutil.which("npm")
    try:
        if npm:
            return _by_npm(npm, package, version, limit)
        # python.org's Python for macOS has no root certificates of its own.
        context = ssl.create_default_context()
        context.load_verify_locations(certifi.where())
        address = f"{REGISTRY}{package}/-/{package}-{version}.tgz"
        with urlopen(address, timeout=_TIMEOUT_SECONDS, context=context) as response:
            return bytes(response.read(limit))
    except (OSError, HTTPException) as error:
        how = "with npm" if npm else "from npm's registry"
        raise OwlsweeperError(
            f"Cannot download {package} {version} {how} ({error}). "
            "Check the network and npm's settings"
        ) from error


def _by_npm(npm: str, package: str, version: str, limit: int) -> bytes:
    with TemporaryDirectory() as folder:
        command = [npm, "pack", f"{package}@{version}", "--pack-destination", folder, *_NPM_OPTIONS]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            raise OSError(_complaint(done))
        with Path(folder, f"{package}-{version}.tgz").open("rb") as tarball:
            return tarball.read(limit)


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    try:
        return str(json.loads(done.stdout)["error"]["summary"])
    except (ValueError, LookupError, TypeError):
        return done.stderr.decode(errors="replace").strip().partition("\n")[0]
