"""Whatever is given, the answer is a board, a position or a short, harmless refusal."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owlsweeper.board.errors import OwlsweeperError, UnreadableError
from owlsweeper.formats.read import LARGEST_FILE
from tests.formats.reading import read
from tests.formats.test_boards import MBF, WITH_START, WITHOUT_START
from tests.formats.test_code import VERSION_1
from tests.formats.test_positions import HEXAGONS, SPELLINGS

SOUND = [*SPELLINGS.values(), *WITH_START.values(), *WITHOUT_START.values(), *VERSION_1, HEXAGONS]
SPLINTERS = [
    *"0189HFx#?*!.,;:|\t \n\r\"'-[]>%mu\0\x1b\xdf\xb2\u0130\u0663\ud800",
    *("9" * 5000, "0x0x0\n", "hex", "Board:\n", "Width: 0\n", "Height: 3\n", "Mines left: -9\n"),
    *(",,,\n", "|||\n", "#/board/", "3x3:", "SAVEFILE:"),
]


def outcome(data, mines=None):
    try:
        return read(data, mines=mines)
    except OwlsweeperError as error:
        assert str(error).isprintable()
        assert 10 < len(str(error)) < 250
        return error


def mangled(chance, text):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        cut = chance.choice([0, 0, 1, 1, 5, 30, len(text)])
        text = (
            text[:at] + chance.choice([*SPLINTERS, "", "", text[at // 2 : at]]) + text[at + cut :]
        )
    return text


def test_mangled_files():
    chance = random.Random(0)
    found = [outcome(mangled(chance, text), chance.choice([None, 5])) for text in SOUND * 100]
    refused = sum(isinstance(one, OwlsweeperError) for one in found)
    assert 100 < refused < len(found) - 100


@settings(max_examples=300)
@given(st.one_of(st.binary(), st.text(), st.lists(st.sampled_from(SPLINTERS)).map("".join)))
def test_anything_at_all(data):
    assert outcome(data) is not None


def test_mbf_with_any_one_byte_changed_is_never_the_same_board():
    for at in range(len(MBF)):
        for byte in {0, 1, 10, 255} - {MBF[at]}:
            assert outcome(MBF[:at] + bytes([byte]) + MBF[at + 1 :]) != read(MBF)


@pytest.mark.parametrize("unit", ["\0", "\r", "1", "H\n", ",", "00 ", "A1B ", "1x1", "\uff11"])
def test_a_full_16_mb_of_junk_is_refused(unit):
    data = unit.encode() * (LARGEST_FILE // len(unit.encode()))
    assert isinstance(outcome(data), OwlsweeperError)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" " * (LARGEST_FILE + 1), "16 MB"),
        (b"", "empty"),
        (" \r\n\t\n", "empty"),
        ("Dear owl, I am stuck at level 12", "no board or position was found"),
        (b"PK\3\4 and so on", "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"{\\rtf1 3x2x1}", "plain text"),
        (random.Random(0).randbytes(999), "neither text nor"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_other_files_are_told_what_is_wrong(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(data)
