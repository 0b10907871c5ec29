"""What the page does while an answer or the store keeps it waiting, and when that is over."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import MINE, SAFE, Delay, begin, changes, field, go, press
from tests.browser.hosted import box_of, click, expect_flag, play, reload
from tests.browser.priming import BLANK
from tests.browser.test_note import hidden
from tests.browser.test_site_saves import stored

# A transaction lasts for as long as it has a request under way.
HOLD_THE_STORE = """(name) => new Promise((held) => {
    indexedDB.open(name).onsuccess = ({ target }) => {
        const store = target.result.transaction("records", "readwrite").objectStore("records");
        const ask = () => (store.count().onsuccess = () => held(window.released || void ask()));
        ask();
    };
})"""
SHORTEN_THE_WAIT = """() => {
    const set = setTimeout.bind(self);
    self.setTimeout = (act, delay) => set(act, Math.min(delay, 200));
}"""


def test_a_long_transaction_in_another_tab_loses_no_move(visitor, site):
    page = visitor.visit(site, "begin/2026-03-10", offline_cache=False)
    play(page, (0, 0))
    other = page.context.new_page()
    other.goto(f"{site.origin}/{BLANK}")
    other.evaluate(HOLD_THE_STORE, f"owlsweeper saves /{site.path} 1")
    page.workers[0].evaluate(SHORTEN_THE_WAIT)
    covered = page.locator("[data-state=covered]").first
    place = tuple(int(covered.get_attribute(f"data-{axis}")) for axis in "xy")
    play(page, place, "right")
    expect(page.get_by_role("alert")).to_contain_text("cannot save")

    other.evaluate("window.released = true")
    reload(page)
    expect_flag(page, place)
    assert len(stored(page, site)["archive/day/2026-03-10"].split("@")) == 3


@pytest.mark.one_host
def test_good_news_goes_with_the_next_move_and_other_news_stays(visit):
    page = begin(visit)

    def answer_with(**members):
        def add(route):
            route.fulfill(json={**route.fetch().json(), **members})

        page.route("**/intent", add, times=1)
        play(page, MINE, "right")
        expect(page.get_by_role("alert")).to_have_text(members["notice"])
        play(page, MINE, "right")

    for _ in ("at first", "when it happens again"):
        answer_with(notice="Bad news.")
        expect(page.get_by_role("alert")).to_have_text("Bad news.")
        press(page, "Dismiss")
    answer_with(notice="Good news.", mended=True)
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()


@pytest.mark.one_host
def test_a_notice_moves_no_cell_and_makes_way_when_play_goes_on(visit):
    page = begin(visit, field(12, 20), phone=True, fake_clock=True)
    corner, notice = box_of(page, (0, 0)), page.get_by_text("Bad news.")
    page.route(
        "**/intent",
        lambda route: route.fulfill(json={**route.fetch().json(), "notice": "Bad news. " * 20}),
    )
    for _ in range(2):
        play(page, (5, 12), "right")
        expect(notice).to_be_visible()
    page.clock.fast_forward(5000)
    play(page, (5, 12), "right")
    assert hidden(page, "[data-x], #mines-left") == []
    press(page, "Show the notice")
    expect(notice).to_be_visible()
    assert box_of(page, (0, 0)) == corner
    go(page, "play/medium")
    expect(notice).to_be_visible()
    assert hidden(page, "[data-x][data-y='0'], #mines-left") == []


@pytest.mark.one_host
def test_a_tap_that_is_kept_waiting_says_so_until_it_is_answered(visit):
    page = begin(visit)
    with changes(page, {SAFE: "open"}):
        delay = Delay(page)
        click(page, SAFE)
        expect(page.get_by_text("One moment")).to_be_visible()
        delay.release()
    expect(page.get_by_text("One moment")).to_have_count(0)


@pytest.mark.one_host
def test_a_message_about_one_board_does_not_follow_to_another(visit):
    page = begin(visit)
    play(page, MINE)
    press(page, "Take it back")
    play(page, MINE)
    expect(page.locator("#message")).to_contain_text("went off")
    go(page, "play/easy")
    assert page.inner_text("#message") == ""
