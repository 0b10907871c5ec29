"""What holds on both hosts, and between them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosted import BOARD, behind, cell, clear, click, expect_flag, play, reload
from tests.browser.visits import open_tab, wait_until_ready
from tests.web.player import MINES

ORDERS = [("server", "site"), ("site", "server")]


def test_a_move_is_stored_before_it_is_shown(visit, host):
    page = visit(BOARD)
    play(page, (0, 0))
    play(page, MINES[0], "right")
    page.close()
    if host.name == "server":
        host.stop()
        host.start()
    again = open_tab(page.context, host)
    again.get_by_role("link", name="Continue").click()
    expect_flag(again, MINES[0])


def test_a_stale_tab_catches_up_and_overwrites_nothing(visit, host):
    page = visit()
    one = behind(page).begin()
    other = behind(open_tab(page.context, host)).join(one)
    one.flag(MINES[0])
    assert other.flag(MINES[1])["stale"]
    other.flag(MINES[1])
    assert one.join(other).flags == MINES[:2]


def test_two_tabs_at_the_same_moment_lose_no_move(visit, host):
    tabs = [visit()]
    tabs.append(open_tab(tabs[0].context, host))
    player = behind(tabs[0]).begin()
    race = """async ([intent, cell]) => {
        const icon = document.querySelector("link[rel=icon]").href;
        const { send } = await import(new URL("host.js", icon));
        window.raced = (async () => {
            for (let played = 0, id = 0; played < 41; id++) {
                const answer = await send({ ...intent, do: "flag", cell, id: `${cell} ${id}` });
                intent.revision = answer.screen.revision;
                if (!answer.stale) played++;
            }
        })();
    }"""
    for tab, mine in zip(tabs, MINES, strict=False):
        tab.evaluate(race, [{**player.sent, "at": player.screen["place"]}, list(mine)])
    for tab in tabs:
        tab.evaluate("raced")
    (board,) = (text for key, text in player.records().items() if key.startswith("board/"))
    assert len(json.loads(board)["play"]["moves"].split()) == 1 + 2 * 41


def test_the_page_says_that_the_server_has_gone_and_carries_on(visitor, server):
    page = visitor.visit(server, BOARD)
    play(page, (0, 0))
    server.stop()
    click(page, MINES[0], "right")
    click(page, MINES[1], "right")
    expect(page.get_by_text("server has gone")).to_be_visible()
    server.start()
    expect_flag(page, MINES[0])
    expect_flag(page, MINES[1])
    expect(page.get_by_text("server has gone")).to_be_hidden()
    clear(page)


def test_today_is_the_same_on_both_hosts(visitor, server, site):
    def codes(host):
        player = behind(visitor.visit(host))
        for day in ("2027-01-01", "2028-02-29", "2099-12-31"):
            player.do("show", at="play/today", today=day)
            yield player.do("dialog", name="share", today=day)["dialog"]

    assert list(codes(server)) == list(codes(site))


@pytest.mark.parametrize(("first", "second"), ORDERS)
def test_a_backup_from_one_host_restores_on_the_other(request, visitor, first, second):
    old, new = (visitor.visit(request.getfixturevalue(name)) for name in (first, second))
    player = behind(old).begin()
    player.clear()
    player.do("again")
    player.do("tap", cell=[0, 0])
    player.flag(MINES[0])

    for page in (old, new):
        page.get_by_role("button", name="Settings").click()
    with old.expect_download() as download:
        old.get_by_role("button", name="Back up").click()
    with new.expect_file_chooser() as chooser:
        new.get_by_role("button", name="Restore").first.click()
    chooser.value.set_files(Path(download.value.path()))
    new.get_by_role("button", name="Restore this backup").click()
    expect(new.get_by_text("restored")).to_be_visible()

    reload(new)
    expected = player.records()
    if second == "site":  # with a win to lose, it has now given its advice on storage
        expected["player"] = expected["player"].replace('eviction":false', 'eviction":true')
    assert behind(new).records() == expected
    new.get_by_role("link", name="Continue").click()
    expect_flag(new, MINES[0])


@pytest.mark.parametrize(("first", "second"), ORDERS)
def test_a_board_shared_on_one_host_opens_on_the_other(request, visitor, first, second):
    def shown(page):
        return page.get_by_role("gridcell").evaluate_all("all => all.map(c => c.dataset.number)")

    giver = visitor.visit(request.getfixturevalue(first), "play/easy")
    play(giver, (2, 7))
    giver.get_by_role("button", name="Menu").click()
    giver.get_by_role("menuitem", name="Share").click()
    shared = giver.get_by_role("group", name="Link" if first == "site" else "Code")

    taker = visitor.visit(request.getfixturevalue(second))
    taker.get_by_role("button", name="Open a board").click()
    taker.get_by_role("textbox").first.fill(shared.locator("code").inner_text())
    taker.locator("dialog [type=submit]").click()
    expect(cell(taker, (0, 0))).to_be_attached()
    wait_until_ready(taker)
    play(taker, (0, 0))
    assert shown(taker) == shown(giver)
    expect(cell(taker, (2, 7))).to_have_attribute("data-number", "0")
