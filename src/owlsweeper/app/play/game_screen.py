"""The parts of a game's screen that play and the review share."""

from dataclasses import replace

from owlsweeper.app import views
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries
from owlsweeper.app.protocol.blocks import Action, Menu
from owlsweeper.app.protocol.screens import BoardScreen, Clock
from owlsweeper.app.saves.games import Origin
from owlsweeper.game.game import Game


def game_screen(
    subject: views.Subject,
    origin: Origin,
    game: Game,
    place: str,
    title: str,
    *,
    note: OwlNote,
    actions: list[Action],
    bar: list[Menu | Action],
    every_mine: bool,
    before_mine: bool = False,
) -> BoardScreen:
    """With `before_mine`, a lost board stands as before its last move, for a note on that move."""
    shown = views.shown_position(game, every_mine=every_mine and not before_mine)
    shown = replace(shown, mine_count=origin.terms.mines)  # they may not be laid yet
    board = views.game_view(game, shown, note, every_mine=every_mine)
    told = views.note_view(note, actions)
    screen = views.board_screen(subject, place, title, shown, board=board, note=told, bar=bar)
    screen["status"], screen["may_turn"] = game.status, entries.may_turn(origin)
    return screen


def clock_view(origin: Origin, milliseconds: int, *, running: bool) -> Clock:
    return {
        "milliseconds": milliseconds,
        "running": running,
        "style": "seconds" if entries.is_timed(origin) else "minutes",
    }
