"""Two ways to find a block of cells: by what separates them, or by the columns they stand in."""

import re
from dataclasses import dataclass, replace
from math import gcd

from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.grid import Grid, Shape
from owlsweeper.formats.paste.cells import (
    BLANK,
    COUNTS,
    PLAIN,
    Parted,
    cells_in,
    is_row,
    is_rule,
    names_cells,
)
from owlsweeper.formats.paste.heading import PasteHeading, heading_in
from owlsweeper.formats.paste.surroundings import (
    account_for,
    stray,
    take_heading,
    without_ornaments,
)
from owlsweeper.formats.rows import grid_for, runs_of, usual_width
from owlsweeper.formats.text import Line

ASK_FOR_SIZE = "put the size above the rows, as in 9x9x10, or fill in every cell"

# Of the sizes and totals that look like rows, only these are not rows with their zeros blank.
_SIZE_OR_TOTAL = re.compile(r"(?i)\d|[1-9]0|.*9.*|\d+ ?x ?\d+(?: ?x ?\d+)?")
_TWO_KINDS = re.compile(r"\S\S\S|\d[^\d ]|[^\d ]\d")  # three cells, or a number and another sign
_LINED_UP = re.compile(r"\d\d|-\d")  # numbers of two widths, which a program indents
_LONGEST_DRAWN = 1100  # 255 cells, each four columns wide
_SPACED_CELL = re.compile(r"""[^\s\[({"']+""")


@dataclass(frozen=True)
class CellBlock:
    heading: PasteHeading
    rows: list[Line]
    """Each row as one character a cell, with the number of its line."""
    others: list[Parted]
    """The lines that were passed over."""
    separator: str = ""

    @property
    def cells(self) -> str:
        return "".join(row.text for row in self.rows)

    @property
    def width(self) -> int:
        return self.heading.width or usual_width(row.text for row in self.rows)

    @property
    def grid(self) -> Grid:
        shape: Shape = "hex" if self.heading.hexagons else "square"
        return grid_for(self.rows, shape, self.heading.width, self.heading.height)

    def account_for_others(self) -> None:
        complete = sum(len(row.text) == self.width for row in self.rows) == self.heading.height
        account_for(self.others, self.rows, self.width, complete=complete)


def by_separator(lines: list[Line], separator: str) -> CellBlock | None:
    """The block that the separator cuts, if anything in the lines looks like one."""
    parted = _parted(_without_walls(lines) if separator == "|" else lines, separator)
    width = _usual_width(parted)
    parted = without_ornaments(parted, width)
    heading, body = take_heading(parted, width, _rows_among(parted, {width}))
    usual = _usual_width(body)
    rows = _rows_among(body, {usual, heading.width or usual})
    block = _block_of(heading, rows, body, separator)
    block.account_for_others()
    for row in rows:  # as long as a packed row, but spaces have cut it short
        if len(row.cells) != block.width == len(row.text.strip()) and " " in row.text.strip():
            raise stray(row, PLAIN.union(row.cells))
    if not heading.width and sum(len(row.cells) > 1 for row in rows) < (1 if heading.mines else 2):
        return None
    if separator or not _is_staggered(rows):
        return block
    if heading.width and not heading.hexagons:
        raise UnreadableError("the rows are staggered like hexagons: add ' hex' after the size")
    return replace(block, heading=replace(heading, hexagons=True))


def _block_of(
    heading: PasteHeading, rows: list[Parted], lines: list[Parted], separator: str
) -> CellBlock:
    others = sorted(set(lines) - set(rows))
    return CellBlock(
        heading, [Line(row.number, "".join(row.cells)) for row in rows], others, separator
    )


def _parted(lines: list[Line], separator: str) -> list[Parted]:
    return [Parted(n, text, cells) for n, text in lines if (cells := cells_in(text, separator))]


def _usual_width(lines: list[Parted]) -> int:
    """Lines with a plain sign are believed first, and rules last."""
    rows = [line for line in lines if is_row(line.cells)]
    likely = [row for row in rows if not is_rule(row.text) and PLAIN.intersection(row.cells)]
    return usual_width(row.cells for row in likely or rows)


def _rows_among(lines: list[Parted], widths: set[int]) -> list[Parted]:
    """The rows of a right width, and any other lines in their signs, which will prove ragged."""
    full = {line for line in lines if len(line.cells) in widths and is_row(line.cells)}
    unruled = [line for line in full if not is_rule(line.text)]
    spaced = bool(unruled) and all(" " in line.text.strip() for line in unruled)
    used = {sign for line in unruled for sign in line.cells}
    signs = PLAIN | used | ({sign for line in full for sign in line.cells} - {"="})

    def could_be_row(line: Parted) -> bool:
        off = min(abs(len(line.cells) - width) for width in widths)
        if is_rule(line.text):
            unspaced = spaced and " " not in line.text.strip()
            return off <= 1 and not unspaced and signs.issuperset(line.cells)
        return signs.issuperset(line.cells) or (not off and _has_meanings(line.cells, used))

    return list(filter(could_be_row, lines))


