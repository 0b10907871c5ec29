"""Arithmetic on whole rows gives what a loop over the pixels gives."""

from random import Random

import pytest

from owlsweeper.screenshot.pixels import Pixels
from owlsweeper.screenshot.planes import Plane, Span, bits_between, blurred, channels, slopes


def mean_over(values, span, index):
    """By a thousand points across the step, which is a pixel wide at least."""
    middle, reach = span.start + (index + 0.5) * span.step, max(span.step, 1)
    points = [middle + reach * ((at + 0.5) / 1000 - 0.5) for at in range(1000)]
    return sum(values[min(max(int(at // 1), 0), len(values) - 1)] for at in points) / 1000


def some_span(rng):
    return Span(rng.uniform(-3, 6), rng.uniform(0.3, 4), rng.randint(1, 4))


@pytest.mark.parametrize("seed", range(12))
def test_a_part_of_a_picture_is_resampled_by_area(seed):
    rng = Random(seed)
    pixels, across, down = Pixels(9, 7, rng.randbytes(3 * 63)), some_span(rng), some_span(rng)
    for colour, plane in enumerate(channels(pixels, across, down)):
        rows = [pixels.rgb[27 * y + colour : 27 * (y + 1) : 3] for y in range(7)]
        columns = [[mean_over(row, across, x) for row in rows] for x in range(across.samples)]
        wanted = [mean_over(column, down, y) for y in range(down.samples) for column in columns]
        assert list(plane.data) == pytest.approx(wanted, abs=3)


def test_slopes_blurs_and_ranges():
    data = Random(1).randbytes(36)
    halves = [128 + data[at] // 2 - data[at - 2] // 2 for at in range(2, 36)]
    assert list(slopes(data, 2)) == [128, 128, *halves]
    round_14 = [data[14 + 6 * y + x] for y in (-1, 0, 1) for x in (-1, 0, 1)]
    assert blurred(Plane(data, 6))[14] == pytest.approx(sum(round_14) / 9, abs=4)
    assert bits_between(bytes([5, 10, 20, 21]), 10, 20) == 0b0110
