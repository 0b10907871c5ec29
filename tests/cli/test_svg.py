"""`--format svg` and `hint --svg` print what a notebook shows."""

from pathlib import Path

import pytest

import owlsweeper as ow

POSITION = "5x3x2\nHHHHH\n11211\n00000\n"


def test_the_command_prints_the_librarys_pictures(run):
    board, position = ow.deal(ow.square(9, 13), 20, seed=1), ow.read_position(POSITION)
    for command, thing in (
        ("deal easy --seed 1 --format svg", board),
        (f"inspect {ow.write_board(board)} --format svg", board),
        ("inspect - --format svg", position),
        ("hint - --svg", ow.hint(position)),
    ):
        assert run(command, stdin=POSITION).out == thing._repr_svg_() + "\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("deal easy --count 2 --format svg", "one picture"),
        ("inspect codes.txt --format svg", "one picture"),
        ("inspect a.mine a.mine --format svg", "one picture"),
        ("hint a.mine a.mine --svg", "one picture"),
        ("hint a.mine --svg --json", "not allowed with"),
    ],
)
def test_what_would_not_be_one_picture_is_refused(run, command, cause):
    Path("a.mine").write_text(POSITION)
    Path("codes.txt").write_text(run("deal easy --count 2 --format code").out)
    assert cause in run(command).refusal
