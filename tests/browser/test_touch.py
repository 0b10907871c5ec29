"""Real touches on a phone. The page's clock is stopped, so a press lasts as long as told."""

from math import cos, pi, sin

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    BESIDE_BOTH,
    FAR_MINE,
    MINE,
    SAFE,
    Fingers,
    begin,
    cell_size,
    cells_with,
    centre,
    changes,
    colour_at,
    field,
    go,
    in_view,
    ink,
    press,
    set_choice,
    stop_the_clock,
)
from tests.browser.hosted import cell

pytestmark = pytest.mark.one_host


def phone(visit, board=None, **options):
    page = begin(visit, board, phone=True, fake_clock=True, **options)
    stop_the_clock(page)
    return page, Fingers(page)


def test_a_tap_opens_and_with_flag_on_it_flags_or_opens_round(visit):
    page, fingers = phone(visit)
    with changes(page, {(6, 3): "open"}):
        fingers.tap(centre(page, (6, 3)))
    page.get_by_role("button", name="Flag").tap()
    with changes(page, {MINE: "flag", SAFE: "open"}):
        fingers.tap(centre(page, MINE))
        fingers.tap(centre(page, BESIDE_BOTH))


@pytest.mark.parametrize(("setting", "wait"), [("Normal", 350), ("Short", 180)])
def test_a_long_press_flags_once_and_digs_nothing(visit, setting, wait):
    page, fingers = phone(visit, reduced_motion="no-preference")
    set_choice(page, "A long press", setting)
    page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++buzzes; 0")
    with changes(page, {SAFE: "open"}):
        fingers.hold(centre(page, SAFE), wait - 10)
    x, y = centre(page, MINE)
    with changes(page, {MINE: "flag"}):
        fingers.down((x, y))
        fingers.move((x + 4, y - 4))
        page.clock.run_for(wait + 10)
    badge = page.locator(".badge").bounding_box()
    assert badge["y"] + badge["height"] < y - 10
    with changes(page, {}):
        page.clock.run_for(2000)
        fingers.up()
    assert page.evaluate("buzzes") == 1
    with changes(page, {MINE: "covered"}):
        fingers.hold((x, y), wait + 10)


@pytest.mark.parametrize("menu_after", [100, 500])
def test_androids_own_long_press_adds_nothing(visit, menu_after):
    page, fingers = phone(visit)
    with changes(page, {MINE: "flag"}):
        fingers.down(centre(page, MINE))
        page.clock.run_for(menu_after)
        cell(page, MINE).dispatch_event("contextmenu")
        page.clock.run_for(600)
        fingers.up()


def test_with_the_long_press_off_a_slow_tap_is_a_tap(visit):
    page, fingers = phone(visit)
    set_choice(page, "A long press", "Off")
    with changes(page, {SAFE: "open"}):
        fingers.down(centre(page, SAFE))
        cell(page, SAFE).dispatch_event("contextmenu")
        page.clock.run_for(1500)
        fingers.up()


def test_a_slow_tap_on_a_number_opens_round_it(visit):
    page, fingers = phone(visit)
    with changes(page, {MINE: "flag", SAFE: "open"}):
        fingers.hold(centre(page, MINE), 400)
        fingers.hold(centre(page, BESIDE_BOTH), 400)


def test_a_slide_a_second_finger_or_an_interruption_digs_nothing(visit):
    page, fingers = phone(visit)
    with changes(page, {}):
        fingers.slide((centre(page, SAFE), centre(page, MINE)))
        fingers.down(centre(page, MINE), centre(page, FAR_MINE))
        page.clock.run_for(1000)
        fingers.up()
        fingers.down(centre(page, MINE))
        fingers.cancel()
        page.clock.run_for(1000)
        page.get_by_role("button", name="Menu").tap()
        fingers.tap(centre(page, SAFE))
    expect(page.get_by_role("menu")).to_be_hidden()


def test_a_double_tap_neither_zooms_nor_selects(visit):
    page, fingers = phone(visit)
    page.get_by_role("button", name="Flag").tap()
    with changes(page, {}):
        point = centre(page, MINE)
        fingers.tap(point)
        fingers.tap(point)
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_a_board_opens_whole_if_its_cells_come_out_twenty_pixels_wide(visit):
    page = visit(phone=True)
    for level, corner in (("easy", (8, 12)), ("medium", (11, 19)), ("hex-intermediate", (15, 15))):
        go(page, f"begin/{level}")
        assert cell_size(page) >= 20
        assert in_view(page, (0, 0))
        assert in_view(page, corner)
    go(page, "begin/hard")
    assert cell_size(page) >= 36


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_every_corner_is_in_reach_and_one_control_fits_the_board(visit, shape):
    page, fingers = phone(visit, field(24, 30, shape))
    corners = {(23, 0): (-1, 1), (23, 29): (-1, -1), (0, 29): (1, -1), (0, 0): (1, 1)}
    for corner, (right, down) in corners.items():
        assert not in_view(page, corner)
        with changes(page, {}):
            for _ in range(3):
                strokes = [(180 + way * right, 240 + way * down) for way in (-150, 150)]
                fingers.slide(strokes)
        assert in_view(page, corner)
        with changes(page, {corner: "flag"} if corner != (0, 0) else {}):
            fingers.hold(centre(page, corner), 400)
    page.get_by_role("button", name="Fit the whole board").tap()
    assert all(in_view(page, corner) for corner in corners)
    page.get_by_role("button", name="Zoom in").tap()
    assert cell_size(page) >= 36


def test_a_pinch_zooms_about_the_fingers(visit):
    page, fingers = phone(visit, field(30, 28))
    x, y = centre(page, (4, 5))
    size = cell_size(page)
    with changes(page, {}):
        fingers.slide(((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
        assert cell_size(page) == pytest.approx(2 * size, abs=1)
        assert centre(page, (4, 5)) == pytest.approx((x, y), abs=2)
        fingers.slide(((20, y), (175, y)), ((340, y), (185, y)))
        assert in_view(page, (0, 0))
        assert in_view(page, (29, 27))


@pytest.mark.parametrize("zooms", [0, 2])
def test_a_tap_near_a_hexagons_corner_hits_the_hexagon_drawn_there(visit, zooms):
    page = begin(visit, field(9, 9, "hex"), phone=True, device_scale_factor=3)
    fingers = Fingers(page)
    set_choice(page, "A long press", "Off")
    set_choice(page, "Question marks", "Off")
    press(page, "Flag")
    for _ in range(zooms):
        page.keyboard.press("+")
    for place in ((4, 4), (4, 5)):
        x, y = centre(page, place)
        reach = 0.86 * cell_size(page) / 3**0.5
        for corner in range(6):
            point = (x + reach * sin(corner * pi / 3), y + reach * cos(corner * pi / 3))
            fingers.down(point)
            assert colour_at(page, point) == ink(page, "open"), "the pressed cell is drawn here"
            fingers.up()
            assert cells_with(page, "data-state=flag") == [place]
            fingers.tap((x, y))


def test_a_hint_brings_its_cells_into_view_however_the_board_lies(visit):
    page, fingers = phone(visit, field(40, 40))
    for lose_the_place in (
        lambda: fingers.slide(((340, 420), (20, 60))),
        lambda: fingers.slide(((340, 420), (20, 60))),
        lambda: page.get_by_role("button", name="Fit the whole board").tap(),
    ):
        lose_the_place()
        press(page, "Hint")
        cells = cells_with(page, "data-hint")
        assert cells
        assert all(in_view(page, place) for place in cells)
        assert cell_size(page) >= 20
