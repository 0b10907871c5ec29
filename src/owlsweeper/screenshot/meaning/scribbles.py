r"""Cells under a pen stroke, such as the ring with which a player asks about a spot.

A pen is a bright colour that runs thinly from cell to cell. Each cell that it crosses is matched
with a clean one by a truncated sum of differences, in which the stroke costs all candidates alike.

    +---+-\-+---+        +---+---+---+
    | 1 | 2\|   |   ->   | 1 | 2 |   |
    +---+---\---+        +---+---+---+
"""

from collections.abc import Collection, Mapping
from math import dist

from owlsweeper.board.grid import Cell
from owlsweeper.screenshot.cells.ink import Colour
from owlsweeper.screenshot.cells.masks import Mask, grown, joined, within
from owlsweeper.screenshot.cells.tiles import Tile
from owlsweeper.screenshot.meaning.looks import Look
from owlsweeper.screenshot.planes import bits_between
from owlsweeper.screenshot.spacing.lattice import SIDE

_RARE = 4
"""A look of no more cells than this may be an accident of the pen."""
_LEAST_CHROMA = 120
_MIDDLE, _RIM = within("square", 0.7), ~within("square", 0.9)
_SHORTEST, _LONGEST = 3, 60
"""A stroke's length in cells."""
_DIFFERENT, _STRAY_SAMPLES = 40, 16
_TRUNCATED = bytes([min(gap, _DIFFERENT) for gap in range(256)])
_PENS_TRIED, _EXAMPLES = 6, 4


def under_strokes(tiles: Mapping[Cell, Tile], looks: list[Look]) -> dict[Cell, Tile]:
    """For each cell that a stroke crosses, a clean tile of what lies under it."""
    odd = [cell for look in looks for cell in look.cells if _is_odd(tiles[cell], look)]
    on_rims = [max(tiles[cell].colours_at(_RIM), key=_chroma) for cell in odd[:_LONGEST]]
    for pen in [colour for colour in on_rims if _chroma(colour) > _LEAST_CHROMA][:_PENS_TRIED]:
        if sum(_passes_through(_inked(tiles[cell], pen)) for cell in odd) < _SHORTEST:
            continue
        inked = {cell: _inked(tile, pen) for cell, tile in tiles.items()}
        grazed = [cell for cell in odd if inked[cell] & _RIM]
        crossed = [cell for cell in tiles if cell in grazed or _passes_through(inked[cell])]
        if len(crossed) <= _LONGEST and not _is_the_boards_own(inked.values()):
            clean = [[cell for cell in look.cells if cell not in crossed] for look in looks]
            found = {cell: _under(cell, inked[cell], tiles, clean) for cell in crossed}
            return {cell: tile for cell, tile in found.items() if tile}
    return {}


def _is_odd(tile: Tile, look: Look) -> bool:
    """A stroke that keeps off the middle leaves its cell among the blank ones."""
    return len(look.cells) <= _RARE or (tile.is_marked and not look.cluster)


def _chroma(colour: Colour) -> int:
    return max(colour) - min(colour)


def _inked(tile: Tile, pen: Colour) -> Mask:
    return tile.where(pen, _DIFFERENT * 3 // 4)


def _is_the_boards_own(inked: Collection[Mask]) -> bool:
    """A colour of its lines or its cells. But the one mine that went off may be as red as a pen."""
    rims = sum(bool(mask & _RIM) for mask in inked)
    return 3 * rims > len(inked) or sum(2 * mask.bit_count() > SIDE * SIDE for mask in inked) > 1


def _passes_through(inked: Mask) -> bool:
    """Whether it leads from the rim to well inside, as no mark of the game does."""
    inside = joined(inked & _MIDDLE, inked & ~_RIM)
    return bool(grown(inside) & inked & _RIM)


def _under(
    cell: Cell, inked: Mask, tiles: Mapping[Cell, Tile], looks: list[list[Cell]]
) -> Tile | None:
    """None if it has a mark that no clean cell has. Light may vary, so the nearest are compared."""
    tile = tiles[cell]
    examples = [
        tiles[other]
        for cells in looks
        for other in sorted(cells, key=lambda other: dist(cell, other))[:_EXAMPLES]
    ]
    clean = min(
        examples, key=lambda one: sum(tile.gaps_to(one).translate(_TRUNCATED)), default=None
    )
    if clean is None:
        return None
    left_over = bits_between(tile.gaps_to(clean), _DIFFERENT, 255) & _MIDDLE
    stray = left_over & ~grown(inked & ~_RIM)
    return clean if stray.bit_count() <= _STRAY_SAMPLES else None
