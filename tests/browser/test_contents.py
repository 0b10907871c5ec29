"""The contents page as it is laid out."""

import re

import pytest
from playwright.sync_api import expect

from owlsweeper.app.play.entries import CLASSIC_GAME, HEXAGONS, NAMES, SKILL_LEVELS, SQUARES
from owlsweeper.app.saves.decoding import decode, encode
from owlsweeper.app.saves.player import Player
from owlsweeper.app.saves.replays import REPLAY_LIST, ReplayList
from owlsweeper.app.saves.tallies import BestTimes, Year
from tests.app.seat import Seat
from tests.browser.gestures import press
from tests.browser.test_dialogs import upload

pytestmark = pytest.mark.one_host

PHONE = {"phone": True, "viewport": {"width": 390, "height": 844}}
ALWAYS = [*(NAMES[level] for level in (*SQUARES, *HEXAGONS, *CLASSIC_GAME)), "Lessons", "Open a"]
MISPLACED = """() => [...document.querySelectorAll(".article .action")].filter((action) => {
    const { left, right, top, bottom, width, height } = action.getBoundingClientRect();
    const shows = (y) => action.contains(document.elementFromPoint((left + right) / 2, y));
    return Math.min(width, height) < 43.9 || !shows(top + 2) || !shows(bottom - 2)
        || action.scrollWidth > action.clientWidth + 1;
}).map((action) => action.textContent)"""


def backup(today, *, has_won):
    """A backup with every line that the page can have, and with long details on them."""
    seat = Seat("begin/2020-09-28", today=today).start()
    for level in ("today", "easy", "fiendish", "climb", "expert"):
        seat.go(f"begin/{level}")
        seat.start()
    seat.go("begin/2020-09-29")
    seat.lose()
    player = decode(Player, seat.storage["player"])
    player.cleared = dict.fromkeys(NAMES, 12_345) if has_won else {}
    seat.storage["player"] = encode(player)
    for level in SKILL_LEVELS:
        seat.storage[f"best/{level}"] = encode(BestTimes([(234_560, today, None)]))
    days = {f"2026-{month:02}-{day:02}": "cleared" for month in (2, 3) for day in range(1, 29)}
    del days[today]
    seat.storage["year/2026"] = encode(Year(days))
    seat.storage[REPLAY_LIST] = encode(ReplayList(shelved={"0": 1234}))
    return seat.do("back-up")["download"]["text"].encode()


def restore(page, *, has_won):
    page.clock.set_fixed_time("2026-03-28T12:00:00")
    press(page, "Settings")
    upload(page, "Restore", backup("2026-03-28", has_won=has_won))
    press(page, "Restore this backup")
    expect(page.get_by_role("dialog")).to_be_hidden()


def assert_all_shows(page, names):
    for name in names:
        expect(page.locator(".action", has_text=re.compile(f"^{name}"))).to_have_count(1)
    assert page.evaluate(MISPLACED) == []
    assert page.evaluate("document.documentElement.scrollHeight") <= 844


def test_on_a_phone_everything_shows_without_scrolling_at_a_fingers_size(visit):
    page = visit(**PHONE)
    assert_all_shows(page, [*ALWAYS, "Learn to play"])
    expect(page.locator(".article .action").first).to_have_text("Learn to play")
    restore(page, has_won=False)
    assert_all_shows(page, [*ALWAYS, "Learn to play", "Continue", "Your boards", "Replays"])
    restore(page, has_won=True)
    assert_all_shows(page, [*ALWAYS, "Continue", "Your boards", "Replays"])
    expect(page.locator(".article .action").first).to_contain_text("Continue")
    expect(page.locator(".article .action").nth(1)).to_contain_text("55 days running")
