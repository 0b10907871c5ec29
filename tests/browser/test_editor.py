"""Setting a position's cells by keys, by touch and by mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import Fingers, cells_with, centre, keys, marked, open_pasted, press
from tests.browser.hosted import cell
from tests.browser.visits import wait_until_ready

SIGNS = """all => all.map(({ dataset }) =>
    (dataset.x === "0" ? " " : "") + (dataset.number ?? dataset.state[0].toUpperCase())
).join("").trim().replaceAll("C", "H")"""


def picture(page):
    wait_until_ready(page)
    return page.get_by_role("gridcell").evaluate_all(SIGNS)


def editing(visit, paste, **options):
    page = visit(**options)
    open_pasted(page, paste)
    press(page, "Edit", "link")
    return page


def test_a_position_is_typed_without_waiting_and_a_slip_is_marked_and_undone(visit):
    page = editing(visit, "HHHHH\nHHHHH\nHHHHH")
    keys(page, *"hf...1121100008")
    assert cells_with(page, "data-fault") == [(4, 2)]
    assert "cannot be" in cell(page, (4, 2)).get_attribute("aria-label")
    keys(page, "Backspace", "0")
    page.reload()
    assert picture(page) == "HFHHH 11211 00000"
    press(page, "Ask the owl", "link")
    expect(page.locator("#owl h2")).to_have_text("No guess is needed")


@pytest.mark.one_host
def test_a_thumb_carries_on_from_what_a_cell_showed(visit):
    page = visit(phone=True)
    open_pasted(page, "4x2x2\nHHHH\n11HH")
    Fingers(page).tap(centre(page, (2, 1)))
    page.get_by_role("button", name="1", exact=True).tap()
    assert picture(page) == "HHHH 111H"
    assert (2, 0) in marked(page, "safe")


@pytest.mark.one_host
def test_a_stroke_paints_every_cell_on_its_way_and_a_second_finger_none(visit):
    page = editing(visit, "6x3 hex\nHHHHHH\nHHHHHH\nHHHHHH", phone=True)
    press(page, "Paint")
    fingers = Fingers(page)
    fingers.down(centre(page, (0, 1)))
    fingers.move(centre(page, (5, 1)))
    fingers.up()
    assert picture(page) == "HHHHHH 000000 HHHHHH"
    fingers.down(centre(page, (0, 0)))
    fingers.down(centre(page, (0, 0)), centre(page, (4, 2)))
    fingers.up()
    press(page, "Flag")
    page.mouse.move(*centre(page, (1, 0)))
    page.mouse.down()
    page.mouse.move(*centre(page, (3, 0)))
    page.mouse.up()
    assert picture(page) == "HFFFHH 000000 HHHHHH"
    keys(page, "Control+z")
    assert picture(page) == "HHHHHH 000000 HHHHHH"


@pytest.mark.one_host
def test_a_sign_in_doubt_is_asked_about_while_the_paste_stays_in_its_box(visit):
    page = visit(phone=True)
    open_pasted(page, "1F1-\n111-")
    expect(page.get_by_role("textbox")).to_have_value("1F1-\n111-")
    press(page, "A zero")
    assert picture(page) == "1F10 1110"


@pytest.mark.one_host
def test_an_impossible_paste_stays_in_its_box_until_it_is_taken_to_the_editor(visit):
    page = visit()
    open_pasted(page, "HHH1\nHHH3")
    expect(page.get_by_role("textbox")).to_have_value("HHH1\nHHH3")
    press(page, "Show it in the editor")
    assert cells_with(page, "data-fault") == [(3, 1)]
