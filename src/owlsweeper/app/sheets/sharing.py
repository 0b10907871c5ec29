"""Share a board."""

from datetime import date

from owlsweeper.app import run_of_days
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.play import entries
from owlsweeper.app.play.places import table_here
from owlsweeper.app.play.table import Table
from owlsweeper.app.view import Block, Sheet
from owlsweeper.app.visit import Visit
from owlsweeper.app.words import date_words
from owlsweeper.formats.code import write_code

_HOW = "This code holds the very same board and start. A friend pastes it into Open a board."


def sheet(visit: Visit) -> Sheet:
    table = table_here(visit)
    if table is None or table.sitting.mines is None:
        raise BadIntentError("there is no board to share until its mines are laid")
    code = write_code(table.game.board)
    blocks: list[Block] = [
        *_result(table),
        {"type": "text", "text": _HOW},
        {"type": "copy", "label": "Code", "text": code},
        {"type": "copy", "label": "Link", "text": f"board/{code}", "link": True},
    ]
    return {"name": "share", "title": "Share this board", "blocks": blocks}


def _result(table: Table) -> list[Block]:
    """A line about a cleared Today that gives nothing of the board away."""
    sitting = table.sitting
    if sitting.day is None or table.game.status != "won":
        return []
    helped = "with help" if sitting.helps else "unaided"
    day = date_words(date.fromisoformat(sitting.day))
    line = f"Owlsweeper, {day}: cleared in {entries.clock_words(sitting)}, {helped}."
    run = run_of_days.length(table.visit.saves, table.visit.intent.today)
    if sitting.on_time and run > 1:
        line += f" {run} days running."
    return [{"type": "copy", "label": "Your result, with no spoilers", "text": line}]
