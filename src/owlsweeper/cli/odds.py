"""`owlsweeper odds`."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import nextafter
from typing import TYPE_CHECKING, TypeVar

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.cli.positions import answer_each
from owlsweeper.cli.terminal import MINE, SAFE, Canvas, CellText, places
from owlsweeper.formats.draft import Draft
from owlsweeper.owl.english import chance_words
from owlsweeper.solver.counting import odds as counting

if TYPE_CHECKING:
    from owlsweeper.screenshot.reading import Reading

_Odds = dict[Cell, Fraction]
T = TypeVar("T")

_MOST_LISTED = 8


def odds(options: Namespace) -> None:
    def for_picture(reading: "Reading") -> str:
        from owlsweeper.cli import screenshots

        if reading.cut:
            raise OwlsweeperError(
                f"the odds need the whole board, and {reading.cut_off}; if it does not, "
                "give odds the output of owlsweeper inspect --format mine"
            )
        reading.position()  # for a refusal in the words that suit a picture
        if options.json:
            read = {"picture": screenshots.for_programs(reading)}
            return json.dumps(_for_programs(reading.draft) | read)
        return f"{screenshots.for_people(reading)}\n\n{_for_people(reading.draft)}"

    answer_each(options, _for_programs, _for_people, for_picture)


def _for_programs(draft: Draft) -> dict[str, object]:
    grid, numbers = draft.grid, _converted(counting.odds(draft.position()), _as_number)
    return {"odds": [[numbers.get((x, y)) for x in range(grid.width)] for y in range(grid.height)]}


def _as_number(chance: Fraction) -> float:
    """Only what is certain comes out as 0 or 1."""
    if chance.denominator == 1:
        return float(chance)
    return min(max(float(chance), nextafter(0, 1)), nextafter(1, 0))


def _for_people(draft: Draft) -> str:
    position, canvas = draft.position(), Canvas()
    chances = counting.odds(position)
    board = canvas.board(position, _converted(chances, _as_glyph), roomy=True)
    return "\n\n".join([board, "\n".join(_key(canvas, position, chances)) or "No cell is covered."])


def _key(canvas: Canvas, position: Position, chances: _Odds) -> Iterator[str]:
    """The cells by their exact chance, safest first."""
    alike: dict[tuple[float, str], list[Cell]] = {}
    for cell, kind in _converted(chances, lambda one: (_as_number(one), chance_words(one))).items():
        alike.setdefault(kind, []).append(cell)
    for mark, name, number in ((SAFE, "Safe", 0), (MINE, "Mine", 1)):
        if cells := alike.pop((number, chance_words(Fraction(number))), None):
            yield f"{canvas.paint(*mark)} {name}: {places(cells, _MOST_LISTED)}"
    for (_, words), cells in sorted(alike.items())[:_MOST_LISTED]:
        yield f"{words}: {places(cells, _MOST_LISTED)}"
    if len(alike) > _MOST_LISTED:
        yield "The other cells are riskier; --json gives every chance."
    if doubtful := [cell for cell in position.grid.cells(position.flag_bits) if chances[cell] != 1]:
        yield f"Flagged, but not proved to be a mine: {places(doubtful, _MOST_LISTED)}"


def _as_glyph(chance: Fraction) -> CellText:
    if chance.denominator == 1:
        return MINE if chance else SAFE
    percent = round(100 * chance)
    signs = {0: "<1%", 100: ">99"}.get(percent, f"{percent:>2}%")
    shade = "green" if percent < 20 else "yellow" if percent < 50 else "red"
    return CellText(signs, f"reverse {shade}")


def _converted(chances: _Odds, convert: Callable[[Fraction], T]) -> dict[Cell, T]:
    # Thousands of cells share one fraction, which may be thousands of digits long.
    distinct = {id(chance): chance for chance in chances.values()}
    done = {key: convert(chance) for key, chance in distinct.items()}
    return {cell: done[id(chance)] for cell, chance in chances.items()}
