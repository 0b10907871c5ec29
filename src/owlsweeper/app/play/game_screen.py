"""What a game's screen has both in play and in the review."""

from owlsweeper.app import views
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries
from owlsweeper.app.protocol.screens import Action, BoardScreen, Clock, Menu
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.game.game import Game


def game_screen(
    saved: SavedGame,
    game: Game,
    place: str,
    title: str,
    *,
    said: OwlNote,
    actions: list[Action],
    bar: list[Menu | Action],
    every_mine: bool,
) -> BoardScreen:
    shown = views.shown_position(saved, game, every_mine=every_mine)
    board = views.game_view(game, shown, said, every_mine=every_mine)
    note = views.note_view(said, actions)
    screen = views.board_screen(saved, place, title, shown, board=board, note=note, bar=bar)
    screen["status"], screen["may_turn"] = game.status, entries.may_turn(saved)
    return screen


def clock_view(saved: SavedGame, milliseconds: int, *, running: bool) -> Clock:
    return {
        "milliseconds": milliseconds,
        "running": running,
        "style": "seconds" if entries.is_timed(saved) else "minutes",
    }
