"""From a file to pixels, with Pillow, within 300 MB of memory."""

import warnings
from io import BytesIO
from math import sqrt

from PIL import ExifTags, Image

from owlsweeper.board.errors import UnreadableError
from owlsweeper.formats.image_header import Header, damaged, read_header
from owlsweeper.screenshot.pixels import MOST_PIXELS, Pixels

_MOST_WHERE_COSTLY = 15_000_000
"""Pillow holds up to four copies of some kinds of picture while it decodes them."""
_STRIP = 500_000
"""How many pixels are converted at a time."""
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation."""


def decode(data: bytes) -> Pixels:
    """The first frame, upright, on white, and shrunk if it is over MOST_PIXELS."""
    header = read_header(data)
    if header.kind == "WebP":
        _refuse_if_large(header, "a WebP picture")
    if header.kind == "PNG" and data.find(b"acTL", 0, data.find(b"IDAT")) >= 0:
        _refuse_if_large(header, "an animated PNG picture")
    try:
        # Pillow warns of flaws in metadata, which is not used.
        with warnings.catch_warnings(action="ignore"):
            image = _decoded(data, header)
    except (UnreadableError, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders raise a dozen kinds
        raise damaged(header.kind) from error
    return Pixels(image.width, image.height, image.tobytes())


def _refuse_if_large(header: Header, kind: str) -> None:
    if header.width * header.height > _MOST_WHERE_COSTLY:
        raise UnreadableError(
            f"{kind} of over {_MOST_WHERE_COSTLY // 10**6} million pixels takes too much memory "
            "to decode: crop it, or save it as a plain PNG"
        )


def _decoded(data: bytes, header: Header) -> Image.Image:
    source = Image.open(BytesIO(data), formats=[header.kind.upper()])
    if source.width * source.height > header.width * header.height:
        raise damaged(header.kind)
    scale = min(1, sqrt(MOST_PIXELS / (source.width * source.height)))
    width, height = (max(1, int(side * scale)) for side in source.size)
    if source.info.get("progressive") and source.mode == "CMYK":
        _refuse_if_large(header, "a progressive CMYK picture")
    if source.info.get("progressive") and scale < 0.4:
        # All its coefficients are held at once, which leaves room for a quarter of each side.
        width, height = max(1, source.width // 4), max(1, source.height // 4)
    source.draft(None, (width, height))
    source.load()
    turn = _turn(source)
    narrowed = _narrowed(source, width)
    source.close()
    image = narrowed.resize((width, height), Image.Resampling.HAMMING)
    return image if turn is None else image.transpose(turn)


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # a browser too shows a picture whose metadata is damaged
        return None


def _narrowed(source: Image.Image, width: int) -> Image.Image:
    """In RGB, a strip at a time, since there is no room for a second copy of a large picture."""
    narrowed, rows = Image.new("RGB", (width, source.height)), max(1, _STRIP // source.width)
    for top in range(0, source.height, rows):
        strip = _on_white(source.crop((0, top, source.width, min(top + rows, source.height))))
        narrowed.paste(strip.resize((width, strip.height), Image.Resampling.HAMMING), (0, top))
    return narrowed


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip
        return image.point(lambda grey: grey / 257 + 0.5).convert("L").convert("RGB")
    if not image.has_transparency_data:
        return image.convert("RGB")
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
