import re
from pathlib import Path

import pytest

from owlsweeper.owl.advice import hint
from owlsweeper.owl.examples import PICTURES
from owlsweeper.owl.patterns import PATTERNS
from scripts import patterns_page
from tests.owl import checks

EXAMPLES = [(pattern.id, shape) for pattern in PATTERNS.values() for shape in pattern.grids]


@pytest.mark.parametrize(("pattern", "shape"), EXAMPLES)
def test_each_picture_shows_its_pattern(pattern, shape):
    position = PATTERNS[pattern].example(shape)
    rows = PICTURES[pattern][shape].split()
    assert str(position).splitlines()[1:] == [re.sub(r"[*.]", "H", row) for row in rows]
    assert position.mine_count == sum(row.count("*") + row.count("F") for row in rows)
    note = hint(position)
    assert (note.pattern, note.title) == (pattern, PATTERNS[pattern].name)
    checks.check_simplest(note, checks.Truth(position))


def test_patterns_run_from_the_easiest_and_both_grids_have_every_rung():
    rungs = [pattern.rung for pattern in PATTERNS.values()]
    assert rungs == sorted(rungs)
    assert len(rungs) >= 14
    assert len({(PATTERNS[pattern].rung, shape) for pattern, shape in EXAMPLES}) == 8


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_the_manual_shows_each_pattern_as_the_owl_tells_it(pattern):
    manual = (Path(__file__).parents[2] / "docs/guide/patterns.md").read_text(encoding="utf-8")
    section = manual.split(f"\n### {pattern.name}\n")[1].split("\n#")[0]
    words = " ".join(section.replace("\n>", "\n").split())
    assert f"`{pattern.id}`" in words
    assert pattern.reasoning in words
    assert hint(pattern.example("square")).text in words
    assert ("hexagons" in words) == ("hex" in pattern.grids)


def test_the_manual_and_its_pictures_are_up_to_date():
    for path, text in patterns_page.files().items():
        assert path.read_text(encoding="utf-8") == text, "run scripts/patterns_page.py"
