"""What stands on a cell: a digit, a flag, a mine, or a cross through a wrong flag."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

from tests.skins.colours import BLACK, RED, WHITE, Colour, brightness, showing_on
from tests.skins.lettering import glyph
from tests.skins.skin import Skin

Points = list[tuple[float, float]]

_FLAGS: dict[str, tuple[Points, Points]] = {
    # The cloth, then the pole.
    "on a stand": (
        [(0.06, -0.32), (-0.27, -0.16), (0.06, 0.02)],
        [(0.03, 0), (0.03, 0.2), (-0.13, 0.2), (0.15, 0.2), (0.25, 0.27), (-0.25, 0.27)],
    ),
    "pennant": ([(-0.17, -0.32), (0.3, -0.13), (-0.17, 0.06)], [(-0.17, -0.32), (-0.17, 0.32)]),
    "banner": (
        [(-0.2, -0.3), (0.03, -0.3), (0.06, -0.22), (0.27, -0.22), (0.27, 0.1), (-0.2, 0.03)],
        [(-0.2, -0.3), (-0.2, 0.3)],
    ),
    "leaning": ([(-0.2, -0.28), (0.28, -0.22), (-0.1, 0.06)], [(-0.2, -0.28), (-0.02, 0.32)]),
}


class Signs:
    """Draws on one cell. Lengths are shares of `side`, and points are from the cell's middle."""

    def __init__(self, cell: Image.Image, side: float, skin: Skin, ground: Colour) -> None:
        self.cell, self.side, self.skin, self.ground = cell, side, skin, ground
        self.pen = ImageDraw.Draw(cell)
        self.ink = BLACK if brightness(ground) > 65 else (225, 225, 225)

    def letter(self, sign: str, colour: Colour) -> None:
        mask = glyph(self.skin.font, sign, round(self.side * self.skin.digit_height))
        ((x, y),) = self._placed([(0, self.skin.digit_drop)])
        self.cell.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def flag(self) -> None:
        cloth, pole = _FLAGS[self.skin.flag]
        self._line(pole, self.skin.flag_colour if self.skin.flag == "banner" else self.ink, 0.07)
        self.pen.polygon(self._placed(cloth), self.skin.flag_colour)

    def mine(self) -> None:
        kind = self.skin.mine
        if kind in ("spiked", "star"):
            spikes = 4 if kind == "spiked" else 3
            for turn in (pi * (0.5 + spike / spikes) for spike in range(spikes)):
                x, y = 0.35 * cos(turn), 0.35 * sin(turn)
                self._line([(x, y), (-x, -y)], self.ink, 0.07 if kind == "spiked" else 0.12)
        if kind == "bomb":
            self._line([(0, 0), (0.2, -0.26), (0.3, -0.24)], self.ink, 0.08)
            self._disc(0.3, -0.26, 0.06, (255, 170, 0))
        if kind != "star":
            self._disc(0, 0, 0.25, self.ink)
        if kind in ("spiked", "bomb"):
            self._disc(-0.08, -0.08, 0.06, WHITE)

    def cross(self) -> None:
        for x in (-0.35, 0.35):
            self._line([(x, -0.35), (-x, 0.35)], showing_on(self.ground, RED, 45), 0.09)

    def _placed(self, points: Points) -> Points:
        width, height = self.cell.size
        return [(width / 2 + x * self.side, height / 2 + y * self.side) for x, y in points]

    def _line(self, points: Points, colour: Colour, width: float) -> None:
        self.pen.line(self._placed(points), colour, round(width * self.side))

    def _disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.pen.ellipse(self._placed([(x - radius, y - radius), (x + radius, y + radius)]), colour)
