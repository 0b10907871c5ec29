"""Generate and test: the ways to cut the text to a rectangle of cells, and the choice among them.

    - - -       The dashes are rows, or a frame. As covered cells they would repeat `H`,
    H H H       and as zeros they would have opened it. So they are a frame.
    1 1 1
    - - -

Where neither a test nor a custom tells two cuts apart, the text is asked about or refused.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product
from string import ascii_uppercase

from owlsweeper.board.errors import OwlsweeperError, UnreadableError
from owlsweeper.formats.draft import COVERED
from owlsweeper.formats.paste.block import ASK_FOR_SIZE, CellBlock, by_columns, by_separator
from owlsweeper.formats.paste.cells import BLANK, PLAIN, is_rule, separator_of
from owlsweeper.formats.paste.heading import PasteHeading
from owlsweeper.formats.paste.signs import Paste
from owlsweeper.formats.paste.trimmings import unboxed
from owlsweeper.formats.questions import NO_CELL, sign_name
from owlsweeper.formats.text import Line

_INDENT = 4


def cut_from(lines: list[Line], paste_of: Callable[[CellBlock], Paste]) -> Paste | None:
    """The cut by columns if spaces can be cells, and else the cut by a separator."""
    lines, boxed = unboxed(lines)
    separator, spaced = separator_of(lines), None
    with suppress(OwlsweeperError):
        if not separator and (block := by_columns(lines)):
            spaced = _best_cut(paste_of(block))
    if spaced and _spaces_are_cells(spaced, lines, boxed=boxed):
        spaced.block.account_for_others()
        return spaced
    block = by_separator(lines, separator)
    return _best_cut(paste_of(block)) if block else None


def _best_cut(whole: Paste) -> Paste:
    """Of the cuts that pass most tests, the one that takes least away."""
    whole, heading = _with_names_covered(whole), whole.block.heading
    cuts = [whole.with_rows(cut) for rows in _frames(whole) for cut in _margins(rows, heading)]
    for test in (Paste.is_rectangle, Paste.has_meanings_enough):
        cuts = list(filter(test, cuts)) or cuts
    best = next(filter(Paste.looks_played, cuts), cuts[0]) if len(cuts) > 1 else cuts[0]
    if best.is_rectangle() and not heading.height:
        _ask_about_a_lone_rule(whole, best)
        _refuse_a_gap(best.block)
    return best


def _with_names_covered(paste: Paste) -> Paste:
    """Letters that run from A, each used once, name covered cells. A row of them may be labels."""
    rows, cells = paste.block.rows, paste.block.cells
    run = next((n for n, letter in enumerate(ascii_uppercase) if cells.count(letter) != 1), 26)
    names = ascii_uppercase[:run] if run > 1 else ""
    lettered = {n: "A" * len(row) for n, row in rows if ascii_uppercase.startswith(row)}
    answers = dict.fromkeys(names or "A" * bool(lettered), COVERED) | dict(paste.answers)
    alike = [Line(number, lettered.get(number, row)) for number, row in rows]
    named = replace(paste, answers=answers).with_rows(alike)
    rest = paste.with_rows([row for row in rows if row.number not in lettered])
    at_edge = lettered and lettered.keys() <= {rows[0].number, rows[-1].number}
    if not at_edge or "A" in paste.answers or not rest.looks_played():
        return named
    if named.looks_played():
        raise named.question("A", COVERED + NO_CELL)
    return rest


def _frames(paste: Paste) -> Iterator[list[Line]]:
    """The rows as they are, and then without each sign that could be only a frame."""
    rows = paste.block.rows
    for sign in sorted(sign for sign in paste.signs if paste.answers.get(sign) == NO_CELL):
        rows = _inside(rows, sign)
        if any(sign in row.text for row in rows):
            raise UnreadableError(f"{sign_name(sign)} stands among the cells, so it is no frame")
    yield rows
    for sign in sorted(paste.signs - (PLAIN - {"#"}) - paste.answers.keys())[:9]:
        inside = paste.with_rows(_inside(rows, sign))
        thick = any(set(one.text + two.text) == {sign} for one, two in pairwise(rows))
        covers = sign == "#" and not (inside.signs & set("HX") or inside.mine_sign())
        if inside.signs and not (sign in inside.signs or thick or covers or sign.isalpha()):
            yield inside.block.rows


def _inside(rows: list[Line], sign: str) -> list[Line]:
    """Without the sign's rows, its two outer columns, and its columns between all the cells."""
    rows = [row for row in rows if set(row.text) != {sign}]
    if all(row[0] == row[-1] == sign for _, row in rows):
        rows = [Line(number, row[1:-1]) for number, row in rows]
    if all(len(row) % 2 and set(row[1::2]) == {sign} for _, row in rows):
        rows = [Line(number, row[::2]) for number, row in rows]
    return rows


