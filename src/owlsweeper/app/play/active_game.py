"""An entry's saved game, replayed and ready for the next move."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.play import entries, options
from owlsweeper.app.saves.decoding import DamagedError
from owlsweeper.app.saves.games import Help, SavedGame
from owlsweeper.app.saves.move_text import read_moves, write_moves
from owlsweeper.app.views import shown_position
from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell
from owlsweeper.dealing.daily import today
from owlsweeper.formats.bitstring import bits_from, layout_of
from owlsweeper.game.game import Game, Move, MoveKind

_GAMES_KEPT = 12
_HALF_PLAYED_KEPT = 60


@dataclass
class ActiveGame:
    context: Context
    entry: str
    saved: SavedGame

    @property
    def game(self) -> Game:
        return game_of(self.context, self.saved)

    @property
    def is_half_played(self) -> bool:
        return self.game.status in ("playing", "lost")

    @property
    def awaits_return(self) -> bool:
        """Half played, or shared and just started again: nothing else would lead back to that."""
        if entries.is_brought(self.entry) and self.game.status == "ready":
            return load(self.context, entries.dropped_key(self.entry)) is not None
        return self.is_half_played

    @property
    def shows_every_mine(self) -> bool:
        return self.context.player.settings.after_a_mine == "every"

    @property
    def mines_left(self) -> int:
        return shown_position(self.saved, self.game, every_mine=self.shows_every_mine).mines_left

    def play(self, kind: MoveKind, cell: Cell) -> bool:
        game, saved, games = self.game, self.saved, self.context.cache.games
        # Filed anew under its longer list of moves, so a write that fails cannot leave it ahead.
        del games[_filed_as(saved)]
        if played := game.play(Move(kind, cell, saved.clock)):
            saved.moves += write_moves(game.moves[-1:])
        games[_filed_as(saved)] = game
        return played

    def helped_by(self, help_: Help) -> None:
        if help_ not in self.saved.helps:
            self.saved.helps.append(help_)

    def replace_with(self, saved: SavedGame) -> None:
        """Put another game in this entry."""
        self.saved = saved
        self.context.saves.put(entries.key_of(self.entry), saved)
        self.note_progress()

    def note_progress(self) -> None:
        """Keep the list behind Continue true."""
        player = self.context.player
        others = [entry for entry in player.half_played if entry != self.entry]
        first = [self.entry] if self.awaits_return else []
        player.half_played = (first + others)[:_HALF_PLAYED_KEPT]


def active_game_at(context: Context, entry: str) -> ActiveGame:
    """An entry's board; a new one if it has none."""
    saved = load(context, entries.key_of(entry))
    if saved is None:
        active = ActiveGame(context, entry, new_game(context, entry))
        active.replace_with(active.saved)
        return active
    terms = options.applied(saved.terms, entry, context.player.settings)
    if saved.mines is None and terms != saved.terms:
        saved.terms, saved.said = terms, None  # nothing is dealt yet, so the latest options hold
    return ActiveGame(context, entry, saved)


def load(context: Context, key: str) -> SavedGame | None:
    """A saved game whose moves are known to replay."""
    saved = context.saves.get(key, SavedGame)
    try:
        if saved:
            game_of(context, saved)
    except DamagedError:
        context.saves.set_aside(key)
        return None
    return saved


def new_game(context: Context, entry: str) -> SavedGame:
    if entries.is_brought(entry):
        raise NoSuchPlaceError("no board has been brought in; choose Open a board")
    if day := entries.day_of(entry):
        if day > context.intent.today:
            raise NoSuchPlaceError("that day's board is not out yet")
        return new_daily_game(context, day)
    step = None
    if entry == "climb":
        step = context.player.climb = entries.step_to_play(context.player)
    terms = options.terms_for(entry, context.player)
    return SavedGame(entry, terms, context.token(), context.token(), step=step)


def new_daily_game(context: Context, day: date) -> SavedGame:
    terms = options.terms_for("today", context.player)
    saved = SavedGame("today", terms, context.token(), context.token(), day=day.isoformat())
    saved.on_time = day >= context.intent.today
    lay(saved, today(day))
    return saved


def lay(saved: SavedGame, board: Board) -> None:
    saved.mines, saved.start = mines_text(board), board.start


def mines_text(board: Board) -> str:
    digits = -(-board.grid.area // 4)
    binary = layout_of(board).ljust(4 * digits, "0")
    return f"{int(binary, 2):0{digits}x}"


def game_of(context: Context, saved: SavedGame) -> Game:
    games, filed_as = context.cache.games, _filed_as(saved)
    games[filed_as] = games.pop(filed_as) if filed_as in games else _replayed(saved)
    if len(games) > _GAMES_KEPT:
        del games[next(iter(games))]
    return games[filed_as]


def _replayed(saved: SavedGame) -> Game:
    """Until the mines are laid, the game is one on an empty board, which holds the flags."""
    try:
        moves = read_moves(saved.moves)
        game = Game(_board_of(saved)).afresh(moves)
    except ValueError as error:
        raise DamagedError(str(error)) from None
    if game.moves != moves or (saved.mines is None and game.open_bits):
        raise DamagedError("its moves break the rules")
    return game


def _board_of(saved: SavedGame) -> Board:
    terms, grid = saved.terms, saved.terms.grid
    if saved.mines is None:
        return Board(grid, 0, None, terms.right_to_left)
    binary = f"{int(saved.mines, 16):0{4 * len(saved.mines)}b}"
    mines = bits_from(grid, binary)
    if mines.bit_count() != terms.mines:
        raise DamagedError("its mines do not add up")
    return Board(grid, mines, saved.start, terms.right_to_left)


def _filed_as(saved: SavedGame) -> Hashable:
    return (*vars(saved.terms).values(), saved.mines, saved.start, saved.moves)


def active_game_here(context: Context) -> ActiveGame | None:
    """The board that is being played at the intent's place, if one is."""
    return (
        active_game_at(context, entry_here(context)) if context.place.startswith("play/") else None
    )


def entry_here(context: Context) -> str:
    if len(context.address) != 1:
        raise NoSuchPlaceError
    entry = context.address[0]
    return context.intent.today.isoformat() if entry == "today" else entry
