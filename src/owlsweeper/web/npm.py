"""Downloads a package from the user's npm registry, as npm would, but with no need of Node."""

import base64
import os
import re
import shutil
import ssl
import subprocess
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from owlsweeper.board.errors import OwlsweeperError

DEFAULT_REGISTRY = "https://registry.npmjs.org/"
"""npm's own default, for someone who has neither npm nor any setting of it."""

_PATIENCE = 30


def download(package: str, version: str, limit: int) -> bytes:
    """At most `limit` bytes of the package's tarball."""
    settings = _settings()
    address = urlsplit(settings.get("registry") or _ask_npm() or DEFAULT_REGISTRY)
    login, _, host = address.netloc.rpartition("@")
    registry = f"{address.scheme}://{host}{address.path.rstrip('/')}/"
    try:
        if address.scheme not in ("http", "https"):
            raise ValueError("it is not an http or https address")
        request = Request(f"{registry}{package}/-/{package}-{version}.tgz")
        if credentials := _credentials(settings, registry, login):
            request.add_unredirected_header("Authorization", credentials)
        proxy = settings.get("https-proxy") or settings.get("proxy")
        opener = build_opener(
            ProxyHandler({address.scheme: proxy} if proxy else None),
            HTTPSHandler(context=ssl.create_default_context(cafile=settings.get("cafile") or None)),
        )
        with opener.open(request, timeout=_PATIENCE) as response:
            return bytes(response.read(limit))
    except (OSError, HTTPException, ValueError) as error:
        why = error if hasattr(error, "code") else getattr(error, "reason", error)
        raise OwlsweeperError(
            f"Cannot download {package} {version} from the npm registry {registry} ({why}). "
            "Check the network and npm's `registry` setting"
        ) from error


def _settings() -> dict[str, str]:
    """The environment's over the project's, and those over the user's."""
    environment = {
        name.lower().removeprefix("npm_config_").replace("_", "-"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_") and value
    }
    users = Path(environment.get("userconfig", "~/.npmrc")).expanduser()
    return {**_read_npmrc(users), **_read_npmrc(Path(".npmrc")), **environment}


def _read_npmrc(path: Path) -> dict[str, str]:
    try:
        text = path.read_text("utf-8-sig", "replace")
    except OSError:
        return {}
    text = re.sub(r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), text)
    lines = (re.split(r"(?:^|\s)[;#]", line)[0].partition("=") for line in text.splitlines())
    return {key.strip(): value.strip().strip("\"'") for key, _, value in lines}


def _ask_npm() -> str | None:
    """Only npm knows where its machine-wide settings are."""
    if npm := shutil.which("npm"):
        with suppress(OSError, subprocess.SubprocessError):
            command = [npm, "config", "get", "registry"]
            done = subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE)
            return done.stdout.strip() if done.returncode == 0 else None
    return None


def _credentials(settings: dict[str, str], registry: str, login: str) -> str | None:
    """npm files them under the registry's address, or under a shorter part of it."""
    if login:
        return f"Basic {base64.b64encode(unquote(login).encode()).decode()}"
    place = registry.partition(":")[2].rstrip("/")
    while len(place) > len("//"):
        for scheme, name in (("Bearer", "_authToken"), ("Basic", "_auth")):
            if secret := settings.get(f"{place}/:{name}"):
                return f"{scheme} {secret}"
        place = place.rpartition("/")[0]
    return None
