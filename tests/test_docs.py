"""The docs' links lead somewhere, and so do the code's mentions of the docs."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_has_its_target(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_every_page_that_the_code_names_exists():
    folders = ("src", "scripts", "benchmarks")
    files = [file for name in folders for file in (ROOT / name).rglob("*.[pj][ys]")]
    text = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r"docs/[\w/]+\.md", text))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
