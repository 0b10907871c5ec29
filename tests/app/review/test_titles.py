"""In a review, each title agrees with the words under it and with the oracle."""

from random import Random

from owlsweeper.formats.code import write_code
from tests.app.seat import Seat
from tests.games import SHAPES, drawn
from tests.owl.checks import Truth

OPENINGS = {
    "A proved mine": ("was certain to be a mine", "had already gone off"),
    "A needless guess": ("That was a guess",),
    "A forced guess": ("you had to guess",),
    "A wrong flag": ("is wrong", "trusted a wrong flag"),
    "A flag that was not certain": ("Nothing settles",),
}


def play_carelessly(seat, board, random):
    """Flags anywhere and opens round numbers, taking back each mine."""
    for _ in range(14):
        cell = random.choice([cell for cell, sign in seat.cells.items() if sign not in "0FB"])
        if seat.cells[cell] == "H" and random.random() < 0.5:
            seat.flag(cell)
        else:
            seat.tap(cell)
        if seat.status == "lost":
            seat.press("Take it back")
        if seat.status == "won":
            break
    for cell in sorted(seat.cells.keys() - board.mines):
        while seat.status == "playing" and seat.cells[cell] in "FQH":
            seat.flag(cell) if seat.cells[cell] == "F" else seat.tap(cell)


def test_a_title_agrees_with_its_words_and_a_flag_on_a_proved_safe_cell_is_wrong():
    met = set()
    for seed in range(8):
        board = drawn(seed, SHAPES[seed % 2], 5, 4, 5)
        seat, grid = Seat(f"board/{write_code(board)}"), board.grid
        seat.tap(board.start)
        play_carelessly(seat, board, Random(seed))
        seat.press("Review", "Step through", "Forward")
        while seat.screen["title"] != "The end":
            title, text = seat.screen["note"]["title"], seat.screen["note"]["text"]
            played, before = tuple(seat.screen["board"]["played"]), seat.cells
            met.add(title)
            assert any(words in text for words in OPENINGS.get(title, [""])), (title, text)
            seat.press("Forward")
            if before[played] == "H" and seat.cells[played] == "F" and "flag" in title:
                opened = grid.bits(cell for cell, sign in before.items() if sign.isdigit())
                blown = grid.bits(cell for cell, sign in before.items() if sign == "B")
                chance = Truth(board.position(opened, 0, blown)).odds[played]
                titles = {0: "A wrong flag", 1: "A certain flag"}
                assert title == titles.get(chance, "A flag that was not certain")
    assert met >= {*OPENINGS, "A certain flag"} - {"A forced guess"}
