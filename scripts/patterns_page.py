"""Write docs/guide/patterns.md and its pictures from the owl's own patterns, words and drawings.

Run it with Owlsweeper installed, after changing any of those. A test fails until then.
"""

import textwrap
from itertools import groupby
from pathlib import Path

from owlsweeper.owl.advice import hint
from owlsweeper.owl.patterns import PATTERNS, Pattern

DOCS = Path(__file__).parents[1] / "docs" / "guide"

_OPENING = """\
<!-- Written by scripts/patterns_page.py. -->
# Patterns

The owl names every certain move by one of these patterns, easiest first. `owlsweeper patterns`
lists them, `owlsweeper deal LEVEL --needs ID` deals a board whose solution uses one, and
`ow.puzzle(ID)` gives a position to practise on. [Hints](../reference/hints.md) says which is named.

Each picture is the owl's hint on a small position, as `owlsweeper hint --svg` draws it.

| Mark | Meaning |
|---|---|
| A highlighted, underlined number | A number in use at that step. Of two alike, one is boxed |
| A circled figure at a number's foot | What it still needs, less its flags and pencilled mines |
| Hatched or dotted cells | A group, tagged with its mines in all: 1, ≤1 (at most), ≥2 (at least) |
| A hollow mine, a tick | Pencilled as a mine, or as safe. A supposition has a `?` |
| A burst | The number that a supposition breaks |
| A filled cell with a ring, a diamond or a star | The move: a safe cell, a mine, the best guess |

A pattern lists the grids on which it turns up in play. Two hexagons share at most two neighbours,
so some patterns cannot occur there. A hole on hexagons goes by the name of a 1-1, and every proof
of rung 3 there is told as a chain."""

_RUNGS = {
    1: "one number, or the counter alone",
    2: "two numbers",
    3: "three numbers or more",
    4: "the numbers and the counter",
}


def _section(pattern: Pattern) -> list[str]:
    grids = "squares and hexagons" if "hex" in pattern.grids else "squares"
    picture = f"![{hint(pattern.example('square')).text}](patterns/{pattern.id}.svg)"
    paragraphs = [f"ID `{pattern.id}`, on {grids}.", pattern.reasoning]
    return [
        f"### {pattern.name}",
        *[textwrap.fill(text, 100, break_on_hyphens=False) for text in paragraphs],
        picture,
    ]


def files() -> dict[Path, str]:
    parts = [_OPENING]
    for rung, patterns in groupby(PATTERNS.values(), lambda pattern: pattern.rung):
        parts.append(f"## Rung {rung}: {_RUNGS[rung]}")
        parts += [part for pattern in patterns for part in _section(pattern)]
    pictures = {
        DOCS / "patterns" / f"{pattern.id}.svg": f"{hint(pattern.example('square'))._repr_svg_()}\n"
        for pattern in PATTERNS.values()
    }
    return {DOCS / "patterns.md": "\n\n".join(parts) + "\n", **pictures}


if __name__ == "__main__":
    for path, text in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
