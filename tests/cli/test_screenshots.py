"""Screenshots in the command and the library."""

import json

import pytest

import owlsweeper as ow
from tests.readings import BEGINNER, FILE, plain_shot, will_read

SMALL = "HHHHH 11211 00000"


@pytest.fixture
def on(run, monkeypatch):
    """Runs a command on a picture that is read as given, for its status, output and errors."""

    def command(words, picture, **found):
        will_read(monkeypatch, picture, **found)
        status, out, err = run(f"{words} -", stdin=FILE)
        return status, out.decode(), err

    return command


def test_a_real_picture_goes_all_the_way(run, tmp_path):
    shot = plain_shot()
    (tmp_path / "shot").write_bytes(shot.file)
    assert run("inspect shot --format mine --mines 10").raw.decode().split() == [
        "9x9x10",
        *shot.truth.position,
    ]
    assert "damaged or cut short" in run("hint -", stdin=shot.file[:-40]).refusal
    assert "not a whole board" in run("inspect shot --format code").refusal
    with pytest.raises(ow.UnreadableError, match="not a whole board"):
        ow.read_board(shot.file)


def test_a_usual_total_is_said_to_be_assumed_and_a_given_one_overrules_it(on):
    _, out, err = on("inspect --format mine", BEGINNER)
    assert out.split()[0] == "9x9x10" and "10 mines is assumed" in err and "in doubt" not in err
    _, out, err = on("inspect --format mine --mines 12", BEGINNER)
    assert (out.split()[0], err) == ("9x9x12", "")
    assert on("inspect --format mine", SMALL) == (0, "5x3\nHHHHH\n11211\n00000\n", "")
    assert on("odds", SMALL)[2].count("give --mines N") == 1
    assert json.loads(on("odds --json --mines 2", SMALL)[1])["odds"][0] == [0, 1, 0, 1, 0]


@pytest.mark.parametrize("words", ["hint", "odds", "inspect"])
def test_what_was_read_is_shown_and_any_doubt_is_named(on, words):
    status, out, err = on(words, BEGINNER, doubtful=((2, 7), (0, 8)))
    assert status == 0 and "9 by 9 squares, 10 mines (assumed)" in out and "?2?" in out
    assert "2 cells in doubt: 2,7 0,8\n" in err
    _, out, err = on(f"{words} --json", BEGINNER, doubts=("it may go on",))
    assert "in doubt: it may go on\n" in err
    assert json.loads(out)["picture"]["rows"] == BEGINNER.split()


def test_an_impossible_reading_is_printed_but_not_answered(on):
    status, out, err = on("inspect --format mine", "H8 11", doubtful=((1, 0),))
    assert (status, out) == (0, "2x2\nH8\n11\n") and "in doubt: 1,0" in err
    status, out, err = on("hint", "H8 11", doubtful=((1, 0),))
    assert (status, out, err.count("\n")) == (2, "", 1) and "in doubt: 1,0" in err


def test_a_cut_edge_is_heeded(on):
    assert json.loads(on("hint --json", "1H HH 1H H1")[1])["safe"]
    _, out, err = on("hint --json", "1H HH 1H H1", cut=("left", "bottom"))
    assert not json.loads(out)["safe"] and "cuts off the board's bottom and left edges" in err
    status, out, err = on("odds --mines 10", BEGINNER, cut=("top",))
    assert (status, out) == (2, "") and "the odds need the whole board" in err
    assert "inspect --format mine" in err
    assert not json.loads(on("hint --json --cut top", BEGINNER)[1])["picture"]["assumed"]


@pytest.mark.parametrize("cut", [(), ("top",)])
def test_a_lost_game_is_judged(on, cut):
    lost = {"lost": True, "cut": cut}
    verdict, move = on("hint", BEGINNER, exploded=(1, 6), **lost)[1].split("Was a guess needed?")
    assert "You could have known" in verdict and "No guess is needed" in move
    read = json.loads(on("hint --json", BEGINNER, exploded=(8, 0), **lost)[1])["picture"]
    assert (read["exploded"], read["verdict"]["kind"]) == ([8, 0], "needless-guess")
    promised = "grid rows total assumed cut doubtful doubts lost exploded verdict"
    assert (list(read), list(read["verdict"])) == (promised.split(), ["kind", "title", "text"])


def test_the_library_warns_of_all_that_is_not_sure(monkeypatch, recwarn):
    def warned(picture, mines=None, **found):
        recwarn.clear()
        will_read(monkeypatch, picture, **found)
        assert str(ow.read_position(FILE, mines)).split()[1:] == picture.split()
        assert all(warning.filename == __file__ for warning in recwarn)
        return " ".join(str(warning.message) for warning in recwarn)

    assert warned(SMALL, 2) == ""
    assert "in doubt: 2,1" in warned(SMALL, 2, doubtful=((2, 1),))
    assert "may be wrong" in warned(SMALL, 2, cut=("top",))
    assert "10 mines is assumed" in warned(BEGINNER)
    with pytest.raises(ow.UnreadableError, match="cuts off"):
        warned(BEGINNER, cut=("top",))
    with pytest.raises(ow.ImpossiblePositionError, match="in doubt: 2,1"):
        warned(SMALL, 4, doubtful=((2, 1),))
