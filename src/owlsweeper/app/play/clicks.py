"""Counts a mouse's clicks as formats/replays/mouse.py does, so that efficiencies compare.

moves.py counts one click for each gesture on a cell. These are the exceptions.
"""

from owlsweeper.app.play import moves
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.protocol.commands.play import Release
from owlsweeper.board.grid import Cell


def chord(active: ActiveGame) -> None:
    if right_on := active.context.intent.read(Release).get("right_on"):
        _uncount_idle_right(active, right_on)
    moves.open_round(active)


def off_board(active: ActiveGame) -> None:
    """A left click counts even when it is let go off the board. A chord does not."""
    if right_on := active.context.intent.read(Release).get("right_on"):
        _uncount_idle_right(active, right_on)
    elif not active.saved.score.ended:
        active.saved.play.clicks += 1


def _uncount_idle_right(active: ActiveGame, cell: Cell) -> None:
    """A right press on an open cell was only the first half of its chord.

    The page sent it as a flag, because the answer that opened the cell had not yet come.
    """
    game, saved = active.game, active.saved
    if game.open_bits & game.board.grid.bit(cell) and not saved.score.ended:
        saved.play.clicks = max(saved.play.clicks - 1, 0)


def forget_if_untouched(active: ActiveGame) -> None:
    """Clicks count from the last moment at which the board was as new."""
    game, play = active.game, active.saved.play
    if not game.open_bits | game.flag_bits | game.question_bits | game.blown_bits:
        play.moves, play.clicks = "", 0
