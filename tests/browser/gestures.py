"""What a player does and sees, for the tests of the page."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of
from owlsweeper.formats.code import write_code
from tests.browser.hosted import box_of, cell, data_of, is_covered, measure, play
from tests.browser.visits import PATIENCE, wait_until_ready

GARDEN = """
    .......
    .......
    .......
    .*...*.
    ...*...
    *.....*
"""
"""On squares the start opens the top three rows, and the three cells between the upper mines."""
MINE, SAFE, BESIDE_BOTH = (1, 3), (0, 3), (0, 2)
FAR_MINE, FAR_SAFE = (6, 5), (4, 5)

# As one text, since Playwright is slow to carry thousands of values.
CELLS = """(selector) => JSON.stringify([...document.querySelectorAll(selector)]
    .map(({ dataset }) => [+dataset.x, +dataset.y, dataset.state]))"""
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
COLOUR = """([x, y]) => {
    const canvas = document.querySelector(".viewport canvas");
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    const [across, down] = [x - left, y - top].map((at) => Math.floor(at * devicePixelRatio));
    copy.drawImage(canvas, -across, -down);
    return "#" + [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)]
        .map((part) => part.toString(16).padStart(2, "0")).join("");
}"""


def board_of(picture, shape="square"):
    rows = picture.split()
    mines = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "*"]
    return Board.from_mines(grid_of(shape, len(rows[0]), len(rows)), mines, (0, 0))


def field(width, height, shape="square"):
    """A board of any size on which the start opens only its corner."""
    grid = grid_of(shape, width, height)
    mines = [(x, y) for x, y in grid.cell_at.values() if max(x, y) == 2 or x % 3 == y % 3 == 1]
    return Board.from_mines(grid, set(mines) - {(1, 1)}, (0, 0))


def unbegun(visit, board=None, **options):
    """A page on which a known board awaits its first tap."""
    return visit(f"board/{write_code(board or board_of(GARDEN))}", **options)


def begin(visit, board=None, **options):
    """A page on which a known board's start has been opened."""
    page = unbegun(visit, board, **options)
    play(page, (0, 0))
    return page


def go(page, place):
    page.evaluate(
        """(place) => new Promise((done) => {
            addEventListener("hashchange", done, { once: true });
            location.hash = `#/${place}`;
        })""",
        place,
    )
    wait_until_ready(page)


def turn(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(PAINTED)
    page.evaluate(PAINTED)


def press(page, name, role="button"):
    page.get_by_role(role, name=re.compile(f"^{name}")).first.click()
    wait_until_ready(page)


def choose(page, menu, item):
    page.get_by_role("button", name=menu, exact=True).click()
    page.get_by_role("menu").get_by_text(item, exact=True).click()
    wait_until_ready(page)


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)
    wait_until_ready(page)


def set_choice(page, label, option):
    choose(page, "Menu", "Settings")
    page.get_by_role("radiogroup", name=label).get_by_role("radio", name=option).check()
    wait_until_ready(page)
    press(page, "Close")


def open_pasted(page, text):
    press(page, "Open a board")
    page.get_by_role("textbox").fill(text)
    page.locator("dialog [type=submit]").click()
    wait_until_ready(page)


def status(page):
    return data_of(page, "[role=grid]", "status")


def states(page):
    cells = wait_until_ready(page, then=f"() => ({CELLS})('[data-x]')")
    return {(x, y): state for x, y, state in json.loads(cells)}


def cells_with(page, attribute):
    return [(x, y) for x, y, _ in json.loads(page.evaluate(CELLS, f"[{attribute}]"))]


def marked(page, kind):
    return cells_with(page, f"data-hint={kind}")


@contextmanager
def changes(page, expected):
    """The block changes the states of exactly these cells."""
    before = states(page)
    yield
    assert {at: state for at, state in states(page).items() if state != before[at]} == expected


def centre(page, place):
    box = box_of(page, place)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def cell_size(page):
    return box_of(page, (0, 0))["width"]


def in_view(page, place):
    box, stage = box_of(page, place), measure(page, ".viewport")
    return all(
        stage[start] - 1 <= box[start] and box[start] + box[side] <= stage[start] + stage[side] + 1
        for start, side in (("x", "width"), ("y", "height"))
    )


def colour_at(page, point):
    """What is painted at a point of the screen."""
    return page.evaluate(f"(point) => ({PAINTED})().then(() => ({COLOUR})(point))", list(point))


def ink(page, name):
    read = "(name) => getComputedStyle(document.documentElement).getPropertyValue(name)"
    return page.evaluate(read, f"--{name}")


def follow_the_owl(page, act=play, ask=lambda page: keys(page, "h")):
    """Play every move that Hint marks, until the game ends."""
    while status(page) == "playing":
        ask(page)
        mines, safe = marked(page, "mine"), marked(page, "safe")
        assert mines or safe, page.inner_text("#owl")
        for place in mines:
            act(page, place, "right")
        for place in safe:
            if is_covered(page, place):
                act(page, place, "left")


def expect_state(page, place, state):
    expect(cell(page, place)).to_have_attribute("data-state", state)


def stop_the_clock(page):
    """From now on, the page's time passes only when the test says so. Needs `fake_clock`."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 30)


class Delay:
    """Holds back the page's next requests to the server, until the test lets them go."""

    def __init__(self, page, times=1):
        self.page = page
        self.held = []
        page.route("**/*", lambda route: self.held.append(route), times=times)

    def next(self):
        for _ in range(PATIENCE // 10):
            if self.held:
                return self.held.pop(0)
            self.page.wait_for_timeout(10)
        raise AssertionError("The page sent nothing.")

    def release(self):
        self.next().continue_()


class Fingers:
    """Real touches, through the browser's own input path."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def _send(self, kind, points):
        touches = [
            {"x": x, "y": y, "id": finger, "radiusX": 14, "radiusY": 14}
            for finger, (x, y) in enumerate(points)
        ]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def lift(self):
        self._send("touchEnd", [])

    def up(self):
        self.lift()
        wait_until_ready(self.page)

    def cancel(self):
        self._send("touchCancel", [])

    def tap(self, point):
        self.down(point)
        self.up()

    def hold(self, point, milliseconds):
        """On a page whose clock is stopped."""
        self.down(point)
        self.page.clock.run_for(milliseconds)
        self.up()

    def slide(self, *strokes):
        """Each finger goes from its first point to its second."""
        self.down(*(start for start, _ in strokes))
        for share in (0.25, 0.5, 0.75, 1):
            self.move(*((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in strokes))
        self.up()