def _has_meanings(word: tuple[str, ...], used: set[str]) -> bool:
    """Whether a word could be a row: covered, zero and flag suffice for it and the signs in use."""
    letters = all(len(cell) == 1 and cell.isalnum() for cell in word)
    return letters and (len({*word, *used} - COUNTS) <= 3 or names_cells((*word, *used)))


def _without_walls(lines: list[Line]) -> list[Line]:
    """Drops a table's outer bars, unless they part empty outer cells from the rest."""
    barred = [line for line in lines if line.text.count("|") > 1 and not is_rule(line.text)]
    if not barred or any(text.strip()[0] + text.strip()[-1] != "||" for _, text in barred):
        return lines
    before, first, *inner, after = barred[0].text.split("|")
    stated = {heading.width for _, text in lines if (heading := heading_in(text))} - {None}
    ruled = any(is_rule(text) and re.search("[+|]", text) for _, text in lines)
    inside = "\n".join(text for _, text in barred)
    if len(inner) + 3 in stated or (not ruled and "||" in inside and len(inner) + 1 not in stated):
        return lines
    # Spaces outside the bars are cells if both sides have them, no wider than a cell.
    if before and not (ruled or stated) and re.search(r"\| +\|", inside):
        if after and len(before) <= len(first):
            return lines
        if after or len(before) <= len(first):
            number = barred[0].number
            raise UnreadableError(f"line {number} may begin with an empty cell: {ASK_FOR_SIZE}")
    return [Line(n, text.strip().removeprefix("|").removesuffix("|")) for n, text in lines]


def _is_staggered(rows: list[Parted]) -> bool:
    """Whether spaced rows sit alternately half a cell apart, as hexagons do."""
    places = [[cell.start() for cell in _SPACED_CELL.finditer(row.text)] for row in rows]
    if len(rows) < 2 or min(map(len, places)) < 2 or any(_LINED_UP.search(r.text) for r in rows):
        return False
    even, odd = {row[0] for row in places[::2]}, {row[0] for row in places[1::2]}
    shift = min(odd) - min(even)
    if len(even) > 1 or len(odd) > 1 or not 0 < abs(shift) < places[0][1] - places[0][0]:
        return False
    if shift < 0:
        raise UnreadableError(
            f"line {rows[0].number} sits to the right of the next; on hexagons it is the second, "
            "fourth and so on that sit half a cell to the right"
        )
    return True


def by_columns(lines: list[Line]) -> CellBlock | None:
    """The block in which a space is a cell, so that only its column tells where a sign stands."""
    drawn = [line for line in lines if _could_be_drawn(line.text)]
    parted = _parted(lines, "")
    kept = without_ornaments(parted, usual_width(line.text for line in drawn))
    ornaments = {line.number for line in set(parted) - set(kept)}
    drawn = [line for line in drawn if line.number not in ornaments]
    rows = _in_columns(max(runs_of(drawn), key=len, default=[]))
    if not any(BLANK in row.cells for row in rows):
        return None
    rest = [line for line in kept if not rows[0].number <= line.number <= rows[-1].number]
    heading, body = take_heading(rest, len(rows[0].cells), rows)
    return _block_of(heading, rows, body, "")


def _could_be_drawn(text: str) -> bool:
    framing = is_rule(text) and text.strip()[0] in "+="
    return is_row(text.upper()) and not framing and not _SIZE_OR_TOTAL.fullmatch(text)


def _in_columns(lines: list[Line]) -> list[Parted]:
    """What stands in each column. Empty if there is no telling how wide a column is."""
    inked = [line for line in lines if line.text.strip()]
    longest = max((len(text) for _, text in inked), default=0)
    if not 0 < longest <= _LONGEST_DRAWN:
        return []
    places = {x for _, text in inked for x, sign in enumerate(text) if sign != BLANK}
    first = min(places)
    pitch = gcd(*(x - first for x in places)) or longest
    rows = [
        Parted(n, text, tuple(text.upper().ljust(longest)[first % pitch : longest : pitch]))
        for n, text in lines
        if inked[0].number <= n <= inked[-1].number or longest <= len(text) < longest + pitch
    ]
    # Signs that stand far apart by chance do not show it.
    return rows if pitch == 1 or any(_TWO_KINDS.search("".join(r.cells)) for r in rows) else []
