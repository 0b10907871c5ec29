"""Best Times: the ten fastest unhelped wins of each list."""

from owlsweeper.app.drawing import button
from owlsweeper.app.play import entries
from owlsweeper.app.play.places import table_here
from owlsweeper.app.saves.records import BestTimes
from owlsweeper.app.view import Action, Block, Sheet
from owlsweeper.app.visit import Visit
from owlsweeper.app.words import short_date, time_words

_RULE = "A game with a hint, a look at the odds, a take-back or mines seen before does not enter."


def sheet(visit: Visit) -> Sheet:
    lists = {
        name: best
        for name in visit.player.best_lists
        if (best := visit.saves.get(f"best/{name}", BestTimes)) and best.times
    }
    shown, title = visit.intent.get("list", str, ""), ""
    if shown not in lists:
        table = table_here(visit)
        if table:
            sitting = table.sitting
            shown, title = entries.list_of(sitting.level, sitting.terms, sitting.step)
        else:
            shown = next(iter(lists), "")
    blocks = [_list(shown, lists.pop(shown, BestTimes(title)))]
    others: list[Action] = [
        {
            **button(best.title, "sheet", name="best-times", list=name),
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
