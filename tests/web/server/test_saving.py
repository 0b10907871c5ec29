"""Whatever befalls the store, the game plays on, tells the truth and destroys nothing."""

import json
import random
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from owlsweeper.app.coordinator import NEWS_LASTS
from owlsweeper.web.server import host as server_host
from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.server.store import NAME
from tests.web.player import MINES, Player


@pytest.fixture
def start(tmp_path):
    """Each call is another server on the same folder."""
    return lambda: Player(ComputerHost(tmp_path).answer)


@pytest.fixture
def store(tmp_path):
    return tmp_path / NAME


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def full_disk(_):
    if sys.platform == "win32":
        pytest.skip("needs a limit on the size of files")
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield "disk is full"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(store):
    """Not by permissions, which do not bind root."""
    connect, uri = sqlite3.connect, f"{store.as_uri()}?mode=ro"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", lambda _, *a, **k: connect(uri, *a, **k, uri=True))
        yield "read-only"


@contextmanager
def locked(store, how="IMMEDIATE"):
    with closing(sqlite3.connect(store)) as database, pytest.MonkeyPatch.context() as patch:
        patch.setattr(server_host, "PATIENCE", 0.01)
        database.execute(f"BEGIN {how}")
        yield "locked"


def locked_against_reading(store):
    return locked(store, "EXCLUSIVE")


TROUBLES = [full_disk, read_only, locked, locked_against_reading]


def test_a_move_is_stored_before_it_is_answered(start, tmp_path):
    player = start().begin()
    player.flag(MINES[0])
    assert start().join(player).screen == player.screen
    assert list(contents(tmp_path)) == [NAME]


def test_the_stale_one_of_two_servers_catches_up(start):
    one = start().begin()
    other = start().join(one)
    one.flag(MINES[0])
    assert other.flag(MINES[1])["stale"]
    assert other.flags == MINES[:1]
    other.flag(MINES[1])
    assert one.join(other).flags == MINES[:2]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_play_goes_on_unsaved_and_is_saved_when_it_can_be(start, store, trouble):
    player = start().begin()
    before = store.read_bytes()
    with trouble(store) as cause:
        player.flag(MINES[0])
        player.clear()
        backup = player.records()
    assert "cannot save" in player.notice
    assert cause in player.notice
    assert "archive/game/1" in backup
    assert store.read_bytes() == before

    assert "can save again" in player.join(player).notice
    assert player.join(player).notice == ""
    assert start().records() == backup


@pytest.mark.parametrize("trouble", [full_disk, read_only, locked])
def test_a_store_that_cannot_be_written_is_still_read(start, store, trouble):
    before = start().begin()
    with trouble(store):
        player = start().join(before)
    assert player.screen == before.screen


@pytest.mark.parametrize("trouble", TROUBLES)
def test_what_waited_never_overwrites_newer_saves(start, store, trouble):
    player = start().begin()
    with trouble(store):
        player.flag(MINES[0])
    other = start().join(player)
    other.flag(MINES[1])
    assert player.flag(MINES[2])["stale"]
    assert "caught up" in player.notice
    assert player.flags == other.join(player).flags == [MINES[1]]


def test_what_waited_joins_newer_saves_of_other_things(start, store):
    player = start().begin()
    with read_only(store):
        player.flag(MINES[0])
    start().do("choose", name="theme", value="dark")
    player.flag(MINES[1])
    found = start().join(player)
    assert (found.flags, found.answer["preferences"]["theme"]) == (MINES[:2], "dark")


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").write_text("mine")
    player = Player(ComputerHost(tmp_path / "file" / "saves").answer).begin()
    player.clear()
    assert "cannot save" in player.notice
    assert str(tmp_path / "file" / "saves") in player.notice


def foreign(store):
    store.unlink()
    sql(store, "CREATE TABLE records (song, singer)")


