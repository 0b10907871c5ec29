"""One set of browser tests, run on both hosts. `-k server` or `-k site` picks one."""

import os
from functools import partial

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from owlsweeper.web.site.export import export
from tests.browser.hosts import QuickServer, QuickSite, Site
from tests.browser.priming import FILE, prime_profile, take_snapshot
from tests.browser.visits import Visitor, launch_cheaply

expect.set_options(timeout=20_000)


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        alone = metafunc.definition.get_closest_marker("one_host")
        metafunc.parametrize("host", ["server"] if alone else ["server", "site"], indirect=True)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_cheaply(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """A folder of this run that all its workers see."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def published(shared):
    """A folder to serve, with an export some way down in it. Tests leave it as it is."""
    folder = shared / "published"
    with FileLock(shared / "export.lock"):
        if not (folder / Site.inside).exists():
            export(folder / Site.inside, None, print)
    return folder


@pytest.fixture(scope="session")
def prime(browser, published, shared):
    with FileLock(shared / "snapshot.lock"):
        if not (published / FILE).exists():
            with Site(published) as site:
                take_snapshot(browser, site)
    return prime_profile


@pytest.fixture
def server(tmp_path):
    with QuickServer(tmp_path / "saves") as server:
        yield server


@pytest.fixture
def site(published, prime):
    with QuickSite(published, prime) as site:
        yield site


@pytest.fixture
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visitor(browser):
    """Fails the test on a console error, an uncaught error or a request to another host."""
    visitor = Visitor(browser)
    yield visitor
    visitor.close()
    assert visitor.faults == []


@pytest.fixture
def visit(host, visitor):
    """visit(place="", *, phone=False, **context_options) gives a page that is ready to play."""
    return partial(visitor.visit, host)
