"""AVF, from Minesweeper Arbiter: the mines, a stamp in brackets, the events, then lines of text."""

import re
from itertools import takewhile

from owlsweeper.formats.replays.cursor import Cursor
from owlsweeper.formats.replays.recording import (
    Event,
    MouseAction,
    Recording,
    name_in,
    refuse_if_too_many,
)

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_VERSIONS = range(30, 61)
_PROGRAM = b"Minesweeper Arbiter"
_STAMP = re.compile(rb"\[[0-3]\|")
_QUESTIONS_ON = 17
_LAST_RILIAN_VERSION = 44
_EVENT_SIZE = 8
_MOST_PADDING = 200
_EVENTS_COMPARED = 50
_LAST_LINES = 2000

_ACTIONS = {
    1: MouseAction.MOVE,
    3: MouseAction.LEFT_DOWN,
    5: MouseAction.LEFT_UP,
    9: MouseAction.RIGHT_DOWN,
    11: MouseAction.SHIFT_LEFT_DOWN,
    17: MouseAction.RIGHT_UP,
    21: MouseAction.LEFT_UP,
    33: MouseAction.MIDDLE_DOWN,
    65: MouseAction.MIDDLE_UP,
    145: MouseAction.RIGHT_UP,
    193: MouseAction.MIDDLE_UP,
}


def is_avf(data: bytes) -> bool:
    """Its signature is at the end, so a file that is cut short is known by how it begins."""
    end = data[-_LAST_LINES:]
    if b"\r" + _PROGRAM in end and b"\0" in data:
        return True
    if len(data) < 6 or data[0] not in _VERSIONS or data[5] not in (*_LEVELS, _CUSTOM):
        return False
    # The version is followed by four random bytes below 32. Read as MBF, they would be a count of
    # mines that few boards have.
    begins_like_avf = max(data[1:5]) < 32 and data[2] > 0
    return begins_like_avf or (b"\0" in data and _STAMP.search(data, 0, 140_000) is not None)


def read_avf(data: bytes) -> Recording:
    file = Cursor(data, "AVF")
    version, level = file.numbers("B4xB")
    if level == _CUSTOM:
        width, height, count = file.numbers("BBH")
        width, height = width + 1, height + 1
    elif level in _LEVELS:
        width, height, count = _LEVELS[level]
    else:
        raise file.damaged(f"its level is {level}, and there is no such level")
    file.part = "mines"
    board = file.board(width, height, [(x, y) for y, x in file.cells(count, first=1)])

    file.part = "header"
    stamp = _STAMP.search(data, file.at)
    if not stamp or (stamp_end := data.find(b"]", stamp.end())) < 0:
        raise file.damaged("its date is missing") if _PROGRAM in data else file.cut_short()
    file.part, file.at = "events", stamp_end + 1
    file.at = _after_padding(file, width)
    events = _events(file)

    file.part = "last lines"
    lines, found, _ = data[file.at :][-_LAST_LINES:].rpartition(_PROGRAM)
    if not found:
        raise file.cut_short()
    return Recording(
        board,
        events,
        program=f"Minesweeper Arbiter 0.{version}",
        player=name_in(lines.removesuffix(b"\r").rpartition(b"\r")[2]),
        questions=data[stamp.start() - 2] == _QUESTIONS_ON,
        rilian=version <= _LAST_RILIAN_VERSION,
    )


def _after_padding(file: Cursor, width: int) -> int:
    """Where the first event begins. It is in the first second, and not to the right of the board.

    The end of the padding and the start of that event can together pass for one. So of the starts
    that overlap, this takes the one that the most events follow.
    """
    starts = [
        start
        for start in range(file.at, file.at + _MOST_PADDING)
        if (event := _event_at(file.data, start)) and event[1] < 1000 and event[2] < 16 * width
    ]
    if not starts:
        file.take(_MOST_PADDING)  # a file that ends sooner is cut short
        raise file.damaged("its first event is missing")

    def events_from(start: int) -> int:
        each = (_event_at(file.data, start + _EVENT_SIZE * n) for n in range(_EVENTS_COMPARED))
        return len(list(takewhile(bool, each)))

    return max((start for start in starts if start < starts[0] + _EVENT_SIZE), key=events_from)


def _event_at(data: bytes, start: int) -> Event | None:
    fields = data[start : start + _EVENT_SIZE]
    if len(fields) < _EVENT_SIZE:
        return None
    code, at, x, y = _decoded(fields)
    return (_ACTIONS[code], at, x, y) if code in _ACTIONS and at is not None else None


def _events(file: Cursor) -> list[Event]:
    events: list[Event] = []
    while True:
        code, at, x, y = _decoded(file.take(_EVENT_SIZE))
        if at is None:
            return events
        if code not in _ACTIONS:
            raise file.unknown_event(code)
        events.append((_ACTIONS[code], at, x, y))
        refuse_if_too_many(len(events))


def _decoded(fields: bytes) -> tuple[int, int | None, int, int]:
    """The code, milliseconds, x and y. Seconds count from 1, and second 0 ends the list."""
    code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = fields
    second = second_high << 8 | second_low
    at = (second - 1) * 1000 + hundredths * 10 if second else None
    return code, at, _signed(x_high, x_low), _signed(y_high, y_low)


def _signed(high: int, low: int) -> int:
    return ((high ^ 128) - 128) * 256 + low
