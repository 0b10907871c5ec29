import json
from pathlib import Path

import pytest

import owlsweeper as ow
from owlsweeper.game.game import Move
from tests.pictures import board_from
from tests.replay_files import WRITERS, a_game, evf, mouse_for

WALL = board_from(".*.*. ..... .....")
SLOW_WIN = [
    Move("open", (0, 2), 0),
    Move("open", (2, 0), 4200),
    Move("open", (2, 0), 4300),
    Move("open", (0, 0), 4400),
    Move("open", (4, 0), 4600),
]
LOSS = [Move("open", (0, 2), 0), Move("flag", (0, 0), 300), Move("round", (1, 1), 500)]


def file_of(moves, **options):
    return evf(WALL, mouse_for(moves), **options)


def flowing(text):
    return " ".join(text.split())


def test_json_has_the_members_of_inspect_the_figures_and_a_verdict_for_each_move(run):
    (found,) = run("review - --json", stdin=file_of(SLOW_WIN)).objects
    (inspected,) = run("inspect - --json", stdin=file_of(SLOW_WIN)).objects
    figures = {"result": "won", "seconds": 4.6, "clicks": 5, "3bv": 4, "3bv_done": 4, "zini": 4}
    figures |= {"openings": 1, "islands": 3, "mines_move": False, "warning": None}
    assert found.items() >= (inspected | figures).items()
    assert found["moves"][:2] == [
        {"at": 0, "kind": "open", "cell": [0, 2], "verdict": "first"},
        {"at": 4.2, "kind": "open", "cell": [2, 0], "verdict": "certain"},
    ]
    assert [(tip["kind"], tip["pattern"], tip["move"]) for tip in found["tips"]] == [
        ("pattern", "1-2-1", 1),
        ("clicks", None, 2),
    ]


def test_people_get_the_figures_and_the_tips_with_the_lesson(run):
    out = run("review -", stdin=file_of(SLOW_WIN)).out
    assert out.startswith("Won in 4.60 s: 5 by 3 squares, 2 mines\n")
    assert "1. 1-2-1: 4.0 s lost" in out
    assert "The lesson: Three numbers stand in a line" in out
    assert "5 clicks, 1 changed nothing." in flowing(out)
    assert "Habits" not in out
    assert "Guesses" not in out
    assert max(map(len, out.splitlines())) < 80


def test_many_files_are_summed_up_for_people_only(run):
    files = {"a": file_of(SLOW_WIN), "b": file_of(SLOW_WIN), "c": file_of(LOSS)}
    for name, data in (files | {"d": file_of(SLOW_WIN, mode=10)}).items():
        Path(name).write_bytes(data)
    habits = flowing(run("review a b c d").out.partition("Habits across ")[2])
    assert habits.startswith("4 games 5 by 3 squares, 2 mines: 3 of 4 won Best 4.60 s")
    assert "1-2-1: 8.0 s in 2 games" in habits
    assert "Games lost: 1 to a wrong flag." in habits
    assert "Wasted clicks: 3 of 18" in habits
    assert "Mines moved during play in 1 game" in habits
    assert "Needless" not in habits
    assert [one["result"] for one in run("review a b c --json").objects] == ["won", "won", "lost"]


def test_bad_files_among_many_are_named_last_and_lose_nothing_of_the_rest(run):
    for name, data in {
        "a": file_of(SLOW_WIN),
        "b": file_of(LOSS)[:-30],
        "c": file_of(LOSS),
    }.items():
        Path(name).write_bytes(data)
    done = run("review a b missing c")
    assert done.status == 2
    assert b"Habits across 2 games" in done.raw
    assert [line.split(": ")[1] for line in done.err.splitlines()] == ["b", "missing"]
    as_json = run("review missing a b c --json")
    found = [(one["file"], one["result"]) for one in map(json.loads, as_json.raw.splitlines())]
    assert (as_json.status, found) == (2, [("a", "won"), ("c", "lost")])
    assert [line.split(": ")[1] for line in as_json.err.splitlines()] == ["missing", "b"]


def test_where_mines_move_no_verdict_is_given_as_sure(run):
    data = file_of(LOSS, mode=10)
    assert "none of my verdicts is sure" in flowing(run("review -", stdin=data).out)
    (found,) = run("review - --json", stdin=data).objects
    assert found["mines_move"] is ow.read_replay(data).mines_move is True
    assert found["tips"][0]["title"].endswith("it seems")
    assert {move["verdict"] for move in found["moves"]} == {"unknown"}
    assert [move["seems"] for move in found["moves"]] == ["first", "wrong-flag", "proved-mine"]


def test_a_forced_guess_is_listed_with_its_chance_and_not_said_to_be_weighed(run):
    moves = [Move("open", (0, 3), 0), Move("open", (0, 0), 300)]
    out = flowing(run("review -", stdin=evf(board_from("*. .. .. .."), mouse_for(moves))).out)
    assert "The player had to guess once." in out
    assert out.endswith("0.30 s 0,0 A forced guess: chance of a mine 1 in 2 (50%)")


def test_a_file_whose_events_belie_it_is_told_with_its_warning(run):
    data = WRITERS["rmv 2"](WALL, mouse_for(SLOW_WIN[:2]), end=("won", 4200))
    warning = ow.read_replay(data).warning
    assert warning in flowing(run("review -", stdin=data).out)
    assert run("review - --json", stdin=data).objects[0]["warning"] == warning


def test_a_name_stays_text(run):
    out = run("review -", stdin=file_of(SLOW_WIN, name="[red]Zoë\x1b[2J\x9b".encode())).out
    assert "Player: [red]Zoë" in out
    assert out.replace("\n", "").isprintable()


def test_what_is_no_replay_is_refused_by_its_name(run):
    Path("board.txt").write_text(str(WALL))
    assert run("review board.txt").refusal.startswith("owlsweeper: board.txt: ")
    assert "no such file" in run("review missing.avf").refusal
    assert "cut short" in run("review -", stdin=file_of(SLOW_WIN)[:-30]).refusal


@pytest.mark.parametrize("ending", ["won", "lost", "unfinished"])
def test_the_library_gives_what_the_command_does(run, ending):
    game = a_game(3, ending=ending)
    data = WRITERS["rawvf"](game.board, mouse_for(game.moves))
    replay, (found,) = ow.read_replay(data), run("review - --json", stdin=data).objects
    assert (replay.result, replay.board.mines) == (ending, game.board.mines)
    assert replay.moves == tuple((move.at / 1000, move.kind, move.cell) for move in game.moves)
    for name in ["seconds", "clicks", "three_bv", "three_bv_done", "openings", "islands", "zini"]:
        assert getattr(replay, name) == found[name.replace("three_", "3")]
