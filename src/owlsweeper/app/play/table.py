"""A sitting with its game laid out, ready for the next move."""

from collections.abc import Hashable
from dataclasses import dataclass

from owlsweeper.app.play import entries
from owlsweeper.app.saves.decoding import DamagedError
from owlsweeper.app.saves.records import Help, Sitting
from owlsweeper.app.visit import NoSuchPlaceError, Visit
from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell
from owlsweeper.dealing.today import today
from owlsweeper.formats.layout import bits_from, layout_of
from owlsweeper.game.game import Game, Move, MoveKind, replay

_KINDS: dict[str, MoveKind] = {
    "o": "open",
    "r": "round",
    "f": "flag",
    "q": "question",
    "p": "plain",
    "b": "back",
}
_GAMES_KEPT = 12
_HALF_PLAYED_KEPT = 60


@dataclass
class Table:
    visit: Visit
    entry: str
    sitting: Sitting

    @property
    def game(self) -> Game:
        return game_of(self.visit, self.sitting)

    @property
    def is_half_played(self) -> bool:
        return self.game.status in ("playing", "lost")

    @property
    def mines_left(self) -> int:
        game = self.game
        if game.open_bits == game.board.safe_bits:
            return 0
        return self.sitting.terms.mines - game.flag_bits.bit_count()

    def play(self, kind: MoveKind, cell: Cell) -> bool:
        game, sitting, games = self.game, self.sitting, self.visit.memory.games
        # Filed anew under its longer list of moves, so a write that fails cannot leave it ahead.
        del games[_filed_as(sitting)]
        if played := game.play(Move(kind, cell, sitting.clock)):
            sitting.moves += f"{kind[0]}{cell[0]},{cell[1]}@{sitting.clock} "
        games[_filed_as(sitting)] = game
        return played

    def helped_by(self, help_: Help) -> None:
        if help_ not in self.sitting.helps:
            self.sitting.helps.append(help_)

    def seat(self, sitting: Sitting) -> None:
        """Put another sitting in this entry."""
        self.sitting = sitting
        self.visit.saves.put(entries.key_of(self.entry), sitting)
        self.note_progress()

    def note_progress(self) -> None:
        """Keep the list behind Continue true."""
        player = self.visit.player
        others = [entry for entry in player.half_played if entry != self.entry]
        first = [self.entry] if self.is_half_played else []
        player.half_played = (first + others)[:_HALF_PLAYED_KEPT]


def table_at(visit: Visit, entry: str) -> Table:
    """An entry's board; a new one if it has none."""
    sitting = load(visit, entries.key_of(entry))
    if sitting is None:
        table = Table(visit, entry, new_sitting(visit, entry))
        table.seat(table.sitting)
        return table
    if sitting.mines is None and entry in entries.HEXAGONS:
        terms = entries.terms_for(entry, visit.player)
        if terms.grid == sitting.terms.grid:
            sitting.terms = terms  # nothing is dealt yet, so the latest options hold
    return Table(visit, entry, sitting)


def load(visit: Visit, key: str) -> Sitting | None:
    """A sitting whose moves are known to replay."""
    sitting = visit.saves.get(key, Sitting)
    try:
        if sitting:
            game_of(visit, sitting)
    except DamagedError:
        visit.saves.set_aside(key)
        return None
    return sitting


def new_sitting(visit: Visit, entry: str) -> Sitting:
    if entry == entries.BROUGHT:
        raise NoSuchPlaceError("no board has been brought in; choose Open a board")
    day = entries.day_of(entry)
    if day and day > visit.intent.today:
        raise NoSuchPlaceError("that day's board is not out yet")
    level, step = "today" if day else entry, None
    if level == "climb":
        step = visit.player.climb = entries.step_to_play(visit.player)
    terms, dated = entries.terms_for(level, visit.player), entry if day else None
    sitting = Sitting(level, terms, visit.token(), visit.token(), step=step, day=dated)
    if day:
        sitting.on_time = day == visit.intent.today
        lay(sitting, today(day))
    return sitting


def lay(sitting: Sitting, board: Board) -> None:
    digits = -(-board.grid.area // 4)
    binary = layout_of(board).ljust(4 * digits, "0")
    sitting.mines, sitting.start = f"{int(binary, 2):0{digits}x}", board.start


def game_of(visit: Visit, sitting: Sitting) -> Game:
    games, filed_as = visit.memory.games, _filed_as(sitting)
    games[filed_as] = games.pop(filed_as) if filed_as in games else _replayed(sitting)
    if len(games) > _GAMES_KEPT:
        del games[next(iter(games))]
    return games[filed_as]


def _replayed(sitting: Sitting) -> Game:
    """Until the mines are laid, the game is one on an empty board, which holds the flags."""
    try:
        moves = [_read_move(move) for move in sitting.moves.split()]
        game = replay(_board_of(sitting), moves)
    except ValueError as error:
        raise DamagedError(str(error)) from None
    if game.moves != moves or (sitting.mines is None and game.open_bits):
        raise DamagedError("its moves break the rules")
    return game


def _board_of(sitting: Sitting) -> Board:
    terms, grid = sitting.terms, sitting.terms.grid
    if sitting.mines is None:
        return Board(grid, 0, None, terms.right_to_left)
    binary = f"{int(sitting.mines, 16):0{4 * len(sitting.mines)}b}"
    mines = bits_from(grid, binary)
    if mines.bit_count() != terms.mines:
        raise DamagedError("its mines do not add up")
    return Board(grid, mines, sitting.start, terms.right_to_left)


def _read_move(text: str) -> Move:
    x, y, at = text[1:].replace("@", ",").split(",")
    return Move(_KINDS[text[0]], (int(x), int(y)), int(at))


def _filed_as(sitting: Sitting) -> Hashable:
    return (*vars(sitting.terms).values(), sitting.mines, sitting.start, sitting.moves)
