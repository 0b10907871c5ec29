"""Each format gives back the game that was written in it, and its variations do too."""

import struct
from dataclasses import replace
from itertools import product

import ms_toollib
import pytest

from owlsweeper.formats.read import is_replay, read_board, read_replay
from owlsweeper.formats.replays.avf import read_avf
from tests.formats.reading import read
from tests.formats.test_boards import MBF
from tests.formats.test_junk import SOUND
from tests.replay_files import (
    UNIX_TIME,
    WRITERS,
    WRITTEN_AT,
    a_game,
    avf,
    evf,
    mouse_for,
    mvf,
    rawvf,
    rmv,
)

GAME = a_game(1, 11, 7, 12)
BOARD, MOVES = GAME.board, tuple(GAME.moves)
EVENTS = mouse_for(MOVES)
PEERS = {"avf": "AvfVideo", "rmv": "RmvVideo", "evf": "EvfVideo", "mvf": "MvfVideo"}

each_format = pytest.mark.parametrize("kind", WRITERS)


def by_the_peer(kind, data):
    video = getattr(ms_toollib, PEERS[kind[:3]])(raw_data=list(data))
    video.parse()
    video.analyse()
    video.current_time = 1e6
    return video


@each_format
@pytest.mark.parametrize("ending", ["won", "lost", "unfinished"])
@pytest.mark.parametrize("size", [(8, 8, 10), (16, 16, 40), (30, 16, 99), (8, 11, 7)])
def test_a_game_reads_back(kind, ending, size):
    game = a_game(2, *size, ending)
    end = {"end": (ending, game.moves[-1].at)} if "rmv" in kind else {}
    replay = read_replay(WRITERS[kind](game.board, mouse_for(game.moves), **end))
    assert replay.board == replace(game.board, start=game.moves[0].cell)
    assert replay.moves == tuple(game.moves)
    assert (replay.result, replay.milliseconds) == (ending, game.moves[-1].at)
    assert (replay.player, replay.mines_move) == ("A Player", False)
    assert bool(replay.warning) == ((kind, ending) == ("rawvf", "unfinished"))
    assert replay.track[-1][1:3] == tuple(part + 0.5 for part in game.moves[-1].cell)


@pytest.mark.parametrize("kind", [kind for kind in WRITERS if kind != "rawvf"])
def test_ms_toollib_reads_the_same_game_from_these_files(kind):
    data = WRITERS[kind](BOARD, EVENTS)
    video, replay = by_the_peer(kind, data), read_replay(data)
    mines = {(x, y) for y, row in enumerate(video.board) for x, n in enumerate(row) if n < 0}
    assert mines == replay.board.mines
    assert (video.cl, video.bbbv_solved) == (len(replay.clicks), replay.board.three_bv)


@pytest.mark.parametrize("kind", ["avf", "mvf"])
@pytest.mark.parametrize("version", [3, 4])
def test_an_evf_that_ms_toollib_converted_keeps_its_question_marks(kind, version):
    mine = min(BOARD.mines)
    twice = [(code, 0, 16 * mine[0], 16 * mine[1]) for code in ["rc", "rr"] * 2]
    data = WRITERS[kind](BOARD, [*EVENTS[:2], *twice, *EVENTS[2:]], questions=True)
    video = by_the_peer(kind, data)
    getattr(video, f"generate_evf_v{version}_raw_data")()
    converted = read_replay(bytes(video.raw_data))
    assert converted.moves == read_replay(data).moves
    assert [move.kind for move in converted.moves[:3]] == ["open", "flag", "question"]


@pytest.mark.parametrize("kind", [kind for kind in WRITERS if kind != "rawvf"])
def test_the_date_is_the_one_that_ms_toollib_reads(kind):
    data = WRITERS[kind](BOARD, EVENTS)
    assert read_replay(data).played_at == WRITTEN_AT
    assert by_the_peer(kind, data).start_time // 10**6 == UNIX_TIME


@pytest.mark.parametrize(
    ("stamp", "played_at"),
    [
        ("1.2.2025.17:33:58:9980", WRITTEN_AT),
        ("2025-2-1 17:33:58", WRITTEN_AT),
        ("1738431238", WRITTEN_AT),
        ("1738431238998000", WRITTEN_AT),
        ("2025-02-01", "2025-02-01"),
        ("31.2.2025.17:33:58", ""),
        ("0", ""),
        ("9" * 30, ""),
        ("", ""),
    ],
)
def test_a_date_in_any_spelling_or_none(stamp, played_at):
    assert read_replay(rawvf(BOARD, EVENTS, Timestamp=stamp)).played_at == played_at


