"""The marks that a board may show, each drawn in its usual forms, and which one a glyph is like."""

from functools import cache, lru_cache
from math import dist

from owlsweeper.formats.screenshot.glyphs import Glyph, glyph_of
from owlsweeper.formats.screenshot.ink import Ink
from owlsweeper.formats.screenshot.pixels import Box
from owlsweeper.formats.screenshot.planes import Plane, Span

DIGITS = "012345678"
FLAG, MINE, QUESTION = "F", "M", "?"
UNLIKE = 0.5
"""A glyph this far from a mark is something else."""

_FORMS = {
    "0": """
        ..###.. #######
        .#...#. #.....#
        #.....# #.....#
        #.....# #.....#
        #.....# #.....#
        #.....# #.....#
        #.....# #.....#
        .#...#. #.....#
        ..###.. #######""",
    "1": """
        # ...# ..#.. ###.. ...##.. ### ..##.. ...# .###
        # ..## .##.. ..#.. ..###.. ..# .###.. .### ####
        # ##.# #.#.. ..#.. .####.. ..# ..##.. ...# ####
        # ...# ..#.. ..#.. #####.. ..# ..##.. ...# .###
        # ...# ..#.. ..#.. ..###.. ..# ..##.. ...# .###
        # ...# ..#.. ..#.. ..###.. ..# ..##.. ...# .###
        # ...# ..#.. ..#.. ..###.. ..# ..##.. ...# .###
        # ...# ..#.. ..#.. ####### ..# ..##.. ...# .###
        # ...# ##### ##### ####### ..# ###### ...# .###""",
    "2": """
        ..###.. ####### .#######. .#####.
        .#...#. ......# ######### #.....#
        #.....# ......# ###...### ......#
        ......# ......# ......### ......#
        .....#. ####### ....####. ..####.
        ...##.. #...... ..####... .#.....
        ..#.... #...... ####..... #......
        .#..... #...... ######### #......
        ####### ####### ######### #######""",
    "3": """
        .####.. ####### ########. #######
        #....#. ......# ######### .....#.
        .....#. ......# ......### ....#..
        .....#. ......# ......### ...#...
        ..###.. .###### ...#####. ..####.
        .....## ......# ......### ......#
        ......# ......# ......### ......#
        #....## ......# ######### #.....#
        .####.. ####### ########. .#####.""",
    "4": """
        ....##. #.....# ..###.### ...#... #....#.
        ...#.#. #.....# ..###.### ..#.... #....#.
        ...#.#. #.....# .###..### ..#.... #....#.
        ..#..#. #.....# .###..### .#...#. #....#.
        .#...#. ####### ######### .#...#. #....#.
        #....#. ......# ######### #....#. #######
        ####### ......# ......### ####### .....#.
        .....#. ......# ......### .....#. .....#.
        .....#. ......# ......### .....#. .....#.""",
    "5": """
        .###### ####### ######### #######
        .#..... #...... ######### #......
        .#..... #...... ###...... #......
        .####.. #...... ########. ######.
        .#...#. ####### ######### ......#
        ......# ......# ......### ......#
        ......# ......# ......### ......#
        #....#. ......# ######### #.....#
        .####.. ####### ########. .#####.""",
    "6": """
        ..####. ####### .#######. ....#..
        .#..... #...... ########. ...#...
        #...... #...... ###...... ..#....
        #.###.. #...... ########. .####..
        ##...#. ####### ######### .#...#.
        #.....# #.....# ###...### #.....#
        #.....# #.....# ###...### #.....#
        .#...#. #.....# ######### .#...#.
        ..###.. ####### .#######. ..###..""",
    "7": """
        ####### ####### #########
        ......# ......# #########
        .....#. ......# ......###
        ....#.. ......# ......###
        ....#.. ......# .....###.
        ...#... ......# .....###.
        ...#... ......# ....###..
        ..#.... ......# ...###...
        ..#.... ......# ...###...""",
    "8": """
        ..###.. ####### .#######.
        .#...#. #.....# #########
        .#...#. #.....# ###...###
        .#...#. #.....# ###...###
        ..###.. ####### .#######.
        .#...#. #.....# ###...###
        #.....# #.....# ###...###
        #.....# #.....# #########
        .#####. ####### .#######.""",
    FLAG: """
        ...##... ##...... #####... ..##.... ######## ......## ........#
        .####... #####... ######## ..####.. #######. ...##### .......##
        #####... ######## ######## ..###### ######.. ######## ......##.
        .####... ######## ######## ..####.. #######. ...##### .....##..
        ...##... #####... ######## ..##.... ######## ......## #...##...
        ....#... ##...... #...#### ..#..... #....... .......# ##.##....
        ....#... #....... #....... ..#..... #....... .......# .###.....
        ..####.. #....... #....... .###.... #....... .......# ..#......
        ######## #....... #....... #####... #....... .......# .........""",
    MINE: """
        ....#.... ...###... ....#.... #.......# .......## #########
        .#.###.#. .#######. .#..#..#. ##.....## ......#.. #########
        ..#####.. .#######. ..#.#.#.. .##...##. ..#####.. #########
        .#######. ######### ...###... ..##.##.. .#######. #########
        ######### ######### ######### ...###... ########. #########
        .#######. ######### ...###... ..##.##.. ########. #########
        ..#####.. .#######. ..#.#.#.. .##...##. ########. #########
        .#.###.#. .#######. .#..#..#. ##.....## .######.. #########
        ....#.... ...###... ....#.... #.......# ..####... #########""",
    QUESTION: """
        .####. .####.
        #....# ##..##
        .....# ##..##
        ....#. ....##
        ...#.. ...##.
        ..#... ..##..
        ..#... ..##..
        ...... ......
        ..#... ..##..""",
}
_ZOOM = 2
_LOWEST_DIGIT = 6


