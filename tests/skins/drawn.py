"""A screenshot of a made-up Minesweeper, from a seed.

shot = drawn(7)                                       # the seed chooses everything
shot = drawn(7, style="grass", lost=True, cell=20)    # or all but this
shot.pixels, shot.file, shot.truth.position
"""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from random import Random
from typing import TypeVar

from PIL import Image

from owlsweeper.board.grid import Shape, grid_of
from owlsweeper.screenshot.pixels import Box, Pixels
from tests.skins.lettering import SHIPPED_FONTS
from tests.skins.painter import Painter
from tests.skins.settings import DESKTOP, PHONE, Stage
from tests.skins.skin import HEX_STYLES, STYLES, made_up
from tests.skins.truth import Truth, played

SETTINGS = ("tight", "margin", "window", "desktop", "phone", "cut")
_WIDE = (
    (8, 8, 10),
    (9, 9, 10),
    (10, 8, 12),
    (16, 16, 40),
    (18, 14, 40),
    (24, 20, 99),
    (30, 16, 99),
)
_TALL = ((8, 10, 12), (9, 9, 10), (9, 14, 22), (10, 16, 30), (12, 20, 45), (16, 30, 99))
_CELLS = (14, 16, 16, 18, 20, 24, 24, 25, 28, 30, 32, 32, 36, 40, 48, 56, 64, 80)
_T = TypeVar("_T")


@dataclass(frozen=True)
class Drawn:
    image: Image.Image
    """As the file decodes."""
    jpeg: bytes | None
    truth: Truth
    box: Box
    """Round the cells of the truth."""
    about: str

    @property
    def file(self) -> bytes:
        """A JPEG or a PNG."""
        return self.jpeg or _saved(self.image, "PNG", compress_level=1)

    @property
    def pixels(self) -> Pixels:
        return Pixels(*self.image.size, self.image.tobytes())


def drawn(
    seed: int,
    *,
    fonts: Sequence[str] = SHIPPED_FONTS,
    shape: Shape | None = None,
    style: str | None = None,
    setting: str | None = None,
    size: tuple[int, int, int] | None = None,
    cell: int | None = None,
    lost: bool | None = None,
    scale: float | None = None,
    quality: int | None = None,
    turned: bool = False,
) -> Drawn:
    """The seed chooses whatever is left None.

    `style` is one of `STYLES`, and `setting` one of `SETTINGS`. `size` is width, height and mines.
    `cell` is a cell's width in pixels, before the picture is scaled. `quality` is JPEG's, or 0 for
    a PNG. Only squares are cut. If `turned`, the image is the transpose of the truth and its box,
    with upright marks: hexagons then have flat tops.
    """
    rng = Random(f"skin {seed}")
    may_be_hex = style in (None, *HEX_STYLES) and setting != "cut"
    shape = _given(shape, "hex" if rng.random() < 0.12 and may_be_hex else "square")
    style = _given(style, rng.choice(HEX_STYLES if shape == "hex" else ("classic", *STYLES)))
    weights = (3, 3, 5, 3, 4, 2 * (shape == "square"))
    setting = _given(setting, rng.choices(SETTINGS, weights)[0])
    sizes = {"phone": _TALL, "cut": _WIDE[3:]}.get(setting, _WIDE)
    width, height, mines = _given(size, rng.choice(sizes))
    lost = _given(lost, rng.random() < 0.22)
    skin = made_up(rng, style, fonts)
    truth = played(
        rng, grid_of(shape, width, height), mines, lost=lost, questions=rng.random() < 0.15
    )

    oblong = rng.choice([0.75, 0.85, 1.2]) if rng.random() < 0.1 and style != "classic" else 1
    tallness = 0.866 if shape == "hex" else oblong
    cell = _given(cell, _cell_width(rng, setting, width + 0.5 * (shape == "hex"), height, tallness))
    pitch = (cell, round(cell * tallness))
    painter = Painter(skin, truth, pitch, turned)
    stage = Stage(painter.board(rng), skin, rng)
    truth = _set(stage, setting, truth, pitch)

    scales = [s for s in (0.45, 0.6, 0.73, 0.9, 1.1, 1.25, 1.5) if _suits(s, stage.image, pitch)]
    scale = _given(scale, rng.choice(scales) if scales and rng.random() < 0.35 else 1)
    quality = _given(quality, rng.choice([60, 75, 85, 92]) if rng.random() < 0.35 else 0)
    image = stage.image.resize(
        (round(stage.image.width * scale), round(stage.image.height * scale)),
        rng.choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]),
    )
    image = painter.turn(image)
    jpeg = _saved(image, "JPEG", quality=quality) if quality else None
    return Drawn(
        Image.open(BytesIO(jpeg)).convert("RGB") if jpeg else image,
        jpeg,
        truth,
        Box(*(round(side * scale) for side in stage.box)),
        f"seed {seed}: {style} {shape}, {setting}, cells {pitch[0]} by {pitch[1]}, scaled {scale}, "
        + (f"JPEG {quality}" if quality else "PNG"),
    )


def _given(given: _T | None, chosen: _T) -> _T:
    return chosen if given is None else given


def _cell_width(rng: Random, setting: str, across: float, rows: int, tallness: float) -> int:
    down = rows * tallness
    if setting == "phone":
        return int(min(120, (PHONE[0] - rng.choice([0, 30, 90])) / across, (PHONE[1] - 420) / down))
    fits = min((DESKTOP[0] - 200) / across, (DESKTOP[1] - 330) / down)
    return rng.choice([cell for cell in _CELLS if 14 / tallness <= cell <= fits] or [20])


def _suits(scale: float, image: Image.Image, pitch: tuple[int, int]) -> bool:
    """Scaling leaves the cells large enough to read, and the picture no larger than a screen."""
    return 14 <= min(pitch) * scale <= 120 and image.width * image.height * scale**2 < 2.5e6


def _set(stage: Stage, setting: str, truth: Truth, pitch: tuple[int, int]) -> Truth:
    """Put the board in its setting. Returns what can be seen of it."""
    if setting in ("window", "desktop"):
        stage.window(pitch[0])
    if setting == "desktop":
        stage.desktop()
    elif setting == "phone":
        stage.phone()
    elif setting == "margin":
        stage.margin(2 * pitch[0])
    elif setting == "cut":
        return _cut(stage, truth, pitch)
    return truth


def _cut(stage: Stage, truth: Truth, pitch: tuple[int, int]) -> Truth:
    """Crop through the cells at one to four edges, keeping the middle of the play in view."""
    rng, width, height = stage.rng, len(truth.rows[0]), len(truth.rows)
    while True:
        # Left, top, right and bottom: how many lines of cells are not wholly in view.
        lines = [rng.choice([0, rng.randint(1, side // 4)]) for side in (width, height) * 2]
        seen = truth.within(range(lines[0], width - lines[2]), range(lines[1], height - lines[3]))
        if seen.cut and 3 * _numbers(seen) >= _numbers(truth):
            break
    steps = pitch * 2
    margins = [
        round((rng.uniform(0.2, 0.6) - lost) * step) if lost else step
        for lost, step in zip(lines, steps, strict=True)
    ]
    stage.grow(stage.skin.page, *margins)
    left, top, right, bottom = (lost * step for lost, step in zip(lines, steps, strict=True))
    box = stage.box
    stage.box = Box(box.left + left, box.top + top, box.right - right, box.bottom - bottom)
    return seen


def _numbers(truth: Truth) -> int:
    return sum(sign in "12345678" for row in truth.rows for sign in row)


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
