"""Painting a board in a skin."""

from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from owlsweeper.board.grid import Cell
from tests.skins.colours import BLACK, RED, WHITE, Colour, mixed, opposite
from tests.skins.signs import Points, Signs
from tests.skins.skin import Skin, lit
from tests.skins.truth import Truth

_EXPLODED, _WRONG_FLAG = "B", "X"


class Painter:
    def __init__(
        self, skin: Skin, truth: Truth, pitch: tuple[int, int], turned: bool = False
    ) -> None:
        """`pitch` is from cell to cell. If `turned`, marks are upright in the transpose."""
        self.turned = turned
        self.skin, self.truth, self.pitch = skin, truth, pitch
        self.hexagons = truth.shape == "hex"
        self.size = (pitch[0], round(pitch[1] * 4 / 3) if self.hexagons else pitch[1])
        # A cell is drawn this many times too large, then shrunk, to smooth its edges.
        self.zoom = 4 if min(pitch) < 40 else 2
        self.side = min(pitch) * self.zoom
        self.gap = self._thick(skin.gap)
        self.signs = {
            (x, y): sign for y, row in enumerate(truth.rows) for x, sign in enumerate(row)
        }
        self.signs |= dict.fromkeys(truth.wrong_flags, _WRONG_FLAG)
        if truth.exploded:
            self.signs[truth.exploded] = _EXPLODED

    def board(self, rng: Random) -> Image.Image:
        skin, (across, down) = self.skin, self.pitch
        width = len(self.truth.rows[0]) * across + self.hexagons * (across // 2)
        height = (len(self.truth.rows) - 1) * down + self.size[1]
        board = Image.new("RGB", (width, height), skin.page if self.hexagons else skin.between)
        drawn: dict[object, Image.Image] = {}
        for (x, y), sign in self.signs.items():
            look = (sign, bool(skin.checker and (x + y) % 2), self._joins((x, y)))
            if look not in drawn:
                drawn[look] = self._cell(*look)
            shift = self.hexagons * (y % 2) * (across // 2)
            board.paste(drawn[look], (x * across + shift, y * down), drawn[look])
        if skin.style == "glossy":  # light falls across the whole board
            light = Image.linear_gradient("L").resize(board.size).point(lambda v: (255 - v) // 6)
            board.paste(WHITE, mask=light)
        if skin.style == "shaded":
            self._shade(board)
        if skin.style == "textured":
            coarse = (width * 8 // across, height * 8 // across)
            grain = Image.frombytes("L", coarse, rng.randbytes(coarse[0] * coarse[1]))
            grain = grain.point(lambda v: v // 12).resize(board.size, Image.Resampling.BICUBIC)
            board = ImageChops.add(board, grain.convert("RGB"), offset=-10)
        return board

    def _shade(self, board: Image.Image) -> None:
        """A lamp at the top left: the raised cells fade away from it, and throw shadows."""
        (across, down), raised = self.pitch, Image.new("L", board.size)
        for (x, y), sign in self.signs.items():
            if self._is_raised(sign):
                raised.paste(255, (x * across, y * down, (x + 1) * across, (y + 1) * down))
        thrown = Image.new("L", board.size)
        thrown.paste(raised.point(lambda v: v // 2), (across // 6, down // 6))
        shadow = ImageChops.subtract(thrown.filter(ImageFilter.GaussianBlur(across / 16)), raised)
        board.paste(BLACK, mask=shadow)
        corners = Image.frombytes("L", (2, 2), bytes([120, 40, 60, 0]))
        light = corners.resize(board.size, Image.Resampling.BILINEAR, (0.5, 0.5, 1.5, 1.5))
        board.paste(WHITE, mask=ImageChops.multiply(light, raised.point(lambda v: max(v, 80))))

    def _is_raised(self, sign: str) -> bool:
        return sign in "HFQ" or (self.skin.mines_on_covered and not sign.isdigit())

    def _joins(self, cell: Cell) -> frozenset[Cell]:
        """The steps to the neighbours with which a covered cell makes one shape."""
        if self.skin.style != "merged" or self.signs[cell] != "H":
            return frozenset()
        steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        return frozenset(
            s for s in steps if self.signs.get((cell[0] + s[0], cell[1] + s[1])) == "H"
        )

    def _cell(self, sign: str, odd: bool, joins: frozenset[Cell]) -> Image.Image:
        skin, raised = self.skin, self._is_raised(sign)
        ground = skin.covered if raised else skin.grounds[int(sign) if sign.isdigit() else 0]
        ground = {"F": skin.flagged, _EXPLODED: mixed(ground, RED, 0.9)}.get(sign, ground)
        if odd and not (raised and skin.style == "merged"):
            ground = mixed(ground, BLACK, skin.checker)
        cell = Image.new("RGBA", (self.size[0] * self.zoom, self.size[1] * self.zoom))
        if self.hexagons:
            self._hexagon(cell, ground, raised)
        else:
            self._square(cell, ground, raised, joins)
        if raised and skin.style == "glossy":
            shine = Image.linear_gradient("L").resize(cell.size).point(lambda v: (255 - v) // 3)
            cell.paste((*WHITE, 255), mask=ImageChops.multiply(shine, cell.getchannel("A")))
        cell = self.turn(cell)
        self._mark(Signs(cell, self.side - self.gap, skin, ground), sign)
        return self.turn(cell).reduce(self.zoom)

    def turn(self, image: Image.Image) -> Image.Image:
        return image.transpose(Image.Transpose.TRANSPOSE) if self.turned else image

    def _mark(self, signs: Signs, sign: str) -> None:
        if sign == "Q":
            signs.letter("?", opposite(signs.ground))
        elif sign == "F" or (sign == _WRONG_FLAG and self.skin.mines_on_covered):
            signs.flag()
        elif sign in ("M", _EXPLODED, _WRONG_FLAG):
            signs.mine()
        elif sign != "H" and (sign != "0" or self.skin.zeros):
            signs.letter(sign, self.skin.inks[int(sign)])
        if sign == _WRONG_FLAG:
            signs.cross()

    def _thick(self, share: float) -> int:
        """A line's thickness, which comes to whole pixels."""
        return max(1, round(share * min(self.pitch))) * self.zoom if share else 0

    def _square(
        self, cell: Image.Image, ground: Colour, raised: bool, joins: frozenset[Cell]
    ) -> None:
        pen, skin = ImageDraw.Draw(cell), self.skin
        near = self.gap // self.zoom // 2 * self.zoom
        right, bottom = (side - 1 - (self.gap - near) for side in cell.size)
        if skin.bevel and raised:
            inset = self._thick(skin.bevel)
            pen.rectangle((near, near, right, bottom), mixed(ground, BLACK, 0.35))
            slope = min(right, bottom) // 2
            corners = [(near, bottom), (near + slope, bottom - slope), (right - slope, slope)]
            pen.polygon([(near, near), *corners, (right, near)], lit(ground))
            pen.rectangle((near + inset, near + inset, right - inset, bottom - inset), ground)
        elif skin.bevel and not self.gap:
            line = self._thick(skin.bevel / 2)
            pen.rectangle((line, line, right, bottom), ground)
        else:
            for x, y in joins or [(0, 0)]:
                if x and y and not {(x, 0), (0, y)} <= joins:
                    continue
                # It reaches into the neighbour, so that no gap or corner is left between them.
                xs = (near + min(x, 0) * cell.width, right + max(x, 0) * cell.width)
                ys = (near + min(y, 0) * cell.height, bottom + max(y, 0) * cell.height)
                box = (xs[0], ys[0], xs[1], ys[1])
                pen.rounded_rectangle(box, int(skin.rounding * (self.side - self.gap)), ground)

    def _hexagon(self, cell: Image.Image, ground: Colour, raised: bool) -> None:
        def corners(inset: float) -> Points:
            x, y, scale = cell.width / 2, cell.height / 2, 1 - 2 * inset / cell.width
            steps = [(-1, 0.5), (-1, -0.5), (0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5)]
            return [(x + dx * x * scale, y + dy * y * scale) for dx, dy in steps]

        pen, inset = ImageDraw.Draw(cell), max(self.gap, self.zoom) / 2
        pen.polygon(corners(-1), self.skin.between)
        if raised and self.skin.bevel:
            for side, ends in enumerate(pairwise(corners(inset))):
                shade = lit(ground) if side < 3 else mixed(ground, BLACK, 0.35)
                pen.polygon([*ends, (cell.width / 2, cell.height / 2)], shade)
            inset += self._thick(self.skin.bevel)
        pen.polygon(corners(inset), ground)
