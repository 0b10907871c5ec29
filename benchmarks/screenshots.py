"""Reading screenshots: how often it is right, how often it is wrong without saying so, how fast.

Pictures: made-up skins from seeds that the tests do not use, in every font on the machine; our own
page; and each folder named in OWLSWEEPER_SCREENSHOTS. See docs/internals/performance.md.

Speed: Expert boards on a desktop of 1920 by 1080. `owlsweeper inspect` is timed from start to exit,
and the exported site from choosing the file until the editor shows the picture.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from math import isqrt
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from benchmarks.own_screenshots import Case, own_screenshots
from benchmarks.report import Row
from owlsweeper.board.jobs import finish
from owlsweeper.screenshot.pixels import MOST_PIXELS, Pixels
from owlsweeper.screenshot.reader import reading
from owlsweeper.screenshot.screenshot import NoGridError
from owlsweeper.web.site.export import export
from tests.browser.hosts import Site
from tests.browser.visits import Visitor, launch
from tests.skins.drawn import drawn
from tests.skins.lettering import SHIPPED_FONTS, fonts_in
from tests.skins.overlays import posted
from tests.skins.truth import Truth
from tests.skins.verdict import RIGHT, SOUND, VERDICTS, verdict_on

_SEEDS = range(300_000, 300_300)
_POSTED_SEEDS = range(400_000, 400_150)
_TIMED = 9
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")

# A child starts with its parent's peak memory, so a small parent stands in between.
_MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


def run() -> Iterator[Row]:
    folders = os.environ.get("OWLSWEEPER_SCREENSHOTS", "").split(os.pathsep)
    for folder in map(Path, filter(None, folders)):
        yield _counted(f"The folder `{folder.resolve().name}`", _in_folder(folder))
    fonts = SHIPPED_FONTS + fonts_in(map(Path, _FONT_FOLDERS))
    shots = (drawn(seed, fonts=fonts) for seed in _SEEDS)
    cases = ((shot.about, shot.file, shot.truth) for shot in shots)
    yield _counted(f"Made-up skins in {len(fonts)} fonts", cases, percent=75)
    shots = (posted(drawn(seed, fonts=fonts), Random(seed)) for seed in _POSTED_SEEDS)
    cases = ((shot.about, shot.file, shot.truth) for shot in shots)
    yield _counted("The same, cropped and under pointers and pens", cases, percent=75)
    yield _noise()

    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        with launch(playwright) as browser:
            clear, drawn_on = own_screenshots(browser)
        yield _counted("Our own page, mid-game", clear, percent=100)
        yield _counted("The same lost, under the owl's note and drawing", drawn_on)
        files = list(islice(_desktops(Path(temporary)), _TIMED))
        yield from _by_command(files)
        with launch(playwright) as browser:
            yield _on_site(browser, Path(temporary) / "web", files)


def _in_folder(folder: Path) -> Iterator[Case]:
    for name, entry in json.loads((folder / "expected.json").read_text("utf-8")).items():
        truth = Truth.from_json(entry) if entry["rows"] else None
        yield name, (folder / name).read_bytes(), truth


def _counted(work: str, cases: Iterable[Case], percent: int | None = None) -> Row:
    """`percent` must be right to pass, and none confidently wrong."""
    counts = dict.fromkeys(VERDICTS, 0)
    for name, file, truth in cases:
        verdict = verdict_on(file, truth)
        counts[verdict] += 1
        if verdict not in SOUND:
            print(f"{verdict}: {name}", file=sys.stderr)
    pictures = sum(counts.values())
    work = f"{work}, {pictures} pictures"
    measured = "; ".join(f"{count} {verdict}" for verdict, count in counts.items())
    if percent is None:
        return Row(work, measured)
    enough = 100 * sum(counts[verdict] for verdict in RIGHT) >= percent * pictures
    mark = f"{percent}% right, none confidently wrong"
    return Row(work, measured, mark, enough and not counts["confidently wrong"])


def _noise() -> Row:
    """Of the largest size that is read, as single pixels and as blocks, which do form a grid."""
    side, times = isqrt(MOST_PIXELS), []
    for block in (1, 4, 10, 16):
        few = side // block
        noise = Image.frombytes("RGB", (few, few), Random(block).randbytes(3 * few * few))
        pixels = Pixels(side, side, noise.resize((side, side), Image.Resampling.NEAREST).tobytes())
        start = process_time()
        with suppress(NoGridError):
            finish(reading(pixels))
        times.append(process_time() - start)
    return _timed("Refusing noise, in CPU time", times, 3)


def _desktops(folder: Path) -> Iterator[Path]:
    """Only those that are read rightly, since giving up may be quick."""
    for seed in _SEEDS:
        shot = drawn(seed, setting="desktop", size=(30, 16, 99), scale=1)
        if verdict_on(shot.file, shot.truth) in RIGHT:
            (file := folder / str(seed)).write_bytes(shot.file)
            yield file


def _by_command(files: list[Path]) -> Iterator[Row]:
    times, peaks = [], []
    for file in files:
        command = [sys.executable, "-m", "owlsweeper", "inspect", str(file), "--format", "mine"]
        seconds, peak = subprocess.check_output([sys.executable, "-c", _MEASURE, *command]).split()
        times.append(float(seconds))
        peaks.append(int(peak) * _PEAK_UNIT / 1e6)
    yield _timed("1920 by 1080, `inspect` from start to exit", times, 2)
    yield Row("The same, peak memory", f"{max(peaks):.0f} MB", "300 MB", max(peaks) <= 300)


def _on_site(browser: Browser, folder: Path, files: list[Path]) -> Row:
    export(folder / Site.inside, None, lambda _: None)
    times = []
    with Site(folder) as site:
        for file in files:
            page = Visitor(browser).visit(site, phone=True)
            page.get_by_role("button", name="Open a board").click()
            chooser = page.locator("input[type=file]")
            chooser.wait_for(state="attached")
            start = perf_counter()
            chooser.set_input_files(file)
            page.locator(".comparison").wait_for()
            times.append(perf_counter() - start)
            page.context.close()
    return _timed("1920 by 1080, exported site", times, 6)


def _timed(work: str, times: list[float], limit: int) -> Row:
    measured = f"{max(times):.2f} s (median {median(times):.2f})"
    return Row(f"{work}, slowest of {len(times)}", measured, f"{limit} s", max(times) <= limit)
