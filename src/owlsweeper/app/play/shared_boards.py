"""A board from elsewhere: a friend's link, a code or a file. Its place is `board/CODE`."""

from collections.abc import Generator
from dataclasses import replace
from datetime import date

from owlsweeper.app.context import Context
from owlsweeper.app.play import entries
from owlsweeper.app.play.active_game import ActiveGame, active_game_at, load, new_daily_game
from owlsweeper.app.play.new_boards import dropped_from
from owlsweeper.app.protocol.screens import Screen
from owlsweeper.app.saves.game_notes import PlayedOnNote
from owlsweeper.app.saves.games import Origin, SavedGame
from owlsweeper.app.saves.move_text import write_moves
from owlsweeper.app.views import link
from owlsweeper.board.board import Board
from owlsweeper.dealing.daily import today
from owlsweeper.formats.code import read_code, write_code
from owlsweeper.game.daily_date import finding_date
from owlsweeper.game.game import Game
from owlsweeper.solver.solution import finding_start

_WAITING = "Looking over your board."


def show(context: Context) -> Screen | str:
    bring_in(context, read_code("/".join(context.address)))
    if "progress" not in context.answer:
        return context.place
    return {
        "kind": "page",
        "place": context.place,
        "title": entries.NAMES[entries.BROUGHT],
        "back": link("Contents", ""),
        "blocks": [{"type": "owl", "text": _WAITING}],
        "foot": [],
    }


def _stop(context: Context) -> None:
    context.cache.jobs.clear()
    context.place = ""


COMMANDS = {"stop": _stop}


def bring_in(context: Context, board: Board) -> None:
    """Move to the board's entry; or, while that takes more work, to the place of its code."""
    today = context.intent.today
    context.answer.pop("progress", None)  # left by the `open` that led here
    found = context.slowly(
        (board, today), lambda: _identifying(board, today), _WAITING, {"do": "show"}
    )
    if found is None:
        context.place = f"board/{write_code(board)}"
    elif isinstance(found, date):
        _open_daily(context, found)
    else:
        _open(context, found)


def _identifying(board: Board, today: date) -> Generator[float, None, date | Board]:
    """The date of a board of Today; any other board, with a start."""
    if day := (yield from finding_date(board, today)):
        return day
    if board.start is None:
        return replace(board, start=(yield from finding_start(board)))
    return board


def _open_daily(context: Context, day: date) -> None:
    # Made here, since a friend to the east may share a day that this player cannot yet choose.
    key = entries.key_of(day.isoformat())
    if load(context, key) is None:
        context.saves.put(key, new_daily_game(context, day))
    context.place = f"begin/{day}"


def _open(context: Context, board: Board) -> None:
    for entry in entries.brought_in_play(context.player):
        held = load(context, entries.key_of(entry))
        if (
            held
            and not held.origin.played_on
            and ActiveGame(context, entry, held).game.board == board
        ):
            context.place = f"play/{entry}"
            return
    _take_up(context, _new_shared_game(context, board))


def play_on(context: Context, game: Game, level: str, clock: int, note: PlayedOnNote) -> None:
    """Move to a copy of a reviewed game, as the latest shared board. It counts as helped."""
    saved = _new_shared_game(context, game.board)
    saved.origin.played_on, saved.score.helps = level, ["seen"]
    saved.play.moves = write_moves(game.moves)
    saved.play.clicks = sum(move.kind != "back" for move in game.moves)
    if game.open_bits:
        saved.play.clock, saved.display.note = clock, note
    active = _take_up(context, saved)
    if game.open_bits:  # else its first tap does this
        note_seen_elsewhere(active)


def _new_shared_game(context: Context, board: Board) -> SavedGame:
    opened = context.intent.today.isoformat()
    origin = Origin(entries.BROUGHT, entries.terms_of(board), opened=opened)
    saved = SavedGame(context.token(), context.token(), origin)
    saved.play.lay(board)
    return saved


def _take_up(context: Context, saved: SavedGame) -> ActiveGame:
    """Move to this game, as the latest shared board. One that is already just so is not doubled."""
    for entry in entries.brought_in_play(context.player):
        held = load(context, entries.key_of(entry))
        if held and _play_of(held) == _play_of(saved):
            context.place = f"play/{entry}"
            return ActiveGame(context, entry, held)
    if old := load(context, entries.key_of(entries.BROUGHT)):
        # Of a board that was only just started again, the go that was dropped is the one to keep.
        if dropped := dropped_from(ActiveGame(context, entries.BROUGHT, old)):
            context.saves.put(entries.dropped_key(entries.BROUGHT), None)
        _move_aside(ActiveGame(context, entries.BROUGHT, dropped or old))
    active = ActiveGame(context, entries.BROUGHT, saved)
    active.replace_with(saved)
    context.place = f"play/{entries.BROUGHT}"
    return active


def _play_of(saved: SavedGame) -> tuple[object, ...]:
    return saved.origin.terms, saved.play.mines, saved.play.moves, saved.score.helps


def _move_aside(active: ActiveGame) -> None:
    """A half-played board takes an entry of its own, which the contents page lists."""
    context = active.context
    if active.is_half_played:
        numbered = entries.numbered_brought()
        free = next(entry for entry in numbered if entry not in context.player.half_played)
        ActiveGame(context, free, active.saved).replace_with(active.saved)


def note_seen_elsewhere(brought: ActiveGame) -> None:
    """Mark as helped any unfinished board, or Today, that has the same mines as this shared one."""
    context, board = brought.context, brought.game.board
    day = context.intent.today
    todays = [day.isoformat()] if today(day).mines == board.mines else []
    for entry in sorted({*context.player.half_played, *todays} - {brought.entry}):
        other = active_game_at(context, entry)
        if other.game.board.mines == board.mines and other.game.status != "won":
            other.helped_by("seen")
            if other.saved.origin.level != entries.BROUGHT:
                name = entries.title_of(other.saved.origin, day)
                context.answer["message"] = f"{name} has these mines, so it counts as helped."
