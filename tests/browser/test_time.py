"""The timer counts the time that the board is in sight, once."""

import pytest
from playwright.sync_api import expect

from owlsweeper.formats.code import write_code
from tests.browser.gestures import (
    GARDEN,
    MINE,
    SAFE,
    Delay,
    board_of,
    changes,
    choose,
    keys,
    press,
    stop_the_clock,
)
from tests.browser.hosted import click, play, reload
from tests.browser.visits import wait_until_ready

HOUR = 3_600_000
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def timed(visit, picture=GARDEN, shape="square"):
    page = visit(f"board/{write_code(board_of(picture, shape))}", fake_clock=True)
    stop_the_clock(page)
    page.clock.fast_forward(9000)
    play(page, (0, 0))
    page.clock.fast_forward(5500)
    return page


def expect_time(page, text):
    wait_until_ready(page)
    expect(page.locator("#timer")).to_have_text(text)


@pytest.mark.one_host
@pytest.mark.parametrize(("shape", "shown"), [("square", "1:05"), ("hex", "65")])
def test_it_starts_with_the_first_cell_and_stops_at_a_mine(visit, shape, shown):
    page = timed(visit, shape=shape)
    page.clock.fast_forward(60_000)
    expect_time(page, shown)
    play(page, MINE)
    page.clock.fast_forward(HOUR)
    press(page, "Take it back")
    expect_time(page, shown)
    page.clock.fast_forward(1000)
    expect_time(page, f"{shown[:-1]}6")


def test_an_hour_away_adds_nothing(visit):
    page = timed(visit)
    page.evaluate(SET_HIDDEN, True)
    wait_until_ready(page)  # or the hour would also time out the request that reports the rest
    page.clock.fast_forward(HOUR)
    page.evaluate(SET_HIDDEN, False)
    page.clock.fast_forward(2000)
    play(page, SAFE)
    expect_time(page, "0:07")


@pytest.mark.one_host
def test_it_rests_behind_a_dialog_and_on_other_pages_and_no_dialog_touches_the_board(visit):
    page = timed(visit)
    with changes(page, {}):
        for dialog in ("Settings", "Help", "Share this board"):
            choose(page, "Menu", dialog)
            page.clock.fast_forward(HOUR)
            keys(page, "F2", "f", "Escape")
        choose(page, "Menu", "Contents")
        page.clock.fast_forward(HOUR)
        press(page, "Continue", "link")
    page.clock.fast_forward(1000)
    expect_time(page, "0:06")


@pytest.mark.one_host
def test_setting_the_devices_clock_changes_nothing(visit):
    page = timed(visit)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 - 7200)
    play(page, SAFE)
    expect_time(page, "0:05")


def test_a_reload_neither_loses_nor_doubles_time(visit):
    page = timed(visit)
    for shown in ("0:05", "0:08"):
        reload(page)
        expect_time(page, shown)
        page.clock.fast_forward(3000)


@pytest.mark.one_host
def test_time_that_was_reported_to_a_missing_server_counts_once_it_is_back(visit, host):
    page = timed(visit)
    host.stop()
    page.goto("about:blank")
    host.start()
    page.go_back()
    expect_time(page, "0:05")


@pytest.mark.one_host
def test_a_win_is_timed_at_the_gesture_however_late_the_answer(visit):
    page = timed(visit, "....  ....  .*..  ....")
    for place in ((0, 2), (0, 3)):
        play(page, place)
    delay = Delay(page)
    page.clock.fast_forward(1230)
    click(page, (1, 3))
    page.clock.fast_forward(4000)
    delay.release()
    expect(page.locator("#owl")).to_contain_text("6.73 s")
    expect_time(page, "0:06")


@pytest.mark.one_host
def test_a_slow_deal_is_not_counted(visit):
    page = visit("play/easy", fake_clock=True)
    stop_the_clock(page)
    delay = Delay(page, times=2)
    click(page, (4, 6))
    stop = {"label": "Stop", "command": {"do": "stop"}}
    carry_on = {"do": "tap", "cell": [4, 6]}
    dealing = {"text": "Dealing.", "done": 0.5, "carry_on": carry_on, "stop": stop}
    page.clock.fast_forward(20_000)
    delay.next().fulfill(json={"progress": dealing})
    second = delay.next()
    page.clock.fast_forward(20_000)
    second.continue_()
    wait_until_ready(page)
    page.clock.fast_forward(2000)
    press(page, "Hint")
    expect_time(page, "0:02")
