"""EVF 3 and 4, from Metasweeper: a header, strings, a bit a cell, and the events."""

import re
from struct import unpack_from

from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.plurals import typed_count
from owlsweeper.formats.replays.cursor import Cursor
from owlsweeper.formats.replays.recording import (
    MODES_THAT_MOVE_MINES,
    Event,
    MouseAction,
    Recording,
    name_in,
    other_rules_of,
    refuse_if_too_many,
)

SIZES = "BBHBHH"
"""Height, width, mines, the size of a cell, the mode, 3BV."""
_NO_MODE = 0xFFFF
_MODES_THAT_ADD_A_MINE = (6, 7)  # under a needless guess, to end the game

# Bits of the summary, and one of the settings.
WON, CONVERTED, _RESERVED = 0x80, 0x08, 0x07
_QUESTIONS = 0x80

_WITH_QUESTIONS = (b"Arbiter", b"0.97 beta")
"""Metasweeper has no question marks. Its converter sets their bit for a game of Arbiter or Clone
that has them, though by the specification that means "off"; so the bit is trusted for no other."""

_GAME_STATES = range(81, 100)
_CELL_CHANGES = range(100, 200)
_NUMBER_METRIC, _TEXT_METRIC, PAUSE = 200, 201, 255

# EVFS: version 0, the length of a checksum, and then the name and length of each game before it.
_SERIES = re.compile(rb"\0\0.[^\0]{0,300}\0\0...", re.DOTALL)


def is_evf(data: bytes) -> bool:
    """EVF has no signature, so this checks its header's sizes. Text and MBF hardly ever pass."""
    return _has_header(data) or _is_series(data)


def _has_header(data: bytes) -> bool:
    if len(data) < 12 or data[0] > 8 or data[1] & _RESERVED:
        return False
    # Before version 3, the byte of settings may be missing.
    for start in (2, 3) if data[0] < 3 else (3,):
        height, width, mines, size, mode, three_bv = unpack_from(f">{SIZES}", data, start)
        if mines + three_bv <= height * width > 0 and size >= 5 and (mode < 64 or mode == _NO_MODE):
            return True
    return False


def _is_series(data: bytes) -> bool:
    first = _SERIES.match(data)
    return first is not None and _has_header(data[first.end() : first.end() + 12])


def read_evf(data: bytes) -> Recording:
    if not _has_header(data):
        raise UnreadableError("this is EVFS, a series of replays: save each game as EVF")
    file = Cursor(data, "EVF")
    version, summary, settings = file.take(3)
    if version not in (3, 4):
        raise UnreadableError(f"this replay is EVF {version}, and only EVF 3 and 4 are read")
    height, width, count, size, mode, _ = file.numbers(SIZES)
    program, player = _names_3(file) if version == 3 else _names_4(file, summary)

    file.part = "mines"
    bitmap = "".join([f"{byte:08b}" for byte in file.take((width * height + 7) // 8)])
    board = file.board_from(width, height, bitmap)
    if board.mine_count - count not in ((0, 1) if mode in _MODES_THAT_ADD_A_MINE else (0,)):
        raise file.damaged(f"its board holds {typed_count(board.mine_count, 'mine')}, not {count}")

    file.part = "events"
    return Recording(
        board,
        _events_3(file) if version == 3 else _events_4(file),
        program=re.sub(r"^\u5143 ?", "Metasweeper ", name_in(program)),  # its short name in Chinese
        player=name_in(player),
        cell_size=size,
        questions=program in _WITH_QUESTIONS and bool(settings & _QUESTIONS),
        mines_move=mode in MODES_THAT_MOVE_MINES,
        other_rules=other_rules_of(mode),
        stated="won" if summary & WON else None,
    )


def _names_3(file: Cursor) -> tuple[bytes, bytes]:
    file.take(3)  # the game's time
    program, player, *_ = [file.string() for _ in range(8)]
    return program, player


def _names_4(file: Cursor, summary: int) -> tuple[bytes, bytes]:
    file.take(4 + 2 + 16)  # the game's time, a country, two dates
    program, *_, player, _, _ = [file.string() for _ in range(6 if summary & CONVERTED else 4)]
    file.take(file.number(2))  # the device's UUID
    return program, player


def _events_3(file: Cursor) -> list[Event]:
    events: list[Event] = []
    while (code := file.number()) not in (0, 255):
        if code > MouseAction.MIDDLE_TOGGLE:
            raise file.unknown_event(code)
        events.append((code, file.number(3), *_point(file)))
        refuse_if_too_many(len(events))
    return events


def _events_4(file: Cursor) -> list[Event]:
    """Version 4 stores each time and place as the difference from the one before."""
    for _ in range(file.number(2)):
        file.string()  # the name of a metric
    events: list[Event] = []
    at = x = y = count = 0
    while code := file.number():
        at += file.number(2 if code == PAUSE else 1)
        if code <= MouseAction.MIDDLE_TOGGLE or code in _CELL_CHANGES:
            right, down = _point(file)
            x, y = x + right, y + down
            if code not in _CELL_CHANGES:
                events.append((code, at, x, y))
        elif code == _NUMBER_METRIC:
            file.take(2 + 8)
        elif code == _TEXT_METRIC:
            file.take(2)
            file.string()
        elif code != PAUSE and code not in _GAME_STATES:
            raise file.unknown_event(code)
        refuse_if_too_many(count := count + 1)
    events.append((MouseAction.END, at, x, y))
    return events


def _point(file: Cursor) -> tuple[int, int]:
    x, y = file.numbers("hh")
    return x, y
