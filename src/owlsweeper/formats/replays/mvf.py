"""MVF, from Minesweeper Clone 0.97: samples of the mouse's state, with their bits shuffled."""

from math import cos, sin, sqrt

from owlsweeper.board.errors import UnreadableError
from owlsweeper.formats.replays.cursor import Cursor
from owlsweeper.formats.replays.recording import (
    Event,
    MouseAction,
    Recording,
    name_in,
    refuse_if_too_many,
)

_SIGNATURE = b"\x11M"
_OTHER_VERSIONS = {b"6": "Clone 2006", b"7": "Clone 2007", b"8": "Clone's Funny Mode"}
"""By the last digit of the copyright's years, which is 5 for 0.97."""
_OLD_LEVELS = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")

# Each button's bit in a sample, in the order in which changes are played.
_BUTTONS = (
    (4, MouseAction.LEFT_DOWN, MouseAction.LEFT_UP),
    (1, MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP),
    (2, MouseAction.MIDDLE_DOWN, MouseAction.MIDDLE_UP),
)


def is_mvf(data: bytes) -> bool:
    return data.startswith(_SIGNATURE) or _is_old(data)


def _is_old(data: bytes) -> bool:
    """Before 0.97 a file began just as MBF does, and went on with two bytes, 0 or 1, and events."""
    if not data.startswith(_OLD_LEVELS):
        return False
    rest = data[4 + 2 * data[3] :]
    return len(rest) > 30 and rest[0] <= 1


def read_mvf(data: bytes) -> Recording:
    file = Cursor(data, "MVF")
    year = file.take(28)[27:]
    if _is_old(data) or year != b"5":
        other = _OTHER_VERSIONS.get(year, "an unknown version of Clone")
        raise UnreadableError(
            f"this replay is MVF from {'Clone 0.96 or earlier' if _is_old(data) else other}, "
            "and only MVF 0.97 is read"
        )
    file.at = 86
    three_bv, three_bv_done, questions, width, height, count = file.numbers("HH6xBBBH")
    file.part = "mines"
    board = file.board(width, height, file.cells(count, first=1))
    file.part = "header"
    player = file.take(file.number())
    key, samples = file.number(2), file.number(3)
    file.part = "events"
    shuffled = file.take(5 * samples)
    refuse_if_too_many(samples)
    return Recording(
        board,
        _events(shuffled, key),
        program="Minesweeper Clone 0.97",
        player=name_in(player),
        questions=bool(questions),
        stated="won" if three_bv_done == three_bv > 0 else None,
    )


def _events(shuffled: bytes, key: int) -> list[Event]:
    tables = _unshuffling(key)
    events: list[Event] = []
    before = 0
    for start in range(0, len(shuffled), 5):
        sample = sum(map(list.__getitem__, tables, shuffled[start : start + 5]))
        y, x = sample >> 3 & 511, sample >> 12 & 511
        at = (sample >> 21 & 127) * 10 + (sample >> 28 & 1023) * 1000
        pressed = [down for bit, down, _ in _BUTTONS if sample & ~before & bit]
        released = [up for bit, _, up in _BUTTONS if before & ~sample & bit]
        events += [(action, at, x, y) for action in pressed + released or [MouseAction.MOVE]]
        refuse_if_too_many(len(events))
        before = sample
    return events


def _unshuffling(key: int) -> list[list[int]]:
    """For each of a sample's five bytes, and each value of it, those bits in their true places."""
    a, b = sqrt(key), sqrt(key + 1000)
    c = sqrt(a + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(sqrt(b + 1000)))
    digits = "".join(f"{round(abs(value) * 1e8):08d}"[:8] for value in values)
    order = sorted(range(40), key=digits.__getitem__)
    tables = [[0] for _ in range(5)]
    for stored in range(40):
        table, true_bit = tables[stored // 8], 1 << order.index(stored)
        table += [bits | true_bit for bits in table]
    return tables
