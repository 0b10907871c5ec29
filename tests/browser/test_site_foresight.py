"""The site paints a tap's result ahead of its answer, and what was painted is never lost unsaid."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    FAR_SAFE,
    MINE,
    SAFE,
    Fingers,
    begin,
    centre,
    expect_state,
    states,
)
from tests.browser.hosted import behind, cell, click, reload
from tests.browser.visits import open_tab, wait_until_ready

# As a long count in another tab would, it holds the store, so that no intent can be answered.
HOLD_THE_STORE = """async (name) => {
    const request = indexedDB.open(name);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("records", "readwrite").objectStore("records");
    window.holding = true;
    await new Promise(function hold(held) {
        store.count().onsuccess = () => (held(), holding && hold(held));
    });
}"""


@pytest.fixture
def page(visitor, site):
    return begin(lambda place: visitor.visit(site, place, phone=True))


def hold_the_store(page, site):
    page.evaluate(HOLD_THE_STORE, f"owlsweeper saves /{site.path} 1")


def let_go(page):
    page.evaluate("holding = false")
    wait_until_ready(page)


def tap_unanswered(page, place):
    fingers = Fingers(page)
    fingers.down(centre(page, place))
    fingers.lift()
    expect(page.get_by_role("grid")).to_have_attribute("aria-busy", "true")


def test_a_safe_tap_shows_before_its_answer_and_a_mine_only_after(page, site):
    hold_the_store(page, site)
    tap_unanswered(page, SAFE)
    expect_state(page, SAFE, "open")
    expect(page.get_by_role("grid")).to_have_attribute("aria-busy", "true")
    let_go(page)

    hold_the_store(page, site)
    click(page, MINE)
    page.wait_for_timeout(200)
    assert cell(page, MINE).get_attribute("data-state") == "covered"
    let_go(page)
    expect_state(page, MINE, "mine")


def test_a_press_that_is_given_up_plays_nothing(page):
    before, fingers = states(page), Fingers(page)
    fingers.down(centre(page, SAFE))
    fingers.cancel()
    fingers.tap(centre(page, FAR_SAFE))
    assert states(page) == before | {FAR_SAFE: "open"}
    reload(page)
    assert states(page) == before | {FAR_SAFE: "open"}


def test_a_tap_that_could_not_outlive_its_tab_waits_for_its_answer(page, site):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    hold_the_store(page, site)
    click(page, SAFE)
    page.wait_for_timeout(200)
    assert cell(page, SAFE).get_attribute("data-state") == "covered"
    let_go(page)
    expect_state(page, SAFE, "open")


@pytest.mark.parametrize("other_is_open", [False, True])
def test_a_tap_that_was_seen_outlives_its_tab(page, site, other_is_open):
    context, place = page.context, page.url.partition("#/")[2]
    other = open_tab(context, site, place) if other_is_open else None
    hold_the_store(page, site)
    click(page, SAFE)
    expect_state(page, SAFE, "open")
    # With its worker gone first, the tab cannot store the move on its way out.
    page.workers[0].evaluate("close()")
    page.close()
    again = other or open_tab(context, site, place)
    again.evaluate("dispatchEvent(new Event('focus'))")
    assert states(again)[SAFE] == "open"
    expect(again.get_by_role("status")).to_be_empty()


def test_a_tap_on_a_board_that_has_moved_on_is_taken_back_with_the_reason(page, site):
    before = states(page)
    other = behind(open_tab(page.context, site))
    other.show(page.url.partition("#/")[2])
    other.flag(MINE)
    hold_the_store(page, site)
    tap_unanswered(page, SAFE)
    expect_state(page, SAFE, "open")
    let_go(page)
    assert states(page) == before | {MINE: "flag"}
    expect(page.get_by_role("status")).to_contain_text("moved on in another window")


def test_a_tap_that_is_refused_is_taken_back_with_the_reason(page):
    before = states(page)
    page.workers[0].evaluate(
        """() => {
            const post = postMessage.bind(self);
            // The store takes nothing of the next intent, and its answer is a refusal.
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = () => {};
            self.postMessage = (message) => {
                if (!message.answer) return post(message);
                [self.postMessage, IDBObjectStore.prototype.put] = [post, put];
                post({ answer: '{"error": "A fault."}' });
            };
        }"""
    )
    Fingers(page).tap(centre(page, SAFE))
    expect(page.get_by_role("status")).to_contain_text("A fault.")
    assert states(page) == before
