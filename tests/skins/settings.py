"""What lies round a board in a screenshot: a window, a desktop, a web page or a phone."""

from random import Random

from PIL import Image, ImageDraw

from owlsweeper.screenshot.pixels import Box
from tests.skins.colours import BLACK, RED, WHITE, Colour, hls, mixed, opposite
from tests.skins.lettering import SEGMENTS, glyph, typeface
from tests.skins.skin import Skin, lit

DESKTOP, PHONE = (1920, 1080), (1080, 2160)
_WORDS = ("open", "every", "cell", "with no mine", "1", "2", "flag", "the", "best time", "99", "a")


class Stage:
    """A picture with a board in it, which grows as things are put round it."""

    def __init__(self, board: Image.Image, skin: Skin, rng: Random) -> None:
        self.image, self.skin, self.rng = board, skin, rng
        self.box = Box(0, 0, *board.size)

    def grow(self, colour: Colour, left: int, top: int, right: int, bottom: int) -> None:
        """A negative margin crops."""
        size = (left + self.image.width + right, top + self.image.height + bottom)
        grown = Image.new("RGB", size, colour)
        grown.paste(self.image, (left, top))
        self.image, self.pen = grown, ImageDraw.Draw(grown)
        box = self.box
        self.box = Box(box.left + left, box.top + top, box.right + left, box.bottom + top)

    def margin(self, most: int) -> None:
        self.grow(self.skin.page, *(self.rng.randint(0, most) for _ in range(4)))

    def window(self, cell: int) -> None:
        rng, page = self.rng, self.skin.page
        unit = min(max(cell, 18), 36)
        if self.skin.bevel:
            self.grow(mixed(page, BLACK, 0.35), unit // 6, unit // 6, 0, 0)
            self.grow(lit(page), 0, 0, unit // 6, unit // 6)
        edge, below = rng.choice([0, unit // 2, unit // 2, unit]), rng.choice([0, 2 * unit])
        self.grow(page, edge, 5 * unit // 2, edge, edge + below)
        self._counters(edge + 4, unit // 2, unit * 3 // 2)
        if below:
            for place, label in enumerate(["New", "Hint", "Pause"]):
                self._button(
                    label, edge + place * 3 * unit, self.image.height - unit * 3 // 2, unit
                )
        bar = rng.choice([(236, 233, 216), (245, 245, 245), (45, 45, 48)])
        self.grow(bar, 0, unit, 0, 0)
        self._text("Game   Options   Help", 6, unit // 6, unit * 0.6, bar)
        title = rng.choice([bar, (10, 80, 220), (0, 0, 128), (222, 222, 222)])
        self.grow(title, 2, unit * 4 // 3, 2, 2)
        self._text("Minesweeper", 8, unit // 4, unit * 0.7, title)
        for place in (1, 2, 3):
            x = self.image.width - place * unit
            self.pen.ellipse((x, unit // 3, x + unit * 0.6, unit * 0.93), hls(place / 8, 0.55, 0.8))

    def desktop(self) -> None:
        """A web page or a wallpaper, with text beside the window and icons below it."""
        rng = self.rng
        ground = rng.choice([WHITE, (24, 26, 30), hls(rng.random(), 0.35, 0.4)])
        spare = [max(40, a - b) for a, b in zip(DESKTOP, self.image.size, strict=True)]
        left, top = rng.randint(0, spare[0]), rng.randint(0, spare[1] - 40)
        right = left + self.image.width
        self.grow(ground, left, top, spare[0] - left, spare[1] - top)
        start, stop = (20, left - 20) if 2 * left > spare[0] else (right + 20, self.image.width)
        for y in range(60, rng.randint(300, 900), 26):
            words = " ".join(rng.choices(_WORDS, k=20))
            self._text(words[: max(0, stop - start) // 11], start, y, 16, ground)
        low = self.image.height - 40
        self.pen.rectangle((0, low, *self.image.size), (32, 32, 40))
        for x in range(10, 48 * rng.randint(4, 14), 48):
            self.pen.rounded_rectangle(
                (x, low + 6, x + 28, low + 34), 5, hls(rng.random(), 0.6, 0.7)
            )

    def phone(self) -> None:
        page = self.skin.page
        across = max(0, PHONE[0] - self.image.width)
        down = max(420, PHONE[1] - self.image.height)
        top = self.rng.choice([260, max(260, down // 2)])
        self.grow(page, across // 2, top, across - across // 2, down - top)
        width, height = self.image.size
        bar = self.rng.choice([page, mixed(self.skin.covered, BLACK, 0.3)])
        self.pen.rectangle((0, 0, width, 220), bar)
        self._text("9:41", 50, 16, 38, bar)
        self.pen.rounded_rectangle((width - 120, 24, width - 56, 54), 8, opposite(bar))
        self._text(f"<      Mines {self.rng.randint(1, 99)}      02:17", 50, 115, 58, bar)
        for place, label in enumerate(["Dig", "Flag"]):
            self._button(label, width // 2 - 260 + place * 280, height - 135, 85)

    def _counters(self, edge: int, top: int, height: int) -> None:
        width, page = self.image.width, self.skin.page
        if not self.skin.bevel:
            words = f"Mines: {self.rng.randint(1, 99)}    Time: {self.rng.randint(1, 500)}"
            self._text(words, edge, top + height // 4, height * 0.5, page)
            return
        step = height * 5 // 9
        for left in (edge, width - edge - 3 * step - 4):
            self.pen.rectangle((left, top, left + 3 * step + 3, top + height), BLACK)
            for place in range(3):
                digit = glyph(SEGMENTS, self.rng.choice("0012345678"), height * 3 // 4)
                self.image.paste(RED, (left + 3 + place * step, top + height // 8), digit)
        face = ((width - height) // 2, top, (width + height) // 2, top + height)
        self.pen.ellipse(face, (255, 230, 0), BLACK)
        self._text(":)", face[0] + height // 3, top + height // 8, height * 0.6, WHITE)

    def _button(self, label: str, left: int, top: int, height: int) -> None:
        colour = self.skin.covered
        box = (left, top, left + height * 2.8, top + height)
        self.pen.rounded_rectangle(box, height // 5, colour, mixed(colour, BLACK, 0.4))
        self._text(label, left + height // 2, top + height // 6, height * 0.55, colour)

    def _text(self, text: str, left: int, top: int, size: float, ground: Colour) -> None:
        self.pen.text((left, top), text, opposite(ground), typeface(self.skin.font, round(size)))
