"""A cleared board's result, for a friend. It gives nothing of the board away."""

from datetime import date

from owlsweeper.app.play import entries, run_of_days
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.protocol.screens import Action
from owlsweeper.app.words import date_words
from owlsweeper.board.plurals import counted
from owlsweeper.formats.code import write_code
from owlsweeper.game.daily_date import EARLIEST


def share_button(active: ActiveGame) -> Action:
    return {"label": "Share", "share": {"text": result_line(active), "place": link_to(active)}}


def link_to(active: ActiveGame) -> str:
    """The place that opens the same board for anyone."""
    day = active.saved.day
    if day and day < EARLIEST.isoformat():
        return f"begin/{day}"  # too old to be known by its code
    return f"board/{write_code(active.game.board)}"


def result_line(active: ActiveGame) -> str:
    saved = active.saved
    board = entries.list_of(saved.level, saved.terms, saved.step).title
    if saved.day:
        board = date_words(date.fromisoformat(saved.day))
    elif saved.level == entries.BROUGHT:
        board = f"{entries.size_words(saved.terms)}, {counted(saved.terms.mines, 'mine')}"
    done = entries.win_word(saved).lower()
    helped = "with help" if saved.helps else "unaided"
    line = f"Owlsweeper, {board}: {done} in {entries.clock_words(saved)}, {helped}."
    run = run_of_days.length(active.context.saves, active.context.intent.today)
    return f"{line} {run} days running." if saved.on_time and run > 1 else line
