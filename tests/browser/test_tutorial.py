"""Learn to play, by a finger and by the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import Fingers, centre, keys, marked, press, states, status
from tests.browser.hosted import reload
from tests.browser.test_keys import by_keys

pytestmark = pytest.mark.one_host


def test_a_tap_on_the_mine_does_no_harm_and_a_long_press_flags_it(visit):
    page = visit("learn", phone=True, fake_clock=True)
    finger, owl = Fingers(page), page.locator("#owl")
    finger.tap(centre(page, marked(page, "safe")[0]))
    finger.tap(centre(page, marked(page, "number")[0]))
    (mine,) = marked(page, "mine")
    finger.tap(centre(page, mine))
    reload(page)
    expect(owl).to_contain_text("No harm done")
    expect(owl).to_contain_text("Long-press")
    assert states(page)[mine] == "covered"
    finger.hold(centre(page, mine), 700)
    finger.tap(centre(page, marked(page, "safe")[0]))
    assert status(page) == "won"


def test_the_keys_get_through_to_easy(visit):
    page = visit("learn")
    keys(page, "ArrowRight")
    for _ in range(30):
        if page.get_by_role("link", name="Play Easy").count():
            break
        if (onward := page.locator("#owl").get_by_role("button", name="Next")).count():
            onward.press("Enter")
            keys(page, "ArrowRight")
        elif "press Hint" in page.inner_text("#owl"):
            keys(page, "h")
        elif mines := marked(page, "mine"):
            by_keys(page, mines[0], "right")
        else:
            by_keys(page, (marked(page, "safe") or marked(page, "number"))[0], "left")
    press(page, "Play Easy", "link")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Easy")
