import os
import shutil
import subprocess

import pytest
from hypothesis import given

from owlsweeper.board.board import Board
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.grid import hexagonal, square
from owlsweeper.formats.read import read_board, read_boards
from owlsweeper.formats.write import write_board
from tests import oracle
from tests.formats.reading import read
from tests.formats.spellings import SAVINGS, boards

MINES = {(5, 0), (0, 1), (5, 1), (2, 2), (3, 2), (5, 2), (5, 4), (6, 4)}
BOARD = Board.from_mines(square(7, 5), MINES)
TEXT = ".....*.\n*....*.\n..**.*.\n.......\n.....**\n"
STARS = TEXT.replace(".", "0")
MBF = bytes([7, 5, 0, 8, 5, 0, 0, 1, 5, 1, 2, 2, 3, 2, 5, 2, 5, 4, 6, 4])
KEYS = "Width: 7\nHeight: 5\nMines: 8\n"
REPLAY = f"RawVF_Version: Rev6\nPlayer: \nLevel: Expert\n{KEYS}Board:\n{STARS}"
EVENTS = "0.000 lc 1 1 (5 9)\n0.010 lr 1 1 (5 9)\nnumber1 1 1\n"
MASKED = "7x5:2,4,m0821584a0"  # as Tatham's Mines deals 7x5n8#5
PLAIN = "7x5:2,4,u0508d0006"

WITHOUT_START = {
    "dots": TEXT,
    "zeros": STARS,
    "spaced": "".join(" ".join(row) + "\n" for row in TEXT.split()),
    "a spreadsheet": "".join(";".join(row) + ";\n" for row in STARS.split()),
    "with a header": "7x5x8\n" + TEXT,
    "hex": MBF.hex(" ") + "\n",
    "hex on several lines": MBF.hex(" ", 1).replace(" 05 01", "\n05 01") + "\n",
    "packed hex": MBF.hex() + "\n",
    "labelled hex": "MBF: " + MBF.hex("-") + "\n",
    "hex in a program": ", ".join(f"0x{byte:02x}" for byte in MBF) + "\n",
    "a replay": f"{REPLAY}Events:\n{EVENTS}",
    "a replay with no Events line": REPLAY + EVENTS,
    "a replay with no events": REPLAY,
    "a replay with no version": f"{KEYS}\nBoard:\n{STARS}\nEvents:\n{EVENTS}",
    "an ID with no start": "7x5:m0821584a0\n",
}
WITH_START = {
    "masked": MASKED,
    "plain": PLAIN,
    "with its count": MASKED.replace(":", "n8:"),
    "a link": f"https://example.org/js/mines.html#{MASKED}",
    "an escaped link": "https://example.org/mines.html#7x5%3A2%2C4%2Cm0821584a0",
    "wrapped": f"Game ID: {MASKED[:13]}\n{MASKED[13:]} beat that",
    "a saved game": "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"
    "GAME    :5:Mines\nPARAMS  :5:7x5n8\nCPARAMS :5:7x5n8\nDESC    :14:2,4,m0821584a0",
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_format_gives_the_same_board_however_it_was_saved(saving):
    for name, text in WITHOUT_START.items():
        assert read(SAVINGS[saving](text)) == BOARD, name
    for name, text in WITH_START.items():
        assert read(SAVINGS[saving](text + "\n")) == Board(BOARD.grid, BOARD.mine_bits, (2, 4)), (
            name
        )


@pytest.mark.parametrize("end", [b"", b"\n", b"\r\n"])
def test_mbf(end):
    assert read(MBF + end).mines == MINES


def test_mbf_whose_size_looks_like_a_byte_order_mark():
    assert read(bytes([255, 254, 0, 1, 9, 8])) == Board.from_mines(square(255, 254), [(9, 8)])


def test_a_replay_may_have_any_name_and_megabytes_of_events():
    replay = REPLAY.encode().replace(b"Player: ", b"Player: \xce\xde\0\x01\r")
    assert read(replay + b"Events:\n" + EVENTS.encode() * 100_000) == BOARD


def test_what_is_written():
    board = Board.from_mines(square(7, 5), MINES, (2, 4))
    assert write_board(board, "text") == TEXT
    assert write_board(board, "mbf") == MBF
    assert write_board(board, "mbf-hex").startswith("07 05 00 08 05 00")
    assert write_board(board, "tatham") == MASKED
    assert write_board(board, "mine") == "7x5x8\nHHHHHHH\nHHHHHHH\n12HHHHH\n01223HH\n00001HH\n"


@given(boards(["square"], longest=30))
def test_squares_read_back_the_same(board):
    for name in ("text", "mbf", "mbf-hex", *["tatham"] * (board.grid.area >= 9)):
        again = read_board(write_board(board, name))
        assert (again.grid, again.mines) == (board.grid, board.mines)
        assert again.start == (board.start if name == "tatham" else None)
    assert again.three_bv == oracle.three_bv(board.grid, board.mines)


@given(boards(["hex"]))
def test_hexagons_read_back_the_same_as_text(board):
    assert read_board(write_board(board, "text")) == Board(board.grid, board.mine_bits)


@pytest.mark.parametrize("name", ["text", "mbf", "mbf-hex", "tatham"])
def test_the_largest_board_reads_back(name):
    grid = square(255, 255)
    board = Board(grid, grid.all_bits ^ grid.left_bits)
    assert read_board(write_board(board, name)) == board


@pytest.mark.parametrize(
    ("name", "cause"),
    [("mbf", "squares only"), ("tatham", "squares only"), ("mine", "no start"), ("png", "tatham")],
)
def test_a_board_is_never_written_as_something_it_is_not(name, cause):
    with pytest.raises(OwlsweeperError, match=cause):
        write_board(Board(hexagonal(3, 3), 1), name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.replace("*....*.", "*....*"), "line 2 has 6 cells, not 7"),
        ("7x5x9\n" + TEXT, "the rows hold 8 mines, not 9"),
        (f"{TEXT}\n{TEXT}", "looks like 2 boards"),
        (f"7x5x8\n{TEXT}\n7x5x8\n{TEXT}", "line 8 begins a second board"),
        ("**\n**\n", "every cell holds a mine"),
        ("1*\nHH\n", "a position, not a whole board"),
        ("2x2x1\n1H\nHH\n", "a position, not a whole board"),
        (MBF[:-1], "should have 20 bytes, not 19"),
        (MBF + b"\1\1", "should have 20 bytes, not 22"),
        (MBF[:-2] + b"\7\4", "7,4 is off a board of 7 by 5"),
        (MBF[:-2] + b"\5\4", "5,4 is listed twice"),
        (b"\1\5\0\0", "sides start at 2"),
        (MBF.decode(), "opened, not pasted"),
        (MBF[:-1].hex(" "), "should have 20 bytes, not 19"),
        (MBF.hex(" ").replace("03", "0g"), "byte 13 of this MBF is '0g'"),
        (REPLAY.replace("Width: 7", "Width: 8"), "line 8 has 7 cells, not 8"),
        (REPLAY.replace("Height: 5", "Height: 6"), "5 rows, not 6"),
        (REPLAY.replace("Height: 5", "Height: five"), "line 5: Height is 'five'"),
        (REPLAY.replace("Width: 7", "Width: 700"), "sides stop at 255"),
        (REPLAY.replace("Mines: 8", "Mines: 9"), "the rows hold 8 mines, not 9"),
        (REPLAY.replace("0000000", "0001000"), "line 11: a replay's rows hold * and 0"),
        (MASKED[:-1], "9 hex digits, and this one has 8"),
        (MASKED + "0", "9 hex digits, and this one has more"),
        (MASKED.replace("84", "8z"), "'z' where a hex digit belongs"),
        (PLAIN.replace("2,4", "5,0"), "the start 5,0 holds a mine"),
        (PLAIN.replace("2,4", "7,0"), "off a board"),
        ("300x5:0,0,u00", "sides stop at 255"),
        ("7x5n8#5", "a seed ID holds no mines"),
        ("https://example.org/mines.html#7x5n8%23123", "a seed ID holds no mines"),
        ("7x5:r8,u,00ff", "a seed ID holds no mines"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(OwlsweeperError) as refusal:
        read_board(data)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)])
