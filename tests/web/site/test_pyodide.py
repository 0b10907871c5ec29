"""Getting Pyodide, from a stand-in registry on loopback that holds a tiny stand-in package."""

import io
import json
import os
import shutil
import ssl
import subprocess
import sysconfig
import tarfile
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.web.site import npm, pyodide
from owlsweeper.web.site.pyodide import VERSION, pyodide_files

FILES = {name: name.encode() for name in pyodide.FILES_SHA256}
TARBALL = f"pyodide/-/pyodide-{VERSION}.tgz"
MANIFEST = {"name": "pyodide", "version": VERSION}
# The tests' environment brings an npm, so every machine has one.
PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])


def packed():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in (FILES | {"package.json": json.dumps(MANIFEST).encode()}).items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        status, body = self.server.status, self.server.tarball
        if self.path.endswith("/pyodide"):
            tarball = f"{self.server.url}{self.path.removesuffix('pyodide')}{TARBALL}"
            versions = {VERSION: MANIFEST | {"dist": {"tarball": tarball}}}
            body = json.dumps({"name": "pyodide", "versions": versions}).encode()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def registry(monkeypatch, tmp_path):
    """A machine with no npm and an empty cache, set to use the stand-in."""
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.status, server.tarball = [], 200, packed()
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01]).start()

    for name in list(os.environ):
        if name.lower().startswith("npm_config_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    for name in ("home", "project"):
        (tmp_path / name).mkdir()
    for name in ("HOME", "USERPROFILE", "PATH"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(npm, "REGISTRY", f"{server.url}/")
    monkeypatch.setattr(pyodide, "TARBALL_SHA256", sha256(server.tarball).hexdigest())
    digests = {name: sha256(content).hexdigest() for name, content in FILES.items()}
    monkeypatch.setattr(pyodide, "FILES_SHA256", digests)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def installed_npm(registry, tmp_path, monkeypatch):
    """The real npm. Gives its machine-wide settings file, which only npm reads."""
    settings = tmp_path / "npmrc"
    settings.write_text(f"registry={registry.url}/machine/")
    (tmp_path / "project" / "package.json").write_text("{}")
    monkeypatch.setenv("npm_config_globalconfig", str(settings))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm-cache"))
    monkeypatch.setenv("PATH", PATH)
    # Should npm ever ask for another host, it gets no further than the stand-in.
    monkeypatch.setenv("https_proxy", registry.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert shutil.which("npm")
    return settings


@pytest.fixture
def certificate(registry, tmp_path, monkeypatch):
    """Moves the stand-in to https, and leaves Python with no root certificates."""
    file, key = str(tmp_path / "certificate.pem"), str(tmp_path / "key.pem")
    make = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=registry"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", file, "-keyout", key]
    subprocess.run([shutil.which("openssl", path=PATH), *make.split(), *options], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file, key)
    registry.socket = context.wrap_socket(registry.socket, server_side=True)
    monkeypatch.setattr(npm, "REGISTRY", npm.REGISTRY.replace("http:", "https:"))
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert ssl.create_default_context().get_ca_certs() == []
    return file


def test_it_is_downloaded_once(registry):
    assert pyodide_files(None, print) == pyodide_files(None, print) == FILES
    assert registry.asked == [(f"/{TARBALL}", None)]


def test_a_damaged_cache_is_filled_again(registry, tmp_path):
    pyodide_files(None, print)
    next(tmp_path.rglob("pyodide.asm.wasm")).write_bytes(b"rot")
    assert pyodide_files(None, print) == pyodide_files(None, print) == FILES
    assert len(registry.asked) == 2


def test_it_needs_no_cache(registry, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder would be")
    assert pyodide_files(None, print) == FILES


def test_where_npm_is_installed_it_fetches_by_its_own_settings(registry, installed_npm):
    installed_npm.write_text(f"registry={registry.url}/machine/")
    assert pyodide_files(None, print) == FILES
    assert {path for path, _ in registry.asked} == {"/machine/pyodide", f"/machine/{TARBALL}"}


def test_when_npm_is_refused_the_default_is_not_tried(registry, installed_npm):
    installed_npm.write_text(f"registry={registry.url.replace('//', '//me:sesame@')}/machine/")
    registry.status = 403
    with pytest.raises(OwlsweeperError, match=r"with npm \(403 .*--pyodide DIR") as refusal:
        pyodide_files(None, print)
    assert "sesame" not in str(refusal.value)
    assert {path for path, _ in registry.asked} == {"/machine/pyodide"}


def test_the_proxy_is_used(registry, monkeypatch):
    monkeypatch.setenv("http_proxy", registry.url)
    pyodide_files(None, print)
    # Only a proxy is asked for the whole address.
    assert registry.asked == [(f"{registry.url}/{TARBALL}", None)]


def test_a_python_with_no_root_certificates_downloads(registry, certificate, monkeypatch):
    with pytest.raises(OwlsweeperError, match="CERTIFICATE_VERIFY_FAILED"):
        pyodide_files(None, print)
    monkeypatch.setattr("certifi.where", lambda: certificate)
    assert pyodide_files(None, print) == FILES


def test_a_refusal_is_named(registry):
    registry.status = 404
    with pytest.raises(OwlsweeperError, match="404"):
        pyodide_files(None, print)


def test_another_package_is_refused_and_not_cached(registry, tmp_path):
    registry.tarball += b"\0"
    with pytest.raises(OwlsweeperError, match="wrong hash"):
        pyodide_files(None, print)
    assert not (tmp_path / "cache").exists()


def test_with_no_network_the_message_names_the_way_round(registry):
    registry.shutdown()
    registry.server_close()
    with pytest.raises(OwlsweeperError, match=r"Cannot download .* network .*--pyodide DIR"):
        pyodide_files(None, print)


@pytest.mark.parametrize("inside", ["package", ""])
def test_a_local_copy_is_used_and_checked(registry, tmp_path, inside):
    with tarfile.open(fileobj=io.BytesIO(registry.tarball)) as archive:
        archive.extractall(tmp_path / "copy", filter="data")
    assert pyodide_files(tmp_path / "copy" / inside, print) == FILES

    library = tmp_path / "copy" / "package" / "python_stdlib.zip"
    library.write_bytes(b"another release")
    with pytest.raises(OwlsweeperError, match=f"not a copy of Pyodide {VERSION}.*wrong hash"):
        pyodide_files(tmp_path / "copy" / inside, print)
    library.unlink()
    with pytest.raises(OwlsweeperError, match=r"cannot read python_stdlib\.zip"):
        pyodide_files(tmp_path / "copy" / inside, print)
    assert registry.asked == []
