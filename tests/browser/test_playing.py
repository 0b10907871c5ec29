"""Both games, played on the page from the contents to the end."""

from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from owlsweeper.formats.code import write_code
from tests import oracle
from tests.browser.gestures import (
    FAR_MINE,
    GARDEN,
    MINE,
    SAFE,
    Delay,
    Fingers,
    begin,
    board_of,
    cells_with,
    centre,
    changes,
    choose,
    expect_state,
    follow_the_owl,
    go,
    keys,
    marked,
    press,
    set_choice,
    states,
    status,
)
from tests.browser.hosted import behind, cell, click, is_covered, play, reload
from tests.browser.visits import open_tab, wait_until_ready


def open_the_rest(page, board):
    for place in sorted(set(oracle.cells(board.grid)) - board.mines):
        if is_covered(page, place):
            play(page, place)


def test_following_the_owl_clears_easy(visit):
    page = visit(reduced_motion="no-preference")
    press(page, "Easy", "link")
    assert status(page) == "ready"
    expect(page.get_by_role("gridcell")).to_have_count(9 * 13)
    expect(page.locator("#mines-left")).to_have_text("20")
    play(page, (4, 6))
    follow_the_owl(page, ask=lambda page: press(page, "Hint"))
    assert status(page) == "won"
    expect(page.locator("#owl")).to_contain_text("Cleared")
    press(page, "New board")
    assert status(page) == "ready"
    choose(page, "Menu", "Contents")
    expect(page.get_by_role("link", name="Easy")).to_contain_text("1 cleared")


@pytest.mark.one_host
def test_hexagons_show_their_six_neighbours_and_are_won(visit):
    board = board_of(GARDEN, "hex")
    page = begin(visit, board)
    open_the_rest(page, board)
    assert status(page) == "won"
    for place in cells_with(page, "data-number"):
        beside = len(board.mines & set(oracle.neighbours(board.grid, place)))
        assert cell(page, place).get_attribute("data-number") == str(beside)


def test_a_mine_is_taken_back_and_after_a_reload_the_win_is_a_helped_one(visit):
    board = board_of(GARDEN, "hex")
    page = begin(visit, board)
    with changes(page, {}):
        play(page, MINE)
        assert status(page) == "lost"
        assert set(cells_with(page, "data-state=mine")) == board.mines
        press(page, "Take it back")
    reload(page)
    open_the_rest(page, board)
    assert status(page) == "won"
    expect(page.locator("#owl")).to_contain_text("with help")


def test_a_board_left_before_its_first_tap_returns_ready_to_play(visit):
    page = visit("begin/hex-beginner")
    play(page, (0, 0), "right")
    reload(page)
    assert status(page) == "ready"
    expect(page.locator("#mines-left")).to_have_text("9")
    play(page, (4, 4))
    expect(cell(page, (4, 4))).to_have_attribute("data-number", "0")


def test_the_flag_button_tells_the_truth_after_a_reload(visit):
    page = begin(visit)
    flag = page.get_by_role("button", name="Flag")
    for pressed, place, state in (("true", MINE, "flag"), ("false", SAFE, "open")):
        press(page, "Flag")
        reload(page)
        expect(flag).to_have_attribute("aria-pressed", pressed)
        with changes(page, {place: state}):
            play(page, place)


@pytest.mark.one_host
def test_a_dropped_board_is_brought_back_and_can_be_started_again(visit):
    page = visit("begin/medium")
    play(page, (3, 3))
    half_played = states(page)
    choose(page, "Menu", "New board")
    assert status(page) == "ready"
    press(page, "Bring back")
    assert states(page) == half_played
    choose(page, "Menu", "Start this board again")
    assert cells_with(page, "data-start") == [(3, 3)]
    play(page, (11, 19))
    assert states(page) == half_played


def test_an_earlier_shared_board_is_removed_put_back_and_resumed_from_their_list(visit):
    page = begin(visit)
    half_played = states(page)
    go(page, f"board/{write_code(board_of(GARDEN, 'hex'))}")
    play(page, (0, 0))
    go(page, "")
    press(page, "Your boards", "link")
    earlier = page.get_by_role("listitem").last
    earlier.get_by_role("button", name="Remove").press("Enter")
    expect(earlier.get_by_role("button", name="Put back")).to_be_focused()
    page.keyboard.press("Enter")
    earlier.get_by_role("link", name="7 by 6, 5 mines opened").click()
    expect(page.get_by_role("grid")).to_have_attribute("data-status", "playing")
    assert states(page) == half_played


@pytest.mark.one_host
def test_right_to_left_shows_its_reach_and_is_crossed(visit):
    page = visit("begin/hex-beginner")
    choose(page, "Options", "No guessing")
    choose(page, "Options", "Right-to-Left")
    page.get_by_role("button", name="Options").click()
    expect(page.get_by_role("menuitemcheckbox", name="Right-to-Left")).to_be_checked()
    keys(page, "Escape")
    assert cells_with(page, "data-reach=true") == [(8, y) for y in range(9)]
    with changes(page, {}):
        play(page, (3, 3))
    play(page, (8, 4))
    follow_the_owl(page)
    assert status(page) == "won"
    assert any(x == 0 for x, _ in cells_with(page, "data-number"))


