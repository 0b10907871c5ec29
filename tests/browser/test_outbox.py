"""What a tab leaves unanswered is played by the next one: once, in order, or not without a word."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import FAR_MINE, MINE, SAFE, begin, states
from tests.browser.hosted import behind, click, play, reload
from tests.browser.visits import open_tab, wait_until_ready

# From now on the page hears no answer. Its intents reach the host only if `arrive` says so.
CUT_OFF = """(arrive) => {
    const [{ postMessage }, post] = [Worker.prototype, fetch];
    window.fetch = (...request) => new Promise(() => arrive && post(...request));
    Worker.prototype.postMessage = function (message) {
        this.onmessage = null;
        if (arrive) postMessage.call(this, message);
    };
}"""
FOCUS = "dispatchEvent(new Event('focus'))"
LEFT = "Object.keys(localStorage).filter((key) => /outbox|intent/.test(key))"
BOARD = "play/brought"


def moves(page):
    """Those stored after the first tap, without their times."""
    record = json.loads(behind(page).records()["board/brought"])
    return [move.partition("@")[0] for move in record["play"]["moves"].split()[1:]]


def make_three_moves(page):
    click(page, MINE, "right")
    click(page, SAFE)
    click(page, FAR_MINE, "right")


def test_the_next_tab_plays_what_a_closed_one_left_once_and_in_order(visit, host):
    """The first move reaches Python, though its answer is lost. The others are never sent."""
    page = begin(visit)
    page.evaluate(CUT_OFF, True)
    make_three_moves(page)
    page.close()
    again = open_tab(page.context, host, BOARD)
    assert [states(again)[place] for place in (MINE, SAFE, FAR_MINE)] == ["flag", "open", "flag"]
    assert moves(again) == ["f1,3", "o0,3", "f6,5"]
    assert again.inner_text("#message") == ""
    assert again.evaluate(LEFT) == []


@pytest.mark.one_host
def test_the_player_is_told_of_a_left_move_whose_board_has_moved_on(visit, host):
    page = begin(visit)
    other = open_tab(page.context, host, BOARD)
    play(other, MINE, "right")
    page.evaluate(CUT_OFF, False)
    click(page, SAFE)
    click(page, FAR_MINE, "right")
    page.close()
    other.evaluate(FOCUS)
    expect(other.get_by_role("status")).to_contain_text("last move before a tab closed")
    assert moves(other) == ["f1,3"]


@pytest.mark.one_host
def test_a_live_tab_leaves_its_moves_to_the_tab_that_took_them_over(visit, host):
    page = begin(visit)
    page.evaluate("window.real = fetch; fetch = () => Promise.reject(); 0")
    make_three_moves(page)
    other = open_tab(page.context, host, BOARD)
    page.evaluate("fetch = real; 0")
    wait_until_ready(page)
    page.evaluate(FOCUS)
    assert states(page) == states(other)
    assert moves(other) == ["f1,3", "o0,3", "f6,5"]
    assert page.inner_text("#message") == other.inner_text("#message") == ""


@pytest.mark.one_host
def test_a_blind_tap_is_no_more_played_by_the_next_tab(visit):
    page = visit("begin/today")
    page.evaluate(CUT_OFF, False)
    click(page, (0, 0))
    click(page, (11, 19), "right")
    reload(page)
    assert set(states(page).values()) == {"open", "covered"}


def test_a_tap_that_the_last_release_painted_is_played_and_nonsense_is_dropped(visitor, site):
    page = begin(lambda place: visitor.visit(site, place))
    player = behind(page)
    revision = player.show(BOARD)["screen"]["revision"]
    tap = {**player.sent, "at": BOARD, "do": "tap", "cell": SAFE, "id": "old", "revision": revision}
    left = {"shown intent": json.dumps(tap), "last intent": "null", "outbox a": "[nonsense"}
    for name, text in left.items():
        key = f"owlsweeper {name} /{site.path}"
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.evaluate(FOCUS)
    assert states(page)[SAFE] == "open"
    assert page.evaluate(LEFT) == []
