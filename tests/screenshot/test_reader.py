"""Whole pictures of made-up skins, whose truth is known."""

import math
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from owlsweeper.board.jobs import finish
from owlsweeper.screenshot.pixels import Box, Pixels
from owlsweeper.screenshot.reader import reading
from owlsweeper.screenshot.screenshot import NoGridError
from tests.skins.drawn import drawn
from tests.skins.skin import HEX_STYLES, STYLES
from tests.skins.verdict import RIGHT, verdict_of

PLAIN = {"shape": "square", "setting": "margin", "size": (9, 9, 10), "cell": 24, "lost": False}
CRISP = {"style": "classic", "scale": 1, "quality": 0}


def shot_of(seed, **changes):
    return drawn(seed, **{**PLAIN, **CRISP, **changes})


def read(image, box=None):
    return finish(reading(Pixels(*image.size, image.tobytes()), box))


def middle_of(shot, cell):
    left, top, *_ = shot.box
    return left + 24 * cell[0] + 12, top + 24 * cell[1] + 12


def cells_with(shot, signs):
    rows = enumerate(shot.truth.rows)
    return [(x, y) for y, row in rows for x, sign in enumerate(row) if sign in signs]


def misread(found, shot):
    rows = enumerate(zip(found.draft.rows, shot.truth.position, strict=True))
    return {(x, y) for y, (got, want) in rows for x in range(len(want)) if got[x] != want[x]}


@pytest.mark.parametrize("style", STYLES)
def test_every_style_is_read_in_its_window_scaled_and_as_a_jpeg(style):
    shot = shot_of(1, style=style, setting="window", cell=32, scale=0.73, quality=85)
    assert verdict_of(read(shot.image), shot.truth) in RIGHT


@pytest.mark.parametrize("style", HEX_STYLES)
def test_hexagons_are_read(style):
    shot = shot_of(3, shape="hex", style=style, cell=30)
    assert verdict_of(read(shot.image), shot.truth) in RIGHT


@pytest.mark.parametrize("seed", range(20, 32))
def test_a_small_board_in_any_skin_is_never_confidently_wrong(seed):
    shot = drawn(seed, size=(8, 8, 10), cell=20, setting=("tight", "margin", "window")[seed % 3])
    assert verdict_of(read(shot.image), shot.truth) != "confidently wrong"


def test_a_clear_picture_has_no_doubt_and_says_where_its_cells_are_and_which_look_alike():
    shot = shot_of(1)
    found = read(shot.image)
    assert verdict_of(found, shot.truth) == "right"
    assert (found.cut, found.lost, found.exploded, found.draft.mines) == ((), False, None, None)
    assert found.box == pytest.approx(shot.box, abs=2)
    pairs = set(zip(found.looks, "".join(found.draft.rows), strict=True))
    assert len(pairs) == len(set(found.looks)) <= 10


def test_a_lost_game_is_read_as_it_stood_before_the_end():
    shot = next(s for seed in range(20) if (s := shot_of(seed, lost=True)).truth.wrong_flags)
    found = read(shot.image)
    assert found.draft.rows == shot.truth.position
    assert (found.lost, found.exploded) == (True, shot.truth.exploded)


@pytest.mark.parametrize("seed", range(3))
def test_a_board_that_runs_off_the_picture_is_cut_there(seed):
    shot = shot_of(seed, setting="cut", size=(16, 16, 40), cell=16)
    found = read(shot.image)
    assert (found.draft.rows, set(found.cut)) == (shot.truth.position, set(shot.truth.cut))


def test_a_column_that_is_mostly_in_view_is_left_out_where_the_board_goes_on():
    shot = shot_of(1)
    found = read(shot.image.crop((0, 0, shot.box.left + 7 * 24 + 20, shot.image.height)))
    assert verdict_of(found, shot.truth.within(range(7), range(9))) in RIGHT


@pytest.mark.parametrize("seed", range(3))
def test_small_digits_in_the_shadow_of_covered_cells_are_read(seed):
    shot = shot_of(seed, style="shaded", setting="tight", size=(16, 16, 40), cell=18)
    assert verdict_of(read(shot.image), shot.truth) in RIGHT


def test_zeros_that_left_cells_covered_are_still_zeros():
    shot = shot_of(1)
    x, y = middle_of(shot, (8, 8))
    covered = shot.image.crop((x - 12, y - 12, x + 12, y + 12))
    rows = [list(row) for row in shot.truth.position]
    for cell in [(0, 0), (2, 0), (4, 0), (0, 2), (0, 4)]:
        x, y = middle_of(shot, cell)
        shot.image.paste(covered, (x - 12, y - 12))
        rows[cell[1]][cell[0]] = "H"
    assert read(shot.image).draft.rows == tuple(map("".join, rows))


def test_a_board_among_lines_of_text_is_found():
    shot, page, rng = shot_of(4), Image.new("RGB", (800, 500), "white"), Random(0)
    for y in range(0, 500, 19):
        words = "".join(rng.choices("etaoinshrdlu   ", k=130))
        ImageDraw.Draw(page).text((0, y), words, "black", ImageFont.load_default(14))
    page.paste(shot.image, (430, 90))
    assert verdict_of(read(page), shot.truth) in RIGHT


def test_a_blotted_number_is_in_doubt_and_the_rest_is_read():
    shot = shot_of(1)
    x, y = middle_of(shot, blotted := cells_with(shot, "1")[0])
    ImageDraw.Draw(shot.image).polygon([(x - 8, y - 8), (x + 9, y), (x - 2, y + 9)], "magenta")
    found = read(shot.image)
    assert misread(found, shot) <= {blotted} <= set(found.doubtful)


