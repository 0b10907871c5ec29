"""Replay files for tests: a small writer for each format, and mouse events to put in them.

    data = WRITERS["avf"](board, mouse_for(game.moves))

An event is RAWVF's code for it, milliseconds, and x and y in pixels. AVF and MVF keep hundredths.
"""

import random
import struct
from functools import partial
from math import cos, sin, sqrt

from owlsweeper.board.board import Board
from owlsweeper.board.grid import square
from owlsweeper.formats.replays.evf_writer import evf_file
from owlsweeper.game.game import FlagSparingGame, Move

CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]
WRITTEN_AT, UNIX_TIME = "2025-02-01T17:33:58", 1738431238
"""When every game in these files was played."""
GESTURES = {"open": "mv lc lr", "round": "mv lc rc lr rr"}


def mouse_for(moves, size=16):
    """Events that make these moves, at the middles of their cells."""
    return [
        (code, move.at, move.cell[0] * size + size // 2, move.cell[1] * size + size // 2)
        for index, move in enumerate(moves)
        for code in GESTURES.get(move.kind, "mv rc rr").split()[index == 0 :]
    ]


def a_game(seed=0, width=9, height=9, mines=10, ending="won"):
    """A player who sees the mines, and so guesses freely: it opens, flags and opens round."""
    chance = random.Random(seed)
    cells = [(x, y) for y in range(height) for x in range(width)]
    board = Board.from_mines(square(width, height), chance.sample(cells, mines))
    game, at = FlagSparingGame(board), 0
    chance.shuffle(cells)
    cells.sort(key=lambda cell: not board.grid.bit(cell) & board.zero_bits)
    cells[1:] = chance.sample(cells[1:], len(cells) - 1)
    for cell in cells:
        move = Move("flag" if cell in board.mines else "open", cell, at)
        if game.open_bits & board.grid.bit(cell):
            move = Move("round", cell, at)
        if game.play(move):
            if game.status == "won" and ending != "won":
                game = game.afresh(game.moves[:-1])
                break
            at += 10 * chance.randint(10, 150)
    if ending == "lost":
        mine = min(board.mines)
        game.play(Move("plain", mine, at))
        game.play(Move("open", mine, at + 200))
    return game


def avf(board, events, *, name=b"A Player", questions=False, version=52, padding=b"\4\3\13\5\12"):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "sc": 11, "rr": 17, "mc": 33, "mr": 65}
    size = (board.grid.width, board.grid.height, board.mine_count)
    level = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}.get(size, 6)
    data = bytes([version, 1, 5, 16, 23, level])
    if level == 6:
        data += struct.pack(">BBH", size[0] - 1, size[1] - 1, size[2])
    data += b"".join(bytes([y + 1, x + 1]) for x, y in sorted(board.mines))
    data += b"\6[\13\10" + bytes(16) + bytes([17 if questions else 127, 52])
    custom = "W{}H{}M{}|".format(*size) if level == 6 else ""
    took = events[-1][1] / 1000 + 1
    stamp = f"[{level - 3}|{custom}1.2.2025.17:33:58:9980|1.17:34:08:1185|B9T{took:.2f}]"
    data += stamp.encode() + padding
    for code, at, x, y in events:
        second, (x_high, x_low, y_high, y_low) = at // 1000 + 1, struct.pack(">hh", x, y)
        times = (second & 255, at % 1000 // 10, second >> 8)
        data += bytes([codes[code], x_high, times[0], x_low, times[1], y_high, times[2], y_low])
    data += b"\1" + bytes(7) + b"0100\rcs=" + bytes(range(100, 116))
    if version > 47:
        data += b"\rRealTime: 1.00\rSkin: 3.1"
    return data + b"\r%s\rMinesweeper Arbiter 0.%d. Copyright \xa9 2005" % (name, version)


def rmv(board, events, *, version=2, name=b"A Player", questions=False, size=16, mode=0, end=None):
    """`end` is a result and its time. The first left press is left out, as Viennasweeper does."""
    flags = [(x // size, y // size) for code, _, x, y in events if code == "pf"]
    played = [event for event in events if event[0] != "pf"]
    stream, last = b"\0\0\0\0\7" if version == 1 else b"", None
    for code, at, x, y in played[played[0][0] == "lc" :]:
        step = last and (at - last[0], x - last[1], y - last[2])
        near = step and 0 <= step[0] < 256 and all(-8 <= way < 8 for way in step[1:])
        if version == 2 and code == "mv" and near:
            stream += bytes([28, step[0], (step[1] & 15) << 4 | step[2] & 15])
        else:
            place = (x + 12, y + 56) if version == 1 else (x, y)
            stream += struct.pack(">BIhh", CODES.index(code), at << 8, *place) + b"\11\0\0"
        last = (at, x, y)
    result, at = end or ("won", played[-1][1])
    stream += bytes([15 + ["lost", "won", "unfinished"].index(result)]) + at.to_bytes(3, "big")
    grid = board.grid
    sections = [
        b"\nLEVEL:Custom#SCORE:1.00#\n",
        b"Vienna Minesweeper - Release 5.0 Copyright (C) 2008.",
        b"\0\1" + bytes([len(name)]) + name,
        struct.pack(">IBB", UNIX_TIME, grid.width, grid.height) + _counted(sorted(board.mines)),
        _counted(flags) if flags else b"",
        bytes([questions, 0, mode, 3, 9, 0, size][: 4 if version == 1 else 7]),
        b"\0\1\3key\5value",
        stream,
        bytes(18),
    ]
    del sections[6 if version == 1 else 0]
    lengths = struct.pack(">6HIH", *map(len, sections))
    head = b"*rmv" + version.to_bytes(2, "big") + (b"" if version == 1 else b"\1\5")
    body = lengths + b"".join(sections)
    return head + (len(head) + 4 + len(body)).to_bytes(4, "big") + body


def _counted(cells, first=0):
    return len(cells).to_bytes(2, "big") + bytes(part + first for cell in cells for part in cell)


def evf(board, events, *, version=4, name=b"A Player", size=16, mode=0, summary=0, extra=b""):
    """Version 4 is the game's own writer's, with a name put in, and `extra` as its first events."""
    took, bitmap_size = events[-1][1], (board.grid.area + 7) // 8
    numbered = [(CODES.index(code), *rest) for code, *rest in events]
    began = UNIX_TIME * 10**6
    data = evf_file(board, numbered if version >= 4 else [], took, summary, mode, began)
    sizes, rest = data[3:7] + bytes([size]) + data[8:12], data.rpartition(b"Owlsweeper\0")[2]
    rest = rest.removeprefix(b"utf-8\0")[5:]
    bitmap, stream = rest[:bitmap_size], rest[bitmap_size + 2 :]
    head = bytes([version, summary, 0] if version > 1 else [version, summary]) + sizes
    if version >= 4:
        names = "元3.2\0".encode() + (b"Meta 3.3\0utf-8\0" if summary & 8 else b"") + name
        metrics = b"\0\1pace\0" if extra else b"\0\0"
        return head + data[12:34] + names + b"\0\0\0\0\4uuid" + bitmap + metrics + extra + stream
    names = "元3.1.9\0".encode() + b"%s\0\0\0%d\0%d\0XX\0uuid\0" % (name, began, began)
    stream = b"".join(struct.pack(">Ihh", code << 24 | at, x, y) for code, at, x, y in numbered)
    return head + took.to_bytes(3, "big") + names + bitmap + stream + b"\xff"


def mvf(board, events, *, name=b"A Player", questions=False, key=12345, year=b"5"):
    a, b = sqrt(key), sqrt(key + 1000)
    c = sqrt(a + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(sqrt(b + 1000)))
    digits = "".join(f"{abs(wave) * 1e8:08.0f}" for wave in waves)
    places = [place for digit in "0123456789" for place in range(40) if digits[place] == digit]
    data = (b"\x11Minesweeper Clone\t2004-200" + year).ljust(74)
    data += struct.pack(">BBHBBB", 2, 1, 2025, 17, 33, 58) + b"\4\1" + bytes(13)
    data += bytes([questions, board.grid.width, board.grid.height])
    data += _counted(sorted(board.mines), first=1) + bytes([len(name)]) + name
    data += key.to_bytes(2, "big") + len(events).to_bytes(3, "big")
    held = 0
    for code, at, x, y in events:
        button = 0 if code == "mv" else {"r": 1, "m": 2, "l": 4}[code[0]]
        held = held | button if code[1] == "c" else held & ~button
        sample = held | y << 3 | x << 12 | at % 1000 // 10 << 21 | at // 1000 << 28
        shuffled = sum((sample >> bit & 1) << place for bit, place in enumerate(places))
        data += shuffled.to_bytes(5, "little")
    return data + bytes(30)


def rawvf(board, events, *, name=b"A Player", questions=False, size=16, **keys):
    grid = board.grid
    keys = {"Width": grid.width, "Height": grid.height, "Mines": board.mine_count, **keys}
    keys |= {"Marks": "On" if questions else "Off", "SquareSize": size}
    lines = [f"{key}: {value}" for key, value in keys.items()]
    lines += ["Board:", str(board).replace(".", "0"), "Events:"]
    for code, at, x, y in events:
        lines.append(f"{at / 1000:.3f} {code} {x // size + 1} {y // size + 1} ({x} {y})")
    head = b"RawVF_Version: Rev6\nProgram: Minesweeper Arbiter\nPlayer: %s\n" % name
    return head + "\n".join(lines).encode() + b"\n"


WRITERS = {
    "avf": avf,
    "rmv 1": partial(rmv, version=1),
    "rmv 2": rmv,
    "evf 3": partial(evf, version=3),
    "evf 4": evf,
    "mvf": mvf,
    "rawvf": rawvf,
}
"""RMV says that the game was won unless it is given `end`."""
