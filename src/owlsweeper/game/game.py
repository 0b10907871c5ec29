"""A game is its board and its moves; take-back, saving and the review all replay that list."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from owlsweeper.board.bits import Bits
from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl import advice
from owlsweeper.owl.hint import WRONG_FLAG, Hint

Status = Literal["ready", "playing", "won", "lost"]
MoveKind = Literal["open", "round", "flag", "question", "plain", "back"]


class Move(NamedTuple):
    kind: MoveKind
    cell: Cell
    """For a take-back, the cell of the move undone."""
    at: int = 0
    """Milliseconds on the game's clock."""

    @property
    def opens(self) -> bool:
        return self.kind in ("open", "round")


class _Cells(NamedTuple):
    """The state of the cells, which taking a move back restores."""

    open_bits: Bits = 0
    flag_bits: Bits = 0
    question_bits: Bits = 0


class Game:
    """One game on a board. Each move returns whether the rules let it change anything."""

    def __init__(self, board: Board) -> None:
        if not isinstance(board, Board):
            raise TypeError(f"a game is played on a Board, not {type(board).__name__}")
        self.board = board
        self.moves: list[Move] = []
        self.open_bits = self.flag_bits = self.question_bits = 0
        self.hit_bits = 0
        """The mines that ended the game, until the move is taken back."""
        self.blown_bits = 0
        """Every mine that has gone off."""
        self._before_mine = _Cells()
        self._blown_before = 0

    @property
    def status(self) -> Status:
        if self.hit_bits:
            return "lost"
        if not self.open_bits:
            return "ready"
        return "won" if self.board.is_won(self.open_bits) else "playing"

    @property
    def position(self) -> Position:
        return self.board.position(self.open_bits, self.flag_bits, self.blown_bits)

    @property
    def mines_left(self) -> int:
        return self.position.mines_left

    def open(self, cell: Cell) -> bool:
        """Open a covered cell that has no flag."""
        return self.play(Move("open", cell))

    def flag(self, cell: Cell) -> bool:
        """Put a flag on a covered cell, or take it off."""
        flagged = self.flag_bits & self.board.grid.bit(cell)
        return self.play(Move("plain" if flagged else "flag", cell))

    def open_round(self, cell: Cell) -> bool:
        """Open the unflagged neighbours of a number that has just that many flags beside it."""
        return self.play(Move("round", cell))

    def take_back(self) -> bool:
        """Undo the move that set off a mine."""
        return bool(self.moves) and self.play(Move("back", self.moves[-1].cell))

    def hint(self, *, to_safe: bool = False) -> Hint:
        """The owl's move, a wrong flag first. `to_safe` goes past mines to the next safe cell."""
        start = self.board.start
        if self.status == "lost" and not self.open_bits:
            text = "The first move set off a mine. Take it back, or begin another game."
            return Hint(text, "A mine went off", position=self.position, kind="game-over")
        if self.status == "ready" and start is not None:
            if self.flag_bits & self.board.grid.bit(start):
                text = "Take off the marked flag: the starting cell is safe."
                hint = Hint(text, WRONG_FLAG, unflag=(start,), kind="wrong-flag")
            else:
                text = "The starting cell is safe."
                hint = Hint(text, "The first tap", safe=(start,), kind="first-tap")
            return hint.on(self.position)
        near = self.moves[-1].cell if self.moves else None
        if wrong := self.flag_bits & self.board.safe_bits:
            return advice.wrong_flag_hint(self.position, wrong, near=near)
        return advice.hint(self.position, near=near, to_safe=to_safe)

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from owlsweeper.board.svg import board_svg  # imported late: only a notebook needs it

        unflagged = self.board.mine_bits & ~self.flag_bits if self.status == "lost" else 0
        signs = {"Q": self.question_bits, "M": unflagged, "B": self.blown_bits & ~self.flag_bits}
        start = self.board.start if self.status == "ready" else None
        return board_svg(self.board.grid, self.position.picture(**signs), start)

    def afresh(self, moves: Iterable[Move] = ()) -> "Game":
        """Another game on this board and by these rules, with only these moves played."""
        game = type(self)(self.board)
        for move in moves:
            game.play(move)
        return game

    def before_mine(self) -> "Game":
        """A lost game as it stood before its last move, with no need to replay it."""
        earlier = self.afresh()
        earlier.moves, earlier.blown_bits = self.moves[:-1], self._blown_before
        earlier.open_bits, earlier.flag_bits, earlier.question_bits = self._before_mine
        return earlier

    def play(self, move: Move) -> bool:
        bit = self.board.grid.bit(move.cell)
        if move.kind == "back":
            played = self._undo_mine()
        elif self.status in ("won", "lost"):
            played = False
        elif move.opens:
            played = self._open(self.aimed_at(move))
        else:
            played = self._mark(bit, move.kind)
        if played:
            self.moves.append(move)
        return played

    def aimed_at(self, move: Move) -> Bits:
        """The cells that a tap or a chord would open, before zeros spread."""
        grid = self.board.grid
        cells = grid.bit(move.cell)
        if move.kind == "round":
            near = grid.around(cells)
            flags, mines = near & self.flag_bits, near & self.board.mine_bits
            cells = near if cells & self.open_bits and flags.bit_count() == mines.bit_count() else 0
        elif self.board.right_to_left:
            cells &= grid.right_bits | grid.around(self.open_bits)
        return cells ^ (cells & (self.open_bits | self.flag_bits))

    def _open(self, cells: Bits) -> bool:
        if not cells:
            return False
        if hit := cells & self.board.mine_bits:
            self._before_mine = _Cells(self.open_bits, self.flag_bits, self.question_bits)
            self.hit_bits, self._blown_before = hit, self.blown_bits
            self.blown_bits |= hit
        # A long game is replayed move by move, so this spares work on the whole board.
        # `a ^ (a & b)` is `a & ~b` without the slow negative number.
        opened = cells ^ hit
        if opened & self.board.zero_bits:
            opened = self._spread(opened)
        self.open_bits |= opened
        self.flag_bits ^= self.flag_bits & opened
        self.question_bits ^= self.question_bits & opened
        return True

    def _spread(self, opened: Bits) -> Bits:
        return self.board.spread(opened)

    def _mark(self, bit: Bits, kind: MoveKind) -> bool:
        before = (self.flag_bits, self.question_bits)
        bit &= ~self.open_bits
        self.flag_bits = self.flag_bits & ~bit | (bit if kind == "flag" else 0)
        self.question_bits = self.question_bits & ~bit | (bit if kind == "question" else 0)
        return before != (self.flag_bits, self.question_bits)

    def _undo_mine(self) -> bool:
        if not self.hit_bits:
            return False
        self.open_bits, self.flag_bits, self.question_bits = self._before_mine
        self.hit_bits = 0
        return True


class FlagSparingGame(Game):
    """A game by the rules of other programs, where a spreading zero stops at a flag.

    So an open zero may have a covered neighbour. With its flag lifted, that cell stays covered
    until it is opened, by itself, by opening round a neighbour, or by a zero that is newly opened.
    """

    def _spread(self, opened: Bits) -> Bits:
        closed = self.board.safe_bits & ~(self.open_bits | self.flag_bits)
        return self.board.grid.flood(opened, self.board.zero_bits & closed) & closed
