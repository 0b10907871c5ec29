"""The mouse, as a speed player expects it."""

from itertools import permutations, product

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    BESIDE_BOTH,
    FAR_MINE,
    FAR_SAFE,
    MINE,
    PAINTED,
    SAFE,
    Delay,
    begin,
    cell_size,
    centre,
    changes,
    choose,
    colour_at,
    field,
    in_view,
    ink,
    press,
    set_choice,
)
from tests.browser.hosted import cell, click, play

pytestmark = pytest.mark.one_host

WATCH = """(kinds) => {
    window.let_through = [];
    for (const kind of kinds) {
        addEventListener(kind, (event) => event.defaultPrevented || let_through.push(kind));
    }
}"""


def looks_pressed(page, place):
    return colour_at(page, centre(page, place)) == ink(page, "open")


@pytest.fixture
def flagged(visit):
    page = begin(visit)
    play(page, MINE, "right")
    return page


def test_the_press_follows_the_mouse_and_the_move_happens_on_release(visit):
    page = begin(visit)
    with changes(page, {}):
        page.mouse.move(*centre(page, MINE))
        page.mouse.down()
        assert looks_pressed(page, MINE)
        page.mouse.move(*centre(page, SAFE))
        assert looks_pressed(page, SAFE)
        assert not looks_pressed(page, MINE)
    with changes(page, {SAFE: "open"}):
        page.mouse.up()


def test_a_flag_falls_as_the_button_goes_down_and_a_chord_can_follow(visit):
    page = begin(visit)
    page.mouse.move(*centre(page, FAR_MINE))
    with changes(page, {FAR_MINE: "flag"}):
        page.keyboard.down("Control")
        page.mouse.down()
    with changes(page, {}):
        page.keyboard.up("Control")
        page.mouse.move(*centre(page, FAR_SAFE))
        page.mouse.up()

    delay = Delay(page)
    with changes(page, {MINE: "flag"}):
        page.mouse.move(*centre(page, MINE))
        page.mouse.down(button="right")
        page.mouse.move(*centre(page, BESIDE_BOTH))
        page.mouse.down()
        delay.release()
    assert looks_pressed(page, SAFE), "the flag's answer leaves the chord held down"
    with changes(page, {SAFE: "open"}):
        page.mouse.up()


def test_both_buttons_open_round_once_in_any_order(visit):
    page = begin(visit)
    set_choice(page, "A tap on a number opens round", "Off")
    for down, up in product(permutations(["left", "right"]), repeat=2):
        play(page, MINE, "right")
        with changes(page, {}):
            play(page, BESIDE_BOTH)
            for button in down:
                page.mouse.down(button=button)
            assert looks_pressed(page, SAFE)
        with changes(page, {SAFE: "open"}):
            page.mouse.up(button=up[0])
            page.mouse.move(*centre(page, FAR_SAFE))
            assert not looks_pressed(page, FAR_SAFE)
            page.mouse.up(button=up[1])
        choose(page, "Menu", "Start this board again")
        play(page, (0, 0))


@pytest.mark.parametrize("button", ["left", "middle"])
def test_one_button_on_a_number_opens_round_it(flagged, button):
    with changes(flagged, {SAFE: "open"}):
        click(flagged, BESIDE_BOTH, button)


def test_release_off_the_board_cancels(flagged):
    page = flagged
    for place, buttons in (
        (SAFE, ["left"]),
        (BESIDE_BOTH, ["middle"]),
        (BESIDE_BOTH, ["left", "right"]),
    ):
        with changes(page, {}):
            page.mouse.move(*centre(page, place))
            for button in buttons:
                page.mouse.down(button=button)
            page.mouse.move(5, 5)
            for button in buttons:
                page.mouse.up(button=button)
        assert not looks_pressed(page, SAFE)


def test_the_browsers_menu_and_scrolling_never_start_on_the_board(visit):
    page = begin(visit, field(6, 6, "hex"))
    page.evaluate(WATCH, ["contextmenu", "mousedown", "auxclick"])
    x, y = centre(page, (0, 1))
    size = cell_size(page)
    for _ in ("playing", "lost"):
        for point in ((x + size / 2, y), (x - 0.8 * size, y)):
            page.mouse.click(*point, button="right")
            page.mouse.click(*point, button="middle")
        play(page, (2, 2))
    assert page.evaluate("let_through") == []
    page.get_by_role("heading", level=1).click(button="right")
    assert "contextmenu" in page.evaluate("let_through")


def test_clicks_faster_than_the_answers_are_all_played_in_order(visit):
    board = field(14, 12)
    page = begin(visit, board)
    safe = [(x, y) for x in range(3, 14) for y in (3, 5)]
    points = {place: centre(page, place) for place in [*safe, *board.mines]}
    delay = Delay(page)
    with changes(page, dict.fromkeys(safe, "open") | dict.fromkeys(board.mines, "flag")):
        for place in safe:
            page.mouse.click(*points[place])
        for place in board.mines:
            page.mouse.click(*points[place], button="right")
            page.mouse.click(*points[place])  # shielded, unless it overtakes its flag
        expect(page.get_by_role("grid")).to_have_attribute("aria-busy", "true")
        delay.release()


def test_an_answer_spoils_neither_a_press_nor_an_open_menu(visit):
    page = begin(visit)
    flag = page.get_by_role("button", name="Flag")
    flag.hover()
    page.mouse.down()
    page.keyboard.press("h")
    expect(page.locator("[data-hint]").first).to_be_attached()
    page.mouse.up()
    expect(flag).to_have_attribute("aria-pressed", "true")
    expect(flag).to_be_focused()

    delay = Delay(page)
    click(page, MINE)
    page.get_by_role("button", name="Menu").click()
    delay.release()
    expect(page.locator("#mines-left")).to_have_text("4")
    expect(page.get_by_role("menuitem").first).to_be_focused()


def test_the_click_that_closes_a_menu_opens_nothing(visit):
    page = begin(visit)
    press(page, "Menu")
    with changes(page, {}):
        click(page, MINE)
    expect(page.get_by_role("menu")).to_be_hidden()


def test_a_large_board_is_dragged_wheeled_and_zoomed_without_a_move(visit):
    page = begin(visit, field(100, 100))
    assert not in_view(page, (99, 99))
    x, y = centre(page, (20, 15))
    with changes(page, {}):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x - 200, y - 100, steps=4)
        page.mouse.up()
        assert centre(page, (20, 15)) == pytest.approx((x - 200, y - 100), abs=1)

        size = cell_size(page)
        page.keyboard.down("Control")
        page.mouse.wheel(0, -100)
        page.keyboard.up("Control")
        page.evaluate(PAINTED)
        assert cell_size(page) > size
        assert centre(page, (20, 15)) == pytest.approx((x - 200, y - 100), abs=2)

        page.mouse.wheel(9000, 9000)
        page.evaluate(PAINTED)
        assert in_view(page, (99, 99))
    with changes(page, {(99, 99): "flag"}):
        click(page, (99, 99), "right")


def test_a_cell_that_the_browser_scrolls_to_is_the_one_that_answers(visit):
    page = begin(visit, field(100, 100, "hex"))
    for place in ((98, 97), (4, 51)):
        with changes(page, {place: "flag"}):
            cell(page, place).click(button="right")
