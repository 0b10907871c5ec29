"""The rules by which mouse events become clicks and moves."""

import random

import ms_toollib
import pytest

from owlsweeper.formats.read import read_board, read_replay
from owlsweeper.game.played_game import LEFT, RIGHT
from tests.replay_files import a_game, avf, evf, rawvf

# a is a 1 whose mine is m, and b and c are beside it. x is off the board.
BOARD = read_board("*....\n.....\n*....\n...*.\n")
CELLS = {"m": (0, 0), "a": (1, 0), "b": (0, 1), "c": (1, 1), "x": (7, 1)}
NAMES = {cell: name for name, cell in CELLS.items()} | {None: "x"}


def played(script, write=rawvf, **options):
    """`a:lc,lr` is a left click on a. Each event is 10 ms after the last."""
    steps = [(step[0], code) for step in script.split() for code in step[2:].split(",")]
    events = [
        (code, 10 * index, 16 * CELLS[name][0], 16 * CELLS[name][1])
        for index, (name, code) in enumerate(steps)
    ]
    return read_replay(write(BOARD, events, **options))


def told(replay):
    """Each click as `left a open`, or `left a` if it changed nothing."""
    return ", ".join(
        f"{kind} {NAMES[cell]} {'' if move is None else replay.moves[move].kind}".strip()
        for kind, cell, _, move in replay.clicks
    )


@pytest.mark.parametrize(
    ("script", "clicks"),
    [
        ("m:lc b:lr", "left b open"),
        ("a:lc,lr x:lc,lr", "left a, left x"),
        ("m:rc,rr,lc,lr,rc,rr", "right m flag, left m, right m plain"),
        ("a:rc,rr x:rc,rr", "right a, right x"),
        ("a:lc,rc,rr,lr", "double a"),
        ("a:rc,lc,lr,rr", "double a"),
        ("x:rc a:lc,rr,lr", "double a"),
        ("a:rc,lc x:lr,rr m:rc", "right m flag"),
        ("m:rc a:lc,lr,rr", "right m flag, double a round"),
        ("m:rc,rr a:mc,mr", "right m flag, double a round"),
        ("m:rc,rr a:sc,lr", "right m flag, double a round"),
        ("b:lc,rc,rr,lr", "double b"),
        ("a:rc,lc,lr,lc,lr,rr", "double a, double a"),
        ("a:lc,rc,rr,rc,rr,lr b:lc,lr", "double a, double a, left b open"),
        ("m:rc,rc,rr,rr b:lr", "right m flag"),
        ("m:mt,rc,rr,rc,rr,rc,rr", "right m flag, right m question, right m plain"),
        ("b:mt,rc,rr,rc,rr,lc,lr", "right b flag, right b question, left b open"),
        ("m:lc,lr b:lc,lr", "left m open"),
    ],
)
def test_clicks_after_the_first(script, clicks):
    assert told(played(f"a:lc,lr {script}")) == f"left a open, {clicks}"


def test_a_chord_on_a_wrong_flag_opens_the_rest_and_loses():
    replay = played("a:lc,lr b:rc,rr a:mc,mr")
    assert replay.result == "lost"
    assert CELLS["c"] not in replay.game().position.covered


def test_evf_may_not_say_which_button_or_which_way():
    replay = played("a:l,l m:r,r a:l,cc,l,r b:m,m", evf)
    assert told(replay) == "left a open, right m flag, double a round, double b"


def test_a_left_click_on_a_number_chords_where_the_file_says_so():
    assert told(played("a:lc,lr m:rc,rr a:lc,lr", SuperClick="On")).endswith("double a round")


def test_early_arbiter_opens_a_cell_with_the_second_half_of_a_chord():
    script = "a:lc,lr,lc,rc,rr,lr b:lc,rc,rr,lr"
    assert told(played(script, avf, version=44)) == "left a open, double a, double b, left b open"
    assert told(played(script, avf, version=45)) == "left a open, double a, double b"


def test_clicks_before_the_start_count_only_while_a_mark_stands():
    assert told(played("x:lc,lr b:rc,rr,rc,rr m:rc,rr,lc,lr a:lc,lr")) == (
        "right m flag, left m, left a open"
    )


def test_the_clock_runs_from_the_first_opened_cell_to_the_end():
    replay = played("m:rc,rr a:lc,lr,mv m:rc,rr,lc,lr,mv,mv")
    assert [move.at for move in replay.moves] == [0, 0, 20, 50]
    assert replay.milliseconds == replay.track[-1].at == 50
    assert played("a:lc,lr,mv,mv").milliseconds == 20


def test_time_never_goes_back():
    events = [("lc", 500, 16, 0), ("lr", 500, 16, 0), ("mv", 900, 0, 0), ("rc", 100, 0, 0)]
    assert [move.at for move in read_replay(rawvf(BOARD, events)).moves] == [0, 400]


def test_the_track_has_the_buttons():
    track = played("a:lc,lr,lc,rc,lr,rr").track
    assert [point.held for point in track] == [LEFT, 0, LEFT, LEFT | RIGHT, RIGHT, 0]


@pytest.mark.parametrize(("script", "result"), [("m:lc,lr", "lost"), ("m:rc,rr,mv", "unfinished")])
def test_a_game_that_opened_no_safe_cell_has_no_start(script, result):
    replay = played(script)
    assert (replay.board.start, replay.result, replay.milliseconds) == (None, result, 0)


def test_ms_toollib_agrees_on_a_wild_mouse():
    spared = 0
    for seed in range(150):
        chance, game = random.Random(seed), a_game(seed, 8, 8, 6)
        safe = game.board.grid.cells(game.board.safe_bits)
        numbers = [[-((x, y) in game.board.mines) for x in range(8)] for y in range(8)]
        numbers = ms_toollib.cal_board_numbers(numbers)
        peer = ms_toollib.MinesweeperBoard(numbers)
        start = next(cell for cell in safe if numbers[cell[1]][cell[0]])
        steps, held = [("lc", start), ("lr", start)], set()
        for _ in range(120):
            button = chance.choice("lr")
            held ^= {button}
            mine = chance.choice(sorted(game.board.mines))
            cell = chance.choice([*safe, (8, 8), *[mine] * (40 * (button == "r"))])
            steps.append((button + ("c" if button in held else "r"), cell))
        events = []
        for code, (x, y) in steps:
            # ms-toollib never chords on a zero, which can have covered neighbours here.
            if x == 8 or peer.game_board[y][x] or code[1] == "c":
                peer.step(code, (y, x))
                events.append((code, len(events), 16 * x, 16 * y))
        replay = read_replay(evf(game.board, events))
        kinds = [click.kind for click in replay.clicks]
        assert [*map(kinds.count, ["left", "right", "double"])] == [
            peer.left,
            peer.right,
            peer.double,
        ]
        end = replay.game()
        shown = {
            (x, y) for y, row in enumerate(peer.game_board) for x, n in enumerate(row) if n < 9
        }
        assert set(end.board.grid.cells(end.open_bits)) == shown
        spared += end.board.spread(end.open_bits) != end.open_bits
    assert spared > 20
