"""What happens to a screenshot before it is posted: things lie over it, or it is cropped."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from itertools import product
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw

from owlsweeper.board.grid import Cell
from owlsweeper.screenshot.pixels import Box
from tests.skins.drawn import Drawn

PENS = ("red", "blue", "black", "white", "yellow", "lime", "magenta", "orange", "grey")
_ZOOM = 3
"""An overlay is drawn this many times too large and then shrunk, to smooth its edges."""
_ARROW = ((0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.8, 11.5), (11.5, 11.5))
_VISIBLE_CHANGE, _HIDDEN_SHARE = 60, 0.08
"""A cell is unclear if this share of its pixels changed by so many levels."""

Overlay = Callable[[ImageDraw.ImageDraw, float, float, float, Random], None]
"""Draws near the middle of a cell, given that point and the cell's width."""


def _pointer(pen: ImageDraw.ImageDraw, x: float, y: float, cell: float, rng: Random) -> None:
    unit, (fill, line) = cell * rng.uniform(0.5, 1.2) / 19, rng.sample(["white", "black"], 2)
    x, y = (at + cell * rng.uniform(-0.4, 0.2) for at in (x, y))
    pen.polygon([(x + u * unit, y + v * unit) for u, v in _ARROW], fill, line, max(round(unit), 1))


def _cursor(pen: ImageDraw.ImageDraw, x: float, y: float, cell: float, rng: Random) -> None:
    half = cell * rng.choice([0.42, 0.5])
    tint = rng.choice([None, (80, 140, 255, 110)])
    pen.rectangle((x - half, y - half, x + half, y + half), tint, rng.choice(PENS), int(cell / 8))


def _touch(pen: ImageDraw.ImageDraw, x: float, y: float, cell: float, rng: Random) -> None:
    middle = [at + cell * rng.uniform(-0.3, 0.3) for at in (x, y)]
    radius = cell * rng.uniform(0.2, 0.5)
    pen.circle(middle, radius, (255, 255, 255, 150), (90, 90, 90, 200), int(cell / 20) + 1)


def _button(pen: ImageDraw.ImageDraw, x: float, y: float, cell: float, rng: Random) -> None:
    x, y = (at + cell * rng.uniform(-0.5, 0.5) for at in (x, y))
    radius = cell * rng.uniform(0.6, 1.3)
    pen.circle((x, y), radius, rng.choice(["teal", "crimson", "royalblue", "#333"]))
    pen.regular_polygon((x, y, radius / 2.5), 3, 30, "white")


def _ring(pen: ImageDraw.ImageDraw, x: float, y: float, cell: float, rng: Random) -> None:
    across, down = (cell * rng.uniform(0.8, 2.2) for _ in range(2))
    turns = [(step * pi / 20, 1 + step / 400) for step in range(44)]
    points = [(x + across * r * cos(angle), y + down * r * sin(angle)) for angle, r in turns]
    pen.line(points, rng.choice(PENS), round(cell * rng.uniform(0.08, 0.2)), "curve")


def _line(pen: ImageDraw.ImageDraw, x: float, y: float, cell: float, rng: Random) -> None:
    """A ruled line looks the same in every cell that it crosses."""
    x, y = (at + cell * rng.uniform(-0.3, 0.3) for at in (x, y))
    across, down = (2 * cell * part for part in rng.choice([(1, 0), (0, 1), (0.9, 0.5)]))
    ends = (x - across, y - down, x + across, y + down)
    pen.line(ends, rng.choice(PENS), round(cell * rng.uniform(0.08, 0.2)))


OVERLAYS: dict[str, Overlay] = {
    "pointer": _pointer,
    "cursor": _cursor,
    "touch": _touch,
    "button": _button,
    "ring": _ring,
    "line": _line,
}


def posted(shot: Drawn, rng: Random) -> Drawn:
    """The shot, maybe overlaid, maybe cropped at or near a border of its cells, maybe a JPEG."""
    if rng.random() < 0.5:
        shot = overlaid(shot, rng.choice(list(OVERLAYS)), rng)
    if shot.truth.shape == "square" and not shot.truth.cut and rng.random() < 0.4:
        less = cropped(shot, rng.choice(Box._fields), rng.randint(1, 3), rng.choice([0, 0, 2, 5]))
        shot = less if set("".join(less.truth.rows)) & set("12345678") else shot
    if not shot.jpeg and rng.random() < 0.3:
        shot.image.save(file := BytesIO(), "JPEG", quality=rng.choice([60, 75, 85]))
        shot = replace(shot, image=Image.open(file).convert("RGB"), jpeg=file.getvalue())
    return shot


def overlaid(shot: Drawn, kind: str, rng: Random) -> Drawn:
    """The shot with one of `OVERLAYS` at or beside a number. Its truth says what is unclear."""
    rows = shot.truth.rows
    cells = list(product(range(len(rows[0])), range(len(rows))))
    x, y = rng.choice([(x, y) for x, y in cells if rows[y][x] in "12345678"])
    box = cell_box(shot, rng.choice([(u, v) for u, v in cells if abs(u - x) < 2 > abs(v - y)]))
    width = box.right - box.left
    layer = Image.new("RGBA", (7 * width * _ZOOM,) * 2)
    OVERLAYS[kind](ImageDraw.Draw(layer), layer.width / 2, layer.width / 2, width * _ZOOM, rng)
    layer, image = layer.reduce(_ZOOM), shot.image.copy()
    image.paste(layer, (box.left - 3 * width, (box.top + box.bottom - layer.height) // 2), layer)
    change = ImageChops.difference(image, shot.image).convert("L")

    def is_hidden(cell: Cell) -> bool:
        levels = change.crop(cell_box(shot, cell)).histogram()
        return sum(levels[_VISIBLE_CHANGE:]) > _HIDDEN_SHARE * sum(levels)

    truth = replace(shot.truth, unclear=(*shot.truth.unclear, *filter(is_hidden, cells)))
    return replace(shot, image=image, jpeg=None, truth=truth, about=f"{shot.about}, {kind}")


def cropped(shot: Drawn, edge: str, lines: int, spare: int = 0) -> Drawn:
    """The shot without so many lines of squares at one edge, but for `spare` pixels of them."""
    width, height = len(shot.truth.rows[0]), len(shot.truth.rows)
    left, top, right, bottom = (lines * (edge == side) for side in Box._fields)
    columns, rows = range(left, width - right), range(top, height - bottom)
    first, last = cell_box(shot, (left, top)), cell_box(shot, (columns[-1], rows[-1]))
    box = Box(*first[:2], *last[2:])
    border = getattr(box, edge) + (spare if right or bottom else -spare)
    kept = Box(0, 0, *shot.image.size)._replace(**{edge: border})
    return Drawn(
        shot.image.crop(kept),
        None,
        shot.truth.within(columns, rows),
        Box(*(side - kept[at % 2] for at, side in enumerate(box))),
        f"{shot.about}, less {lines} at the {edge}",
    )


def cell_box(shot: Drawn, cell: Cell) -> Box:
    """Of a hexagon, the box leaves out the tips."""
    (x, y), rows, box = cell, shot.truth.rows, shot.box
    hexagons = shot.truth.shape == "hex"
    across = (box.right - box.left) / (len(rows[0]) + hexagons / 2)
    down = (box.bottom - box.top) / (len(rows) + hexagons / 3)
    left, top = (
        box.left + (x + hexagons * (y % 2) / 2) * across,
        box.top + (y + hexagons / 6) * down,
    )
    return Box(round(left), round(top), round(left + across), round(top + down))
