"""What the lines round a picture say about it: its size, its grid and its total of mines."""

import re
from dataclasses import dataclass, replace

from owlsweeper.board.errors import UnreadableError
from owlsweeper.formats.text import Line

_N = r"\d{1,12}"
_HEX = r"hex(?:agons?|agonal)?"
_MINES = r"(?:mines?|bombs?)"
_IS = r"(?: ?[:=] ?| - | )"
_FACTS = (
    rf"(?:(?:size|board){_IS})?(?:{_HEX}[ -])?(?P<width>{_N}) ?(?:[x*]|by) ?(?P<height>{_N})"
    rf"(?:(?: ?[x*/:] ?| | with )(?P<mines>{_N})(?: {_MINES})?)?"
    rf"(?:[ -]?\(?(?:{_HEX}|squares?)\)?)?",
    # Amid other words a size is only a title, unless passing it over would lose the hexagons.
    rf"(?:.* )?(?P<width>{_N})x(?P<height>{_N})x(?P<mines>{_N}) {_HEX}\b.*",
    rf"(?P<width>{_N}) (?P<height>{_N}) (?P<mines>{_N})(?: {_HEX})?",
    rf"(?:(?:total|number of) )?(?:{_MINES}(?: total| count)?|total){_IS}(?P<mines>{_N})",
    rf"(?:total{_IS})?(?P<mines>{_N}) {_MINES}(?: total| in all)?",
    rf"(?:{_MINES} (?:left|remaining)|remaining {_MINES}){_IS}(?P<mines_left>-?{_N})",
    rf"(?P<mines_left>{_N}) {_MINES} (?:left|remaining)",
    rf"(?:width|columns){_IS}(?P<width>{_N})",
    rf"(?:height|rows){_IS}(?P<height>{_N})",
    rf"(?:(?:grid|shape){_IS})?{_HEX}",
)


@dataclass(frozen=True)
class Heading:
    width: int | None = None
    height: int | None = None
    mines: int | None = None
    mines_left: int | None = None
    """The counter as a game shows it: mines minus flags."""
    hexagons: bool = False

    def add(self, other: "Heading", line: int) -> "Heading":
        merged = replace(self, hexagons=self.hexagons or other.hexagons)
        for name in ("width", "height", "mines", "mines_left"):
            old, new = getattr(self, name), getattr(other, name)
            if None not in (old, new) and old != new:
                raise UnreadableError(
                    f"line {line} gives the {name.replace('_', ' ')} as {new}, "
                    f"but an earlier line says {old}"
                )
            if new is not None:
                merged = replace(merged, **{name: new})
        return merged


def heading_in(line: Line) -> Heading | None:
    """What a line states, if stating it is all that the line does."""
    words = " ".join(re.sub(r"[,;|\"'`]", " ", line.text.lower()).split())
    if re.search("[a-eg-w]{3}", words):  # words, so these signs are not cells
        words = words.replace("**", "").rstrip(".")
    words = re.sub(r"^(?:#+|//|>) (?=\d+ ?x ?\d+ ?x|.*[a-eg-w]{2})", "", words)
    if len(words) > 80:
        return None
    for fact in _FACTS:
        if found := re.fullmatch(fact, words, re.ASCII):
            numbers = {name: int(value) for name, value in found.groupdict().items() if value}
            return Heading(**numbers, hexagons="hex" in words)
    return None
