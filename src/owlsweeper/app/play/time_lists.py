"""The lists of wins whose times compare: one level, step or Custom size, under one set of options.

A list's name is its key in the saves, and its title is worked out from that name:

    climb-7                                 The Climb, step 7
    custom-hex-20x20x60+no-guessing         Custom, 20 by 20 hexagons, 60 mines, No guessing
"""

import re

from owlsweeper.app.play.entries import CUSTOM, NAMES, SKILL_LEVELS, SQUARES
from owlsweeper.app.play.options import NO_GUESSING, RIGHT_TO_LEFT
from owlsweeper.board.plurals import counted

_OPTIONS = {"right-to-left": RIGHT_TO_LEFT, "no-guessing": NO_GUESSING}

PLOTTED = [level for level in SQUARES if level != "climb"] + [
    level + crossing + luck
    for level in SKILL_LEVELS
    for crossing in ("", "+right-to-left")
    for luck in ("", "+no-guessing")
]
"""The lists that Records plots on its first page, since all the boards of each are alike."""


def list_title(name: str) -> str:
    level, *options = name.split("+")
    title = NAMES.get(level, level)
    if step := re.fullmatch(r"climb-(\d+)", level):
        title = f"{NAMES['climb']}, step {step[1]}"
    if size := re.fullmatch(rf"({'|'.join(CUSTOM)})-(square|hex)-(\d+)x(\d+)x(\d{{1,9}})", level):
        cells, mines = "hexagons" if size[2] == "hex" else "squares", counted(int(size[5]), "mine")
        title = f"{NAMES[size[1]]}, {size[3]} by {size[4]} {cells}, {mines}"
    return ", ".join([title, *(_OPTIONS.get(option, option) for option in options)])
