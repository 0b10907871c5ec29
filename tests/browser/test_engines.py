"""The exported site in the two engines that are not Chromium's."""

import pytest

from tests.browser.engines import firefox, webkit
from tests.browser.hosted import BOARD, WORKERS_MODULE
from tests.browser.hosts import Site
from tests.browser.priming import READ, database_name
from tests.browser.visits import READY
from tests.web.player import SAFE

CELL = """(x, y) => {
    const cell = document.querySelector(`[role=gridcell][data-x="${x}"][data-y="${y}"]`);
    const box = cell.getBoundingClientRect();
    return { state: cell.dataset.state, middle: [box.x + box.width / 2, box.y + box.height / 2] };
}"""
STATES = "() => [...document.querySelectorAll('[role=gridcell]')].map((c) => c.dataset.state)"
HAS_STATUS = "(status) => document.querySelector('[role=grid]')?.dataset.status === status"
IS_APPLES = f"""async () => {{
    Object.defineProperty(navigator, "userAgent", {{ value: "In disguise" }});
    return (await ({WORKERS_MODULE})("wasm_gc")).isApplesEngine();
}}"""


def open_cell(tab, place):
    tab.click(*tab.evaluate(CELL, *place)["middle"])
    tab.wait_until(f"(x, y) => ({CELL})(x, y).state === 'open'", *place)
    tab.wait_until(READY)


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_board_is_played_reloaded_resumed_and_won(engine, published, tmp_path):
    with engine(tmp_path) as tab, Site(published) as site:
        tab.command("url", url=f"{site.url}#/{BOARD}")
        tab.wait_until(READY)
        tab.wait_until(HAS_STATUS, "ready")
        assert tab.evaluate("() => document.getElementById('old-browser')") is None
        open_cell(tab, SAFE[0])
        open_cell(tab, SAFE[-1])
        left = tab.evaluate(STATES)
        tab.wait_until(READ, database_name(site))

        tab.command("refresh")
        tab.wait_until(READY)
        tab.wait_until(HAS_STATUS, "playing")
        assert tab.evaluate(STATES) == left
        for place in SAFE:
            if tab.evaluate(CELL, *place)["state"] == "covered":
                open_cell(tab, place)
        tab.wait_until(HAS_STATUS, "won")
        assert tab.evaluate(IS_APPLES) == (engine is webkit)
