"""Screenshots in the command and the library."""

import json

import pytest

import owlsweeper as ow
from owlsweeper.screenshot.orientation import Orientation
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


STUCK = " ".join(["HHHHHHHHH"] * 8 + ["1HHHHHHHH"])


def test_no_total_is_assumed_and_the_usual_one_is_named(on):
    assert on("inspect --format mine", STUCK)[1].split()[0] == "9x9"
    assert on("inspect --format mine --mines 12", STUCK)[1].split()[0] == "9x9x12"
    assert on("inspect --format mine", SMALL) == (0, "5x3\nHHHHH\n11211\n00000\n", "")
    status, out, _ = on("hint", STUCK)
    assert status == 0 and "usual for this size: --mines 10." in out and "{*}" not in out
    found = json.loads(on("hint --json", STUCK)[1])
    assert (found["waits_for"], found["guess"], found["best_guess"]) == ("total", None, None)
    assert found["picture"]["total"] is None and "--mines 10" in found["text"]
    assert json.loads(on("hint --json --mines 10", STUCK)[1])["waits_for"] is None
    assert "--mines" not in on("hint", BEGINNER)[1]  # its numbers prove a move
    status, out, err = on("odds", STUCK)
    assert (status, out, err.count("\n")) == (2, "", 1) and "--mines 10" in err
    assert json.loads(on("odds --json --mines 2", SMALL)[1])["odds"][0] == [0, 1, 0, 1, 0]


@pytest.mark.parametrize("words", ["hint", "odds", "inspect"])
def test_what_was_read_is_shown_and_any_doubt_is_named(on, words):
    status, out, err = on(f"{words} --mines 10", BEGINNER, doubtful=((2, 7), (0, 8)))
    assert status == 0 and "9 by 9 squares, 10 mines." in out and "?2?" in out
    assert "2 cells in doubt: 2,7 0,8\n" in err
    _, out, err = on(f"{words} --mines 10 --json", BEGINNER, doubts=("it is blurred",))
    assert "in doubt: it is blurred\n" in err
    assert json.loads(out)["picture"]["rows"] == BEGINNER.split()


def test_no_answer_rests_on_a_cell_in_doubt(on):
    pointer = {"doubtful": ((2, 2),)}  # read as a 0, it would clear its neighbours
    picture = "1HHH HHHH HH0H HHHH"
    found = json.loads(on("hint --json --mines 3", picture, **pointer)[1])
    assert (found["safe"], found["guess"], found["best_guess"]) == ([], None, None)
    assert found["waits_for"] == "doubt"
    assert "It depends on the cell in doubt" in on("hint --mines 3", picture, **pointer)[1]
    odds = json.loads(on("odds --json --mines 3", picture, **pointer)[1])["odds"]
    assert odds[2][2] is None and odds[3][3] == pytest.approx(2 / 12)
    status, out, err = on("inspect --format mine", picture, **pointer)
    assert (status, out.split()[1:]) == (0, picture.split()) and "in doubt: 2,2" in err


def test_an_impossible_reading_is_printed_but_not_answered(on):
    assert on("inspect --format mine", "H8 11") == (0, "2x2\nH8\n11\n", "")
    status, out, err = on("hint", "H8 11")
    assert (status, out, err.count("\n")) == (2, "", 1) and "inspect shows what was read" in err


def test_a_cut_edge_is_heeded_until_the_board_is_said_to_be_whole(on, run):
    picture, cut = "1H HH 1H H1", {"cut": ("bottom", "left")}
    _, out, err = on("hint --json", picture, **cut)
    assert (json.loads(out)["safe"], json.loads(out)["waits_for"]) == ([], "cut")
    assert "bottom and left edges are cut off" in err and "--whole" in err
    _, out, err = on("hint --json --whole", picture, **cut)
    assert json.loads(out)["safe"] and not json.loads(out)["picture"]["cut"] and not err
    text = on("inspect --format mine --mines 2", picture, **cut)[1]
    assert text.startswith("2x4x2 cut bottom left\n")
    assert not run("hint - --json", stdin=text).objects[0]["safe"]
    assert run("hint - --json --whole", stdin=text).objects[0]["safe"]
    assert run("inspect - --format mine", stdin=text).out == text
    assert "the odds need the whole board" in run("odds -", stdin=text).refusal
    status, out, err = on("odds --mines 10", BEGINNER, cut=("top",))
    assert (status, out) == (2, "") and "top edge is cut off" in err and "--whole" in err
    assert on("odds --mines 10 --whole", BEGINNER, cut=("top",))[0] == 0
    only_right = on("hint --json --whole --cut right", BEGINNER, cut=("top",))[1]
    assert json.loads(only_right)["picture"]["cut"] == ["right"]


@pytest.mark.parametrize("cut", [(), ("top",)])
def test_a_lost_game_is_judged(on, cut):
    lost = {"lost": True, "cut": cut}
    verdict, _ = on("hint", BEGINNER, exploded=(1, 6), **lost)[1].split("No guess is needed")
    assert "You could have known" in verdict
    read = json.loads(on("hint --json", BEGINNER, exploded=(8, 0), **lost)[1])["picture"]
    assert (read["exploded"], read["verdict"]["kind"]) == ([8, 0], "needless-guess")
    promised = "grid rows total cut doubtful doubts lost exploded verdict"
    assert (list(read), list(read["verdict"])) == (promised.split(), ["kind", "title", "text"])


