"""The whole game by keyboard, and by screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    BESIDE_BOTH,
    MINE,
    SAFE,
    begin,
    centre,
    changes,
    colour_at,
    field,
    follow_the_owl,
    in_view,
    ink,
    keys,
    marked,
    status,
)
from tests.browser.hosted import cell
from tests.browser.visits import wait_until_ready

pytestmark = pytest.mark.one_host


CURSOR = """() => {
    const { role, dataset } = document.activeElement;
    return { cell: role === "gridcell" ? [+dataset.x, +dataset.y] : [] };
}"""


def cursor(page):
    return tuple(wait_until_ready(page, then=CURSOR)["cell"])


def walk_to(page, place):
    if not (start := cursor(page)):
        page.keyboard.press("ArrowUp")
    x, y = start or cursor(page)
    across = ["ArrowRight"] * (place[0] - x) + ["ArrowLeft"] * (x - place[0])
    for key in across + ["ArrowDown"] * (place[1] - y) + ["ArrowUp"] * (y - place[1]):
        page.keyboard.press(key)
    assert cursor(page) == place


def by_keys(page, place, button):
    walk_to(page, place)
    keys(page, "f" if button == "right" else "Space")


def tab_to(page, control):
    for _ in range(20):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {control}")


@pytest.mark.parametrize("level", ["Easy", "Beginner"])
def test_a_game_is_won_by_keys_from_the_contents(visit, level):
    page = visit()
    tab_to(page, page.get_by_role("link", name=re.compile(f"^{level}")))
    keys(page, "Enter")
    if level == "Beginner":
        keys(page, "Shift+Tab")
        tab_to(page, page.get_by_role("button", name="Game"))
        keys(page, "Enter", "ArrowRight", "ArrowDown", "Space")  # Options, No guessing
    by_keys(page, (4, 4), "left")
    follow_the_owl(page, by_keys)
    assert status(page) == "won"
    keys(page, "F2")
    assert status(page) == "ready"


def test_enter_opens_round_a_number_and_a_mine_is_taken_back(visit):
    page = begin(visit)
    with changes(page, {MINE: "flag", SAFE: "open"}):
        by_keys(page, MINE, "right")
        walk_to(page, BESIDE_BOTH)
        keys(page, "Enter")
    by_keys(page, (5, 3), "left")
    tab_to(page, page.get_by_role("button", name="Take it back"))
    keys(page, "Enter")
    assert status(page) == "playing"
    assert cursor(page) == (5, 3)


def test_arrows_follow_the_view_when_hard_lies_on_its_side(visit):
    page = visit("begin/hard")
    for key, (right, down) in {"ArrowRight": (1, 0), "ArrowDown": (0, 1)}.items():
        before = centre(page, cursor(page))
        keys(page, key)
        x, y = centre(page, cursor(page))
        assert (x > before[0] + 1, y > before[1] + 1) == (right, down)
    keys(page, "End")
    assert cursor(page)[1] == 29


def test_the_cursor_shows_to_the_keys_alone_and_stays_in_view(visit):
    page = begin(visit, field(100, 100))

    def outlined(place):
        box = cell(page, place).bounding_box()
        return colour_at(page, (box["x"] + 1, box["y"] + box["height"] / 2)) == ink(page, "blue")

    assert not outlined((0, 0))
    keys(page, "End", *["PageDown"] * 10)
    assert in_view(page, (99, 99))
    assert outlined((99, 99))


def test_a_menu_is_worked_by_keys_and_gives_the_focus_back(visit):
    page = begin(visit)
    menu = page.get_by_role("button", name="Menu")
    tab_to(page, menu)
    keys(page, "Enter", "ArrowUp")
    expect(page.get_by_role("menuitem", name="Contents")).to_be_focused()
    keys(page, "Escape")
    expect(page.get_by_role("menu")).to_be_hidden()
    expect(menu).to_be_focused()


@pytest.mark.parametrize("place", ["lessons", "play/hex-beginner"])
def test_f1_opens_help_anywhere_with_its_pictures(visit, place):
    page = visit(place)
    keys(page, "F1")
    help_ = page.get_by_role("dialog", name="Help")
    assert help_.get_by_role("img").count() >= 4
    expect(help_.locator("[role=grid], [data-x]")).to_have_count(0)
    keys(page, "Escape")
    expect(help_).to_be_hidden()


def test_a_screen_reader_hears_cells_moves_and_the_owl(visit):
    page = begin(visit)
    expect(cell(page, BESIDE_BOTH)).to_have_accessible_name("1, column 1, row 3")
    expect(cell(page, SAFE)).to_have_accessible_name("covered, column 1, row 4")
    cell(page, SAFE).dispatch_event("click")  # as its virtual cursor does
    expect(page.locator("#spoken[aria-live]")).to_have_text("Opened 1 at column 1, row 4.")
    keys(page, "h")
    x, y = (marked(page, "mine") + marked(page, "safe"))[0]
    expect(cell(page, (x, y))).to_have_accessible_name(re.compile("the owl says"))
    expect(page.locator("#owl[aria-live]")).to_contain_text(f"column {x + 1}, row {y + 1}")
