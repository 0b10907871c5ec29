"""Splitting a line into cells: packed (`01H`), spaced (`0 1 H`) or separated (`0,1,H`)."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from owlsweeper.formats.text import Line

BLANK = " "
COUNTS = frozenset("12345678")
PLAIN = frozenset("0123456789HX#?F*!." + BLANK)
"""The signs of the common spellings. A line of these is taken for a row."""
LONG_SIGNS = {"10": "H", "11": "F", "-1": "\ue001", "-2": "\ue002", "NONE": "\ue003"}
"""One character for each longer sign. 10 and 11 are ms-toollib's covered cell and flag; the
others have no fixed meaning, so they get private-use characters."""
WORD = r"(?=[a-z]{2})[hxfiom]{0,9}[a-egj-lnp-wyz]"
"""How a word begins: two letters or more, not all of them signs."""

_SEPARATORS = ("\t", ";", ",", "|", ":", "")
_MOST_CELLS = 600  # over twice the longest row; splitting a huge line any further is waste
_LIST = re.compile(r"\s*[\[{]|\s*\((?=.*,).*\)|.*[\"']\]\s*$")  # [1, 2], {1, 2}, (1, 2) or "12"]
_BRACKETS = re.compile(r"^\s*[\[{(](?: *[\[{(])*|[\]})][\]}),;\s]{0,9}$")
_QUOTED_CELLS = re.compile(r"'.?'(?: +'.?')+")  # '1' ' ' '#', as NumPy prints text
_WHOLE_NUMBER = re.compile(r"(-?[0-9]+)(?:\.0*|,0+)?(?:E\+?0+)?")  # 1, 1.0, 1,0 or 1.0E+00


class SplitLine(NamedTuple):
    """A line, with the cells that it would hold as a row."""

    number: int
    text: str
    cells: tuple[str, ...]


def separator_of(lines: list[Line]) -> str:
    """The separator that makes the most lines into rows; empty for packed or spaced cells."""
    texts = [text for _, text in lines if text.strip(" ") and not is_rule(text)]
    votes = Counter(
        next((one for one in _SEPARATORS if is_row(cells_in(text, one))), None)
        for text in texts[:: len(texts) // 40 + 1]
    )
    return max(_SEPARATORS, key=votes.__getitem__) if votes.keys() - {None} else ""


def cells_in(text: str, separator: str) -> tuple[str, ...]:
    """A line's cells in capitals. A cell that is no sign is left as it stands."""
    text = (_BRACKETS.sub("", text) if _LIST.match(text) else text).upper()
    if separator:
        return tuple(map(sign_in, text.split(separator, _MOST_CELLS))) if text.strip(" ") else ()
    if _QUOTED_CELLS.fullmatch(text):
        return tuple(map(sign_in, re.findall("'.?'", text)))
    words = text.strip().strip("\"'`,;|").split(maxsplit=_MOST_CELLS)
    return tuple(words[0][:_MOST_CELLS] if len(words) == 1 else map(sign_in, words))


@lru_cache(maxsize=256)
def sign_in(cell: str) -> str:
    """A cell without its quotes and decimals, as one character if it is a sign."""
    cell = cell.strip().strip("\"'`").strip().replace("NULL", "NONE").replace("NAN", "NONE")
    if whole := _WHOLE_NUMBER.fullmatch(cell):
        cell = whole[1]
    return LONG_SIGNS.get(cell, cell or BLANK)


def as_typed(cell: str, text: str) -> str:
    """The cell as the line spells it, before `cells_in` made it one capital character."""
    spelt = {sign: long for long, sign in LONG_SIGNS.items() if sign not in PLAIN}.get(cell, cell)
    found = re.search(re.escape(spelt).replace("NONE", "NONE|NULL|NAN"), text, re.IGNORECASE)
    return found[0] if found else spelt


def is_row(cells: Collection[str]) -> bool:
    signs = set(cells)
    if len(cells) < 2 or any(len(sign) > 1 or sign in "\t,;|" for sign in signs):
        return False
    # A row has a letter for covered, one for a flag and, beside numbers, one for zero.
    # More letters make a word, unless they name cells.
    return sum(map(str.isalpha, signs)) <= 2 + bool(signs & COUNTS) or names_cells(cells)


def names_cells(cells: Iterable[str]) -> bool:
    """Whether the unusual letters run in alphabetical order, each once, as in `1 a b c`."""
    others = "".join(sorted(cell for cell in cells if cell.isalpha() and cell not in "HXFMOI"))
    return len(others) != 1 and others in "ABCDEGJKLNPQRSTUVWYZ"


def is_rule(text: str) -> bool:
    """Whether the line could be a horizontal rule, such as `+---+`. It may also be a row."""
    return not text.strip("-=+|:_~ ") and any(sign in text for sign in "-=_~")
