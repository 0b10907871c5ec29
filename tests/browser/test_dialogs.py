"""Settings, Custom, Open a board and the other dialogs."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    MINE,
    begin,
    cells_with,
    choose,
    expect_state,
    marked,
    open_pasted,
    press,
    set_choice,
    states,
    status,
)
from tests.browser.hosted import cell, click, play
from tests.browser.visits import wait_until_ready

ONE_TWO_ONE = "5x3x2\nHHHHH\n11211\n00000"
COIN_TOSS = "2x3x1\nHH\n11\n00"


def fill_custom(page, **fields):
    for name, value in fields.items():
        page.get_by_role("spinbutton", name=name).fill(str(value))
    wait_until_ready(page)


def choose_file(page, button, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button, exact=True).click()
    chooser.value.set_files(file)


def upload(page, button, content):
    choose_file(page, button, {"name": "file", "mimeType": "text/plain", "buffer": content})


def complaint(page):
    return page.get_by_role("dialog").get_by_role("alert")


@pytest.mark.one_host
def test_custom_shows_its_limits_and_keeps_what_was_typed_when_refused(visit):
    page = visit()
    press(page, "Custom")
    page.get_by_role("radio", name="Squares").check()
    fill_custom(page, Width=7, Height=5, Mines=99)
    mines = page.get_by_role("spinbutton", name="Mines")
    expect(mines).to_have_accessible_description("1 to 34")
    press(page, "Play")
    expect(complaint(page)).to_contain_text("34")
    expect(mines).to_have_value("99")
    mines.fill("6")
    mines.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("gridcell")).to_have_count(35)
    expect(page.locator("#mines-left")).to_have_text("6")


@pytest.mark.one_host
def test_a_slow_deal_shows_its_progress_and_can_be_stopped_or_awaited(visit):
    page = visit("play/custom")
    choose(page, "Options", "No guessing")
    stops = []

    def never_finish(route):
        """However quick the dealer becomes, this deal goes on until it is stopped."""
        sent = route.request.post_data or ""
        if '"stop"' in sent:
            stops.append(sent)
            return route.continue_()
        stop = {"label": "Stop", "command": {"do": "stop"}}
        dealing = {"text": "Dealing.", "done": 0.4, "carry_on": {"do": "on"}, "stop": stop}
        page.wait_for_timeout(30)
        return route.fulfill(json={"progress": dealing})

    page.route("**/*", never_finish)
    click(page, (3, 3))
    click(page, (4, 4))
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 0.4)
    press(page, "Stop")
    page.unroute("**/*")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert (len(stops), status(page)) == (1, "ready")

    choose(page, "Game", "Custom")
    fill_custom(page, Width=100, Height=100, Mines=2600)
    press(page, "Play")
    play(page, (50, 50))
    assert status(page) == "playing"
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.one_host
def test_a_pasted_position_gets_the_owls_hint(visit):
    page = visit()
    open_pasted(page, ONE_TWO_ONE)
    expect(page.locator("#owl")).to_contain_text("1-2-1")
    assert marked(page, "mine") == [(1, 0), (3, 0)]
    assert marked(page, "safe") == [(0, 0), (2, 0), (4, 0)]


@pytest.mark.one_host
def test_where_luck_is_needed_the_owl_marks_a_guess_and_the_odds_are_shown(visit):
    page = visit()
    open_pasted(page, COIN_TOSS)
    assert len(marked(page, "guess")) == 1
    press(page, "Show odds")
    for place in ((0, 0), (1, 0)):
        assert "1 in 2" in cell(page, place).get_attribute("aria-label")


def test_a_file_with_a_whole_board_can_be_played(visit):
    page = visit()
    press(page, "Open a board")
    upload(page, "Choose a file", b".....\r\n.....\r\n.*.*.\r\n.....\r\n")
    expect(page.get_by_role("gridcell")).to_have_count(20)
    play(page, (1, 2))
    assert status(page) == "playing"
    assert cells_with(page, "data-number='0'")


@pytest.mark.one_host
def test_a_refused_file_is_kept_until_its_total_is_mended(visit):
    page = visit()
    press(page, "Open a board")
    page.get_by_label("Mines", exact=True).fill("3")
    upload(page, "Choose a file", b"5x3x2\nHHHHH\n11211\n00000\n")
    expect(page.locator("dialog .complaint")).to_contain_text("2 mines in all, not 3")
    page.get_by_label("Mines", exact=True).fill("2")
    page.locator("dialog [type=submit]").click()
    expect(page.locator("#owl")).to_contain_text("1-2-1")


@pytest.mark.one_host
def test_what_cannot_be_opened_is_refused_in_place_and_stays_text(visit, tmp_path):
    page = visit()
    markup = "<img src=x><b>owl</b>"
    open_pasted(page, markup)
    expect(complaint(page)).not_to_be_empty()
    expect(page.locator("img, b")).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('focus'))")  # as after a file picker
    wait_until_ready(page)
    expect(page.get_by_role("textbox")).to_have_value(markup)
    large = tmp_path / "large.txt"  # Playwright takes seconds to pass so many bytes itself
    large.write_bytes(b"." * (16 * 2**20 + 1))
    choose_file(page, "Choose a file", large)
    expect(complaint(page)).to_contain_text("16 MB")


def test_after_a_wipe_a_backup_brings_everything_back(visit, host):
    page = begin(visit)
    play(page, MINE, "right")
    set_choice(page, "Theme", "Dark")
    board = states(page)
    choose(page, "Menu", "Settings")
    with page.expect_download() as download:
        press(page, "Back up")
    backup = download.value.path().read_bytes()
    page.context.close()
    if host.name == "server":
        host.stop()
        host.folder /= "empty"
        host.start()

    page = visit()
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)
    press(page, "Settings")
    upload(page, "Restore", backup[:-20])
    expect(complaint(page)).to_contain_text("damaged")
    upload(page, "Restore", backup)
    expect(page.get_by_role("dialog")).to_contain_text("Here now")
    press(page, "Restore this backup")
    press(page, "Continue", "link")
    expect_state(page, MINE, "flag")
    assert states(page) == board
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.one_host
def test_the_theme_follows_the_device_until_chosen_and_is_set_before_any_answer(visit):
    page = visit("play/easy", color_scheme="dark")
    root = page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_attribute("data-theme", "light")
    set_choice(page, "Theme", "Dark")
    page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    expect(root).to_have_attribute("data-theme", "dark")


@pytest.mark.one_host
def test_a_setting_keeps_the_focus_when_its_answer_comes(visit):
    page = visit()
    press(page, "Settings")
    page.get_by_role("radio", name="Normal").press("ArrowLeft")
    wait_until_ready(page)
    short = page.get_by_role("radio", name="Short")
    expect(short).to_be_checked()
    expect(short).to_be_focused()