def test_one_file_read_twice_is_the_same_game_with_the_same_path():
    first, second = (read_replay(avf(BOARD, EVENTS)) for _ in range(2))
    assert len({first, second, replace(first, track=tuple(first.track))}) == 1
    assert first != replace(first, track=first.track[1:])


@each_format
def test_a_replay_is_also_its_board(kind):
    data = WRITERS[kind](BOARD, EVENTS)
    start = None if kind == "rawvf" else MOVES[0].cell
    assert is_replay(data)
    assert read(data) == read_board(data) == replace(BOARD, start=start)


def test_no_other_format_is_taken_for_a_replay():
    others = [text for text in SOUND if "lc 1 1" not in text]
    codings = ["utf-8", "utf-16", "utf-16-be", "utf-16-le", "utf-32-be"]
    files = [MBF, *others, *(text.encode(coding) for text in others for coding in codings)]
    assert [data for data in files if is_replay(data)] == []


@pytest.mark.parametrize(
    "mbf",
    [
        bytes([4, 8, 0, 8, 2, 0, 0, 7, 0, 0, 0, 1, 1, 1, 1, 2, 1, 3, 1, 4]),
        bytes([17, 77, 0, 1, 0, 0]),
        bytes([52, 20, 1, 0, *(part for n in range(256) for part in (n % 50, 3 + n // 50))]),
    ],
    ids=["EVF", "MVF", "AVF"],
)
def test_an_mbf_that_begins_as_a_replay_does_is_still_an_mbf(mbf):
    assert not is_replay(mbf)
    assert read(mbf).mine_count == len(mbf) // 2 - 2


@each_format
@pytest.mark.parametrize(
    ("name", "coding"),
    [("Ёж 测试", "utf-8"), ("Jörg Weiß", "cp1252"), ("<b>[red]", "ascii")],
)
def test_a_name_is_utf_8_or_latin_1(kind, name, coding):
    assert read_replay(WRITERS[kind](BOARD, EVENTS, name=name.encode(coding))).player == name


@each_format
def test_a_name_loses_its_control_signs_and_is_kept_short(kind):
    player = read_replay(WRITERS[kind](BOARD, EVENTS, name=b"\x1b[2J\x81\x07" + b"x" * 240)).player
    assert player == "[2J" + "x" * 97


@pytest.mark.parametrize("kind", ["avf", "rmv 1", "rmv 2", "mvf", "rawvf"])
@pytest.mark.parametrize(("on", "second"), [(True, "question"), (False, "plain")])
def test_question_marks_are_as_the_file_says(kind, on, second):
    x, y = min(BOARD.mines)
    events = EVENTS[:2] + [(code, 10, 16 * x, 16 * y) for code in ["rc", "rr"] * 2]
    assert read_replay(WRITERS[kind](BOARD, events, questions=on)).moves[-1].kind == second


def test_an_older_converter_has_its_own_word_for_question_marks():
    x, y = min(BOARD.mines)
    events = EVENTS[:2] + [(code, 10, 16 * x, 16 * y) for code in ["rc", "rr"] * 2]
    data = rawvf(BOARD, events, questions=True).replace(b"Marks: On", b"QuestionMarks: on")
    assert read_replay(data).moves[-1].kind == "question"


@pytest.mark.parametrize("kind", ["rmv 2", "evf 3", "evf 4", "rawvf"])
@pytest.mark.parametrize("size", [5, 21, 54])
def test_cells_may_be_of_any_size(kind, size):
    assert read_replay(WRITERS[kind](BOARD, mouse_for(MOVES, size), size=size)).moves == MOVES


@pytest.mark.parametrize("kind", ["avf", "rmv 1", "rmv 2", "evf 3", "evf 4", "rawvf"])
def test_the_pointer_may_leave_the_board_and_the_game_may_be_long(kind):
    way = [("mv", 300_000, 4, 4), ("mv", 300_010, -4, 8), ("mv", 300_020, -8, -80)]
    track = read_replay(WRITERS[kind](BOARD, EVENTS[:2] + way)).track
    assert track[-3:] == tuple((at, x / 16, y / 16, 0) for _, at, x, y in way)


@pytest.mark.parametrize("kind", ["rmv 1", "rmv 2", "evf 3", "evf 4"])
def test_preflags_come_first_as_a_right_click_each(kind):
    cells = sorted(BOARD.mines)[:3]
    events = [("pf", 0, 16 * x, 16 * y) for x, y in cells] + EVENTS[:2]
    replay = read_replay(WRITERS[kind](BOARD, events))
    assert replay.moves == (*(("flag", cell, 0) for cell in cells), MOVES[0])
    assert [click.kind for click in replay.clicks] == ["right"] * 3 + ["left"]


@pytest.mark.parametrize("kind", ["rmv 2", "evf 3", "evf 4"])
def test_a_mode_that_moves_mines_is_known(kind):
    files = {mode: WRITERS[kind](BOARD, EVENTS, mode=mode) for mode in range(11)}
    assert [mode for mode in files if read_replay(files[mode]).mines_move] == [6, 7, 8, 9, 10]


def test_a_mode_that_punishes_a_guess_may_add_a_mine():
    data = bytearray(evf(BOARD, EVENTS, mode=6))
    data[6] -= 1
    assert read_replay(bytes(data)).board.mine_count == BOARD.mine_count


@pytest.mark.parametrize("version", [35, 46, 49, 52])
@pytest.mark.parametrize("padding", [b"", b"\3\0\1\4\7", b"\13\3\1\1\5\11\3\3"])
def test_avf_of_any_version_and_padding(version, padding):
    data = avf(BOARD, EVENTS, version=version, padding=padding).replace(b"|B9T", b"B9/9T")
    replay = read_replay(data)
    assert (replay.moves, replay.player) == (MOVES, "A Player")
    assert replay.program == f"Minesweeper Arbiter 0.{version}"


@pytest.mark.parametrize("width", [30, 60])
def test_avf_wherever_the_first_click_falls(width):
    """With x from 256 and y an event's code, the padding's last byte seems to begin an event."""
    board = a_game(0, width, 16, 99).board
    for x, y in product([0, 256, 257, 300, 470, 16 * width - 1], [0, 1, 5, 9, 145]):
        events = [("lc", 0, x, y), ("lr", 0, x, y), ("mv", 10, x, y + 1), ("mv", 20, x, y + 2)]
        read_back = read_avf(avf(board, events, padding=b"\13\3\7\5\5")).events
        assert [event[1:] for event in read_back] == [event[1:] for event in events]


def test_an_abandoned_rmv_lasts_until_it_was_given_up():
    replay = read_replay(rmv(BOARD, EVENTS[:2], end=("unfinished", 7654)))
    assert (replay.result, replay.milliseconds, replay.warning) == ("unfinished", 7654, "")


def test_evf_4_passes_over_events_that_are_not_the_mouse():
    number, text = struct.pack(">BBHd", 200, 0, 10000, 1.5), b"\xc9\0\x27\x10fast\0"
    extra = number + text + b"\x5c\0" + b"\x64\0\0\0\0\0"
    replay = read_replay(evf(BOARD, EVENTS, summary=0x88, extra=extra))
    assert (replay.moves, replay.player, replay.program) == (MOVES, "A Player", "Metasweeper 3.2")


@pytest.mark.parametrize("key", [0, 1, 999, 65535])
def test_mvf_with_any_key(key):
    assert read_replay(mvf(BOARD, EVENTS, key=key)).moves == MOVES


RAWVF = rawvf(BOARD, EVENTS).decode()
SPELLINGS = {
    "as text": RAWVF,
    "CR LF": RAWVF.replace("\n", "\r\n").encode(),
    "CR CR LF": RAWVF.replace("\n", "\r\r\n").encode(),
    "CR": RAWVF.replace("\n", "\r").encode(),
    "a BOM": RAWVF.encode("utf-8-sig"),
    "UTF-16": RAWVF.encode("utf-16"),
    "UTF-16 with no BOM": RAWVF.encode("utf-16-be"),
    "no last line end": RAWVF.strip(),
    "no Events line": RAWVF.replace("Events:", "0.000 start"),
    "no version": RAWVF.partition("\n")[2],
    "with cells' changes": RAWVF.replace(")\n", ") (l)\nnumber1 1 1\n\n") + "9.000 won\n",
    "decimal commas": RAWVF.replace(".", ","),
    "tabs": RAWVF.replace(" (", "\t( "),
    "a negative time": RAWVF.replace("0.000 lc", "-0.044 lc"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_rawvf_however_it_was_saved(spelling):
    replay = read_replay(SPELLINGS[spelling])
    assert (replay.moves, replay.player, replay.warning) == (MOVES, "A Player", "")