DAMAGE = {
    "not a database": lambda store: store.write_bytes(b"dear diary" * 500),
    "a stub": lambda store: store.write_bytes(store.read_bytes()[:50]),
    "cut short": lambda store: store.write_bytes(store.read_bytes()[:5000]),
    "scribbled": lambda store: store.write_bytes(store.read_bytes()[:4096] + b"\xff" * 8192),
    "no table": lambda store: sql(store, "DROP TABLE records"),
    "not text": lambda store: sql(store, "UPDATE records SET value = x'ff00'"),
    "not UTF-8": lambda store: sql(store, "UPDATE records SET value = CAST(x'ff' AS TEXT)"),
    "another program's": foreign,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_whole(start, store, tmp_path, damage):
    start().begin()
    DAMAGE[damage](store)
    damaged = store.read_bytes()
    player = start().begin()
    (aside,) = tmp_path.glob("damaged-*")
    assert aside.read_bytes() == damaged
    assert f"set aside as {aside}" in player.notice
    assert "cannot save" not in player.notice
    assert start().join(player).screen == player.screen


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_in_the_middle_of_a_game_loses_no_move_of_it(start, store, damage):
    player = start().begin()
    player.flag(MINES[0])
    DAMAGE[damage](store)
    player.flag(MINES[1])
    assert "set aside" in player.notice
    assert start().join(player).flags == MINES[:2]
    for _ in range(NEWS_LASTS):
        player.join(player)
    assert player.notice == ""


def test_journals_go_aside_with_their_store_and_nothing_is_replaced(start, tmp_path):
    texts = []
    for round_ in range(2):
        for ending in ("", "-journal", "-wal", "-shm"):
            texts.append(f"old {round_} {ending}".encode())
            (tmp_path / f"{NAME}{ending}").write_bytes(texts[-1])
        start().begin()
    assert sorted(file.read_bytes() for file in tmp_path.glob("damaged-*")) == sorted(texts)


def test_what_can_be_read_from_a_damaged_store_is_kept(start, store):
    player = start().begin()
    player.clear()
    game = player.records()["archive/game/1"]
    with closing(sqlite3.connect(store)) as database, database:
        games = [(f"archive/game/{number}", game) for number in range(2, 301)]
        database.executemany("INSERT INTO records VALUES (?, ?)", games)
    store.write_bytes(store.read_bytes()[:-4096])
    after = start()
    records = after.records()
    assert "set aside" in after.notice
    assert json.loads(records["player"])["finished"] == 1
    assert 280 < sum(key.startswith("archive/game/") for key in records) < 300


def test_no_scribble_on_the_store_stops_play(tmp_path):
    Player(ComputerHost(tmp_path).answer).begin().clear()
    sound, chance = (tmp_path / NAME).read_bytes(), random.Random(1)
    for trial in range(100):
        scribbled = bytearray(sound)
        # Pages have their headers at the start, and fill from the end.
        at = chance.randrange(0, len(sound), 4096) + chance.randrange(-200, 110)
        scribbled[at] ^= chance.randrange(1, 256)
        folder = tmp_path / str(trial)
        folder.mkdir()
        (folder / NAME).write_bytes(scribbled)
        player = Player(ComputerHost(folder).answer)
        player.show("play/easy")
        player.do("tap", cell=[4, 4])
        assert player.screen["status"] == "playing", at


def test_today_outlives_a_lock_against_reading(start, store):
    player = start()
    player.show("play/today")
    player.do("tap", cell=[0, 0])
    with locked_against_reading(store):
        player.flag(divmod(player.screen["board"]["cells"].index("H"), 12)[::-1])
    assert "nothing was lost" in player.join(player).notice
    assert start().join(player).screen["board"]["cells"].count("F") == 1


def test_a_file_cut_to_nothing_has_vanished_and_not_moved_on(start, store):
    player = start().begin()
    store.write_bytes(b"")
    assert "message" not in player.flag(MINES[0])
    assert "vanished" in player.notice
    assert start().join(player).flags == MINES[:1]


# The magic words, the page size, the write and read versions, the text's encoding, `user_version`.
@pytest.mark.parametrize(
    ("byte", "bit"), [(3, 0), (16, 5), (18, 1), (19, 2), (59, 1), (60, 7), (63, 0), (63, 1)]
)
def test_a_flipped_bit_in_the_header_is_damage_and_costs_no_record(start, store, byte, bit):
    before = start().begin()
    records, flipped = before.records(), bytearray(store.read_bytes())
    flipped[byte] ^= 1 << bit
    store.write_bytes(flipped)
    player = start().join(before)
    assert "was damaged" in player.notice
    assert player.records() == records
    player.flag(MINES[0])
    assert start().join(player).flags == MINES[:1]


def newer_file(store):
    sql(store, "PRAGMA user_version = 2")
    sql(store, "PRAGMA journal_mode = WAL")
    store.with_name(f"{NAME}-wal").write_bytes(b"its own")


def newer_records(store):
    sql(store, "UPDATE records SET value = ?", '{"format": 3}')


@pytest.mark.parametrize("mid_game", [False, True])
@pytest.mark.parametrize("upgrade", [newer_file, newer_records])
def test_a_newer_releases_store_is_left_untouched(start, store, tmp_path, upgrade, mid_game):
    player = start().begin()
    upgrade(store)
    before = contents(tmp_path)
    player = (player if mid_game else start()).begin()
    player.clear()
    assert "newer release" in player.notice
    assert f"move {store} elsewhere" in player.notice
    assert contents(tmp_path) == before


def test_the_first_format_of_the_file_still_opens(start, store):
    sql(store, "CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
    sql(store, "INSERT INTO records VALUES ('times/easy', ?)", '{"format":1,"times":[]}')
    sql(store, "PRAGMA user_version = 1")
    player = start()
    assert (list(player.records()), player.notice) == (["player", "times/easy"], "")


def test_moves_that_wait_are_stored_though_their_page_has_closed(start, store, tmp_path):
    host = ComputerHost(tmp_path)
    player = Player(host.answer).begin()
    with read_only(store):
        player.flag(MINES[0])
        assert "read-only" in host.flush()
    assert host.flush() is None
    assert start().join(player).flags == MINES[:1]
    assert "nothing was lost" in player.flag(MINES[1])["notice"]
