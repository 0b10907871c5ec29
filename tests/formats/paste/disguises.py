"""True positions and boards, written as people and programs write them.

Nothing here uses the reader, so what it writes is an oracle for what the reader finds.
"""

from dataclasses import dataclass

from owlsweeper.board.board import Board
from owlsweeper.board.grid import square

COVERED = [*"Hx#?...--_/**■□▓⬜⬛🟦ku@~+", "[]", *"    "]
ZEROS = [*"000000...-_/o□░⬜", " ", " "]
FLAGS = [*"FFFf!**XXm🚩Pq>"]
SEPARATORS = ["", "", "", "", " ", " ", "  ", ",", ";", "\t", "|", " | ", ", "]
PREFIXES = ["vec![{}],", "new int[]{{{}}},", "listOf({}),", "rows.append([{}])", "[]int{{{}}},"]


def dealt(chance, longest=9):
    grid = square(chance.randint(3, longest), chance.randint(3, longest))
    cells = list(grid.cell_at.values())
    mines = chance.sample(cells, max(1, int(grid.area * chance.uniform(0.08, 0.25))))
    return Board.from_mines(grid, mines)


def stopped(chance, board, taps):
    """The position after the taps, with none, some or all of the mines in sight flagged."""
    grid, opened = board.grid, board.spread(board.grid.bits(taps))
    seen = grid.cells(board.mine_bits & grid.around(opened))
    share = chance.choice([0, 0, 0.5, 1])
    return board.position(opened, grid.bits(c for c in seen if chance.random() < share))


def played(chance, longest=9):
    """A game under way."""
    while True:
        board = dealt(chance, longest)
        taps = chance.sample(board.grid.cells(board.safe_bits), chance.randint(1, 4))
        position = stopped(chance, board, taps)
        if position.open_bits != board.safe_bits:
            return position


def finished(chance, board):
    return stopped(chance, board, board.grid.cells(board.safe_bits))


def ruled(rows, sign):
    rule = sign * len(rows[0])
    return [rule, *rows, rule]


def boxed(rows, corners, rule, wall):
    top, bottom = (corners[n] + rule * len(rows[0]) + corners[n + 1] for n in (0, 2))
    return [top, *(wall + row + wall for row in rows), bottom]


FRAMES = {
    "none": lambda rows: rows,
    "a title": lambda rows: ["Stuck again, any ideas?", "", *rows],
    "a fence": lambda rows: ["```", *rows, "```"],
    "an indent": lambda rows: ["    " + row for row in rows],
    "a box": lambda rows: boxed(rows, "++++", "-", "|"),
    "a drawn box": lambda rows: boxed(rows, "┌┐└┘", "─", "│"),
    "rules": lambda rows: ruled(rows, "="),
    "labels": lambda rows: [f"{n}: {row}" for n, row in enumerate(rows, 1)],
    "bare labels": lambda rows: [f"{n} {row}" for n, row in enumerate(rows, 1)],
    "stripped ends": lambda rows: [row.rstrip(" ") for row in rows],
}


@dataclass
class Disguise:
    kind: str
    text: str
    answers: dict[str, str]
    """The true answer to each question that could be asked."""


def written(chance, picture, spelt, size):
    """The kind of layout, and the rows of a picture in it."""
    kind = chance.choice([*FRAMES, "none", "a trailing separator", "a prefix"])
    cells = [[spelt.get(cell, cell) for cell in row] for row in picture]
    if kind == "a prefix":
        prefix = chance.choice(PREFIXES)
        rows = [prefix.format(", ".join(map(repr, row))) for row in cells]
    elif kind == "a trailing separator":
        between = chance.choice([",", ";", "\t", "|", ", "])
        bare = chance.choice([str, str.strip])
        rows = ["".join(bare(cell) + between for cell in row) for row in cells]
    else:
        between = chance.choice(["", "", " "] if kind == "bare labels" else SEPARATORS)
        rows = FRAMES[kind]([between.join(row) for row in cells])
    return kind, "\n".join([size] * (chance.random() < 0.25) + rows) + "\n"


def disguised(chance, position):
    signs = []
    while len({sign.upper() for sign in signs}) < 3:
        signs = [chance.choice(among) for among in (COVERED, ZEROS, FLAGS)]
    size = f"{position.grid.width}x{position.grid.height}"
    kind, text = written(chance, position.picture(), dict(zip("H0F", signs, strict=True)), size)
    answers = dict(zip(signs, ("covered", "zero", "flag"), strict=True))
    answers["end"] = "frame" if kind == "a trailing separator" else answers.get(" ", "frame")
    return Disguise(kind, text, answers)


def disguised_board(chance, board):
    """With or without its numbers."""
    mine, zero = chance.choice("**XXM💣"), chance.choice("..0-")
    spelt = {"H": mine, "0": zero}
    if chance.random() < 0.5:
        spelt |= dict.fromkeys("12345678", zero)
    size = f"{board.grid.width}x{board.grid.height}"
    kind, text = written(chance, board.position(board.safe_bits).picture(), spelt, size)
    return Disguise(kind, text, {mine: "flag", zero: "zero", "end": "frame"})
