"""Sharing a board, or a cleared board's result, with a friend."""

from datetime import date

from owlsweeper.app import pages
from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.play import entries, run_of_days
from owlsweeper.app.play.active_game import ActiveGame, active_game_here
from owlsweeper.app.play.time_lists import list_title
from owlsweeper.app.protocol.blocks import Action, Block
from owlsweeper.app.protocol.screens import Dialog
from owlsweeper.app.saves.list_names import list_of
from owlsweeper.app.words import date_words
from owlsweeper.formats.code import write_code
from owlsweeper.game.daily_date import EARLIEST

_HOW = "This code holds the very same board and start. A friend pastes it into Open a board."


def dialog(context: Context) -> Dialog:
    active = active_game_here(context)
    if active is None or active.saved.play.mines is None:
        raise BadIntentError("there is no board to share until its mines are laid")
    code = write_code(active.game.board)
    blocks: list[Block] = [
        pages.text(_HOW),
        {"type": "copy", "label": "Code", "text": code},
        {"type": "copy", "label": "Link", "text": _place_of(active), "link": True},
    ]
    if active.game.status == "won":
        label = "Your result, with no spoilers"
        blocks.insert(0, {"type": "copy", "label": label, "text": _result_line(active)})
    return {"name": "share", "title": "Share this board", "blocks": blocks}


def share_button(active: ActiveGame) -> Action:
    return {"label": "Share", "share": {"text": _result_line(active), "place": _place_of(active)}}


def _place_of(active: ActiveGame) -> str:
    """The place that opens the same board for anyone."""
    day = active.saved.origin.day
    if day and day < EARLIEST.isoformat():
        return f"begin/{day}"  # too old to be known by its code
    return f"board/{write_code(active.game.board)}"


def _result_line(active: ActiveGame) -> str:
    """One line on a win, which gives nothing of the board away."""
    saved, origin = active.saved, active.saved.origin
    board = list_title(list_of(origin))
    if origin.day:
        board = date_words(date.fromisoformat(origin.day))
    elif origin.level == entries.BROUGHT:
        board = entries.board_words(origin.terms)
    done = entries.win_word(origin).lower()
    helped = "with help" if saved.score.helps else "unaided"
    time = entries.clock_words(origin, saved.play.clock)
    line = f"Owlsweeper, {board}: {done} in {time}, {helped}."
    run = run_of_days.length(active.context.saves, active.context.intent.today)
    return f"{line} {run} days running." if saved.score.on_time and run > 1 else line
