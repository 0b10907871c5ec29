"""On either host, a store that cannot be read is not an empty one, and every word of it is true."""

import json

import pytest

from tests.app.saves.swapping import confirm, restore
from tests.web.flaky import HOSTS, failing
from tests.web.player import MINES, TODAY, Player

DAY = f"archive/day/{TODAY}"


@pytest.fixture
def records():
    return {}


@pytest.fixture(params=HOSTS)
def window(request, records):
    return lambda: Player(request.param(records))


def flag_on(player, flags):
    for _ in range(flags):
        board = player.screen["board"]
        player.flag(divmod(board["cells"].index("H"), board["width"])[::-1])
    return player


def on_today(player, flags):
    player.show("play/today")
    player.do("tap", cell=[0, 0])
    return flag_on(player, flags)


def moves(records):
    return len(json.loads(records[DAY])["play"]["moves"].split())


def seasoned(window):
    player = window().begin()
    player.clear()
    return on_today(player, 12)


@pytest.mark.parametrize("step", ["begin", "read", "write", "report"])
def test_today_is_played_on_through_trouble_and_a_reload(window, records, step):
    player = on_today(window(), 12)
    with failing(player, step):
        flag_on(player, 1)
        player.send.reload()
        flag_on(player, 1)
        assert "cannot save" in player.notice
        assert player.answer["unsaved"]
    shown = player.screen
    assert "can save again" in player.join(player).notice
    assert player.answer["mended"]
    assert (moves(records), window().join(player).screen) == (15, shown)


def test_a_board_that_cannot_be_read_is_not_shown_as_a_new_one(window, records):
    seasoned(window)
    player, before = window(), dict(records)
    player.show("lessons")
    with failing(player, "begin"):
        for place in ("play/today", "review/1", "records", ""):
            assert "cannot be read just now" in player.show(place)["message"]
            assert player.screen["place"] == ""
    player.show("")
    assert records == before


def test_a_window_that_never_read_the_store_says_so_and_overwrites_nothing(window, records):
    seasoned(window)
    player, before = window(), dict(records)
    with failing(player, "begin"):
        assert "nothing to back up" in player.do("back-up")["error"]
        assert "nor read any games" in on_today(player, 0).notice
        player.flag((11, 19))
    answer = player.flag((0, 0))
    assert "Both boards are kept" in player.notice
    assert "nothing was lost" not in player.notice
    assert (answer["stale"], "message" in answer) == (True, False)
    assert {key for key in before if records[key] != before[key]} == {"player"}  # lists the board
    listed = json.loads(records["player"])
    entry = listed["half_played"].pop()
    assert listed == json.loads(before["player"])
    assert player.show(f"play/{entry}")["screen"]["board"]["cells"].count("F") == 1


def test_on_today_too_the_window_that_could_save_wins(window, records):
    one = on_today(window(), 13)
    with failing(one, "write"):
        one.flag((11, 19))
    flag_on(window().join(one), 10)
    assert "caught up" in one.join(one).notice
    assert moves(records) == 24


def test_a_backup_says_what_it_lacks_and_restoring_it_deletes_nothing(window, records):
    seasoned(window)
    player, before = window(), dict(records)
    player.show("lessons")
    with failing(player, "begin"):
        answer = player.do("back-up")
    assert "lacks 1 finished game" in answer["message"]
    file = answer["download"]["text"].encode()
    assert "not whole" in json.dumps(player.do("restore", file)["dialog"])
    assert "restored" in restore(player, file)["message"]
    assert before.items() <= records.items()


@pytest.mark.parametrize("step", ["begin", "read", "write"])
@pytest.mark.parametrize("command", ["restore", "undo-restore"])
def test_restore_and_undo_refuse_while_the_store_is_out_of_reach(window, records, command, step):
    player = window()
    file = player.do("back-up")["download"]["text"].encode()
    restore(player, file)
    on_today(player, 1)
    before = dict(records)
    with failing(player, step):
        assert "nothing was changed" in confirm(player, player.do(command, file))["error"]
        assert "dialog" in player.do("dialog", name="settings")
    player.show("")
    assert records == before


def test_saves_that_vanish_are_called_that_and_what_is_remembered_goes_back(window, records):
    player = seasoned(window)
    before = dict(records)
    records.clear()
    flag_on(player, 1)
    assert "vanished" in player.notice
    assert "stale" not in player.answer
    assert (records.keys(), moves(records)) == (before.keys(), 14)


def test_a_board_that_vanished_while_the_host_was_away_has_not_moved_on(window, records):
    player = window().begin()
    player.show("play/easy")
    records.clear()
    player.send = window().send
    assert "no longer in your saves" in player.flag(MINES[0])["message"]


def test_saves_emptied_by_a_restore_in_another_window_have_not_vanished(window, records):
    empty = window().do("back-up")["download"]["text"].encode()
    player = seasoned(window)
    restore(window(), empty)
    assert "notice" not in player.show("")
    assert DAY not in records
