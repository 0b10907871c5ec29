"""What is remembered of the picture that a position was read from, and how changes bear on it."""

from collections import Counter
from dataclasses import replace
from itertools import product

from owlsweeper.app.analysis.position_state import EDITOR, BroughtPosition, saved_draft
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.picture import PixelBox
from owlsweeper.app.saves.positions import SavedDraft, SavedReading
from owlsweeper.app.views import link
from owlsweeper.board.bits import Bits
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.board.plurals import counted
from owlsweeper.formats.draft import NUMBERS
from owlsweeper.owl.english import are
from owlsweeper.screenshot.screenshot import Screenshot

COMPARE = link("Check the picture", EDITOR)

_LOOKS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ALONE = "."
"""The look of a cell that is like no other."""


def draft_from(screenshot: Screenshot, picture: str) -> SavedDraft:
    commonest = [look for look, _ in Counter(screenshot.looks).most_common()]
    letters = dict(zip(commonest, _LOOKS, strict=False))
    left, top, right, bottom = screenshot.box
    reading = SavedReading(
        picture,
        (left, top, right, bottom),
        "".join([letters.get(look, _ALONE) for look in screenshot.looks]),
        sorted(screenshot.doubtful, key=lambda cell: cell[::-1]),
        "; ".join(screenshot.doubts),
        screenshot.lost,
        screenshot.exploded,
    )
    return replace(
        saved_draft(screenshot.draft), doubts="", cut=list(screenshot.cut), reading=reading
    )


def is_in_doubt(draft: SavedDraft) -> bool:
    return bool(draft.reading and (draft.reading.doubtful or draft.reading.doubts))


def with_doubt(said: OwlNote, draft: SavedDraft) -> OwlNote:
    """The owl's answer, opening with any doubt that the player has not settled."""
    if not (draft.reading and is_in_doubt(draft)):
        return said
    count = len(draft.reading.doubtful)
    what = f"{counted(count, 'cell')} {are(count)}" if count else "my reading is"
    hedge = f"Take care: {what} still in doubt."
    steps = [(f"{hedge} {text}", cells) for text, cells in said.steps[:1]] + said.steps[1:]
    return replace(said, text=f"{hedge} {said.text}", steps=steps)


def exploded_bits(brought: BroughtPosition) -> Bits:
    reading, position = brought.draft.reading, brought.excerpt.position
    if not (reading and reading.exploded):
        return 0
    return position.grid.bit(brought.excerpt.shown(reading.exploded)) & ~position.flag_bits


def look_alikes(draft: SavedDraft, cell: Cell) -> list[Cell]:
    """The other cells that look like this one, and are in doubt or have another sign."""
    reading, width, at = draft.reading, draft.width, cell[1] * draft.width + cell[0]
    if not reading or reading.looks[at] == _ALONE:
        return []
    doubtful = set(reading.doubtful)
    return [
        other
        for index, (look, sign) in enumerate(zip(reading.looks, draft.cells, strict=True))
        for other in [(index % width, index // width)]
        if look == reading.looks[at] and (sign != draft.cells[at] or other in doubtful)
    ]


def after_writing(
    draft: SavedDraft, cells: list[Cell], sign: str, *, editing: bool
) -> SavedReading:
    """A cell that the player has set is in no doubt.

    To open any other outside the editor is to carry on with the game. That cell no longer looks
    as in the picture, and the position is no longer the one that was lost.
    """
    reading, written = draft.reading, set(cells)
    assert reading
    moves = set() if editing or sign not in NUMBERS else written.difference(reading.doubtful)
    looks = list(reading.looks)
    for x, y in moves:
        looks[y * draft.width + x] = _ALONE
    is_past = moves or (sign in NUMBERS and reading.exploded in written)
    return replace(
        reading,
        looks="".join(looks),
        doubtful=[cell for cell in reading.doubtful if cell not in written],
        exploded=None if is_past else reading.exploded,
    )


def regridded(draft: SavedDraft, grid: Grid, *, at_start: bool) -> SavedReading:
    """After rows and columns were added or removed at one end."""
    reading = draft.reading
    assert reading
    left, top = (grid.width - draft.width, grid.height - draft.height) if at_start else (0, 0)
    kept = {
        (x - left, y - top): (x, y)
        for y, x in product(range(grid.height), range(grid.width))
        if 0 <= x - left < draft.width and 0 <= y - top < draft.height
    }
    looks = [_ALONE] * grid.area
    for (x, y), (new_x, new_y) in kept.items():
        looks[new_y * grid.width + new_x] = reading.looks[y * draft.width + x]
    return replace(
        reading,
        box=box_of_grid(reading.box, draft.grid, grid, (left, top)),
        looks="".join(looks),
        doubtful=[kept[cell] for cell in reading.doubtful if cell in kept],
        exploded=reading.exploded and kept.get(reading.exploded),
    )


def box_of_grid(box: PixelBox, grid: Grid, other: Grid, origin: Cell) -> PixelBox:
    """Where another grid lies, in which the first cell of the one in `box` is at `origin`."""
    left, top, right, bottom = box
    # Odd rows of hexagons stick out by half a cell, and the last row's points by a third of one.
    is_hex = grid.shape == "hex"
    across = (right - left) / (grid.width + is_hex / 2)
    down = (bottom - top) / (grid.height + is_hex / 3)
    return (
        round(left - origin[0] * across),
        round(top - origin[1] * down),
        round(right + (other.width - grid.width - origin[0]) * across),
        round(bottom + (other.height - grid.height - origin[1]) * down),
    )
