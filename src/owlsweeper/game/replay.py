"""A game as it was played, here or in another program: all that a review or a playback needs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell
from owlsweeper.game.game import FlagSparingGame, Game, Move, MoveKind

Result = Literal["won", "lost", "unfinished"]
ClickKind = Literal["left", "right", "double"]

LEFT, RIGHT, MIDDLE = 1, 2, 4

_CLICK_FOR: dict[MoveKind, ClickKind] = {
    "open": "left",
    "round": "double",
    "flag": "right",
    "question": "right",
    "plain": "right",
}


class Click(NamedTuple):
    """One click as players count them. A double is both buttons, or the middle one."""

    kind: ClickKind
    cell: Cell | None
    """None off the board."""
    at: int
    """Milliseconds on the game's clock."""
    move: int | None
    """The move that it made, counted from 0. None for a click that changed nothing."""


class Point(NamedTuple):
    """Where the pointer was, in cells: 0.5, 0.5 is the middle of the top left one.

    It may lie off the board.
    """

    at: int
    x: float
    y: float
    held: int = 0
    """The buttons that are down from then on: a sum of LEFT, RIGHT and MIDDLE."""


@dataclass(frozen=True, repr=False)
class Replay:
    """Its clock starts with the first opened cell, and whatever came before that is at 0."""

    board: Board
    """Its start is the first cell opened; it has none if that was a mine, or none was opened."""
    moves: tuple[Move, ...]
    """Each one changed something, and their times never go back."""
    clicks: tuple[Click, ...]
    milliseconds: int
    track: tuple[Point, ...] = ()
    """The pointer's way, in order of time. Empty where it was not recorded."""
    program: str = ""
    player: str = ""
    """As `program`, any text that a file holds: to be shown as text only, and never stored."""
    spares_flags: bool = False
    """A spreading zero stops at a flag, as in other programs, and does not lift it."""
    mines_move: bool = False
    """The mode moves mines during play. The board is how they lay at the end."""
    warning: str = ""
    """Sentences for the player, where a file's events do not bear out what it says of the game."""

    @classmethod
    def of(cls, game: Game, milliseconds: int | None = None) -> "Replay":
        """A game of our own. Clicks that changed nothing are not kept, so each is a move."""
        moves = tuple(game.moves)
        clicks = tuple(
            Click(_CLICK_FOR[move.kind], move.cell, move.at, index)
            for index, move in enumerate(moves)
            if move.kind != "back"
        )
        if milliseconds is None:
            milliseconds = moves[-1].at if moves else 0
        spares_flags = isinstance(game, FlagSparingGame)
        return cls(game.board, moves, clicks, milliseconds, spares_flags=spares_flags)

    def game(self) -> Game:
        """The game at its end, by the rules that it was played under."""
        rules = FlagSparingGame if self.spares_flags else Game
        return rules(self.board).afresh(self.moves)

    @cached_property
    def result(self) -> Result:
        status = self.game().status
        return status if status in ("won", "lost") else "unfinished"

    def __repr__(self) -> str:
        return f"<Replay {self.result} in {self.milliseconds / 1000:g} s on {self.board!r}>"
