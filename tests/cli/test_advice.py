"""`hint`, `odds`, `inspect` and `patterns`."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import owlsweeper as ow
from owlsweeper.cli.commands.odds import _as_number
from owlsweeper.formats.read import LARGEST_FILE
from owlsweeper.owl.patterns import PATTERNS
from tests import oracle

ONE_TWO_ONE = "5x3x2\nHHHHH\n11211\n00000\n"
CERTAIN = "3x2x1\n01H\n011\n"
TOSS_UP = "3x2x1\n01H\n01H\n"
STARS = "....\n....\n..*.\n*...\n"


def test_a_hint_for_programs(run):
    (said,) = run("hint - --json", stdin=ONE_TWO_ONE).objects
    assert " ".join(said).startswith("rung pattern text numbers safe mines unflag guess")
    assert (said["rung"], said["pattern"], said["guess"]) == (2, "1-2-1", None)
    assert said["best_guess"] is None
    assert said["numbers"] == [[1, 1], [2, 1], [3, 1]]
    assert said["mines"] == [[1, 0], [3, 0]]
    assert said["text"] == ow.hint(ow.read_position(ONE_TWO_ONE)).text


def test_options_may_stand_between_files(run):
    Path("a.mine").write_text(ONE_TWO_ONE)
    first, second = run("hint a.mine --json -", stdin=TOSS_UP).objects
    assert (first["rung"], second["rung"]) == (2, None)


def test_a_forced_guess_comes_with_its_chance(run):
    (said,) = run("hint - --json", stdin=TOSS_UP).objects
    assert (said["rung"], said["pattern"], said["safe"]) == (None, None, [])
    assert said["guess"] in ({"cell": [2, y], "chance": 0.5} for y in (0, 1))
    assert (said["best_guess"]["chance"], said["best_guess"]["wins"]) == (0.5, 0.5)


@pytest.mark.parametrize(
    ("position", "row", "key"),
    [
        (ONE_TWO_ONE, "  1  1 [1][2][1] 1", "[n] Because of 1,1  2,1  3,1"),
        (ONE_TWO_ONE, "<*>", "<*> Flag 1,0  3,0"),
        ("4x2x1\n01FH\n0111\n", " F ( )", "( ) Open 3,0"),
        ("4x2x1\n01HF\n0111\n", "xFx", "xFx Take the flag off 3,0"),
        (TOSS_UP, "{*}", "{*} Best guess 2,"),
    ],
)
def test_marks_differ_in_shape_without_colour(run, position, row, key):
    board, words, legend = run("hint -", stdin=position).out.split("\n\n")
    assert row in board
    hint = ow.hint(ow.read_position(position))
    assert ("A guess is needed" if hint.guess else hint.title) in words
    assert key in legend
    assert "\x1b" not in board


def test_each_patterns_steps_and_shades_are_shown(run):
    examples = [one.example(shape) for one in PATTERNS.values() for shape in one.grids]
    for position in examples:
        said, out = ow.hint(position), run("hint -", stdin=str(position)).out
        _, words, _ = out.split("\n\n")
        for number, step in enumerate(said.steps, 1):
            assert f"{number}. {step.text}" in words
        assert ("///" in out) == any(frame.groups for frame in said.drawing)
        assert (":::" in out) == any(len(frame.groups) > 1 for frame in said.drawing)


def test_the_drawing_for_programs(run):
    (said,) = run("hint - --json", stdin=ONE_TWO_ONE).objects
    first, last = said["drawing"]
    assert len(said["steps"]) == 2
    assert first["groups"] == [
        {"cells": [[1, 0], [2, 0]], "least": 0, "most": 1, "shade": "hatched"},
        {"cells": [[2, 0], [3, 0]], "least": 0, "most": 1, "shade": "dotted"},
    ]
    assert first["needs"] == first["pencil_mines"] == first["pencil_safe"] == first["safe"] == []
    assert last["needs"] == [[1, 1, 0], [2, 1, 0], [3, 1, 0]]
    assert last["pencil_mines"] == last["mines"] == said["mines"]
    assert "Dotted, holding at most one mine: column 3, row 1;" in first["description"]


@pytest.fixture
def terminal(run, monkeypatch):
    for name, value in (("FORCE_COLOR", "1"), ("TERM", "xterm"), ("COLUMNS", "60")):
        monkeypatch.setenv(name, value)


def uncoloured(text):
    return re.sub(r"\x1b\[[\d;]*m", "", text)


@pytest.mark.usefixtures("terminal")
def test_a_terminal_gets_colour_unless_it_asks_for_none(run, monkeypatch):
    coloured = run("hint -", stdin=ONE_TWO_ONE).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" in coloured
    assert run("hint -", stdin=ONE_TWO_ONE).out.split() == uncoloured(coloured).split()


@pytest.mark.usefixtures("terminal")
def test_a_wide_board_fits_the_terminal(run):
    position = f"60x2x1\n{'0' * 57}1FH\n{'0' * 57}111\n"
    hint, odds = (
        uncoloured(run(f"{command} -", stdin=position).out) for command in ("hint", "odds")
    )
    assert max(map(len, (hint + odds).split("\n"))) <= 60
    assert hint.split("\n")[0].split()[-1] == "59"
    rulers = [line for line in odds.split("\n") if line.startswith("    ")]
    assert " ".join(rulers).split() == [str(x) for x in range(60)]


def test_odds_for_programs_do_not_trust_flags(run):
    (found,) = run("odds - --mines 1 --json", stdin="0 1 !\n0 1 x\n").objects
    assert found == {"odds": [[None, None, 0.5], [None, None, 0.5]]}


def test_only_a_certainty_is_printed_as_0_or_1():
    tiny = Fraction(1, 10**400)
    assert 0 < _as_number(tiny) < _as_number(1 - tiny) < 1


def test_odds_for_people(run):
    assert run("odds -", stdin="5x2x2\n01FHH\n01HHH\n").out.split("\n") == [
        "     0   1   2   3   4",
        "  0  .   1  50% 25% 25%",
        "  1  .   1  50% 25% 25%",
        "",
        "1 in 4 (25%): 3,0  4,0  3,1  4,1",
        "1 in 2 (50%): 2,0  2,1",
        "Flagged, but not proved to be a mine: 2,0",
        "",
    ]
    assert "( ) Safe: 0,0  2,0  4,0\n<*> Mine: 1,0  3,0" in run("odds -", stdin=ONE_TWO_ONE).out


def test_several_files_give_a_line_each_up_to_the_first_bad_one(run):
    Path("a").write_text(CERTAIN)
    Path("b").write_text("3x2x1\n01H\n01\n")
    found = run("odds a - a --json", stdin=TOSS_UP).objects
    assert [one["odds"][0][2] for one in found] == [1, 0.5, 1]
    status, out, err = run("odds a b a --json")
    assert (status, out.count(b"\n"), err) == (2, 1, "owlsweeper: b: line 3 has 2 cells, not 3\n")


@pytest.mark.parametrize("command", ["hint", "odds", "inspect"])
def test_a_files_name_is_only_ever_text(run, command):
    name = "[bold red]:smile:\x1b]0;x\x07\udcff"
    spelt = r"[bold red]:smile:\x1b]0;x\x07\udcff"
    assert spelt in run(command, name).refusal
    Path(name[:-1]).write_text(STARS if command == "inspect" else CERTAIN)
    assert run(command, name[:-1], name[:-1]).out.startswith(spelt.removesuffix(r"\udcff") + "\n")


def test_inspect_for_programs(run):
    board = ow.deal(ow.square(9, 13), 20, seed=2)
    Path("board").write_text(ow.write_board(board))
    link = "https://example.org/mines.html#" + ow.write_board(board, "tatham")
    code = ow.write_board(board)
    first, *others = run("inspect --json board", code, link, f"x/#/board/{code}").objects
    assert others == [first] * 3
    assert list(first)[6:] == ["3bv", "no_guess", "patterns"]
    assert (first["3bv"], first["no_guess"]) == (oracle.three_bv(board.grid, board.mines), True)
    assert first["patterns"] == ow.solve(board).patterns != {}


def test_a_code_too_long_to_be_a_files_name_is_still_read(run):
    code = ow.write_board(ow.deal(ow.square(60, 60), 700, seed=1, luck=True))
    assert run("inspect --format code", code).out == code + "\n"
    assert len(run("inspect", code[:-1]).refusal) < 250


def test_a_board_with_no_start_has_no_verdict_until_it_is_given_one(run):
    toss_up = "..*\n...\n"
    (found,) = run("inspect - --json", stdin=toss_up).objects
    assert (found["start"], found["no_guess"], found["patterns"]) == (None, None, {})
    (found,) = run("inspect - --json --start 0,0", stdin=toss_up).objects
    assert (found["start"], found["no_guess"]) == ([0, 0], False)
    shown = run("inspect -", stdin=toss_up).out
    assert "would start it at 0,0" in shown
    assert "A guess is needed: logic runs out with 4 of 5 safe cells open." in shown


def test_inspect_converts(run):
    mbf = run("inspect - --format mbf", stdin=STARS).raw
    assert mbf == bytes([4, 4, 0, 2, 2, 2, 0, 3])
    assert run("inspect - --format text", stdin=mbf).out == STARS
    pasted = run("inspect - --format mine --mines 1", stdin="0;1;\n0;1;\n")
    remark = "owlsweeper: standard input: an empty cell was read as covered\n"
    assert pasted == (0, TOSS_UP.encode(), remark)


def test_patterns(run):
    listed = run("patterns --json").objects
    assert {"pattern": "1-2-1", "name": "1-2-1", "rung": 2, "grids": ["square"]} in listed
    table = run("patterns").out.splitlines()[1:]
    assert [row.split()[0] for row in table] == [one["pattern"] for one in listed] == list(PATTERNS)


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        ("hint", "", "FILE"),
        ("hint missing.txt", "", "missing.txt: there is no such file"),
        ("hint A0198-XV2YD-G6846-WJE2V-WYH", "", "give it to owlsweeper inspect"),
        ("hint - --jsno", TOSS_UP, "--jsno"),
        ("hint .", "", "there is no file in this folder"),
        ("hint -", "", "standard input: there is nothing to read"),
        ("odds -", "01H\n01H\n", "--mines N"),
        ("hint - --mines -1", TOSS_UP, "the least is 0"),
        ("odds - --mines 2", TOSS_UP, "1 mine in all, not 2"),
        ("odds -", "3x2x2\n01H\n01H\n", "not 2"),
        ("odds -", STARS, "a whole board"),
        ("inspect -", TOSS_UP, "a position"),
        ("inspect - --start 2,2", STARS, "holds a mine"),
        ("inspect - --mines 2", STARS, "--format mine"),
        ("inspect - - --format mbf", STARS, "one board"),
        ("inspect board-2024-12.txt", "", "no such file"),
        ("inspect A0198-XV2YD-G6846-WJE2V-WYJ", "", "mistyped"),
        ("inspect 9x9n10#12345", "", "a seed ID"),
        ("solve", "", "invalid choice"),
        ("--port 65536", "", "the most is 65535"),
        ("--port 1 patterns", "", "do not go with patterns"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, words, stdin, cause):
    assert cause in run(words, stdin=stdin).refusal


def test_a_file_past_the_limit_is_refused_unread(run):
    with Path("huge").open("wb") as file:
        file.truncate(100 * LARGEST_FILE)
    assert "16 MB" in run("hint huge").refusal
