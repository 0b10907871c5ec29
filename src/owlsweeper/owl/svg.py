"""A note as an SVG picture: every step, drawn on the board beside its words.

No mark depends on colour. Pencil is grey and hollow; a cell to play is filled, with its
shape in white.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.board.svg import (
    COVERED,
    GREEN,
    INK,
    OPEN,
    RED,
    SOFT,
    SPIKES,
    Section,
    document,
    escaped,
    glyph,
    ground,
    line,
    moved,
)
from owlsweeper.owl import labels
from owlsweeper.owl.description import describe, holds
from owlsweeper.owl.drawing import Frame, Group

_HIGHLIGHTER, _PENCIL, _BLUE = "#f3dd8c", "#45413a", "#1d4f91"
_WORDS_WIDTH, _LETTERS_A_LINE, _LINE = 350, 42, 20
_GAP, _RULER, _HEADING = 16, 18, 36
_WIDEST_BESIDE_WORDS = 420
_LARGEST_REPEATED = 100
"""A board of more cells is cropped to the proof, where there are several steps."""

_SHADES = (
    '<pattern id="owl-hatched" width="8" height="8" patternUnits="userSpaceOnUse">'
    f'<path d="M-2 2L2-2M0 8L8 0M6 10L10 6" stroke="{_PENCIL}" stroke-width="1.3"/></pattern>'
    '<pattern id="owl-dotted" width="8" height="8" patternUnits="userSpaceOnUse">'
    f'<circle cx="2" cy="2" r="1.9" fill="{_BLUE}"/></pattern>'
)
_BORDERS = {
    "hatched": f'stroke="{_PENCIL}" stroke-width="2.4"',
    "dotted": f'stroke="{_BLUE}" stroke-width="2.4"',
}
_RING = f'<circle r="8" fill="none" stroke="{OPEN}" stroke-width="3.8"/>'
_DIAMOND = f'<path d="M0-11L9.6 0L0 11L-9.6 0Z" fill="{OPEN}"/>'
_STAR = (
    '<path d="M0-37L10-11L38-9L16 8L24 35L0 20L-24 35L-16 8L-38-9L-10-11Z" '
    f'transform="scale(.32)" fill="{OPEN}"/>'
)
_CROSS = f'<path d="M-12-12L12 12M-12 12L12-12" stroke="{INK}" stroke-width="3.4"/>'
_PENCIL_MINE = (
    f'<g stroke="{_PENCIL}" stroke-width="2"><path d="{SPIKES}"/><circle r="6" fill="{OPEN}"/></g>'
)
_PENCIL_SAFE = f'<path d="M-8 0L-3 7L8-7" fill="none" stroke="{_PENCIL}" stroke-width="2.8"/>'
_SUPPOSED = (
    f'<circle cx="10" cy="-10" r="7" fill="{_PENCIL}"/>'
    f'<text x="10" y="-5.5" font-size="13" fill="{OPEN}">?</text>'
)
_BOX = f'<path d="M-13-13H13V13H-13Z" fill="none" stroke="{INK}" stroke-width="2"/>'
_UNDERLINE = f'<path d="M-9 12.5H9" stroke="{INK}" stroke-width="2"/>'
_SHORT_UNDERLINE = f'<path d="M-12 6.5H-4" stroke="{INK}" stroke-width="2"/>'
_BURST_POINTS = [
    (round(reach * cos(turn * pi / 10), 1), round(reach * sin(turn * pi / 10), 1))
    for turn, reach in enumerate([21, 15] * 10)
]
_BURST = f'<path d="{line(_BURST_POINTS)}Z" fill="{OPEN}" stroke="{RED}" stroke-width="2.4"/>'


def proof_svg(position: Position, title: str, texts: Sequence[str], frames: Sequence[Frame]) -> str:
    section = _section(position, frames)
    signs = section.signs(position.picture(B=position.blown_bits))
    inset = 0 if section == Section.whole(position.grid) else _RULER
    rulers = _rulers(section) if inset else ""
    across, down = section.width + inset, section.height + inset
    beside = across <= _WIDEST_BESIDE_WORDS
    width = across + _GAP + _WORDS_WIDTH if beside else across
    parts, top = [_prose(title, 20, size=21, weight=700)], float(_HEADING)
    for number, (text, frame) in enumerate(zip(texts, frames, strict=True), 1):
        words, tall = _caption(f"{number}. {text}" if len(texts) > 1 else text, frame)
        panel = (
            f"<desc>{escaped(describe(frame, position))}</desc>"
            f'<path d="M0 -8H{width:g}" stroke="{INK}" stroke-width="{2 if number == 1 else 0.5}"/>'
            + moved(rulers + _board(section, signs, frame, position), inset, inset)
            + (moved(words, across + _GAP, 0) if beside else moved(words, 0, down + _GAP / 2))
        )
        parts.append(moved(panel, 0, top))
        top += (max(down, tall) if beside else down + _GAP / 2 + tall) + _GAP
    return document(f"{title}: {' '.join(texts)}", "".join(parts), width, top - _GAP, _SHADES)


def _section(position: Position, frames: Sequence[Frame]) -> Section:
    grid = position.grid
    drawn = [cell for frame in frames for cell in (*frame.numbers, *_marks(frame), *frame.outlined)]
    drawn += [cell for frame in frames for group in frame.groups for cell in group.cells]
    if len(frames) == 1 or grid.area <= _LARGEST_REPEATED or not drawn:
        return Section.whole(grid)
    xs, ys = zip(*drawn, strict=True)
    return Section(
        grid,
        range(max(min(xs) - 1, 0), min(max(xs) + 2, grid.width)),
        range(max(min(ys) - 1, 0), min(max(ys) + 2, grid.height)),
    )


def _rulers(section: Section) -> str:
    """The x and y of a cropped board."""
    left, top = section.xs.start, section.ys.start
    figures = [f'<text x="{section.centre((x, top))[0]:g}" y="-6">{x}</text>' for x in section.xs]
    for y in section.ys:
        figures.append(f'<text x="-11" y="{section.centre((left, y))[1] + 4:.1f}">{y}</text>')
    return f'<g font-size="11" font-weight="400" fill="{SOFT}">{"".join(figures)}</g>'


def _board(section: Section, signs: dict[Cell, str], frame: Frame, position: Position) -> str:
    marks = _marks(frame)
    shaded = [cell for group in frame.groups for cell in group.cells]
    # The halftone is lifted wherever the owl draws, or it would pass for a shade.
    bare = sorted({*shaded, *marks, *frame.outlined})
    layers = [
        ground(section, signs),
        section.shapes(bare, f'fill="{COVERED}" stroke="#6f6756"'),
        section.shapes(shaded, f'fill="{OPEN}" stroke="#d3ccba"'),
        section.shapes(frame.numbers, f'fill="{_HIGHLIGHTER}"', 0.96),
        *[_region(section, group) for group in frame.groups],
        *[_tie(section, g, tie) for g in frame.groups for tie in labels.ties(g, position.grid)],
        section.shapes(frame.safe, f'fill="{GREEN}"', 0.96),
        section.shapes(frame.mines, f'fill="{RED}"', 0.96),
        section.shapes([frame.guess] if frame.guess else [], f'fill="{_BLUE}"', 0.96),
        section.shapes(frame.outlined, f'fill="none" stroke="{_PENCIL}" stroke-width="2"', 0.92),
    ]
    needs = {(x, y): mines for x, y, mines in frame.needs}
    for cell, sign in signs.items():
        if sign.isdigit():
            drawn = _number(frame, cell, sign, needs.get(cell))
        elif cell in marks and cell not in frame.unflag and sign == "F":
            drawn = f'<g opacity=".3">{glyph(sign)}</g>{marks[cell]}'
        else:
            drawn = glyph(sign) + marks.get(cell, "")
        if drawn:
            layers.append(section.at(cell, drawn))
    for group in frame.groups:
        (x, y), (u, v) = map(section.centre, labels.label_between(frame, group, position))
        layers.append(moved(_label(group), round((x + u) / 2, 1), round((y + v) / 2, 1)))
    return "".join(layers)


def _marks(frame: Frame) -> dict[Cell, str]:
    """What is drawn on covered cells. The later kinds replace the earlier."""
    marks = dict.fromkeys(frame.pencil_mines, _PENCIL_MINE)
    marks |= dict.fromkeys(frame.pencil_safe, _PENCIL_SAFE)
    marks |= {cell: marks[cell] + _SUPPOSED for cell in frame.supposed}
    for cells, mark in ((frame.safe, _RING), (frame.mines, _DIAMOND), (frame.unflag, _CROSS)):
        marks |= dict.fromkeys(cells, mark)
    return marks | ({frame.guess: _STAR} if frame.guess else {})


def _number(frame: Frame, cell: Cell, sign: str, need: int | None) -> str:
    """A reduced number steps aside, and has what it still needs circled at its foot."""
    drawn = glyph(sign)
    if need is not None:
        figure = str(need).replace("-", "\N{MINUS SIGN}")
        drawn = (
            f'<g transform="translate(-7 -4.5) scale(.88)">{drawn}</g>'
            f'<circle cx="7" cy="6.5" r="8.5" fill="none" stroke="{_PENCIL}"/>'
            f'<text x="7" y="11.5" font-size="13" fill="{_PENCIL}">{figure}</text>'
        )
    if frame.broken and cell == frame.broken.number:
        drawn = _BURST + drawn
    elif cell in frame.numbers and cell != frame.boxed:
        drawn += _UNDERLINE if need is None else _SHORT_UNDERLINE
    return drawn + (_BOX if cell == frame.boxed else "")


def _region(section: Section, group: Group) -> str:
    """A group's shade, with a line along each edge that only one of its cells has."""
    edges: Counter[str] = Counter()
    for cell in group.cells:
        corners = section.corners(cell)
        edges.update(
            line(sorted(ends)) for ends in zip(corners, corners[1:] + corners[:1], strict=True)
        )
    border = "".join(edge for edge, count in edges.items() if count == 1)
    return (
        section.shapes(group.cells, f'fill="url(#owl-{group.shade})"')
        + f'<path d="{border}" stroke-linecap="round" {_BORDERS[group.shade]}/>'
    )