@pytest.mark.one_host
def test_the_game_menu_changes_level_and_flagging_goes_through_question_marks(visit):
    page = visit("begin/hex-beginner")
    choose(page, "Game", "Intermediate")
    expect(page.get_by_role("gridcell")).to_have_count(16 * 16)
    for state in ("flag", "question", "covered"):
        with changes(page, {(2, 2): state}):
            play(page, (2, 2), "right")


@pytest.mark.one_host
def test_a_hint_marks_the_board_and_plays_nothing(visit):
    page = begin(visit)
    play(page, SAFE, "right")
    with changes(page, {}):
        press(page, "Hint")
    assert marked(page, "unflag") == [SAFE]
    play(page, SAFE, "right")
    assert marked(page, "unflag") == []


@pytest.mark.one_host
def test_a_hint_names_the_gestures_of_what_was_last_used(visit):
    page = begin(visit, board_of("..... ..... .*.*."), phone=True)
    hint, owl = page.get_by_role("button", name="Hint"), page.locator("#owl")
    hint.tap()
    expect(owl).to_contain_text("Long-press ")
    hint.click()
    expect(owl).to_contain_text("Right-click ")
    keys(page, "Tab", "h")
    expect(owl).to_contain_text("Press F on ")


@pytest.mark.one_host
def test_a_stale_tab_plays_none_of_its_queued_moves_and_catches_up(visit, host):
    page = begin(visit)
    other = open_tab(page.context, host, "play/brought")
    play(other, MINE, "right")
    delay = Delay(page)
    for place in (SAFE, FAR_MINE):
        cell(page, place).click()
    expect(page.get_by_role("grid")).to_have_attribute("aria-busy", "true")
    with changes(other, {}):
        delay.release()
        expect(page.get_by_role("status")).to_contain_text("another window")
        wait_until_ready(page)
        reload(other)
    assert states(page) == states(other)


def test_a_tab_that_comes_back_into_use_catches_up_by_itself(visit, host):
    page = begin(visit)
    play(open_tab(page.context, host, "play/brought"), MINE, "right")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect_state(page, MINE, "flag")


@pytest.mark.one_host
def test_a_tap_made_while_a_tab_catches_up_is_not_played_on_the_board_that_comes(visit, host):
    page = begin(visit)
    choose(open_tab(page.context, host, "play/brought"), "Menu", "Start this board again")
    delay = Delay(page)
    page.evaluate("dispatchEvent(new Event('focus'))")
    click(page, SAFE)
    delay.release()
    wait_until_ready(page)
    assert status(page) == "ready"
    expect(page.get_by_role("status")).to_contain_text("another window")


@pytest.mark.one_host
@pytest.mark.parametrize("phone", [False, True])
def test_a_press_ends_with_a_key_or_when_its_board_is_replaced(visit, host, phone):
    page = begin(visit, phone=phone)
    other, fingers = behind(page), Fingers(page)

    @contextmanager
    def pressing():
        point = centre(page, MINE)
        page.mouse.move(*point)
        fingers.down(point) if phone else page.mouse.down()
        yield
        fingers.up() if phone else page.mouse.up()

    set_choice(page, "A long press", "Off")
    with changes(page, {}), pressing():
        keys(page, "F1")
    press(page, "Close")
    with pressing():
        other.show("play/brought")
        other.do("again")
        page.evaluate("dispatchEvent(new Event('focus'))")
        wait_until_ready(page)
    assert "open" not in states(page).values()


def test_today_changes_at_the_players_own_midnight(visit, host):
    ends_of_the_earth = {"server": ("Pacific/Pago_Pago", -11), "site": ("Pacific/Kiritimati", 14)}
    zone, hours_ahead = ends_of_the_earth[host.name]
    page = visit(timezone_id=zone)
    midnight = datetime(2031, 3, 9, tzinfo=UTC).timestamp() - 3600 * hours_ahead
    page.clock.install(time=midnight - 600)
    reload(page)
    expect(page.get_by_text("Saturday 8 March 2031")).to_be_visible()
    press(page, "Today", "link")
    play(page, (0, 0))
    choose(page, "Menu", "Contents")
    page.clock.fast_forward(601_000)
    expect(page.get_by_text("Sunday 9 March 2031")).to_be_visible()
    expect(page.get_by_role("link", name="Continue")).to_contain_text("8 Mar")
    press(page, "Today", "link")
    assert status(page) == "ready"


@pytest.mark.one_host
def test_back_retraces_places_but_not_the_steps_within_one(visit):
    page = visit()
    press(page, "Easy", "link")
    assert page.url.endswith("#/play/easy")
    page.go_back()
    press(page, "Records", "link")
    for _ in range(3):
        press(page, "Earlier", "link")
    expect(page.get_by_role("link", name="Earlier")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Owlsweeper")


@pytest.mark.one_host
def test_an_address_that_leads_nowhere_gives_the_contents_and_the_reason(visit):
    page = visit("lessons")
    for place, reason in (("nowhere", "no such page"), ("play/%E0%A4", "no such board")):
        go(page, place)
        expect(page.get_by_role("link", name="Easy")).to_be_visible()
        expect(page.get_by_role("status")).to_contain_text(reason)
