"""A press is played only on a board that the player has seen. Fast, aimed play loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    FAR_SAFE,
    MINE,
    SAFE,
    Delay,
    Fingers,
    begin,
    centre,
    changes,
    choose,
    field,
    go,
    keys,
    press,
    states,
    status,
    stop_the_clock,
    unbegun,
)
from tests.browser.hosted import cell, play
from tests.browser.visits import wait_until_ready

hands = pytest.mark.parametrize("hand", ["finger", "mouse"])


class Hand:
    """Presses that do not wait for their answers."""

    def __init__(self, page, kind):
        self.page, self.fingers = page, Fingers(page) if kind == "finger" else None

    def down(self, point):
        if self.fingers:
            self.fingers.down(point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def up(self):
        self.fingers.lift() if self.fingers else self.page.mouse.up()

    def tap(self, point):
        self.down(point)
        self.up()


def ready(visit, kind, board=None):
    page = unbegun(visit, board, phone=True, fake_clock=True)
    stop_the_clock(page)
    return page, Hand(page, kind)


@pytest.mark.one_host
def test_a_double_tap_to_begin_opens_only_the_start(visit):
    page, _ = ready(visit, "mouse")
    for kind in ("finger", "mouse"):
        hand, (x, y) = Hand(page, kind), centre(page, MINE)
        for pause, answered_between in ((0, False), (450, True)):
            hand.tap((x, y))
            if answered_between:
                wait_until_ready(page)
            page.clock.run_for(pause)
            hand.tap((x + 6, y - 6))
            hand.tap((x, y))
            assert (states(page)[MINE], status(page)) == ("covered", "playing")
            page.clock.run_for(600)
            hand.tap((x, y))
            assert states(page)[MINE] == "mine", "a later tap is meant"
            choose(page, "Menu", "Start this board again")
            page.clock.run_for(600)


@pytest.mark.one_host
@hands
def test_no_press_is_played_that_began_before_a_slow_answer_showed_the_board(visit, hand):
    page, hand = ready(visit, hand)
    mine = centre(page, MINE)

    def blindly(reveal):
        """One press is over before the answer, and one is held across it."""
        delay = Delay(page)
        reveal()
        page.clock.run_for(1000)
        hand.tap(mine)
        page.clock.run_for(1000)
        hand.down(mine)
        delay.release()
        wait_until_ready(page)
        hand.up()
        page.clock.run_for(600)
        wait_until_ready(page)
        return status(page)

    assert blindly(lambda: hand.tap(centre(page, SAFE))) == "playing"
    play(page, MINE)
    page.clock.run_for(600)
    assert blindly(page.get_by_role("button", name="Take it back").click) == "playing"
    assert page.inner_text("#message") == "", "a tap on the mine would be told that it went off"
    assert blindly(lambda: page.keyboard.press("F2")) == "ready"


@pytest.mark.one_host
@hands
def test_a_press_on_the_contents_does_not_end_on_the_board_that_comes(visit, hand):
    page = begin(visit, phone=True)
    hand, mine = Hand(page, hand), centre(page, MINE)
    go(page, "")
    page.evaluate("document.querySelector('#screen').style.pointerEvents = 'none'")  # no link
    delay = Delay(page)
    page.evaluate("location.hash = '#/play/brought'")
    held = delay.next()
    hand.down(mine)
    page.evaluate("document.querySelector('#screen').style.pointerEvents = ''")
    held.continue_()
    wait_until_ready(page)
    hand.up()
    page.wait_for_timeout(100)
    assert states(page)[MINE] == "covered"


@pytest.mark.one_host
def test_a_press_that_waited_while_the_board_was_drawn_is_not_played(visit):
    page = begin(visit)
    play(page, MINE)
    x, y = centre(page, SAFE)
    began = page.evaluate("Date.now() / 1000")
    press(page, "Take it back")
    session = page.context.new_cdp_session(page)
    with changes(page, {}):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            session.send("Input.dispatchMouseEvent", {**event, "timestamp": began})


def test_fourteen_taps_a_second_on_different_cells_are_all_played(visit):
    """test_mouse_streams.py does the same for a mouse."""
    page, hand = ready(visit, "finger", field(12, 12))
    points = {(x, 3): centre(page, (x, 3)) for x in range(3, 9)}
    hand.tap(points[3, 3])  # this opens the start, and the run begins one cell away
    with changes(page, dict.fromkeys(list(points)[1:], "open")):
        for point in list(points.values())[1:]:
            page.clock.run_for(71)
            hand.tap(point)


@pytest.mark.one_host
def test_a_mouses_quick_first_clicks_count_also_when_one_is_held_across_the_answer(visit):
    page, hand = ready(visit, "mouse")
    start, safe, far = (centre(page, place) for place in ((0, 0), SAFE, FAR_SAFE))
    delay = Delay(page)
    hand.tap(start)
    page.clock.run_for(200)
    hand.tap(safe)
    page.clock.run_for(200)
    hand.down(far)
    delay.release()
    assert states(page)[SAFE] == "open"
    with changes(page, {FAR_SAFE: "open"}):
        hand.up()


@pytest.mark.one_host
def test_a_double_enter_to_begin_opens_only_the_start(visit):
    page = unbegun(visit, fake_clock=True)
    stop_the_clock(page)
    keys(page, "ArrowRight", *["ArrowDown"] * 3)
    expect(cell(page, MINE)).to_be_focused()
    keys(page, "Enter")
    page.clock.run_for(450)
    keys(page, "Enter", "Space")
    assert (states(page)[MINE], status(page)) == ("covered", "playing")
    page.clock.run_for(100)
    keys(page, "Enter")
    assert status(page) == "lost", "a later key is meant"
