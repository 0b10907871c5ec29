"""What a picture really shows, and a game played to get there."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from owlsweeper.board.grid import Cell, Grid, Shape

COVERED = "HFQM"
"""Plain, flagged, with a question mark, and a mine shown after a loss."""


@dataclass(frozen=True)
class Truth:
    shape: Shape
    rows: tuple[str, ...]
    """A digit or one of `COVERED` for each cell that is wholly in view."""
    total: int | None = None
    exploded: Cell | None = None
    wrong_flags: tuple[Cell, ...] = ()
    """Those crossed out after a loss. They are `F` in the rows."""
    cut: tuple[str, ...] = ()
    """The edges at which the board runs off the picture."""
    unclear: tuple[Cell, ...] = ()
    """The cells that something lies over, which should be in doubt."""

    @property
    def lost(self) -> bool:
        return any("M" in row for row in self.rows)

    @property
    def position(self) -> tuple[str, ...]:
        """The rows that a reader should give."""
        return tuple(row.replace("M", "H").replace("Q", "H") for row in self.rows)

    def within(self, columns: range, rows: range) -> "Truth":
        """What is left when the rest is cut off."""

        def moved(*cells: Cell | None) -> tuple[Cell, ...]:
            kept = [cell for cell in cells if cell and cell[0] in columns and cell[1] in rows]
            return tuple((x - columns.start, y - rows.start) for x, y in kept)

        beyond = {
            "top": rows.start > 0,
            "bottom": rows.stop < len(self.rows),
            "left": columns.start > 0,
            "right": columns.stop < len(self.rows[0]),
        }
        return replace(
            self,
            rows=tuple(self.rows[y][columns.start : columns.stop] for y in rows),
            exploded=next(iter(moved(self.exploded)), None),
            wrong_flags=moved(*self.wrong_flags),
            cut=tuple(edge for edge in beyond if beyond[edge] or edge in self.cut),
            unclear=moved(*self.unclear),
        )

    @classmethod
    def from_json(cls, entry: dict[str, Any]) -> "Truth":
        """From an entry of an `expected.json`. Only `grid` and `rows` are needed."""
        exploded = entry.get("exploded")
        return cls(
            entry["grid"],
            tuple(entry["rows"]),
            entry.get("total"),
            (exploded[0], exploded[1]) if exploded else None,
            tuple((x, y) for x, y in entry.get("wrong_flags", ())),
            tuple(entry.get("cut_edges", ())),
            tuple((x, y) for x, y in entry.get("unclear", ())),
        )


def played(rng: Random, grid: Grid, total: int, *, lost: bool, questions: bool) -> Truth:
    """A game left early, midway or late, by a player who works outwards from the first tap."""
    cells = [(x, y) for y in range(grid.height) for x in range(grid.width)]
    beside = {cell: grid.neighbours(cell) for cell in cells}
    goal = rng.choice([0.15, 0.3, 0.45, 0.6, 0.75, 0.9]) * (grid.area - total)
    while True:
        start = rng.choice(cells)
        mines = set(rng.sample([c for c in cells if c != start and c not in beside[start]], total))
        numbers = {c: len(mines.intersection(beside[c])) for c in cells if c not in mines}
        opened = _opened(rng, beside, numbers, start, goal)
        if len(opened) < len(numbers):
            break

    signs = dict.fromkeys(cells, "H") | {cell: str(numbers[cell]) for cell in opened}
    frontier = [c for c in cells if c not in opened and opened.intersection(beside[c])]
    exploded = rng.choice([cell for cell in frontier if cell in mines]) if lost else None
    flagging = rng.choice([0, 0.4, 0.8, 0.8, 1])
    for cell in frontier:
        surrounded = len(opened.intersection(beside[cell])) > 1
        if cell in mines and cell != exploded and surrounded and rng.random() < flagging:
            signs[cell] = "F"
        elif questions and rng.random() < 0.15:
            signs[cell] = "Q"
    wrong: list[Cell] = []
    if lost:
        signs |= {cell: "M" for cell in mines if signs[cell] != "F"}
        safe = [cell for cell in frontier if cell not in mines]
        wrong = rng.sample(safe, min(len(safe), rng.choice([0, 1, 2]) if flagging else 0))
        signs |= dict.fromkeys(wrong, "F")
    rows = ("".join(signs[x, y] for x in range(grid.width)) for y in range(grid.height))
    return Truth(grid.shape, tuple(rows), total, exploded, tuple(wrong))


def _opened(
    rng: Random, beside: dict[Cell, list[Cell]], numbers: dict[Cell, int], start: Cell, goal: float
) -> set[Cell]:
    opened: set[Cell] = set()
    in_reach = [start]
    while len(opened) < goal:
        # Mostly beside the last few moves, and now and then a guess elsewhere.
        guess = not in_reach or (opened and rng.random() < 0.01)
        spreading = [rng.choice(list(numbers) if guess else in_reach[-12:])]
        for cell in spreading:
            if cell not in opened:
                opened.add(cell)
                (in_reach if numbers[cell] else spreading).extend(beside[cell])
        in_reach = [cell for cell in in_reach if cell in numbers and cell not in opened]
    return opened