def _tie(section: Section, group: Group, tie: labels.Tie) -> str:
    """A bow goes up or to the left, away from where a need is written."""
    (x, y), (u, v) = sorted([section.centre(tie.one), section.centre(tie.other)])
    bow = tie.bowed * (0.5 if u - x > v - y else -0.5)
    through = f"{(x + u) / 2 + bow * (v - y):.1f} {(y + v) / 2 - bow * (u - x):.1f}"
    path = f"M{x:.1f} {y:.1f}Q{through} {u:.1f} {v:.1f}"
    return f'<path d="{path}" fill="none" {_BORDERS[group.shade]}/>'


def _label(group: Group) -> str:
    half, hatched = 2 + 5 * len(group.label), group.shade == "hatched"
    return (
        f'<rect x="{-half}" y="-8" width="{2 * half}" height="16" rx="{2 if hatched else 8}" '
        f'fill="{_PENCIL if hatched else _BLUE}" stroke="{OPEN}" stroke-width="3" '
        f'paint-order="stroke"/><text y="5" font-size="14" fill="{OPEN}">{group.label}</text>'
    )


def _caption(text: str, frame: Frame) -> tuple[str, float]:
    """A step's words with the key to its shades, and their height."""
    lines = textwrap.wrap(text, _LETTERS_A_LINE, break_on_hyphens=False)
    parts = [_prose(words, 14 + _LINE * row) for row, words in enumerate(lines)]
    top = _LINE * len(lines) + 4
    for swatch, words in _key(frame):
        parts.append(
            moved(swatch + moved(_prose(words, 13, size=14), 32 if swatch else 0, 0), 0, top)
        )
        top += _LINE + 2
    return "".join(parts), top


def _key(frame: Frame) -> Iterator[tuple[str, str]]:
    for group in frame.groups:
        fill = f'fill="url(#owl-{group.shade})" stroke="{_PENCIL}"'
        yield f'<rect width="24" height="16" {fill}/>', f"{holds(group)} in all"
    if frame.mines_left is not None and frame.mines_left >= 0:
        yield "", f"Mines left: {frame.mines_left}"


def _prose(text: str, y: float, size: int = 15, weight: int = 400) -> str:
    return (
        f'<text y="{y:g}" text-anchor="start" font-family="Newsreader, Georgia, serif" '
        f'font-size="{size}" font-weight="{weight}" fill="{INK}">{escaped(text)}</text>'
    )
