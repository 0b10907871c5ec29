"""Watching a game: the buttons, the keys and the timeline."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from owlsweeper.app.review.reel import LEAD_IN
from owlsweeper.game.game import FlagSparingGame, Move
from tests.app.review.watcher import file_of
from tests.browser.gestures import (
    GARDEN,
    MINE,
    Fingers,
    board_of,
    cell_size,
    centre,
    field,
    in_view,
    keys,
    marked,
    press,
    states,
    status,
    stop_the_clock,
)
from tests.browser.hosted import box_of, cell, play, reload
from tests.browser.visits import wait_until_ready

# A pause ends with the fourth move, and the fifth is a needless guess.
MOVES = [
    Move("open", (0, 0)),
    Move("flag", MINE, 500),
    Move("open", (0, 3), 1000),
    Move("flag", (5, 3), 6000),
    Move("open", (4, 5), 8000),
    Move("open", (6, 3), 8500),
    Move("open", (6, 5), 9000),
]
GAME = FlagSparingGame(board_of(GARDEN)).afresh(MOVES)

DROP = """(bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "game"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

NOTICE_INTENTS = """() => new MutationObserver(() => { window.asked = true; })
    .observe(document.querySelector("[role=grid]"), { attributeFilter: ["aria-busy"] })"""


def reviewing(visit, game=GAME, link="Step through", **options):
    page = visit(**options)
    page.evaluate(DROP, list(file_of(game)))
    press(page, link, "link")
    return page


def stop_of(page):
    wait_until_ready(page)
    return int(page.get_by_role("slider", name="Timeline").get_attribute("aria-valuenow"))


def along(page, share):
    box = page.get_by_role("slider").bounding_box()
    return box["x"] + share * box["width"], box["y"] + box["height"] - 6


def test_a_replay_plays_in_real_time_with_no_round_trip_and_is_played_on(visit):
    page = reviewing(visit, link="Watch the game", fake_clock=True)
    stop_the_clock(page)
    assert stop_of(page) == 1, "with reduced motion, nothing moves until it is asked to"
    page.keyboard.press(" ")
    page.clock.run_for(700)
    assert (stop_of(page), status(page), page.inner_text("#mines-left")) == (2, "playing", "5")
    page.evaluate(NOTICE_INTENTS)
    page.clock.run_for(2000)
    assert (stop_of(page), page.inner_text("#timer"), page.inner_text("#mines-left")) == (
        4,
        "2",
        "4",
    )
    arrow = page.locator(".pointer").bounding_box()
    assert (arrow["x"], arrow["y"]) == pytest.approx(centre(page, (0, 3)), abs=1)
    assert not page.evaluate("window.asked") and not marked(page, "number")

    press(page, "Speed")
    page.get_by_role("menuitemradio", name="4\N{MULTIPLICATION SIGN}").click()
    page.clock.run_for(1000)
    keys(page, " ")
    assert (stop_of(page), page.inner_text("#timer")) == (5, "6")
    expect(page.locator("#owl")).to_contain_text("A needless guess")
    shown = states(page)
    reload(page)
    assert (stop_of(page), states(page)) == (5, shown)

    press(page, "Play on from here", "link")
    assert states(page) == shown
    play(page, (6, 3))
    assert states(page)[6, 3] == "open"


@pytest.mark.one_host
def test_watch_plays_to_the_end_and_back_leaves_the_review_in_one_step(visit):
    page = reviewing(visit, link="Watch", fake_clock=True, reduced_motion="no-preference")
    stop_the_clock(page)
    page.clock.fast_forward(10_000)
    expect(page.get_by_role("heading", level=1)).to_have_text("The end")
    assert (stop_of(page), status(page)) == (8, "lost")
    press(page, "Play$")
    page.clock.run_for(2500)
    assert page.url.endswith("/4"), "the address follows, for a reload"
    # Neither Help nor a return to the window brings back the stop that it set out from.
    keys(page, "F1")
    page.clock.run_for(9000)
    keys(page, "Escape")
    page.evaluate("dispatchEvent(new Event('focus'))")
    assert (stop_of(page), status(page)) == (4, "playing")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Review")
    page.clock.fast_forward(10_000)
    assert re.search(r"replay-\w+$", page.url)


@pytest.mark.one_host
def test_the_mouse_scrubs_both_ways_and_the_keys_go_by_moves_and_marks(visit):
    page = reviewing(visit)
    untouched = states(page)
    page.mouse.move(*along(page, 0.1))
    page.mouse.down()
    page.mouse.move(1439, 10)
    assert (stop_of(page), status(page)) == (8, "lost")
    page.mouse.move(0, 890)
    assert states(page) == untouched
    page.mouse.move(*along(page, 0.4))
    page.mouse.up()
    assert stop_of(page) == 4
    expect(page.locator("#owl")).to_contain_text("A pause of 5")
    assert (5, 3) in marked(page, "mine")

    for pressed, stop in [
        (["PageDown"], 5),
        (["ArrowLeft"] * 3, 2),
        (["End", "ArrowRight", "ArrowDown"], 7),
        (["Home", "ArrowLeft", "PageDown"], 4),
    ]:
        keys(page, *pressed)
        assert stop_of(page) == stop and page.url.endswith(f"/{stop}")
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Move {stop} of 7")
    expect(page.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", re.compile(r"^Move 4 of 7, 6\.0 seconds, A pause")
    )


@pytest.mark.one_host
@pytest.mark.parametrize(("rows", "all_show"), [([15], True), ([6, 9, 12, 15, 18, 21], False)])
def test_in_a_crowd_of_marks_none_hides_another_and_each_can_be_stopped_at(visit, rows, all_show):
    cells = [(x, y) for y in rows for x in range(5, 29, 3)]
    guesses = [Move("open", cell, 2000 + 30 * index) for index, cell in enumerate(cells)]
    moves = [Move("open", (0, 0)), *guesses, Move("flag", (2, 2), 4000)]
    page = reviewing(visit, FlagSparingGame(field(30, 23)).afresh(moves), phone=True)
    expect(page.locator(".mark:not(.pause)")).to_have_count(len(cells))
    heads = page.locator(".mark .artwork:visible")
    boxes = [head.bounding_box() for head in heads.all()]
    assert (len(boxes) == len(cells)) == all_show and len(boxes) > 5
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(boxes))
    keys(page, "PageDown", "PageDown")
    assert stop_of(page) == 3
    expect(page.locator(".mark[aria-current] .artwork")).to_be_visible()