@pytest.mark.parametrize(("style", "pen"), [("classic", "red"), ("flat", "red"), ("grass", "blue")])
def test_the_cells_under_a_ring_drawn_by_the_player_are_read_and_in_doubt(style, pen):
    shot = shot_of(1, style=style, size=(16, 16, 40))
    x, y = middle_of(shot, ringed := sorted(cells_with(shot, "1"), key=math.prod)[12])
    ImageDraw.Draw(shot.image).ellipse((x - 50, y - 40, x + 50, y + 40), outline=pen, width=3)
    found = read(shot.image)
    wrong = misread(found, shot)
    assert wrong <= set(found.doubtful)
    assert len(wrong) <= 2 < len(found.doubtful)  # the pen may hide a thin digit whole
    assert all(math.dist(cell, ringed) < 4 for cell in found.doubtful)


def test_a_digit_on_a_covered_cell_is_not_passed_as_sure():
    shot = shot_of(1)
    (x, y), (to_x, to_y) = middle_of(shot, cells_with(shot, "2")[0]), middle_of(shot, (7, 7))
    shot.image.paste(shot.image.crop((x - 8, y - 8, x + 8, y + 8)), (to_x - 8, to_y - 8))
    assert (7, 7) in read(shot.image).doubtful


def test_a_number_that_cannot_be_is_not_passed_as_sure():
    shot = shot_of(1)
    zero = next(c for c in cells_with(shot, "0") if min(c) > 0 and max(c) < 8)
    (x, y), (to_x, to_y) = middle_of(shot, cells_with(shot, "2")[0]), middle_of(shot, zero)
    shot.image.paste(shot.image.crop((x - 12, y - 12, x + 12, y + 12)), (to_x - 12, to_y - 12))
    found = read(shot.image)
    assert found.doubtful == (zero,)
    assert found.doubts == ("no layout of mines fits these numbers, so some were misread",)


def test_hexagons_staggered_the_other_way_are_read_mirrored_and_say_so():
    shot = shot_of(3, shape="hex", style="flat", cell=30)
    left, top, *_ = shot.box
    # The board is mirrored, and then each cell's middle is mirrored back.
    image = ImageOps.mirror(shot.image)
    for x, y in cells_with(shot, "12345678F"):
        across, down = left + 30 * x + 15 * (y % 2) + 15, top + 26 * y + 17
        middle = shot.image.crop((across - 11, down - 10, across + 11, down + 10))
        image.paste(middle, (image.width - across - 11, down - 10))
    found = read(image)
    assert found.draft.rows == shot.truth.position
    assert any("mirrored" in doubt for doubt in found.doubts)


def test_a_sloppy_box_chooses_between_two_boards():
    one, other = shot_of(1), shot_of(5, cell=18)
    image = Image.new("RGB", (one.image.width + other.image.width, one.image.height), "white")
    image.paste(other.image), image.paste(one.image, (other.image.width, 0))
    for shot, shift in ((other, 0), (one, other.image.width)):
        left, top, right, bottom = shot.box
        box = Box(left + shift - 14, top + 4, right + shift - 5, bottom + 15)
        assert read(image, box).draft.rows == shot.truth.position


def test_a_box_round_part_of_a_board_cuts_it_off_there():
    shot = shot_of(1)
    found = read(shot.image, shot.box._replace(right=shot.box.right - 2 * 24))
    assert verdict_of(found, shot.truth.within(range(7), range(9))) in RIGHT
    assert found.cut == ("right",)


def ruled(signs):
    image = Image.new("RGB", (300, 300), "white")
    pen = ImageDraw.Draw(image)
    for at, sign in enumerate(signs):
        x, y = 15 + 30 * (at % 9), 15 + 30 * (at // 9)
        pen.rectangle((x, y, x + 30, y + 30), outline="black")
        pen.text((x + 15, y + 15), sign, "black", ImageFont.load_default(20), anchor="mm")
    return image


@pytest.mark.parametrize(
    "picture",
    [
        lambda: Image.new("RGB", (200, 120), "grey"),
        lambda: Image.frombytes("RGB", (150, 150), Random(0).randbytes(3 * 150 * 150)),
        lambda: ruled(" " * 81),
        lambda: ruled(Random(0).choices("123456789      ", k=81)),
        lambda: shot_of(1).image.rotate(20, fillcolor="white"),
    ],
    ids=["plain", "noise", "empty grid", "sudoku", "at a slant"],
)
def test_a_picture_with_no_board_is_refused(picture):
    with pytest.raises(NoGridError, match="no board with numbers"):
        read(picture())


@pytest.mark.parametrize("size", [(1, 1), (26, 400), (400, 26)])
def test_a_picture_too_small_for_a_board_is_refused(size):
    with pytest.raises(NoGridError, match="picture is too small"):
        read(Image.new("RGB", size))


def test_any_scrap_of_a_picture_is_read_or_refused():
    rng, shots = Random(0), [shot_of(1), shot_of(3, shape="hex", style="lines")]
    for _ in range(16):
        image = rng.choice(shots).image
        left, top = rng.randrange(image.width - 30), rng.randrange(image.height - 30)
        scrap = image.crop((left, top, left + rng.randint(27, 130), top + rng.randint(27, 130)))
        try:
            found = read(scrap)
        except NoGridError:
            continue
        assert len(found.looks) == found.draft.grid.area
        assert found.doubtful or found.draft.fits()


def test_a_large_board_reports_its_progress():
    shot = shot_of(1, size=(30, 16, 99), cell=16)
    progress = list(reading(shot.pixels))
    assert len(progress) > 2
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] < 1
