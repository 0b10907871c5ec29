"""Small steps that the tests of the hosts share."""

from playwright.sync_api import expect

from tests.browser.visits import wait_until, wait_until_ready
from tests.web.player import CODE, SAFE, Player

BOARD = f"board/{CODE}"

_CELL = "[role=gridcell][data-x='{}'][data-y='{}']"
_BOX = "(selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON()"
_DATA = "([selector, name]) => document.querySelector(selector)?.dataset[name]"

SEND = """async ([intent, file]) => {
    const host = await import(new URL("host.js", document.querySelector("link[rel=icon]").href));
    return host.send(intent, file === null ? undefined : new TextEncoder().encode(file));
}"""
WORKERS_MODULE = """async (name) => {
    await import(new URL("worker.js", document.querySelector("link[rel=icon]").href));
    return owlsweeperModules[`host/${name}.js`];
}"""
"""Loads on the page a module that was joined into the worker's script."""


def behind(page):
    """A player who sends intents through the page's host, without the page's knowing."""
    return Player(lambda intent, file: page.evaluate(SEND, [intent, file]))


def cell(page, place):
    return page.locator(_CELL.format(*place))


# What is drawn already is read in one call. A locator costs several, but waits for the rest.


def data_of(page, selector, name):
    found = page.evaluate(_DATA, [selector, name])
    return found or page.locator(selector).get_attribute(f"data-{name}")


def measure(page, selector):
    box = page.evaluate(_BOX, selector)
    return box if box and box["width"] else page.locator(selector).bounding_box()


def box_of(page, place):
    return measure(page, _CELL.format(*place))


def is_covered(page, place):
    return data_of(page, _CELL.format(*place), "state") == "covered"


def click(page, place, button="left"):
    box = box_of(page, place)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, button=button)


def play(page, place, button="left"):
    click(page, place, button)
    wait_until_ready(page)


def clear(page):
    for place in SAFE:
        if is_covered(page, place):
            play(page, place)
    expect(page.get_by_role("grid")).to_have_attribute("data-status", "won")


def expect_flag(page, place):
    expect(cell(page, place)).to_have_attribute("data-state", "flag")


def reload(page):
    page.reload()
    wait_until_ready(page)


def wait_until_offline_ready(page):
    wait_until(page, "() => navigator.serviceWorker.controller !== null")
