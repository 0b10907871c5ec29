"""Best Times: the ten fastest unhelped wins of each list."""

from owlsweeper.app.context import Context
from owlsweeper.app.play import entries
from owlsweeper.app.play.active_game import active_game_here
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
    shown, title = context.intent.get("list", str, ""), ""
    if shown not in lists:
        active = active_game_here(context)
        if active:
            saved = active.saved
            shown, title = entries.list_of(
                saved.origin.level, saved.origin.terms, saved.origin.step
            )
        else:
            shown = next(iter(lists), "")
    blocks = [_list(shown, lists.pop(shown, BestTimes(title)))]
    others: list[Action] = [
        {
            **button(best.title, {"do": "dialog", "name": "best-times", "list": name}),
            "detail": list_time(name, best.times[0][0]),
        }
        for name, best in lists.items()
    ]
    if others:
        blocks.append({"type": "entries", "label": "Other lists", "actions": others})
    blocks.append({"type": "aside", "text": _RULE})
    return {"name": "best-times", "title": "Best Times", "blocks": blocks}


def list_time(name: str, milliseconds: int) -> str:
    return time_words(milliseconds, minutes=name.startswith(entries.SQUARES))


def _list(name: str, best: BestTimes) -> Block:
    if not best.times:
        where = f" for {best.title}" if best.title else ""
        return {"type": "owl", "text": f"No times yet{where}. Win a board without my help."}
    return {
        "type": "table",
        "label": best.title,
        "head": ["Place", "Time", "Date"],
        "rows": [
            [str(place), list_time(name, time), short_date(day)]
            for place, (time, day) in enumerate(best.times, 1)
        ],
    }
