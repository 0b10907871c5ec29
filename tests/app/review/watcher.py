"""What the page does to watch a game, and games to watch."""

from random import Random

from owlsweeper.formats.code import write_code
from tests.app.seat import Seat
from tests.games import drawn
from tests.replay_files import WRITERS, mouse_for


def part(seat, name):
    """The reel or its marks."""
    while name not in (playback := seat.do(name)["playback"]):
        pass
    return playback[name]


def careless(seat, board, seed):
    """Plays to an end, with wrong flags, question marks and mines that are taken back."""
    chance = Random(seed)
    seat.go(f"board/{write_code(board)}")
    seat.flag((0, 0))
    seat.tap(board.start)
    while seat.status == "playing" or (seat.status == "lost" and chance.random() < 0.7):
        if seat.status == "lost":
            seat.press("Take it back")
        cell = chance.choice([cell for cell, sign in seat.cells.items() if sign != "0"])
        gesture = "flag" if chance.random() < (0.7 if cell in board.mines else 0.2) else "tap"
        seat.do(gesture, cell=cell, elapsed=chance.choice([0, 150, 200, 250, 3000]))
    return seat


def careless_seat(seed, shape="square", *, crossing=False, after_a_mine="Show every mine"):
    seat = Seat()
    seat.choose("After a mine", after_a_mine)
    return careless(seat, drawn(seed, shape, 7, 5, 7, right_to_left=crossing), seed)


def file_of(game, kind="evf 4", **options):
    return WRITERS[kind](game.board, mouse_for(game.moves), **options)


def bring(seat, file):
    """As Open a board does."""
    seat.do("dialog", name="open")
    return seat.attempt(**seat.action("Choose a file")["command"], file=file)