@lru_cache(maxsize=1024)
def likeness(glyph: Glyph) -> dict[str, float]:
    """How far the glyph is from each mark, the nearest first."""
    far = {mark: min([dist(glyph, form) for form in forms]) for mark, forms in _glyphs().items()}
    return dict(sorted(far.items(), key=lambda item: item[1]))


def digit_like(glyph: Glyph) -> str | None:
    """The nearest digit, unless it is far or another mark is clearly nearer."""
    far = likeness(glyph)
    digit = min(DIGITS, key=far.__getitem__)
    return digit if far[digit] < min(UNLIKE, min(far.values()) + 0.05) else None


def is_digit(ink: Ink) -> bool:
    return (
        ink.is_centred
        and ink.height >= max(_LOWEST_DIGIT, 0.75 * ink.width)
        and digit_like(ink.glyph) is not None
    )


@cache
def _glyphs() -> dict[str, list[Glyph]]:
    glyphs: dict[str, list[Glyph]] = {}
    for mark, text in _FORMS.items():
        forms = zip(*[line.split() for line in text.strip().splitlines()], strict=True)
        glyphs[mark] = [glyph for rows in forms for glyph in _in_three_styles(rows)]
    return glyphs


def _in_three_styles(rows: tuple[str, ...]) -> list[Glyph]:
    """Regular, bold and italic. Enlarging with soft edges rounds the steps of the drawing."""
    blank = "." * (len(rows[0]) + 4)
    padded = "".join([blank, blank, *[f"..{row}.." for row in rows], blank, blank])
    art = Plane(padded.encode().translate(bytes.maketrans(b".#", b"\0\xff")), len(blank))
    soft = art.resampled(*[Span(0, 1 / _ZOOM, _ZOOM * size) for size in (art.width, art.height)])
    lines = [soft.data[y * soft.width : (y + 1) * soft.width] for y in range(soft.height)]
    lean = len(lines) // 5
    leaning = [bytes(lean - y // 5) + line + bytes(y // 5) for y, line in enumerate(lines)]
    return [_cut(soft, 110), _cut(soft, 45), _cut(Plane(b"".join(leaning), soft.width + lean), 90)]


def _cut(soft: Plane, level: int) -> Glyph:
    ramp = bytes([0, *[max(0, min(255, 128 + 2 * (value - level))) for value in range(1, 256)]])
    inked = [divmod(at, soft.width) for at, value in enumerate(soft.data) if value > level]
    columns = [x for _, x in inked]
    box = Box(min(columns), inked[0][0], max(columns) + 1, inked[-1][0] + 1)
    return glyph_of(Plane(soft.data.translate(ramp), soft.width), box)
