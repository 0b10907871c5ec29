"""Make docs/owlsweeper.png by playing the real game. Run it with the tests' Python, in .venv."""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from chromium import find_or_get
from environment import ROOT
from playwright.sync_api import Page, sync_playwright

PICTURE = ROOT / "docs" / "owlsweeper.png"
LARGEST = 300_000
SHARPNESS = 1.5
HEIGHT, DESKTOP_WIDTH, PHONE_WIDTH, GAP = 640, 1170, 360, 12


@contextmanager
def served() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as saves:
        options = ["--no-browser", "--port", "0", "--data-dir", saves]
        command = [sys.executable, "-m", "owlsweeper", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                yield re.findall(r"http://\S+", server.stdout.readline())[0].rstrip("/.")
            finally:
                server.terminate()


def press(page: Page, key: str) -> None:
    page.keyboard.press(key)
    page.wait_for_selector("[role=grid][aria-busy=false]")


def follow_the_owl(page: Page, pattern: str, least_open: float) -> bool:
    """Play until the owl points at these numbers, on a board that is partly open; or fail to."""
    cells = page.get_by_role("gridcell").count()
    press(page, "Enter")
    while page.get_attribute("[role=grid]", "data-status") == "playing":
        press(page, "h")
        opened = page.locator("[data-state=open]").count() / cells
        if opened > least_open + 0.35:
            break
        numbers = page.query_selector_all("[data-hint=number]")
        shown = "-".join(number.get_attribute("data-number") or "" for number in numbers)
        if opened > least_open and shown == pattern and page.locator("[data-hint=safe]").count():
            return True
        for mark, key in (("mine", "f"), ("safe", "Enter")):
            for cell in page.query_selector_all(f"[data-hint={mark}]"):
                cell.focus()
                page.keyboard.press(key)
        if page.locator("[data-hint=guess]").count():
            break
    return False


def photograph(page: Page, address: str, pattern: str, least_open: float) -> str:
    page.goto(address)
    page.wait_for_selector("[role=grid][aria-busy=false]")
    while not follow_the_owl(page, pattern, least_open):
        press(page, "F2")
    page.click("h1")  # puts the keyboard's cursor away
    return b64encode(page.screenshot()).decode()


def main() -> None:
    with served() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_or_get(Path(sys.executable)))
        new_page = partial(browser.new_page, device_scale_factor=SHARPNESS)
        desktop = new_page(viewport={"width": DESKTOP_WIDTH, "height": HEIGHT})
        phone = new_page(
            viewport={"width": PHONE_WIDTH, "height": HEIGHT}, has_touch=True, color_scheme="dark"
        )
        shots = [
            photograph(desktop, f"{address}/#/play/hard", "1-2-1", 0.3),
            photograph(phone, f"{address}/#/play/hex-beginner", "2", 0.55),
        ]
        both = new_page(viewport={"width": DESKTOP_WIDTH + GAP + PHONE_WIDTH, "height": HEIGHT})
        images = "".join(
            f'<img height={HEIGHT} src="data:image/png;base64,{shot}">' for shot in shots
        )
        both.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{images}')
        picture = both.screenshot(omit_background=True)
    if len(picture) > LARGEST:
        sys.exit(f"The picture came out at {len(picture):,} bytes, over {LARGEST:,}. Try again.")
    PICTURE.write_bytes(picture)
    print(f"Wrote {PICTURE.relative_to(ROOT)}, {len(picture):,} bytes.")


if __name__ == "__main__":
    main()
