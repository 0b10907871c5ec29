"""A cleared board's result, for a friend. It gives nothing of the board away."""

from datetime import date

from owlsweeper.app.play import entries, run_of_days
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.play.time_lists import list_name, list_title
from owlsweeper.app.protocol.screens import Action
from owlsweeper.app.words import date_words
from owlsweeper.board.plurals import counted
from owlsweeper.formats.code import write_code
from owlsweeper.game.daily_date import EARLIEST


def share_button(active: ActiveGame) -> Action:
    return {"label": "Share", "share": {"text": result_line(active), "place": link_to(active)}}


def link_to(active: ActiveGame) -> str:
    """The place that opens the same board for anyone."""
    day = active.saved.origin.day
    if day and day < EARLIEST.isoformat():
        return f"begin/{day}"  # too old to be known by its code
    return f"board/{write_code(active.game.board)}"


def result_line(active: ActiveGame) -> str:
    saved = active.saved
    board = list_title(list_name(saved.origin.level, saved.origin.terms, saved.origin.step))
    if saved.origin.day:
        board = date_words(date.fromisoformat(saved.origin.day))
    elif saved.origin.level == entries.BROUGHT:
        board = (
            f"{entries.size_words(saved.origin.terms)}, {counted(saved.origin.terms.mines, 'mine')}"
        )
    done = entries.win_word(saved.origin).lower()
    helped = "with help" if saved.score.helps else "unaided"
    time = entries.clock_words(saved.origin, saved.play.clock)
    line = f"Owlsweeper, {board}: {done} in {time}, {helped}."
    run = run_of_days.length(active.context.saves, active.context.intent.today)
    return f"{line} {run} days running." if saved.score.on_time and run > 1 else line
