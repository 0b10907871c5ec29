"""Under Apple's engine, Pyodide is kept from the WebAssembly that crashes iOS 18."""

import pytest

from tests.browser.hosted import BOARD, WORKERS_MODULE, clear, expect_flag, play, reload
from tests.browser.hosts import Site
from tests.browser.priming import wait_for_snapshot
from tests.browser.visits import open_tab
from tests.web.player import MINES

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0.0.0"
APPLES = {
    f"{IPHONE} Version/18.3 Mobile/15E148 Safari/604.1": True,
    f"{IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1": True,
    f"{IPHONE} Mobile/15E148": True,
    f"{IPAD} Version/18.3 Safari/605.1.15": True,
    f"{IPAD} FxiOS/135.0 Safari/605.1.15": True,
    f"Mozilla/5.0 (Linux; Android 10; K) {BLINK} Mobile Safari/537.36": False,
    f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {BLINK} Safari/537.36": False,
    "Mozilla/5.0 (Android 14; Mobile; rv:135.0) Gecko/135.0 Firefox/135.0": False,
}
ASK = f"""async (userAgents) => {{
    const {{ isApplesEngine }} = await ({WORKERS_MODULE})("wasm_gc");
    return userAgents.map((value) => {{
        Object.defineProperty(navigator, "userAgent", {{ value, configurable: true }});
        return isApplesEngine();
    }});
}}"""
# Notes each small module that the worker compiles and that has `ref.test`, a wasm-gc instruction.
SPY = """
self.withGc = [];
const note = (bytes) => {
    if (bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14)) withGc.push(bytes);
    return bytes;
};
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(note(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(note(bytes)) });
"""


@pytest.fixture
def spied(visitor, published):
    """Makes a browser profile whose worker is watched from before Pyodide loads."""

    def new_context(site, **options):
        context = visitor.new_context(site, service_workers="block", **options)
        script = next(published.rglob("worker.js")).read_text("utf-8") + SPY
        served = {"body": script, "content_type": "text/javascript"}
        context.route("**/worker.js", lambda route: route.fulfill(**served))
        return context

    return new_context


def test_other_engines_keep_both_modules_and_apples_is_told_from_them(spied, site):
    page = open_tab(spied(site), site)
    assert page.workers[0].evaluate("withGc.length") == 2
    assert page.evaluate(ASK, list(APPLES)) == list(APPLES.values())


def test_an_ipad_plays_and_resumes_from_its_snapshot_without_them(spied, published):
    with Site(published) as site:
        context = spied(site, phone=True, user_agent=f"{IPAD} Version/18.3 Safari/605.1.15")
        page = open_tab(context, site, BOARD)
        assert page.workers[0].evaluate("withGc.length") == 0
        play(page, (0, 0))
        play(page, MINES[0], "right")
        wait_for_snapshot(page, site)

        workers = []
        page.on("worker", lambda worker: workers.append(worker))
        reload(page)
        expect_flag(page, MINES[0])
        clear(page)
        # A snapshot that fails is given up for a second worker.
        assert [worker.evaluate("withGc.length") for worker in workers] == [0]
