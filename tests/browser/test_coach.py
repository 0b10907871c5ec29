"""From a mine to its reason, the review, the lesson and a friend."""

import pytest
from playwright.sync_api import expect

from owlsweeper import write_position
from owlsweeper.owl.patterns import PATTERNS
from tests.browser.gestures import (
    begin,
    board_of,
    choose,
    colour_at,
    ink,
    keys,
    marked,
    open_pasted,
    press,
    states,
    status,
)
from tests.browser.hosted import box_of, play

ONE_TWO_ONE = """
    .....
    .....
    .*.*.
    ..*..
"""


def test_lose_read_why_review_take_the_lesson_and_share(request, visit, visitor, host):
    page = begin(visit, board_of(ONE_TWO_ONE), permissions=["clipboard-read", "clipboard-write"])
    owl, title = page.locator("#owl"), page.get_by_role("heading", level=1)
    opening = states(page)
    play(page, (1, 2))
    expect(owl).to_contain_text("Why was that a mine?")
    assert (1, 2) in marked(page, "mine")
    assert marked(page, "number")

    press(page, "Review", "link")
    expect(page.get_by_role("heading", name="A proved mine went off")).to_be_visible()
    press(page, "Step through", "link")
    press(page, "Forward", "link")
    expect(owl).to_contain_text("A proved mine")
    play(page, (0, 2))
    assert states(page) == opening, "the position before the move, which cannot be played on"
    keys(page, "ArrowLeft")
    expect(title).to_have_text("Move 1 of 2")
    keys(page, "ArrowRight")

    press(page, "Lesson", "link")
    expect(page.get_by_role("img").first).to_be_visible()
    press(page, "Practise", "link")
    press(page, "Hint")
    safe, mines = marked(page, "safe"), marked(page, "mine")
    if safe:  # a tap on a marked mine flags it, so only a safe cell can be answered wrongly
        play(page, safe[0], "right")
        expect(owl).to_contain_text("Not that one")
    play(page, (safe or mines)[0], "left" if safe else "right")
    expect(owl).to_contain_text("That is it")

    choose(page, "Menu", "Continue your board")
    assert status(page) == "lost"
    choose(page, "Menu", "Share this board")
    shared = page.get_by_role("group", name="Link" if host.name == "site" else "Code")
    shared.get_by_role("button", name="Copy").click()
    expect(shared).to_contain_text("Copied")
    friend = visitor.visit(request.getfixturevalue("server" if host.name == "site" else "site"))
    open_pasted(friend, page.evaluate("navigator.clipboard.readText()"))
    play(friend, (1, 2))
    assert states(friend) == opening


@pytest.mark.one_host
def test_a_review_is_one_place_in_the_history(visit):
    page = begin(visit, board_of(ONE_TWO_ONE))
    play(page, (1, 2))
    press(page, "Review", "link")
    press(page, "Step through", "link")
    keys(page, "ArrowRight")
    press(page, "Forward", "link")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Review")


@pytest.mark.one_host
def test_a_long_proof_is_followed_on_the_board_a_step_at_a_time(visit):
    page = visit(phone=True)
    open_pasted(page, write_position(PATTERNS["chain"].example("square")))
    steps = page.locator("#owl li")
    assert steps.count() > 1

    pencil = ink(page, "ink")

    def outlined():
        def is_inked(place):
            box = box_of(page, place)
            point = (box["x"] + box["width"] * 0.7, box["y"] + box["height"] - 1)
            return colour_at(page, point) == pencil

        return frozenset(filter(is_inked, states(page)))

    seen = set()
    for step in steps.all():
        expect(step).to_have_attribute("aria-current", "step")
        expect(step).to_be_in_viewport(ratio=0.9)
        seen.add(outlined())
        page.get_by_role("button", name="Next step").click(force=True)
    assert len(seen - {frozenset()}) > 1


@pytest.mark.one_host
def test_an_earlier_day_is_played_from_the_calendar(visit):
    page = visit("records/2020-02")
    press(page, "29 February 2020", "link")
    expect(page.get_by_role("heading", level=1)).to_contain_text("29 Feb")
    play(page, (0, 0))
    assert status(page) == "playing"
