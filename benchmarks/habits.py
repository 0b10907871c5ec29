"""From a folder of replays to their habits, and whether many kept replays slow anything.

The replays are those of benchmarks/replays.py: won Expert games in each format in turn, with a
pointer that moves a hundred times a second. The site's figure is wall time in Chromium, from the
drop of their folder until the page of habits is drawn. The others go through the server's host
to SQLite, and are medians of CPU time.
"""

from collections.abc import Iterator
from datetime import date
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.replays import _played, _with_pointer
from benchmarks.report import Row
from owlsweeper.app.review.replays import _read
from owlsweeper.web.server.host import ComputerHost
from owlsweeper.web.site.export import export
from tests.browser.dropping import drop
from tests.browser.hosts import Site
from tests.browser.visits import DESKTOP, launch, open_tab
from tests.replay_files import WRITERS, a_game, mouse_for

_DROPPED, _KEPT = 100, 1000
_SECONDS = 30
_TRIES = 15
_SAME = 1.25


def run() -> Iterator[Row]:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "replays")
        folder.mkdir()
        for seed, write in zip(range(_DROPPED), cycle(WRITERS.values())):
            game = _played(seed)
            events = list(_with_pointer(mouse_for(game.moves)))
            (folder / str(seed)).write_bytes(write(game.board, events))
        yield _on_the_site(folder, Path(temporary))
        yield from _with_many_kept(sorted(folder.iterdir())[:_TRIES], Path(temporary))


def _on_the_site(replays: Path, temporary: Path) -> Row:
    export(temporary / "web" / Site.inside, None, lambda _: None)
    with (
        sync_playwright() as playwright,
        Site(temporary / "web") as site,
        launch(playwright, profile=temporary / "profile", **DESKTOP) as context,
    ):
        context.set_default_timeout(600_000)
        page = open_tab(context, site)
        began = perf_counter()
        drop(page, replays)
        page.locator("dialog a[href='#/habits/replays']").click()
        opened = perf_counter() - began
        page.get_by_text(f"what I see in {_DROPPED} replays").wait_for()
        seconds = perf_counter() - began
    return Row(
        f"{_DROPPED} Expert replays, from the drop to the habits, on the site",
        f"{seconds:.1f} s, of which {opened:.1f} s to open them",
        f"{_SECONDS} s",
        seconds <= _SECONDS,
    )


def _with_many_kept(replays: list[Path], temporary: Path) -> Iterator[Row]:
    hosts = [ComputerHost(temporary / name) for name in ("none", "many")]
    small = a_game(0, 8, 8, 3)
    for later in range(_KEPT):  # the same game, made another each time by its last click's time
        last = small.moves[-1]._replace(at=small.moves[-1].at + 10 * later)
        file = WRITERS["rawvf"](small.board, mouse_for([*small.moves[:-1], last]))
        _seconds(hosts[1], {"do": "open"}, file)
    works = {
        "A tap": lambda host, _: _tap(host),
        "The contents page": lambda host, _: _seconds(host, {"do": "show"}),
        "Opening an Expert replay": _open,
    }
    for work, seconds in works.items():
        turns = replays if seconds is _open else replays * 20
        tries = [[seconds(host, replay) for host in hosts] for replay in turns]
        none, many = (1000 * median(times) for times in zip(*tries, strict=True))
        yield Row(
            f"{work}, with {_KEPT:,} replays kept",
            f"{many:.2f} ms; {none:.2f} ms with none",
            "the same, within a quarter",
            many <= _SAME * none,
        )


def _send(host: ComputerHost, command: dict[str, object], file: bytes | None = None) -> Any:
    answer = host.answer({"at": "", "today": str(date.today()), **command}, file)
    assert "error" not in answer, answer
    return answer


def _seconds(host: ComputerHost, command: dict[str, object], file: bytes | None = None) -> float:
    began = process_time()
    _send(host, command, file)
    return process_time() - began


def _tap(host: ComputerHost) -> float:
    """Puts a flag on or takes it off, which can be done for ever on one board."""
    screen = _send(host, {"at": "play/hard", "do": "show"})["screen"]
    flag = {"at": "play/hard", "do": "flag", "cell": [0, 0], "revision": screen["revision"]}
    return _seconds(host, flag)


def _open(host: ComputerHost, replay: Path) -> float:
    _read.cache_clear()  # else the second host would be given what the first had read
    feed = _send(host, {"do": "begin-batch", "count": 1})["feed"]
    return _seconds(host, feed["carry_on"], replay.read_bytes())
