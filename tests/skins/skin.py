"""How a made-up program draws its cells: chosen at random, within what a person can read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from tests.skins.colours import (
    BLACK,
    RED,
    WHITE,
    Colour,
    brightness,
    hls,
    mixed,
    opposite,
    showing_on,
)

STYLES = (
    *("classic", "bevel", "flat", "rounded", "lines"),
    *("grass", "glossy", "textured", "merged", "shaded"),
)
HEX_STYLES = ("bevel", "flat", "lines", "glossy")

_CLASSIC_INKS: tuple[Colour, ...] = (
    *((128, 128, 128), (0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128)),
    *((128, 0, 0), (0, 128, 128), (0, 0, 0), (128, 128, 128)),
)
_USUAL_HUES = (0, 0.6, 0.33, 0, 0.76, 0.08, 0.5, 0.9, 0.15)


@dataclass(frozen=True)
class Skin:
    """Lengths are shares of a cell's shorter side."""

    style: str
    page: Colour
    covered: Colour
    flagged: Colour
    grounds: tuple[Colour, ...]
    """Of an open cell, by its number."""
    inks: tuple[Colour, ...]
    between: Colour
    """Of the lines or gaps between cells."""
    font: str
    digit_height: float
    digit_drop: float
    """How far digits sit below the middle."""
    flag: str
    flag_colour: Colour
    mine: str
    mines_on_covered: bool
    zeros: bool
    """Whether a zero is printed."""
    gap: float = 0
    """However small, a gap is a pixel wide."""
    rounding: float = 0
    bevel: float = 0
    checker: float = 0
    """How much darker every other open cell is."""


def made_up(rng: Random, style: str, fonts: Sequence[str]) -> Skin:
    dark = rng.random() < 0.3 and style != "grass"
    page, covered, ground = _palette(rng, style, dark)
    grounds = [ground] * 9
    scheme = rng.choice(["classic", "usual", "usual", "any", "one colour", "tinted"])
    if style == "classic":
        scheme = "classic"
    elif scheme == "tinted" and style != "grass":
        hue, step = rng.choice([(0.3, -0.05), (0.6, -0.11), (rng.random(), 0.13)])
        grounds[1:] = [hls(hue + step * n, 0.28 if dark else 0.8, 0.6) for n in range(8)]
    inks = _inks(rng, scheme, ground)
    flagged = covered
    if style not in ("classic", "grass") and rng.random() < 0.25:
        flagged = hls(rng.choice([0.1, 0.14, 0.35, rng.random()]), rng.uniform(0.4, 0.7), 0.7)
    flag_colour = rng.choice([RED, RED, RED, opposite(flagged), hls(0.1, 0.5, 1)])
    skin = Skin(
        style,
        page,
        covered,
        flagged,
        tuple(grounds),
        tuple(map(showing_on, grounds, inks)),
        between=page,
        font=rng.choice(fonts),
        digit_height=rng.uniform(0.42, 0.68),
        digit_drop=rng.choice([0, 0, rng.uniform(-0.06, 0.06)]),
        flag=rng.choice(["on a stand", "pennant", "pennant", "banner", "leaning"]),
        flag_colour=showing_on(flagged, flag_colour, 45),
        mine=rng.choice(["spiked", "spiked", "bomb", "dot", "star"]),
        mines_on_covered=rng.random() < 0.35,
        zeros=style != "classic" and rng.random() < 0.08,
    )
    return _styled(rng, skin)


def _palette(rng: Random, style: str, dark: bool) -> tuple[Colour, Colour, Colour]:
    """The colours of the page, a covered cell and an open one."""
    hue, between = rng.random(), rng.uniform
    if style == "classic":
        grey = hls(0.6, between(0.25, 0.35) if dark else between(0.72, 0.8), rng.choice([0, 0.08]))
        return grey, grey, mixed(grey, BLACK, rng.choice([0, 0, 0.1]))
    if style == "grass":
        grass = hls(between(0.2, 0.3), between(0.5, 0.6), between(0.45, 0.65))
        return mixed(grass, BLACK, 0.45), grass, hls(between(0.07, 0.12), between(0.72, 0.8), 0.5)
    tint = rng.choice([0, 0.1, 0.25])
    ground = hls(hue, between(0.15, 0.24) if dark else between(0.82, 0.93), tint)
    covered = hls(hue, between(0.35, 0.65), rng.choice([0, 0.15, 0.5, 0.75]))
    page = hls(hue, between(0, 0.07) if dark else 1, tint)
    if style != "merged" and rng.random() < 0.25:
        page = hls(hue + rng.choice([0, 0.5]), 0.06 if dark else 0.13, 0.3)
        if dark:  # as some dark themes have it: what is covered is darker than what is open
            covered, ground = hls(hue, 0.2, tint), hls(hue, 0.38, tint)
    return page, showing_on(ground, covered, 32), ground


def _inks(rng: Random, scheme: str, ground: Colour) -> Sequence[Colour]:
    if scheme == "classic":
        return _CLASSIC_INKS
    if scheme in ("one colour", "tinted"):
        return [mixed(opposite(ground), hls(rng.random(), 0.5, 0.6), rng.uniform(0, 0.4))] * 9
    hues = _USUAL_HUES if scheme == "usual" else rng.sample(_USUAL_HUES, 9)
    lightness, saturation = 0.4 if brightness(ground) > 125 else 0.68, rng.uniform(0.5, 0.95)
    return [
        mixed(ground, opposite(ground), 0.4),
        *(hls(h, lightness, saturation) for h in hues[1:]),
    ]


def _styled(rng: Random, skin: Skin) -> Skin:
    between, ground = rng.uniform, skin.grounds[0]
    line = mixed(ground, BLACK, between(0.25, 0.7))
    match skin.style:
        case "classic":
            skin = replace(skin, flag="on a stand", mine="spiked", mines_on_covered=False)
            line, height = mixed(ground, BLACK, 0.35), between(0.56, 0.66)
            return replace(skin, between=line, bevel=0.125, digit_height=height, digit_drop=0)
        case "bevel":
            return replace(skin, between=line, bevel=between(0.06, 0.14), gap=rng.choice([0, 0.01]))
        case "flat":
            return replace(skin, gap=between(0.03, 0.12))
        case "rounded":
            return replace(
                skin, gap=between(0.05, 0.14), rounding=rng.choice([0.1, 0.2, 0.3, 0.45])
            )
        case "lines":
            return replace(skin, between=line, gap=between(0.01, 0.04))
        case "shaded":
            line, height = mixed(skin.covered, BLACK, 0.85), between(0.62, 0.68)
            return replace(skin, between=line, gap=0.05, bevel=0.07, digit_height=height)
        case "grass":
            return replace(skin, checker=between(0.04, 0.08))
        case "merged":
            return replace(skin, gap=0.08, rounding=0.15, checker=rng.choice([0, 0.06]))
    line = mixed(skin.covered, BLACK, 0.7)
    return replace(skin, between=line, gap=between(0.02, 0.06), rounding=rng.choice([0, 0.1]))


def lit(colour: Colour) -> Colour:
    """The edge of a bevel that faces the light."""
    return mixed(colour, WHITE, 0.9 if brightness(colour) > 170 else 0.35)
