"""Best Times: the ten fastest unhelped wins of each list."""

from owlsweeper.app import pages
from owlsweeper.app.context import Context
from owlsweeper.app.play import entries
from owlsweeper.app.play.active_game import active_game_here
from owlsweeper.app.play.time_lists import list_of, list_title
from owlsweeper.app.protocol.commands.common import OpenDialog
from owlsweeper.app.protocol.screens import Action, Block, Dialog
from owlsweeper.app.saves.tallies import BestTimes
from owlsweeper.app.views import button
from owlsweeper.app.words import short_date
from owlsweeper.owl.english import time_words

_RULE = "A game with a hint, a look at the odds, a take-back or mines seen before does not enter."


def dialog(context: Context) -> Dialog:
    lists = {
        name: best
        for name in context.player.best_lists
        if (best := context.saves.get(f"best/{name}", BestTimes)) and best.times
    }
    shown = context.intent.read(OpenDialog).get("list", "")
    if shown not in lists and (active := active_game_here(context)):
        shown = list_of(active.saved.origin)
    elif shown not in lists:
        shown = next(iter(lists), "")
    table = _list(shown, lists.pop(shown, BestTimes()))
    others: list[Action] = [
        {
            **button(list_title(name), {"do": "dialog", "name": "best-times", "list": name}),
            "detail": list_time(name, best.times[0][0]),
        }
        for name, best in lists.items()
    ]
    blocks = [table, *pages.entries("Other lists", others), pages.aside(_RULE)]
    return {"name": "best-times", "title": "Best Times", "blocks": blocks}


def list_time(name: str, milliseconds: int) -> str:
    return time_words(milliseconds, minutes=name.startswith(entries.SQUARES))


def _list(name: str, best: BestTimes) -> Block:
    if not best.times:
        where = f" for {list_title(name)}" if name else ""
        return pages.owl(f"No times yet{where}. Win a board without my help.")
    rows = [
        [str(place), list_time(name, time), short_date(day)]
        for place, (time, day, _) in enumerate(best.times, 1)
    ]
    return pages.table(list_title(name), ["Place", "Time", "Date"], rows)
