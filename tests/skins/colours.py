"""Colours, and how well one shows on another."""

from colorsys import hls_to_rgb

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
RED: Colour = (230, 20, 20)


def hls(hue: float, lightness: float, saturation: float) -> Colour:
    red, green, blue = hls_to_rgb(hue % 1, lightness, saturation)
    return round(255 * red), round(255 * green), round(255 * blue)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def brightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def opposite(colour: Colour) -> Colour:
    """Black or white, whichever shows better on it."""
    return BLACK if brightness(colour) > 125 else WHITE


def showing_on(ground: Colour, colour: Colour, by: float = 65) -> Colour:
    """The colour, made lighter or darker until its brightness is `by` from the ground's."""
    shades = (mixed(colour, opposite(ground), step / 20) for step in range(21))
    return next(shade for shade in shades if abs(brightness(shade) - brightness(ground)) >= by)
