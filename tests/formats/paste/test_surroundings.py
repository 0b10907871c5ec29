"""What stands round the rows is understood or refused, and never becomes cells or costs any."""

import pytest

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.formats.draft import NoTotalError
from tests.formats.reading import read

BOARD = "*...*\n.*...\n.....\n"
NINE = "*........\n" + ".........\n" * 8
ROWS = "HHHHH\n11211\n00000\n"


@pytest.mark.parametrize(
    "text",
    [
        f'board = """{BOARD}"""',
        f"board = r'''{BOARD.strip()}'''.split()",
        f'board = """\\\n{BOARD}"""',
        'board = ["*...*",\n".*...",\n"....."]',
        f"```{BOARD.strip()}```",
        f"Look at this: ```{BOARD}```",
        f"[code]{BOARD.strip()}[/code]",
        f'<pre class="a"><code>{BOARD.strip()}</code></pre>',
        f"Title\n*****\n\n{BOARD}",
        f"Title\n#####\n\n{BOARD}",
        f"Title\n*****\n\n5x3x3\n{BOARD}",
        f"My own board\n************\n{BOARD}",
        f"*****\nmy board\n*****\n{BOARD}",
        f"{BOARD}\n*****\nThe end\n",
        f"#\n# my board\n#\n{BOARD}",
        f"{BOARD} # bottom\n",
        f"{BOARD.strip()} # bottom\n",
        "*...* // top\n# middle\n.*...\n.....\n",
        "#######\n#*...*#\n#.*...#\n#.....#\n#######\n",
        f"Puzzle 1: 5x3x3\n{BOARD}",
        f"5 3\n{BOARD}",
        f"3 5\n{BOARD}",
        f"01234\n{BOARD}",
        f"From an MBF as hex\n{BOARD}",
        f"Not hexagons\n{BOARD}",
        f"Stuck in the 2x2 corner, where I found 2 mines\n{BOARD}",
    ],
)
def test_a_board_keeps_exactly_its_rows(text):
    assert read(text) == read(BOARD)


@pytest.mark.parametrize("above", ["2024-05-12", "12.05.2024", "*********\nmy board\n*********"])
def test_a_title_as_wide_as_the_rows(above):
    assert read(f"{above}\n{NINE}") == read(NINE)


@pytest.mark.parametrize(
    "text",
    [
        f"Expert 5x3, 2 mines\n{ROWS}",
        f"Beginner 5x3 (2 mines)\n{ROWS}",
        f"Here is a 5x3 board with 2 mines.\n{ROWS}",
        f"Mines: 2  Time: 37\n{ROWS}",
        f"Flags: 0 Mines: 2\n{ROWS}",
        f"Puzzle 1: 5x3x2\n{ROWS}",
        "2\n0 1 2 3 4\nH H H H H\n1 1 2 1 1\n0 0 0 0 0\n",
        "2\n  0 1 2 3 4\n0 H H H H H\n1 1 1 2 1 1\n2 0 0 0 0 0\n",
        "2\n  0 1 2 3 4\n1 H H H H H\n2 1 1 2 1 1\n3 0 0 0 0 0\n",
        "2\n  A B C D E\n1 H H H H H\n2 1 1 2 1 1\n3 0 0 0 0 0\n",
        "2\n,0,1,2,3,4\n0,H,H,H,H,H\n1,1,1,2,1,1\n2,0,0,0,0,0\n",
        "2\n0: HHHHH\n1: 11211\n2: 00000\n",
        "2\n  12345\n1 HHHHH\n2 11211\n3 00000\n  12345\n",
        "2\n| | 0 | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|-|\n"
        "| 0 | H | H | H | H | H |\n| 1 | 1 | 1 | 2 | 1 | 1 |\n| 2 | 0 | 0 | 0 | 0 | 0 |\n",
        "2\n#######\n#HHHHH#\n#11211#\n#00000#\n#######\n",
        "2\nx,x,x,x,x\n1,1,2,1,1\n,,,,\n",
        "2\n,,,,,\nx,x,x,x,x,\n1,1,2,1,1,\n,,,,,\n",
        "2\n| # | # | # | # | # |\n| 1 | 1 | 2 | 1 | 1 |\n|   |   |   |   |   |\n",
    ],
)
def test_a_position_keeps_exactly_its_cells_and_its_total(text):
    assert str(read(text)) + "\n" == "5x3x2\n" + ROWS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2\nx,x,x,x\n1,1,1,x\n,,1,x\n,,1,x\n", "4x4x2 HHHH 111H 001H 001H"),
        ("3 3 2\nx x x\nx 2 x\nx x x\n", "3x3x2 HHH H2H HHH"),
        ("Mines: 1 left\nF1HH\n11HH\n", "4x2x2 F1HH 11HH"),
        ("Time: 9, mines: 1 (remaining)\nF1HH\n11HH\n", "4x2x2 F1HH 11HH"),
        ("1\n###\n#1#\n###\n", "3x3x1 HHH H1H HHH"),
        ("Mines: 1\nTitle\n###\n#1#\n###\n", "3x3x1 HHH H1H HHH"),
        ("Mines: 3\n1 2 3 x\nx x x x\n", "4x2x3 123H HHHH"),
        ("Mines: 2\n0 1 x\n1 2 x\n1 x x\n", "3x3x2 01H 12H 1HH"),
        ("1\n1 x x\n2 x x\n3 x 1\n4 x x\n", "2x4x1 HH HH H1 HH"),
        ("1\n,0,1\n0,x,x\n1,1,x\n", "2x2x1 HH 1H"),
    ],
)
def test_cells_that_look_like_something_else(text, expected):
    assert str(read(text)).split() == expected.split()


@pytest.mark.parametrize(
    "title",
    ["Hex board", "Hex grid", "Hexagonal minesweeper", "Hexagons, Beginner", "hex-beginner"],
)
def test_a_title_may_say_hexagons(title):
    for text in (f"{title}\n{BOARD}", f"{title}\n5x3x3\n{BOARD}", f"{BOARD.strip()} # {title}"):
        assert read(text) == read(f"5x3x3 hex\n{BOARD}")


@pytest.mark.parametrize("title", ["I found 2 mines", "Flagged mines: 2", "Mines: 2 (flagged)"])
def test_not_every_count_of_mines_is_the_total(title):
    with pytest.raises(NoTotalError):
        read(f"{title}\n{ROWS}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9n12:4,4,u800000000000000000000", "holds 1 mine, not 12"),
        (f"Beginner 9x9 (12 mines)\n{NINE}", "1 mine, not 12"),
        (f"Beginner 9x9\n{BOARD}", "5 cells, not 9"),
        (f"Title\n*****\n{BOARD}", "line 2 could be an underline or a row"),
        (f"Squares or hexagons?\n{BOARD}", "hexagons and of squares"),
        (f"{ROWS.strip()} (2 mines)\n", "line 3"),
        ("1\n..?..\n..1..\n.....\n", "'.' was read as zero"),
        ("1\n,,?,,\n,,1,,\n,,,,\n", "an empty cell was read as zero"),
        ("1\n0,1,x\n0,1,\n0,1,x\n", "line 3 has an empty cell"),
        ("1\n0 1 2\nx x x\n0 0 0\n", "the first row was read as cells, not as labels"),
        ("1\n1 0 0\n2 0 0\n3 0 x\n", "the first column was read as cells, not as labels"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(OwlsweeperError) as refusal:
        read(text)
    assert cause in str(refusal.value)
