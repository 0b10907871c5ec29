"""Digits are known by their shape, in typefaces that the drawings were not made from."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from owlsweeper.screenshot.cells.alphabet import digit_like
from owlsweeper.screenshot.cells.cutout import ink_on
from tests.skins.lettering import SHIPPED_FONTS

FONTS = [font for font in SHIPPED_FONTS if font.endswith(".woff2")]


def ink_of(sign, font, colour, ground):
    image = Image.new("RGB", (96, 96), ground)
    face = ImageFont.truetype(font, 76) if font else ImageFont.load_default(76)
    ImageDraw.Draw(image).text((48, 48), sign, colour, face, anchor="mm")
    return ink_on("square", [band.tobytes() for band in image.reduce(4).split()], ground)


@pytest.mark.parametrize("font", [None, *FONTS], ids=["default", "sans", "serif"])
@pytest.mark.parametrize(
    ("colour", "ground"),
    [((0, 0, 255), (192, 192, 192)), ((70, 70, 70), (40, 40, 40)), ((220, 0, 0), (0, 110, 60))],
    ids=["classic", "dimmed", "alike in grey"],
)
def test_each_digit_is_most_like_itself(font, colour, ground):
    read = [digit_like(ink_of(digit, font, colour, ground).glyph) for digit in "012345678"]
    assert "".join(read) == "012345678"


def test_a_halftone_is_no_ink():
    dots = bytes([120 if (x + y) % 2 else 200 for y in range(24) for x in range(24)])
    assert ink_on("square", [dots] * 3, (160, 160, 160)) is None
