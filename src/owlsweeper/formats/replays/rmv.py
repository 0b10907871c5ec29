"""RMV 1 and 2, from Viennasweeper: the lengths of the sections, and then the sections."""

import re

from owlsweeper.board.errors import UnreadableError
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
from owlsweeper.game.played_game import Result

# By version: the rest of the header, the sections that it measures, and the board's corner.
_HEADERS = {1: "4x6HIH", 2: "6x6HIH"}
_SECTIONS = {
    1: ("result", "program", "player", "mines", "preflags", "properties", "events", "checksum"),
    2: ("program", "player", "mines", "preflags", "properties", "extensions", "events", "checksum"),
}
_CORNERS = {1: (12, 56), 2: (0, 0)}

_NEW_TIMESTAMP = 0
_CELL_CHANGES = frozenset([*range(9, 15), *range(18, 28)])
_ENDINGS: dict[int, Result] = {15: "lost", 16: "won", 17: "unfinished"}
_SHORT_MOVE = 28


class _Section(Cursor):
    def cut_short(self) -> UnreadableError:
        return self.damaged(f"the section for its {self.part} ends too soon")


def is_rmv(data: bytes) -> bool:
    return data[:5] in (b"*rmv", b"*rmv\0")


def read_rmv(data: bytes) -> Recording:
    file = Cursor(data, "RMV")
    (version,) = file.numbers("4xH")
    if version not in _HEADERS:
        raise UnreadableError(f"this replay is RMV {version}, and only RMV 1 and 2 are read")
    sections = {}
    for name, size in zip(_SECTIONS[version], file.numbers(_HEADERS[version]), strict=True):
        file.part = name
        sections[name] = _Section(file.take(size), "RMV", name)

    mines, preflags, player = sections["mines"], sections["preflags"], sections["player"]
    width, height, count = mines.numbers("4xBBH")
    board = file.board(width, height, mines.cells(count))
    questions, mode = sections["properties"].numbers("BxB")
    size = sections["properties"].numbers("3xB")[0] if version == 2 else 16
    if not size:
        raise file.damaged("its cells are 0 pixels wide")
    flagged = preflags.cells(preflags.number(2)) if preflags.data else []
    events: list[Event] = [(MouseAction.PREFLAG, 0, x * size, y * size) for x, y in flagged]
    stated = _read_events(sections["events"], _CORNERS[version], events)
    return Recording(
        board,
        events,
        program=name_in(re.split(rb"Copyright|\([Cc]\)", sections["program"].data)[0]),
        player=name_in(player.take(player.number())) if player.data and player.number(2) else "",
        cell_size=size,
        questions=bool(questions),
        mines_move=mode in MODES_THAT_MOVE_MINES,
        other_rules=other_rules_of(mode),
        stated=stated,
    )


def _read_events(section: Cursor, corner: tuple[int, int], events: list[Event]) -> Result:
    """Appends the events to `events`, and returns how the game ended."""
    at = x = y = count = 0
    while (code := section.number()) not in _ENDINGS:
        if MouseAction.MOVE <= code <= MouseAction.MIDDLE_UP:
            time_and_buttons, x, y = section.numbers("Ihh")
            at, x, y = time_and_buttons >> 8, x - corner[0], y - corner[1]
            events.append((code, at, x, y))
        elif code == _SHORT_MOVE:
            elapsed, step = section.take(2)
            at, x, y = at + elapsed, x + _signed(step >> 4), y + _signed(step & 15)
            events.append((MouseAction.MOVE, at, x, y))
        elif code in _CELL_CHANGES:
            section.take(2)
        elif code == _NEW_TIMESTAMP:
            section.take(4)
        else:
            raise section.unknown_event(code)
        refuse_if_too_many(count := count + 1)
    end = section.data[section.at : section.at + 3]
    events.append((MouseAction.END, int.from_bytes(end, "big"), x, y))
    return _ENDINGS[code]


def _signed(nibble: int) -> int:
    return (nibble ^ 8) - 8
