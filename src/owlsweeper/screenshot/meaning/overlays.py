r"""Finding the cells that something lies over: a pointer, a cursor, a button or a pen stroke.

A program draws all its 2s alike, so each has *witnesses*: other cells with the same pixels. An
overlay has none, whatever its shape or colour. The test is made twice:

    +---+---+---+       Before the looks are named, on each rim, against the whole board. The first
    | 2 | 2\| 2%|       spoilt 2 is *hidden*, and the rules are applied without it.
    +---+---\---+       Afterwards, on each middle, against the cells with the same meaning.

A ruled line does repeat, so the next cells in a row or a column are no witnesses.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from math import dist, inf

from owlsweeper.board.grid import Cell, Shape
from owlsweeper.screenshot.cells.alphabet import CLEARLY, DIGITS, FLAG, MINE, likeness
from owlsweeper.screenshot.cells.envelope import SPECK, worst_of
from owlsweeper.screenshot.cells.masks import Mask, grown, only, within
from owlsweeper.screenshot.cells.tiles import Tile
from owlsweeper.screenshot.meaning.looks import RARE, Look
from owlsweeper.screenshot.planes import bits_between
from owlsweeper.screenshot.work import median, some

A_COMPARISON = 400
"""The work of finding witnesses for one cell."""
_TOLERANCE = 16
"""In levels of grey, beyond the look's own noise. More would let a faint touch dot pass."""
WITNESSES = 24
"""So many cells of a look are asked. Fewer would miss its variants, such as a cell in shadow."""
_MOST_NOISE = 24
"""Cells that differ by more than this are not noisy, but were wrongly given one look."""
_FEW = 6
"""Among fewer cells than this, one witness will do, and noise cannot be measured."""
_FAR_IN_LINE = (-5, -4, 4, 5)
"""A rim that recurs this far along a row or a column is the board's, such as its last row's."""
_RIM, _INNER_RIM, _SEAM = 0.75, 0.84, 0.92
"""Where the rim begins, turns outer and ends, on the way from a cell's middle to its sides."""
_RING = 36
"""The outer rim may show a neighbour's bevel along one side. A cursor has more samples there."""
_OTHER_GROUND = 32
"""Under uneven light, a blank cell is still nearer than this to some of its kind."""
_CORE = 0.6
"""A ground shows this far in, and the ring of a keyboard cursor does not."""
_TRUNCATED = bytes([min(level, 2 * _TOLERANCE) for level in range(256)])


class Witnesses:
    def __init__(self, shape: Shape, tiles: Mapping[Cell, Tile], looks: list[Look]) -> None:
        self._tiles, self._looks = tiles, looks
        self._middle = within(shape, _RIM)
        self._core = within(shape, _CORE)
        self._inner = within(shape, _INNER_RIM)
        self._rim = within(shape, _SEAM) & ~self._middle
        noise = {look: self._noise(look.cells) for look in looks if len(look.cells) >= _FEW}
        usual = median(noise.values() or [0])
        self._tolerance = {k: _TOLERANCE + round(max(noise.get(k, 0), usual)) for k in looks}
        self._has_both_blanks = sum(not k.cluster and len(k.cells) >= RARE for k in looks) > 1
        """If not, a rare blank look may be the last two covered cells of a game."""
        self._numbers = sum(len(k.cells) for k in looks if k.cluster and k.cluster.digit)
        self._look_at = {cell: look for look in looks for cell in look.cells}

    def is_hidden(self, cell: Cell) -> bool:
        """Whether its rim has something that is neither its ground nor on the other rims."""
        (x, y), tile, own = cell, self._tiles[cell], self._look_at[cell]
        if self._numbers <= RARE and own.cluster and own.cluster.digit:
            return False  # so few open cells cannot be each other's witnesses
        if not own.cluster and len(own.cells) >= _FEW:
            grounds = [self._tiles[one].ground for one in some(own.cells, WITNESSES) if one != cell]
            if sorted(dist(tile.ground, one) for one in grounds)[1] > _OTHER_GROUND:
                return True  # a button covers all of it
        looks = sorted(self._looks, key=lambda look: look is not own)
        asked = chain.from_iterable(some(look.cells, WITNESSES) for look in looks)
        in_line = [other for by in _FAR_IN_LINE for other in ((x + by, y), (x, y + by))]
        witnesses = chain(_out_of_line(cell, asked), filter(self._tiles.__contains__, in_line))
        unmatched = self._unmatched(
            cell, self._rim & ~self._own_ground(cell), witnesses, twice=True
        )
        if (unmatched & self._inner).bit_count() >= SPECK or unmatched.bit_count() > _RING:
            return True
        # A stroke that runs right through a cell is no mark, and leaves it among the blank ones.
        is_struck = tile.is_marked and not own.cluster
        return is_struck and not self.vouch_for(cell, some(own.cells, WITNESSES), in_line=False)

    def vouch_for(self, cell: Cell, others: Sequence[Cell], *, in_line: bool) -> bool:
        """Whether some of the others account for all of its middle but its ground."""
        asked = [one for one in others if one != cell] if in_line else [*_out_of_line(cell, others)]
        tile = self._tiles[cell]
        part = self._middle & ~tile.where(tile.ground, _TOLERANCE // 2)
        return self._unmatched(cell, part, asked, twice=len(asked) >= _FEW).bit_count() < SPECK

    def distance(self, cell: Cell, others: Iterable[Cell]) -> int:
        """To the nearest of the others, by a truncated sum, in which an overlay costs all alike."""
        gaps = (only(self._mismatch(cell, other), self._middle | self._rim) for other in others)
        return min(sum(gap.translate(_TRUNCATED)) for gap in gaps)

    def _own_ground(self, cell: Cell) -> Mask:
        """Where its ground needs no witness. A rare look's may be the colour of a button, but the
        only 5, or the mine that went off, may well stand on a colour of its own."""
        tile, look = self._tiles[cell], self._look_at[cell]
        ground = tile.where(tile.ground, _TOLERANCE)
        if len(look.cells) < RARE and (look.cluster or self._has_both_blanks):
            far = likeness(look.cluster.glyph) if look.cluster else {}
            is_clear = min(far.get(mark, inf) for mark in DIGITS[1:] + MINE + FLAG) < CLEARLY
            if not is_clear or (ground & self._core).bit_count() < SPECK:
                return 0
        return grown(ground)

    def _unmatched(self, cell: Cell, part: Mask, witnesses: Iterable[Cell], *, twice: bool) -> Mask:
        """Each sample may have other witnesses. Two are safer, since one may lie under a pen."""
        once = 0
        for other in witnesses:
            if part.bit_count() < SPECK:
                break
            matched = bits_between(
                self._mismatch(cell, other), 0, self._tolerance[self._look_at[cell]]
            )
            part &= ~(matched & once if twice else matched)
            once |= matched
        return part

    def _noise(self, cells: list[Cell]) -> float:
        """By how much two cells of a look usually differ."""
        gaps = [worst_of(self._mismatch(*pair), self._middle) for pair in pairwise(some(cells, 8))]
        return min(median(map(min, pairwise(gaps))), _MOST_NOISE)

    def _mismatch(self, cell: Cell, other: Cell) -> bytes:
        return self._tiles[cell].mismatch(self._tiles[other])


def _out_of_line(cell: Cell, others: Iterable[Cell]) -> Iterator[Cell]:
    return ((x, y) for x, y in others if x != cell[0] and y != cell[1])
