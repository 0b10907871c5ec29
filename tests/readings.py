"""A reader of pictures that reads what a test tells it to, for testing all that comes after it."""

from io import BytesIO

from PIL import Image

from owlsweeper.board.grid import grid_of
from owlsweeper.formats.draft import Draft
from owlsweeper.screenshot import reader
from owlsweeper.screenshot.pixels import Box
from owlsweeper.screenshot.screenshot import Screenshot
from tests.skins.drawn import drawn

CELL = 10
BEGINNER = " ".join(["HHHHHHHHH"] * 7 + ["11212HHHH", "00001HHHH"])
"""A usual size, with a 1-2-1 whose mines are at 1,6 and 3,6."""


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


SIZE = {"width": 100, "height": 100}
FILE, PIXELS = saved(Image.new("RGB", (100, 100))), bytes(3 * 100 * 100)


def plain_shot():
    """A picture for the real reader, with nothing in it to doubt."""
    look = {"style": "classic", "setting": "margin", "cell": 24, "scale": 1, "quality": 0}
    return drawn(1, shape="square", size=(9, 9, 10), lost=False, **look)


def screenshot_of(picture, cut=(), doubtful=(), shape="square", **found):
    """Cells look alike where they have the same sign."""
    rows = tuple(picture.split())
    grid = grid_of(shape, len(rows[0]), len(rows))
    looks = tuple(map(ord, "".join(rows)))
    box = Box(0, 0, CELL * grid.width, CELL * grid.height)
    draft = Draft(grid, rows, None, cut=cut, doubtful=doubtful)
    return Screenshot(draft, box, looks, **found)


def will_read(monkeypatch, picture, **found):
    def reading(pixels, box=None):
        yield from (0, 0.25, 0.5, 0.75)
        return screenshot_of(picture, **found)

    monkeypatch.setattr(reader, "reading", reading)