@pytest.mark.filterwarnings("error")
def test_the_library_gives_only_what_is_known(monkeypatch):
    def rows(picture, mines=None, whole=False, **found):
        will_read(monkeypatch, picture, **found)
        return " ".join(str(ow.read_position(FILE, mines, whole=whole)).split()[1:])

    assert rows(SMALL, 2) == rows(SMALL, 2, whole=True, cut=("top",)) == SMALL
    assert rows("FHHHH 11811 00000", 2, doubtful=((0, 0), (2, 1))) == "HHHHH 11H11 00000"
    with pytest.raises(ow.UnreadableError, match=r"top edge is cut off.*whole=True"):
        rows(SMALL, 2, cut=("top",))
    with pytest.raises(ow.UnreadableError, match=r"total of mines is missing.*mines=10"):
        rows(BEGINNER)
    with pytest.raises(ow.UnreadableError, match="right edge is cut off"):
        ow.read_position("5x3x2 cut right\nHHHHH\n11211\n00000")


def test_the_library_names_no_cell_in_doubt(monkeypatch):
    """Taken as covered, the open 2 is proved safe, which is true and of no use."""
    will_read(monkeypatch, "HHHHH 11211 00000", doubtful=((2, 1),))
    position = ow.read_position(FILE, 2)
    assert ow.odds(position)[2, 1] == 0
    hint = ow.hint(position)
    assert (2, 1) not in {*hint.safe, *hint.mines, *hint.numbers}
    assert hint.safe == ((2, 0),)

    will_read(monkeypatch, "HHH 1HH HHH", doubtful=((2, 2),))
    with pytest.raises(ow.UnreadableError, match="cells in doubt"):
        ow.best_guess(ow.read_position(FILE, 2))


# The reader gives the mirror image of a picture whose even rows stand to the right. In this one,
# the 0 touches 0,1, 1,1 and 1,2, which leaves only 1,0 for the 1's mine:
#
#      1 # # #
#     # # # #
#      0 # # #
MIRRORED = {"picture": "HHH1 HHHH HHH0", "shape": "hex", "orientation": Orientation(mirrored=True)}


def test_hexagons_staggered_the_other_way_are_named_as_in_the_picture(on):
    found = json.loads(on("hint --json --mines 2", **MIRRORED, doubtful=((0, 1),))[1])
    assert (found["numbers"], sorted(found["safe"])) == ([[0, 2]], [[0, 1], [1, 1], [1, 2]])
    assert found["picture"]["rows"] == ["1HHH", "HHHH", "0HHH"]
    assert found["picture"]["doubtful"] == [[3, 1]] and found["picture"]["even_rows_right"]
    odds = json.loads(on("odds --json --mines 2", **MIRRORED)[1])["odds"]
    assert [row[:2] for row in odds] == [[None, 1], [0, 0], [None, 0]]
    status, out, err = on("hint --mines 2", **MIRRORED)
    assert (status, err) == (0, "") and "Open 1,1  0,1  1,2" in out
    assert "\n  1 ( ) ( )  #   #\n  2   [0] ( )  #   #\n" in out


def test_the_cut_edges_of_such_a_picture_are_its_own(on):
    found = json.loads(on("hint --json --cut right", **MIRRORED)[1])
    assert found["picture"]["cut"] == ["right"] and sorted(found["safe"]) == [
        [0, 1],
        [1, 1],
        [1, 2],
    ]
    assert "left edge is cut off" in on("odds --mines 2", **MIRRORED, cut=("right",))[2]


def test_such_a_picture_is_never_mirrored_in_silence(on):
    _, out, err = on("inspect --format mine", **MIRRORED)
    assert out == "4x3 hex\nHHH1\nHHHH\nHHH0\n" and "left and right are swapped" in err
    with pytest.raises(ow.UnreadableError, match="even rows stand to the right"):
        ow.read_position(FILE, 2)


@pytest.mark.parametrize(
    ("mirrored", "rows", "zero", "mine", "lower", "right", "board"),
    [
        (False, "HHH HHH HHH 1H0", [2, 3], (0, 2), "odd", "bottom", "  3  1       .\n         #"),
        (True, "1H0 HHH HHH HHH", [2, 0], (0, 1), "even", "top", "  0      #\n     1       ."),
    ],
)
def test_hexagons_with_flat_tops_are_named_and_drawn_as_in_the_picture(
    on, mirrored, rows, zero, mine, lower, right, board
):
    turned = MIRRORED | {"orientation": Orientation(True, mirrored)}
    found = json.loads(on(f"hint --json --cut {right}", **turned)[1])
    picture = found["picture"]
    assert (picture["rows"], picture["lower_columns"]) == (rows.split(), lower)
    assert (found["numbers"], picture["cut"]) == ([zero], [right])
    odds = json.loads(on("odds --json --mines 2", **turned)[1])["odds"]
    assert (len(odds), odds[mine[1]][mine[0]]) == (4, 1)
    out = on("inspect", **turned)[1]
    assert "3 by 4 hexagons" in out and board in out
    assert f"{right} edge is cut off" in on("odds --mines 2", **turned, cut=("right",))[2]
    assert "rows and columns are swapped" in on("inspect --format mine", **turned)[2]
    with pytest.raises(ow.UnreadableError, match="flat tops"):
        ow.read_position(FILE, 2)
