"""Whatever befalls IndexedDB, the game plays on, tells the truth and destroys nothing."""

import json

from playwright.sync_api import expect

from tests.browser.hosted import BOARD, behind, clear, play, reload
from tests.browser.visits import COMPILE_ONCE, launch, open_tab
from tests.web.player import MINES
from tests.web.test_upgrading import DAY, OLD, formats

DATABASE = """async ([name, version, store, records]) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        const { result } = request;
        if (!result.objectStoreNames.contains(store)) result.createObjectStore(store);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(store, "readwrite");
    const stored = transaction.objectStore(store);
    for (const [key, value] of Object.entries(records)) stored.put(value, key);
    const [keys, values] = [stored.getAllKeys(), stored.getAll()];
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
}"""


def stored(page, site, adding=None, *, version=1, store="records"):
    """All that the site's first database holds."""
    name = f"owlsweeper saves /{site.path} 1"
    return page.evaluate(DATABASE, [name, version, store, adding or {}])


def fill_up(page):
    """The tab's worker can then store `self.room` more records."""
    (worker,) = page.workers
    worker.evaluate(
        """IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
            apply(...call) {
                if (self.room-- <= 0) throw new DOMException("", "QuotaExceededError");
                return Reflect.apply(...call);
            },
        });
        self.room = 0;"""
    )
    return worker


def journals(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.includes('unsaved'))")


def test_with_storage_blocked_it_plays_and_says_that_it_cannot_save(playwright, site, tmp_path):
    settings = tmp_path / "profile" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    with launch(
        playwright, COMPILE_ONCE, profile=tmp_path / "profile", reduced_motion="reduce"
    ) as context:
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        page = open_tab(context, site, BOARD)
        expect(page.get_by_role("alert")).to_contain_text("cannot save")
        play(page, (0, 0))
        clear(page)
        assert "archive/game/1" in behind(page).records()
        assert faults == []


def test_with_storage_full_it_plays_on_and_saves_when_it_can(visitor, site):
    page = visitor.visit(site)
    player = behind(page).begin()
    before = stored(page, site)
    worker = fill_up(page)
    player.clear()
    assert "storage is full" in player.notice
    worker.evaluate("self.room = 1")
    assert "storage is full" in player.join(player).notice
    assert stored(page, site) == before

    worker.evaluate("self.room = Infinity")
    assert "can save again" in player.join(player).notice
    assert stored(page, site) == player.records()
    assert "archive/game/1" in player.records()


def test_with_storage_full_a_board_in_each_of_two_tabs_outlives_them_both(visitor, site):
    first = visitor.visit(site)
    context, boards = first.context, {}
    for level in ("easy", "medium"):
        page = open_tab(context, site) if boards else first
        player = behind(page)
        fill_up(page)
        player.show(f"play/{level}")
        boards[level] = player.do("tap", cell=[4, 4])["screen"]["board"]["cells"]
        assert "storage is full" in player.notice
    assert len(journals(page)) == 2  # the second tab has left the open first one its own
    first.close()
    page.close()

    page = open_tab(context, site)
    player = behind(page)
    for level, cells in boards.items():
        assert player.show(f"play/{level}")["screen"]["board"]["cells"] == cells
    assert {"board/easy", "board/medium"} <= stored(page, site).keys()
    assert journals(page) == []


def test_the_last_releases_store_and_journal_are_migrated(visitor, site):
    context = visitor.new_context(site)
    (blank,) = context.pages
    stored(blank, site, OLD["records"])
    journal = [f"owlsweeper unsaved /{site.path}", OLD["journal"]]
    blank.evaluate("(journal) => localStorage.setItem(...journal)", journal)
    page = open_tab(context, site)
    player = behind(page)
    assert player.show(DAY) and player.sign((0, 0)) == "F"
    assert (formats(stored(page, site)), journals(page)) == ({2}, [])


def test_a_newer_releases_saves_are_left_untouched(visitor, site):
    page = visitor.visit(site)
    player = behind(page).begin()
    before = stored(page, site, version=2)
    for _ in ("in the open tab", "after a reload"):
        player.begin().clear()
        assert "newer release" in player.notice
        assert stored(page, site, version=2) == before
        reload(page)


def test_a_newer_releases_record_is_left_untouched(visitor, site):
    page = visitor.visit(site)
    before = stored(page, site, {"player": '{"format": 3}'})
    player = behind(page).begin()
    player.clear()
    assert "newer release" in player.notice
    assert stored(page, site) == before


def test_a_damaged_record_is_set_aside(visitor, site):
    page = visitor.visit(site)
    stored(page, site, {"player": {"not": "text"}})
    assert "set aside" in behind(page).show("")["notice"]
    assert [text for key, text in stored(page, site).items() if key != "player"] == [
        '{"not":"text"}'
    ]


def test_a_damaged_database_is_passed_over_and_kept(visitor, site):
    context = visitor.new_context(site)
    (blank,) = context.pages
    stored(blank, site, {"kept": "yes"}, store="strange")

    page = open_tab(context, site)
    expect(page.get_by_role("alert")).to_contain_text("set aside")
    player = behind(page).begin()
    player.flag(MINES[0])
    reload(page)
    assert (player.join(player).flags, player.notice) == (MINES[:1], "")
    assert stored(page, site, store="strange") == {"kept": "yes"}


def test_storage_cleared_under_an_open_page_is_made_anew(visitor, site):
    page = visitor.visit(site)
    player = behind(page).begin()
    everything = {"origin": site.origin, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)
    player.begin().flag(MINES[0])
    assert "cannot save" not in player.notice
    reload(page)
    assert player.join(player).flags == MINES[:1]


def test_play_does_not_read_the_archive(visitor, site):
    page = visitor.visit(site)
    player = behind(page).begin()
    player.clear()
    records = player.records()
    games = {f"archive/game/{number}": records["archive/game/1"] for number in range(1, 201)}
    finished = json.dumps({**json.loads(records["player"]), "finished": 200})
    stored(page, site, {**games, "player": finished})
    (worker,) = page.workers
    worker.evaluate(
        """IDBObjectStore.prototype.getAll = new Proxy(IDBObjectStore.prototype.getAll, {
            apply(...call) {
                const request = Reflect.apply(...call);
                const note = () => (most = Math.max(most, request.result.length));
                request.addEventListener("success", note);
                return request;
            },
        });
        self.most = 0;"""
    )
    for place in ("", "records", "games/150", player.screen["place"]):
        assert player.show(place)["screen"]["place"] == place
    player.do("again")
    player.clear()
    assert 0 < worker.evaluate("most") < 10
    assert "archive/game/201" in player.records()


def test_persistent_storage_is_asked_for_once_there_is_a_game(visitor, site):
    page = visitor.visit(site, BOARD)
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => ++asked; }")
    play(page, (0, 0))
    play(page, MINES[0], "right")
    assert page.evaluate("asked") == 1
