"""Digits and words: in fonts, or in square dots as old programs have them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

import owlsweeper

_FOLDER = Path(owlsweeper.__file__).parent / "web" / "static" / "fonts"
PILLOWS, SMALL_DOTS, BOLD_DOTS, SEGMENTS = "Pillow's own", "small dots", "bold dots", "segments"
SHIPPED_FONTS = (
    PILLOWS,
    SMALL_DOTS,
    BOLD_DOTS,
    SEGMENTS,
    *(str(_FOLDER / f"{name}.woff2") for name in ("libre-franklin", "newsreader-bold")),
)
"""These are the same on every machine."""

_SIGNS = "012345678?"
_DOTS = {
    SMALL_DOTS: """
        .###. ..#.. .###. ####. ...#. ##### ..##. ##### .###. .###.
        #...# .##.. #...# ....# ..##. #.... .#... ....# #...# #...#
        #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# ....#
        #...# ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. ...#.
        #...# ..#.. ..#.. ....# ##### ....# #...# .#... #...# ..#..
        #...# ..#.. .#... ....# ...#. #...# #...# .#... #...# .....
        .###. .###. ##### ####. ...#. .###. .###. .#... .###. ..#..""",
    BOLD_DOTS: """
        .######. ...##... .######. #######. .##..##. ######## .######. ######## .######. .######.
        ######## ..###... ######## ######## .##..##. ######## #######. ######## ######## ###..###
        ##....## .####... ##...### .....### ###..##. ###..... ###..... .....### ##....## .....###
        ##....## ...##... ....#### ..#####. ######## #######. #######. ....###. .######. ....###.
        ##....## ...##... ..####.. ..#####. ######## ######## ######## ....###. .######. ...###..
        ##....## ...##... ####.... .....### .....##. .....### ###..### ...###.. ##....## ...##...
        ######## .######. ######## ######## .....##. ######## ######## ...###.. ######## ........
        .######. .######. ######## #######. .....##. #######. .######. ..###... .######. ...##...
    """,
    SEGMENTS: """
        #### ..#. #### #### #..# #### #### #### #### ####
        #..# ..#. ...# ...# #..# #... #... ...# #..# ...#
        #..# ..#. ...# ...# #..# #... #... ...# #..# ...#
        #..# ..#. #### .### #### #### #### ...# #### .###
        #..# ..#. #... ...# ...# ...# #..# ...# #..# .#..
        #..# ..#. #... ...# ...# ...# #..# ...# #..# ....
        #### ..#. #### #### ...# #### #### ...# #### .#..""",
}
_UNSUITABLE = ("italic", "oblique", "thin", "light", "hairline", "emoji", "symbol", "math")


def fonts_in(folders: Iterable[Path]) -> tuple[str, ...]:
    """The upright fonts under these folders that have digits of their own."""
    files = sorted(file for folder in folders for file in folder.rglob("*.[ot]tf"))
    plain = [str(f) for f in files if not any(word in f.name.lower() for word in _UNSUITABLE)]
    return tuple(font for font in plain if _has_digits(font))


def _has_digits(font: str) -> bool:
    try:
        masks = [typeface(font, 20).getmask(digit) for digit in "123"]
    except OSError:
        return False
    upright = all(mask.size[0] < mask.size[1] for mask in masks)  # dingbats are not
    return upright and len({bytes(mask) for mask in masks}) == 3


@cache
def typeface(font: str, size: int) -> ImageFont.FreeTypeFont:
    """The dots have digits only, so words beside them are in Pillow's font."""
    if font == PILLOWS or font in _DOTS:
        face = ImageFont.load_default(size)
        assert isinstance(face, ImageFont.FreeTypeFont)
        return face
    face = ImageFont.truetype(font, size)
    if "libre-franklin" in font:
        face.set_variation_by_axes([600])  # it starts as a hairline
    return face


@cache
def glyph(font: str, sign: str, height: int) -> Image.Image:
    """A mask of a digit or question mark, in which a digit is about `height` pixels high."""
    if font in _DOTS:
        rows = [line.split()[_SIGNS.index(sign)] for line in _DOTS[font].strip().splitlines()]
        dots = bytes(255 * (dot == "#") for row in rows for dot in row)
        mask = Image.frombytes("L", (len(rows[0]), len(rows)), dots)
        return mask.resize((height * mask.width // mask.height, height), Image.Resampling.NEAREST)
    face = typeface(font, round(height / 0.72))
    _, top, _, bottom = face.getbbox("0")
    mask = Image.new("L", (round(face.getlength(sign)) + 8, round(bottom - top) + 8))
    ImageDraw.Draw(mask).text((4, 4 - top), sign, 255, face)
    return mask
