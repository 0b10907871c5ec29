"""`play-on/GAME/MOVE` turns a stop of a review into a game, on a board of its own."""

from dataclasses import replace

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.intent import is_number
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries, moves, shared_boards
from owlsweeper.app.play.active_game import lay
from owlsweeper.app.review.reviewed import Reviewed, find
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.move_text import write_moves
from owlsweeper.game.game import Game

_HELPED = "You have seen how it went, so this game counts as helped."
_LIFTED = " Here a zero opens all its neighbours, flag or no flag, so a little more is open."
_MINES_STAY = " The mines lie as they did at the end, and now stay put."


def show(context: Context) -> str:
    if len(context.address) != 2 or not is_number(context.address[1]):
        raise NoSuchPlaceError
    reviewed = find(context, context.address[0])
    played = reviewed.game.moves
    then = reviewed.game.afresh(played[: max(int(context.address[1]) - 1, 0)])
    if then.status == "lost":
        then = then.before_mine()
    game = _by_our_rules(then)
    if game.status == "won":
        context.answer["message"] = "Nothing is left to open here. Choose an earlier move."
        return f"{reviewed.place}/{len(then.moves) + 1}"
    saved = SavedGame(
        entries.BROUGHT, entries.terms_of(game.board), context.token(), context.token()
    )
    lay(saved, game.board)
    saved.moves, saved.helps = write_moves(game.moves), ["seen"]
    saved.clicks = sum(move.kind != "back" for move in game.moves)
    saved.played_on = reviewed.saved.played_on or reviewed.saved.level
    if game.open_bits:
        saved.clock = then.moves[-1].at  # the time spent on the next move is given back
        saved.said = _note(reviewed, then, game)
    active = shared_boards.take_up(context, saved)
    if game.open_bits:  # else its first tap does this
        moves.note_seen_elsewhere(active)
    return context.place


def _note(reviewed: Reviewed, then: Game, game: Game) -> OwlNote:
    """Its mark also brings the player's place on a large board into sight."""
    text = _HELPED + _LIFTED * (game.open_bits != then.open_bits)
    text += _MINES_STAY * reviewed.mines_move
    grid = game.board.grid
    last = next(m.cell for m in game.moves[::-1] if m.opens and grid.bit(m.cell) & game.open_bits)
    title = f"Playing on from move {len(then.moves) + 1}"
    return OwlNote(title, f"{text} Play had reached the highlight.", marks=[(last, "number")])


def _by_our_rules(then: Game) -> Game:
    """Our zeros lift a wrong flag, so a later move may find its work done. It is passed over."""
    board = then.board
    start = board.start or board.grid.cells(board.zero_bits or board.safe_bits)[0]
    return Game(replace(board, start=start)).afresh(then.moves)
