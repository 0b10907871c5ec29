"""The page answers the hand, and only a press that was meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    GARDEN,
    MINE,
    SAFE,
    Fingers,
    begin,
    board_of,
    centre,
    changes,
    choose,
    field,
    go,
    keys,
    press,
    set_choice,
    states,
    status,
    stop_the_clock,
)
from tests.browser.hosted import play
from tests.browser.visits import wait_until_ready

pytestmark = pytest.mark.one_host

SPY = """() => {
    Object.assign(window, { tones: 0, buzzes: 0 });
    navigator.vibrate = () => ++buzzes;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) };
}"""


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_only_the_second_half_of_a_double_press_is_ignored(visit, hand):
    page = visit("begin/easy", phone=True, fake_clock=True)
    stop_the_clock(page)

    def tap(point):
        (page.touchscreen.tap if hand == "finger" else page.mouse.click)(*point)
        wait_until_ready(page)

    go(page, "")
    entry = middle_of(page.get_by_role("link", name="Medium"))
    tap(entry)
    tap((entry[0] + 2, entry[1]))
    assert status(page) == "ready"
    tap(entry)
    assert status(page) == "playing"

    def new_board():
        tap(middle_of(page.get_by_role("button", name="Menu")))
        point = middle_of(page.get_by_role("menuitem", name="New board"))
        tap(point)
        return point

    tap(new_board())
    assert status(page) == "ready"
    for between, away in (
        (lambda: None, 60),
        (lambda: keys(page, "F2"), 0),
        (lambda: page.clock.run_for(600), 0),
    ):
        x, y = new_board()
        between()
        tap((x - away, y))
        assert status(page) == "playing"


def test_a_button_that_stays_can_be_pressed_twice(visit):
    page = begin(visit)
    flag = page.get_by_role("button", name="Flag")
    flag.dblclick()
    wait_until_ready(page)
    expect(flag).to_have_attribute("aria-pressed", "false")


def test_a_drag_over_a_large_board_fitted_whole_opens_nothing(visit):
    page = begin(visit, field(60, 60))
    press(page, "Fit the whole board")
    with changes(page, {}):
        page.mouse.move(*centre(page, (20, 20)))
        page.mouse.down()
        page.mouse.move(*centre(page, (23, 20)), steps=3)
        page.mouse.up()


def test_motion_keeps_no_tap_waiting_and_can_be_turned_off(visit):
    page = begin(visit, phone=True, reduced_motion="no-preference", fake_clock=True)
    stop_the_clock(page)
    effects = page.locator(".effect")
    play(page, MINE, "right")
    expect(effects).to_have_count(1)
    with changes(page, {MINE: "covered"}):
        Fingers(page).hold(centre(page, MINE), 400)
    expect(effects).to_have_count(0)
    play(page, (0, 5), "right")
    with changes(page, {(0, 4): "open"}):
        Fingers(page).tap(centre(page, (0, 4)))
    page.clock.run_for(500)
    page.emulate_media(reduced_motion="reduce")
    play(page, MINE)
    expect(effects).to_have_count(0)


def test_sound_and_vibration_follow_their_settings(visit):
    page = begin(visit)
    page.evaluate(SPY)
    play(page, MINE)
    assert page.evaluate("[tones, buzzes]") == [0, 1]
    press(page, "Take it back")
    set_choice(page, "Sound", "On")
    set_choice(page, "Vibration", "Off")
    play(page, (5, 3))
    assert page.evaluate("[tones, buzzes]") == [1, 1]


def test_a_win_is_stamped_and_shared(visit):
    page = begin(
        visit, reduced_motion="no-preference", permissions=["clipboard-read", "clipboard-write"]
    )
    expect(page.locator(".stamp")).to_be_hidden()
    mines = board_of(GARDEN).mines
    while covered := [at for at, now in states(page).items() if now != "open" and at not in mines]:
        play(page, covered[0])
    expect(page.locator(".stamp")).to_have_text("Cleared")
    expect(page.locator("#owl h2")).to_contain_text("Cleared in")

    page.evaluate("navigator.share = undefined")
    press(page, "Share")
    expect(page.locator("#message")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Owlsweeper" in copied
    page.evaluate("navigator.share = async ({ text }) => { window.shared = text }; 0")
    press(page, "Share")
    assert page.evaluate("shared") == copied


def test_help_over_a_form_keeps_what_was_typed(visit):
    page = visit("begin/hex-beginner")
    choose(page, "Game", "Custom")
    width = page.get_by_role("spinbutton").first
    width.fill("23")
    keys(page, "F1")
    expect(page.get_by_role("dialog", name="Help")).to_be_visible()
    keys(page, "Escape")
    expect(width).to_have_value("23")
    keys(page, "Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_timer_rests_while_the_server_is_gone(visitor, server):
    page = begin(lambda place: visitor.visit(server, place, fake_clock=True))
    stop_the_clock(page)
    server.stop()
    page.mouse.click(*centre(page, SAFE))
    expect(page.get_by_text("server has gone")).to_be_visible()
    before = page.inner_text("#timer")
    page.clock.fast_forward(600_000)
    server.start()
    page.clock.resume()
    wait_until_ready(page)
    assert states(page)[SAFE] == "open"
    minutes = [int(time.split(":")[0]) for time in (before, page.inner_text("#timer"))]
    assert minutes[1] - minutes[0] < 5