def test_no_id_is_written_for_a_board_too_small_for_mines_to_open(size):
    with pytest.raises(OwlsweeperError, match="fewer than 9 cells"):
        write_board(Board(square(*size), 1), "tatham")


def test_an_id_of_such_a_board_is_still_read():
    assert read("2x2:0,0,u1") == Board.from_mines(square(2, 2), [(1, 1)], (0, 0))


SGT_MINES = shutil.which("sgt-mines", path=os.environ["PATH"] + os.pathsep + "/usr/games")
needs_sgt_mines = pytest.mark.skipif(
    not (SGT_MINES or os.environ.get("CI")), reason="needs sgt-mines, from Debian's sgt-puzzles"
)


@needs_sgt_mines
@pytest.mark.parametrize(("size", "mines"), [("3x5", 2), ("9x9", 10), ("9x13", 20), ("31x17", 99)])
def test_tathams_own_program_agrees_both_ways(size, mines):
    def generate(count, game):
        command = [SGT_MINES, "--generate", str(count), game]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    theirs = generate(5, f"{size}n{mines}#1")
    read_here = list(read_boards(theirs))
    assert [write_board(board, "tatham") for board in read_here] == theirs.split()
    for board in read_here:
        assert board.mine_count == mines
        assert not oracle.neighbours(board.grid, board.start) & board.mines
    ours = write_board(Board(read_here[0].grid, 0b101), "tatham")
    assert generate(1, ours).strip() == ours


@needs_sgt_mines
@pytest.mark.parametrize("size", [(2, 5), (5, 2), (2, 6), (3, 4), (2, 40)])
def test_tathams_own_program_opens_the_smallest_and_fullest_boards_written(size):
    grid = square(*size)
    ours = write_board(Board(grid, grid.all_bits - 1, (0, 0)), "tatham")
    command = [SGT_MINES, "--generate", "1", ours]
    assert subprocess.run(command, capture_output=True, text=True).stdout.strip() == ours
