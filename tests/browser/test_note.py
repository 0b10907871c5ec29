"""On a phone the board gets the screen, and the owl's note keeps clear of what it marks."""

import pytest
from playwright.sync_api import expect

from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of
from tests.browser.gestures import (
    PAINTED,
    Fingers,
    begin,
    cell_size,
    cells_with,
    centre,
    choose,
    go,
    in_view,
    keys,
    open_pasted,
    press,
    status,
    turn,
)
from tests.browser.hosted import cell, measure, play, reload

pytestmark = pytest.mark.one_host

OUT_OF_SIGHT = """(all) => all.filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const corners = [[left + 3, top + 3], [right - 3, bottom - 3]];
    return !corners.every((point) => part.contains(document.elementFromPoint(...point)));
}).map((part) => part.ariaLabel ?? part.textContent)"""


def hidden(page, selector="[data-hint]"):
    """Those of these elements that are covered or off the screen."""
    parts = page.locator(selector)
    assert parts.count()
    return parts.evaluate_all(OUT_OF_SIGHT)


def medium(*mines):
    """Its start opens all but the cells that these mines shut in."""
    return Board.from_mines(grid_of("square", 12, 20), mines, (6, 10))


AT_THE_FOOT = (0, 18), (1, 18), (1, 19)
AT_THE_HEAD = (10, 0), (10, 1), (11, 1)


def test_the_silent_owl_leaves_the_screen_to_the_board(visit):
    page = visit(phone=True)
    for screen, level, corner, least in (
        ((360, 640), "medium", (11, 19), 26),
        ((360, 640), "today", (11, 19), 26),
        ((390, 844), "medium", (11, 19), 30),
        ((390, 844), "hard", (15, 29), 23),
    ):
        turn(page, *screen)
        go(page, f"begin/{level}")
        assert cell_size(page) >= least
        assert in_view(page, (0, 0))
        assert in_view(page, corner)
    play(page, (8, 15))
    keys(page, "F2")
    assert hidden(page, "[data-x]") == []
    press(page, "Bring back")
    assert status(page) == "playing"


def test_the_opening_words_show_on_a_phone_that_the_board_fills(visit):
    page = visit("play/today", phone=True)
    expect(page.get_by_text("Tap anywhere to begin")).to_be_in_viewport()
    go(page, "play/expert")
    choose(page, "Options", "Right-to-Left")
    for screen in ((360, 640), (640, 360)):
        turn(page, *screen)
        assert "open a way to the left" in page.inner_text("#owl")
        assert hidden(page, "#owl .words, [data-x='29'][data-y='8']") == []


def test_the_note_takes_the_end_that_it_does_not_mark_and_moves_no_cell(visit):
    page = begin(visit, medium(*AT_THE_FOOT), phone=True)
    where = centre(page, (0, 19))
    press(page, "Hint")
    assert page.locator(".note").bounding_box()["y"] < 50
    assert hidden(page) == []
    press(page, "Put the note away")
    assert hidden(page, "[data-x]") == []
    press(page, "Owl.s note")
    assert hidden(page, "#owl h2") == []
    assert centre(page, (0, 19)) == where
    play(page, (1, 19))
    assert hidden(page, "[data-hint], [data-state=mine][data-y='19']") == []
    assert centre(page, (0, 19)) == where
    turn(page, 640, 360)
    assert hidden(page) == []


def test_marks_at_both_ends_dock_the_note_and_no_tap_undocks_it(visit):
    page = begin(visit, medium(*AT_THE_FOOT, *AT_THE_HEAD), phone=True)
    size = cell_size(page)
    for mine in (*AT_THE_FOOT, *AT_THE_HEAD):
        play(page, mine, "right")
    press(page, "Hint")
    assert cells_with(page, "data-hint=safe") == [(11, 0), (0, 19)]
    for screen in ((640, 360), (360, 640)):
        turn(page, *screen)
        assert hidden(page) == []
    where = centre(page, (0, 19))
    play(page, (11, 0))
    press(page, "Flag")
    assert centre(page, (0, 19)) == where
    press(page, "Put the note away")
    assert cell_size(page) == size


@pytest.mark.parametrize("screen", [(360, 640), (844, 390)])
def test_a_win_hides_no_cell(visit, screen):
    page = begin(visit, medium(*AT_THE_FOOT), phone=True)
    turn(page, *screen)
    cell(page, (0, 19)).focus()
    keys(page, "Enter")
    assert status(page) == "won"
    assert hidden(page, "[data-x], #owl h2") == []
    reload(page)
    assert hidden(page, "[data-x], #owl h2") == []
    stamp, board = measure(page, ".stamp"), measure(page, "[role=grid]")
    assert stamp["bottom"] <= board["top"] or stamp["right"] <= board["left"]


def test_a_passing_message_hides_no_button(visit):
    page = visit("begin/expert", phone=True)
    play(page, (15, 8))
    for screen in ((360, 640), (640, 360)):
        turn(page, *screen)
        choose(page, "Options", "No guessing")
        expect(page.locator("#message")).to_contain_text("from the next board")
        page.locator("#message p").evaluate("it => it.style.pointerEvents = 'auto'")
        assert hidden(page, ".play :is(a, button):visible, #mines-left") == []


def test_the_editor_shows_its_counter_on_a_phone_held_sideways(visit):
    page = visit(phone=True)
    open_pasted(page, "30x16x99\n" + "\n".join(["H" * 30] * 16))
    press(page, "Edit", "link")
    turn(page, 640, 320)
    assert hidden(page, "#mines-left, .keys button") == []


def test_zoom_and_place_outlast_a_reload_a_turn_and_a_new_board(visit):
    page = visit("begin/hard", phone=True)
    Fingers(page).slide(((150, 300), (100, 200)), ((210, 300), (190, 200)))
    view = cell_size(page), *centre(page, (8, 15))
    assert view[0] > 50
    for upset in (
        lambda: reload(page),
        lambda: (turn(page, 640, 360), turn(page, 360, 640)),
        lambda: (play(page, (8, 17)), keys(page, "F2")),
    ):
        upset()
        assert (cell_size(page), *centre(page, (8, 15))) == pytest.approx(view, abs=1)


def test_the_zoom_of_one_days_board_holds_for_the_next_and_its_start_shows(visit):
    page = visit("begin/2026-03-10", phone=True)
    Fingers(page).slide(((40, 100), (20, 100)), ((80, 100), (120, 100)))
    size = cell_size(page)
    assert size > 50
    go(page, "begin/2026-03-11")
    assert cell_size(page) == size
    assert hidden(page, "[data-start]") == []


@pytest.mark.parametrize("screen", [(640, 360), (360, 640)])
def test_every_button_and_menu_item_is_in_reach_with_large_text(visit, screen):
    page = visit("begin/hex-expert", phone=True)
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    turn(page, *screen)
    press(page, "Hint")
    assert hidden(page, ".play :is(a, button):visible") == []
    for menu in ("Game", "Options", "Menu"):
        press(page, menu)
        page.evaluate(PAINTED)
        expect(page.get_by_role("menu")).to_be_in_viewport(ratio=1)
        keys(page, "End")
        assert hidden(page, "[role=menu] :focus") == []
        keys(page, "Escape")


def test_the_longest_stamp_leaves_its_title_whole_on_a_phone(visit):
    page = visit("play/climb", phone=True)
    clipped = """() => {
        document.querySelector(".stamp").textContent = "Step 20 done";
        const title = document.querySelector(".titles h1");
        title.textContent = "The Climb, step 20";
        return title.scrollWidth - title.clientWidth;
    }"""
    assert page.evaluate(clipped) == 0
