"""At what distances a picture's edges repeat, by autocorrelation.

The edges that cross one axis are bits of one integer. Shifted by a cell's width they fall on each
other, and `(edges & edges >> lag).bit_count()` has a peak:

    edges          |   |  ||   |   |
    shifted by 4       |   |  ||   |   |
    both               |   |   |   |

Rows are not summed first, so the stem of a 1 seldom passes for a line between cells.
"""

from bisect import bisect_left
from functools import cache, cached_property
from itertools import accumulate, product
from math import sqrt

from owlsweeper.screenshot.planes import Plane, Span, bits_between, slopes

SMALLEST_CELL, _LARGEST_CELL = 9, 280
_FINEST_HALFTONE, _COARSEST_HALFTONE = 4, 18
_BAND = 4
"""So many rows are averaged into one, which keeps lines and loses speckle."""
_RISES = (3, 20)
"""A faint edge and a strong one, in half levels of grey. A strong one counts twice."""
_OFF_BEAT = 0.83
"""At this share of the pitch, edges meet only by chance."""
_LINE_WEIGHT = 4
_BEYOND_CHANCE = 6
"""In noise, a count strays by a few times its root. A lower peak is not worth following."""


class Edges:
    """The edges that cross a plane's rows."""

    def __init__(self, plane: Plane, step: int = 2) -> None:
        """An edge is a change over `step` pixels, so a pattern with that period has none."""
        bands = plane.rows_resampled(Span(0, _BAND, max(plane.height // _BAND, 1)))
        self.width, self._size = plane.width, len(bands.data)
        slope = slopes(bands.data, step)
        rising, strong_rising = (bits_between(slope, 128 + rise, 255) for rise in _RISES)
        falling, strong_falling = (bits_between(slope, 0, 128 - rise) for rise in _RISES)
        # On a checkerboard an edge that rises is followed by one that falls.
        self._all, self._lines = rising | falling, self._long(rising) | self._long(falling)
        self._weighted = [
            (1, rising << self._size | falling),
            (1, strong_rising << self._size | strong_falling),
            (1, self._all),
            (_LINE_WEIGHT, self._lines),
        ]
        self.matches = cache(self._matches)

    def _long(self, edges: int) -> int:
        """The edges that run through four bands, which few in a line of text do."""
        edges &= edges >> self.width
        return edges & edges >> 2 * self.width

    def _matches(self, lag: int, rows: float = 0) -> int:
        shift = lag + round(rows / _BAND) * self.width
        return sum(weight * (bits & bits >> shift).bit_count() for weight, bits in self._weighted)

    @cached_property
    def peaks(self) -> dict[int, float]:
        """The lags that stand out from those round them, and by how much."""
        most = min(_LARGEST_CELL, self.width // 3)
        # An edge has to come three times in a row. The third may be a pixel out.
        sets = [(weight, bits, bits | bits << 1 | bits >> 1) for weight, bits in self._weighted]
        runs = [
            sum(w * (bits & bits >> lag & near << lag).bit_count() for w, bits, near in sets)
            for lag in range(most + 2)
        ]
        found = {}
        for lag in range(_FINEST_HALFTONE, most + 1):
            reach = 1 + (lag >= SMALLEST_CELL) + lag // 16
            if runs[lag] == max(runs[lag - reach : lag + reach + 1]):
                around = sorted(runs[lag * 2 // 3 : lag * 4 // 3 + 1])
                found[lag] = float(runs[lag] - around[(len(around) - 1) * 2 // 3])
        return {
            lag: height
            for lag, height in found.items()
            if height > _BEYOND_CHANCE * sqrt(runs[lag])
        }

    @property
    def pitches(self) -> dict[int, float]:
        return _without_multiples({k: v for k, v in self.peaks.items() if k >= SMALLEST_CELL})

    @property
    def halftone(self) -> int | None:
        """The period of what may be a halftone: a fine pattern that repeats as well as anything."""
        fine = [lag for lag in self.peaks if lag <= _COARSEST_HALFTONE]
        best = max(fine, key=self.peaks.__getitem__, default=None)
        return best if best and 2 * self.peaks[best] > max(self.peaks.values()) else None

    def refined(self, lag: float) -> float:
        """A lag to a fraction of a pixel: the weighted median of the peaks at its multiples."""
        pitch, votes = lag, []
        for times in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 18, 22):
            if (guess := round(times * pitch)) > self.width - 4:
                break
            top = max(range(guess - 1, guess + 2), key=self.matches)
            before, at, after = map(self.matches, (top - 1, top, top + 1))
            if (bend := 2 * at - before - after) > 0 and at >= max(before, after):
                votes.append(((top + (after - before) / (2 * bend)) / times, bend * times))
                votes.sort()
                running = list(accumulate(weight for _, weight in votes))
                pitch = votes[bisect_left(running, running[-1] / 2)][0]
        return pitch

    def busiest(self, lag: int, side: int) -> tuple[float, float]:
        """The middle of the square in which the most edges recur at the lag, beyond chance."""
        block = max(side // 4, 2 * _BAND) // _BAND
        counts = [
            [0] * (self.width // (block * _BAND) + 1)
            for _ in range(self._size // self.width // block + 1)
        ]
        for weight, edges in ((1, self._all), (_LINE_WEIGHT, self._lines)):
            for sign, at in ((1, lag), (-1, round(_OFF_BEAT * lag))):
                text = format(edges & edges >> at & edges << at, f"0{self._size}b")
                starts = range(0, self.width + 1, block * _BAND)
                for band, first in enumerate(range(0, self._size, self.width)):
                    if "1" in (row := text[first : first + self.width]):
                        counts[band // block] = [
                            count + sign * weight * row.count("1", x, x + block * _BAND)
                            for count, x in zip(counts[band // block], starts, strict=True)
                        ]
        # Roots, so that four fair rows beat one that is full, such as a toolbar.
        roots = [[sqrt(max(count, 0)) for count in row] for row in counts]
        sums = [[sum(row[x : x + 4]) for x in range(max(len(row) - 3, 1))] for row in roots]
        x, y = max(
            product(range(len(sums[0])), range(max(len(sums) - 3, 1))),
            key=lambda at: sum(row[at[0]] for row in sums[at[1] : at[1] + 4]),
        )
        size, height = block * _BAND, self._size // self.width * _BAND
        return min((x + 2) * size, self.width - side / 2), min((y + 2) * size, height - side / 2)


def _without_multiples(peaks: dict[int, float]) -> dict[int, float]:
    """The six best peaks. One counts for less where a shorter lag accounts for it."""

    def worth(lag: int) -> float:
        parts = [
            height
            for part, height in peaks.items()
            if round(lag / part) > 1 and abs(lag / round(lag / part) - part) < 1
        ]
        return max(peaks[lag] - 1.5 * max(parts, default=0), peaks[lag] / 12)

    return {lag: worth(lag) for lag in sorted(peaks, key=worth, reverse=True)[:6]}