def _margins(rows: list[Line], heading: PasteHeading) -> Iterator[list[Line]]:
    """The rows with each of their four empty edges kept or taken off, all kept first."""
    filled = {y: row.text for y, row in enumerate(rows) if row.text.strip()}
    top, bottom = min(filled, default=0), max(filled, default=len(rows) - 1) + 1
    left = min((len(text) - len(text.lstrip()) for text in filled.values()), default=0)
    right = max((len(text.rstrip()) for text in filled.values()), default=None)
    core = [Line(number, text[left:right]) for number, text in rows[top:bottom]]
    signs, widths = set("".join(row.text for row in core)), {len(row.text) for row in rows}
    if len(widths) == 1 and not (heading.width and heading.height):
        ends = (0, top), (len(rows), bottom), (0, left), (max(widths), right)
        for y0, y1, x0, x1 in product(*map(dict.fromkeys, ends)):
            yield [Line(number, text[x0:x1]) for number, text in rows[y0:y1]]
        return
    # A size leaves one cut, and ragged rows none, but for a core that needs no empty cells.
    if heading.width and heading.height:
        rows = _cut_to_size(rows, heading.width, heading.height)
    yield rows
    spelt_out = signs & set("HX#?*") and (signs & set(".0") or len(core) == len(rows))
    if BLANK not in signs and (heading.width or spelt_out or signs >= set(".0")):
        yield core


def _cut_to_size(rows: list[Line], width: int, height: int) -> list[Line]:
    """Without the empty rows and columns past the size, if they are all on one side."""
    spare, empty = len(rows) - height, [not row.text.strip() for row in rows]
    if spare > 0 and empty[0] != empty[-1] and all(empty[:spare] if empty[0] else empty[height:]):
        rows = rows[spare:] if empty[0] else rows[:height]
    from_left = [Line(number, text[:width] + text[width:].rstrip()) for number, text in rows]
    from_right = [Line(number, text[:-width].lstrip() + text[-width:]) for number, text in rows]
    return min(from_left, from_right, key=lambda cut: any(len(row.text) > width for row in cut))


def _ask_about_a_lone_rule(whole: Paste, best: Paste) -> None:
    """A frame has two sides. One line alone is asked about, if it could be a row."""
    block, taken = whole.block, set(whole.block.rows) - set(best.block.rows)
    if len(taken) != 1 or best.mine_sign() or not whole.is_rectangle():
        return
    number, rule = taken.pop()
    underline = any(n == number - 1 and len(t.strip()) == len(rule) for n, t, _ in block.others)
    in_markdown = block.separator == "|" and number == block.rows[1].number
    if not (underline or in_markdown or rule[0] in (BLANK, *whole.answers)):
        options = {meanings[rule[0]] for meanings in whole.fitting(distinct=False)}
        if options := options & {COVERED, "0"}:
            raise whole.question(rule[0], "".join(options) + NO_CELL)


def _refuse_a_gap(block: CellBlock) -> None:
    """An empty row may be a gap: next to a title in the same sheet, or as a table's head."""
    rules = [line.number for line in block.others if is_rule(line.text)]
    titles = {line.number for line in block.others if len(line.cells) == block.width} - {*rules}
    for (number, row), outwards in ((block.rows[0], -1), (block.rows[-1], 1)):
        heads = block.separator == "|" and rules == [number + 1] == [block.rows[0].number + 1]
        if block.separator and not row.strip() and (heads or number + outwards in titles):
            raise UnreadableError(
                f"line {number} could be a gap or a row of empty cells: {ASK_FOR_SIZE}"
            )


def _spaces_are_cells(paste: Paste, lines: list[Line], *, boxed: bool) -> bool:
    """Whether a meaning is left for the space, and fits. Refuses what could be an indent."""
    if not (BLANK in paste.signs and paste.is_rectangle() and paste.has_meanings_enough()):
        return False
    if boxed and paste.mine_sign():
        return True
    rows = [row.text for row in paste.block.rows]
    first, last = paste.block.rows[0].number, paste.block.rows[-1].number
    typed = [text for number, text in lines if first <= number <= last]
    meanings, even = {found[BLANK] for found in paste.fitting()}, len({*map(len, typed)}) == 1
    # An editor may strip spaces from the ends of lines. That loses zeros harmlessly, but no more.
    if not meanings or not (even or "0" in meanings):
        return False
    left, right = (all(row[x] == BLANK for row in rows) for x in (0, -1))
    indent = min(len(text) - len(text.lstrip()) for text in typed if text.strip())
    if not (left or right) or paste.block.heading.width or (boxed and not (left and right)):
        return True
    if even and indent < _INDENT and not all(map(str.strip, rows)):
        return True  # nobody indents an empty line
    core = [row.strip() for row in rows]
    solid = len({*map(len, core)}) == 1 and set("".join(core)) <= PLAIN - {BLANK}
    if solid and not boxed and ("0" not in meanings or (left and indent % _INDENT == 0)):
        return False
    raise UnreadableError(f"the spaces round line {first} could be cells: {ASK_FOR_SIZE}")
