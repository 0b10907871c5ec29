"""On either host a store of format 1 is migrated whole or not at all, and play never waits."""

import json
import subprocess
import sys

import pytest

from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.server.store import Store
from tests.app.saves.test_every_record import FIXTURES
from tests.web.flaky import HOSTS, InBrowser, failing
from tests.web.player import Player

OLD = json.loads(FIXTURES[0].read_text())
DAY = "play/2026-02-20"


def formats(records):
    live = (text for key, text in records.items() if "damaged" not in key and "before-" not in key)
    return {json.loads(text)["format"] for text in live}


@pytest.mark.parametrize("step", ["write", "report"])
@pytest.mark.parametrize("host", HOSTS)
def test_play_goes_on_with_the_old_saves_while_the_migration_cannot_be_stored(host, step):
    records = dict(OLD["records"])
    player = Player(host(records))
    with failing(player, step):
        assert player.show(DAY)["screen"]["board"]["cells"] == OLD["seen"][DAY]["cells"]
        player.flag((0, 0))
        player.send.reload()
        assert player.show("review/15/999")["screen"]["status"] == "won"
        assert step == "report" or (records == OLD["records"] and "cannot save" in player.notice)
    assert "cannot save" not in player.show(DAY).get("notice", "")
    assert formats(records) == {2}
    assert Player(host(records)).join(player).sign((0, 0)) == "F"


@pytest.mark.parametrize("host", HOSTS)
def test_what_an_old_tab_writes_while_the_migration_waits_is_migrated_too(host):
    records, key = dict(OLD["records"]), "archive/day/2026-02-20"
    player = Player(host(records))
    with failing(player, "write"):
        player.show("")
    records[key] = json.loads(OLD["journal"])["unsaved"][key]
    assert player.show(DAY) and player.sign((0, 0)) == "F"


@pytest.mark.parametrize("host", HOSTS)
def test_a_store_gets_the_player_record_by_which_an_old_tab_knows_to_leave_it_alone(host):
    old, new = {"archive/day/2026-02-21": OLD["records"]["archive/day/2026-02-21"]}, {}
    Player(host(old)).show("")
    Player(host(new)).show("play/easy")
    for records in (old, new):
        assert ("player" in records, len(records), formats(records)) == (True, 2, {2})


@pytest.mark.parametrize("key", ["player", "player#extras", "board/medium", "tally/easy"])
@pytest.mark.parametrize("damage", [lambda t: t[:-9], lambda t: t.replace(":", ':[],"odd":')])
def test_a_damaged_record_of_format_1_is_kept_whole_and_costs_only_itself(key, damage):
    records = OLD["records"] | {key: damage(OLD["records"][key])}
    player = Player(InBrowser(records))
    for place in ("play/medium", "records", ""):
        assert "error" not in player.show(place)
    aside = [text for name, text in records.items() if name.startswith(f"archive/damaged/{key}/")]
    assert aside == [damage(OLD["records"][key])]
    assert "step 3 of 20" in json.dumps(player.screen)


@pytest.mark.parametrize("migrated", [False, True])
def test_the_moves_that_the_old_release_could_not_save_are_taken_over(migrated):
    records = dict(OLD["records"])
    if migrated:
        Player(InBrowser(records)).do("choose", name="theme", value="dark")
    player = Player(InBrowser(records))
    player.send.inherit(OLD["journal"])
    assert player.show(DAY) and player.sign((0, 0)) == "F"
    after = Player(InBrowser(records))
    assert after.show("review/16/999")["screen"]["status"] == "won"
    assert after.answer["preferences"]["theme"] == ("dark" if migrated else "light")
    assert formats(records) == {2}


KILLED_HALF_WAY = """
import os, pathlib, sys
from owlsweeper.web.server import host, store
write = store.SqliteTransaction.write
def write_half(self, changes):
    self._database.execute("PRAGMA cache_size = 1")  # so that the file itself is written to
    write(self, dict(list(changes.items())[: len(changes) // 2]))
    os._exit(9)
store.SqliteTransaction.write = write_half
host.ComputerHost(pathlib.Path(sys.argv[1])).answer({"at": "", "do": "show", "today": "2026-03-12"})
"""


def test_a_kill_half_way_leaves_the_old_store_whole(tmp_path):
    store = Store(tmp_path)
    with store.transaction(1) as stored:
        stored.write(OLD["records"])
    before = store.path.read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, tmp_path]).returncode == 9
    assert store.path.read_bytes() != before
    with store.transaction(1) as stored:
        assert {**stored.archive(), **stored.current} == OLD["records"]
    assert formats(Player(ComputerHost(tmp_path).answer).records()) == {2}
