"""Removing the numbers or letters that seem to label rows and columns.

A corner has three neighbours, so an edge that counts up to 4 or more is no part of a position.
A line of column labels is called a ruler. `cuts` checks whether the labels also fit as cells.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from owlsweeper.formats.paste.cells import cells_in, is_row, is_rule, separator_of
from owlsweeper.formats.paste.heading import heading_in
from owlsweeper.formats.text import Line

_LABELLED = re.compile(
    r'(?i)(?: *\|)?(?P<label> *"?(?P<name>[0-9]{1,3}|[A-Z])"?'
    r"(?P<mark> *[:)] ?| *[|,;\t]| ))(?P<row>.+)"
)
_PACKED = re.compile(r' *[^\s,;|"]{2,}[ |]*')
_NAME = re.compile(r'[^\s,;|"]+')
# A row A B C names covered cells if it lies under a number, or over a whole row of numbers.
_WALL_ABOVE, _WALL_BELOW = re.compile("[^0]*[1-8][^0]*"), re.compile("[^0]?[1-8]+[^0]?")


def counts_up(names: Sequence[str]) -> bool:
    """Whether these run from 0, 1 or A. Packed numbers start again after 9."""
    if len(names) < 2 or names[0] not in ("0", "1"):
        return len(names) > 1 and list(names) == list(ascii_uppercase[: len(names)])
    return all(name in (str(n), str(n % 10)) for n, name in enumerate(names, int(names[0])))


def without_labels(lines: list[Line]) -> list[Line]:
    inked = [line for line in lines if line.text.strip(" ") and not is_rule(line.text)]
    unlabelled = _unlabelled_rows(inked) or _unlabelled_rows(inked[::-1])  # chess counts down
    rulers, none = set(), Line(0, "")
    for above, line, below in zip([none, *inked], inked, [*inked[1:], none], strict=False):
        if line not in unlabelled and (names := _column_names(line.text)):
            # A labelled row may still have its two walls.
            beside = [_row_in(unlabelled[one].text) for one in (above, below) if one in unlabelled]
            if any(len(names) >= len(row) - 2 for row in beside) or _is_ruler(names, above, below):
                rulers.add(line)
    return [unlabelled.get(line, line) for line in lines if line not in rulers]


def _column_names(text: str) -> list[str]:
    """The names of the columns, if the line could be a list of them."""
    names = _NAME.findall(text[:2000].upper())
    names = list(names[0]) if len(names) == 1 else names
    return names if counts_up(names) else []


def _is_ruler(names: list[str], above: Line, below: Line) -> bool:
    """Whether these names label the columns of rows that lie on one side of them."""
    over, under = _row_in(above.text), _row_in(below.text)
    if heading_in(above.text) or len(over) < len(names):
        over = ""
    named = names[0] == "A" and (_WALL_ABOVE.fullmatch(over) or _WALL_BELOW.fullmatch(under))
    return bool(over) != (len(under) >= len(names)) and _cannot_be_cells(names) and not named


def _cannot_be_cells(names: Sequence[str]) -> bool:
    return names[0] == "A" or int(names[0]) + len(names) > 4


def _row_in(text: str) -> str:
    """The line's cells, judged without the other lines. Empty if it is no row."""
    cells = cells_in(text, separator_of([Line(0, text)]))
    return "".join(cells) if is_row(cells) else text.upper() * is_row(text.upper())


def _unlabelled_rows(lines: list[Line]) -> dict[Line, Line]:
    """Maps each row that begins with a label to the same row without it."""
    found = [_LABELLED.fullmatch(line.text) for line in lines]
    names = [one["name"].upper() if one else "" for one in found]
    starts = [at for at, name in enumerate(names) if name in ("0", "1", "A")]
    for first in starts[:4]:  # a title or a ruler may begin like the first row
        end = first + 1
        while end < min(len(lines), first + 255) and counts_up(names[first : end + 1]):
            end += 1
        run = [one for one in found[first:end] if one]
        above, below = lines[first - 1].text if first else "", lines[end : end + 1]
        width = len(_row_in(run[0]["row"]))
        rows_follow = any(
            len(_row_in(text)) >= width and not _column_names(text) for _, text in below
        )
        if len(run) > 1 and not rows_follow and _are_labels(run, _column_names(above)):
            pairs = zip(lines[first:end], run, strict=True)
            shortest = min(len(one["label"]) for one in run)
            return {line: Line(line.number, _without_label(one, shortest)) for line, one in pairs}
    return {}


def _are_labels(run: list[re.Match[str]], columns: list[str]) -> bool:
    rows, mark = [_row_in(one["row"]) for one in run], run[0]["mark"]
    if not all(rows) or (_column_names(run[0].string) and len(rows[0]) != len(rows[1])):
        return False
    if _cannot_be_cells([one["name"].upper() for one in run]) or mark.strip() in (":", ")"):
        return True
    # An empty corner may be a covered cell, unless it has zeros beside it.
    cornered = mark != " " and columns[:1] == ["1"] and not _cannot_be_cells(columns)
    widths = len(rows[0]), len(rows[0]) - run[0]["row"].rstrip(" ").endswith("|")
    packed = all(_PACKED.fullmatch(one["row"]) for one in run)
    return packed or (len(columns) in widths and not cornered)


def _without_label(found: re.Match[str], shortest: int) -> str:
    """The rows keep their indents from one another, which may mean hexagons. A left wall stays."""
    text, (start, end) = found.string, found.span("label")
    row = text[end:]
    if "|" in found["mark"]:  # the label may come again beyond the right wall
        row = re.sub(rf"^([^|]{{2,}}\|) *{found['name']} *$", r"\1", row)
    walled = not start and "|" in found["mark"] and row.rstrip().endswith("|")
    return text[:start] + ("|" if walled else " " * (end - start - shortest)) + row