@pytest.mark.one_host
def test_a_watcher_who_has_zoomed_in_is_taken_along_with_the_play(visit):
    cells = [(0, 0), (29, 12), (27, 12), (3, 12), (29, 0)]
    moves = [Move("open", cell, 1000 * index) for index, cell in enumerate(cells)]
    game = FlagSparingGame(field(30, 16)).afresh(moves)
    page = reviewing(visit, game, phone=True, fake_clock=True)
    stop_the_clock(page)
    press(page, "Zoom in")
    size, seen = cell_size(page), []
    press(page, "Play$")
    page.clock.run_for(LEAD_IN + 100)
    for played in cells[:-1]:
        assert in_view(page, played) and cell_size(page) == size
        seen.append(box_of(page, (0, 0)))
        page.clock.run_for(1000)
    assert seen[1] == seen[2], "the board holds still while the play stays in sight"


@pytest.mark.one_host
def test_on_a_phone_the_board_holds_still_and_a_clumsy_finger_hits_a_mark(visit):
    moves = [Move("open", (0, 0)), Move("open", (29, 15), 2000), Move("open", (29, 3), 2010)]
    game = FlagSparingGame(field(30, 16)).afresh([*moves, Move("flag", (2, 2), 4000)])
    page = reviewing(visit, game, phone=True)
    fingers, still = Fingers(page), box_of(page, (29, 15))
    expect(cell(page, (29, 15))).to_be_in_viewport()
    for share, stop in ((0.3, 2), (0.9, 4)):
        fingers.slide((along(page, 0.1), along(page, share)))
        assert (stop_of(page), box_of(page, (29, 15))) == (stop, still)

    box = page.get_by_role("button", name=re.compile("guess, move 3")).bounding_box()
    fingers.tap((box["x"] + box["width"] + 10, box["y"] + 2))
    assert stop_of(page) == 3
    assert box_of(page, (29, 15))["width"] >= 20, "close enough to see what the owl draws"
    fingers.slide((along(page, 0.9), along(page, 0.3)))
    assert box_of(page, (29, 15)) == still

    press(page, "Forward", "link")
    assert box_of(page, (29, 15))["width"] >= 20, "a step is for reading, too"
    keys(page, "End")
    assert box_of(page, (29, 15)) == still, "nothing is drawn there"
    fingers.slide((along(page, 0.9), along(page, 0.3)))

    press(page, "Put the note away")
    still = box_of(page, (29, 15))
    press(page, "Forward", "link")
    assert (stop_of(page), box_of(page, (29, 15))) == (3, still)
