"""Game IDs of Simon Tatham's Mines: `WxH:x,y,` then a bit a cell in hex, plain or masked."""

import re
from collections.abc import Iterator
from hashlib import sha1

from owlsweeper.board.board import Board
from owlsweeper.board.errors import BadBoardError, UnreadableError
from owlsweeper.board.grid import square
from owlsweeper.board.plurals import typed_count
from owlsweeper.formats.bitstring import bits_from, layout_of, require_squares

_FEWEST_CELLS = 9
"""Tatham's Mines refuses a smaller board, which has no room for an opening of 3 by 3."""

_ID = r"""(?xia)
    (?<!\d) (?P<width>\d{1,9}) [ ]?x[ ]? (?P<height>\d{1,9})
    (?:n(?P<mines>\d{1,9}))? a? (?:x\d{1,3}y\d{1,3})?
    (?: (?P<seed> \#\w | :r\d{1,9},[ua], )
      | [ ]?:\s{0,9}
        (?: (?P<x>\d{1,9}) ,\s{0,9} (?P<y>\d{1,9}) ,\s{0,9} | (?<=:)(?=[mu][\da-f]+\b) )
        (?P<mask>[mu]?) )
"""


def write_tatham(board: Board) -> str:
    """The ID as Mines itself writes it: masked, so that a glance gives nothing away."""
    require_squares(board, "a Tatham ID")
    grid = board.grid
    if grid.area < _FEWEST_CELLS:
        raise BadBoardError(
            f"Tatham's Mines opens no board of fewer than {_FEWEST_CELLS} cells, and this has "
            f"{grid.area}; write it as text or a code"
        )
    spare = -grid.area % 8
    bitmap = (int(layout_of(board), 2) << spare).to_bytes((grid.area + spare) // 8, "big")
    first, second = _halves(bitmap)
    first = _masked(first, second)
    second = _masked(second, first, spare)
    start = "{},{},".format(*board.start) if board.start else ""
    return f"{grid.width}x{grid.height}:{start}m{(first + second).hex()[: (grid.area + 3) // 4]}"


def find_tatham(text: str) -> Iterator[Board]:
    """The board of each ID or link in a text."""
    for escape, sign in (("%3A", ":"), ("%2C", ","), ("%23", "#")):
        text = text.replace(escape, sign).replace(escape.lower(), sign)
    for found in re.finditer(_ID, text):
        if found["seed"]:
            raise UnreadableError(
                "a seed ID holds no mines; the full game ID is needed "
                "(in Mines, open a cell, then choose Game, Specific)"
            )
        yield _board(found, text)


def _board(found: re.Match[str], text: str) -> Board:
    grid = square(int(found["width"]), int(found["height"]))
    needed = (grid.area + 3) // 4
    digits = _hex_digits(text[found.end() : found.end() + 2 * needed + 80], needed)
    if len(digits) != needed:
        raise UnreadableError(
            f"a Tatham ID of {grid.width} by {grid.height} has {needed} hex digits, "
            f"and this one has {len(digits) if len(digits) < needed else 'more'}"
        )
    bitmap = bytes.fromhex(digits + "0" * (needed % 2))
    if found["mask"].lower() == "m":
        first, second = _halves(bitmap)
        second = _masked(second, first, -grid.area % 8)
        bitmap = _masked(first, second) + second
    layout = f"{int.from_bytes(bitmap, 'big'):0{8 * len(bitmap)}b}"
    start = (int(found["x"]), int(found["y"])) if found["x"] else None
    mines = bits_from(grid, layout)
    if found["mines"] and int(found["mines"]) != mines.bit_count():
        raise UnreadableError(
            f"this Tatham ID holds {typed_count(mines.bit_count(), 'mine')}, not {found['mines']}"
        )
    return Board(grid, mines, start)


def _hex_digits(text: str, needed: int) -> str:
    """The hex that the text begins with, joined up again where a message has wrapped it."""
    digits = ""
    for word in re.finditer(r"[\s>]*([^\W_]*)", text):
        stray = word[1].strip("0123456789abcdefABCDEF")
        if stray and not digits:
            raise UnreadableError(f"this Tatham ID has {stray[0]!r} where a hex digit belongs")
        if stray or not word[1] or len(digits) >= needed:
            break
        digits += word[1]
    return digits


def _halves(bitmap: bytes) -> tuple[bytes, bytes]:
    return bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]


def _masked(half: bytes, key: bytes, spare_bits: int = 0) -> bytes:
    blocks = range(len(half) // 20 + 1)
    mask = b"".join([sha1(b"%b%d" % (key, n), usedforsecurity=False).digest() for n in blocks])
    mixed = int.from_bytes(half, "big") ^ int.from_bytes(mask[: len(half)], "big")
    return (mixed >> spare_bits << spare_bits).to_bytes(len(half), "big")
