"""One set of browser tests, run on both hosts. `-k server` or `-k site` picks one."""

from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosts import Server, Site
from tests.browser.visits import Visitor, launch

expect.set_options(timeout=20_000)


def pytest_configure(config):
    config.addinivalue_line("markers", "one_host: a test of the page alone, run on the server only")


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        alone = metafunc.definition.get_closest_marker("one_host")
        metafunc.parametrize("host", ["server"] if alone else ["server", "site"], indirect=True)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """A folder to serve, with an export some way down in it. Tests leave it as it is."""
    from owlsweeper.web.export import export

    folder = tmp_path_factory.mktemp("published")
    export(folder / Site.inside, None, print)
    return folder


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "saves") as server:
        yield server


@pytest.fixture
def site(published):
    with Site(published) as site:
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
