"""Learning, from format 1. Its exercises stored the owl's note and not the answer."""

from owlsweeper.app.saves.decoding import Fields
from owlsweeper.app.saves.drills import DrillHistory, SavedDrill, SavedPractice
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.learning import MASTERED, MOST_STUMBLES


def learning_from(player: Fields) -> Fields:
    """Format 1 counted a lifetime's finds and stumbles, in no order. The finds are taken as later.

    A count that is damaged is handed on as it is, for the player's record to be checked as usual.
    """
    found, stuck = player.get("practised", {}), player.get("stumbles", {})
    try:
        return {
            "points": {name: min(found.get(name, 0), MASTERED) for name in stuck | found},
            "stumbles": {
                name: min(count, MOST_STUMBLES)
                for name, count in stuck.items()
                if name not in found
            },
        }
    except (TypeError, AttributeError):
        return {"points": found, "stumbles": stuck}


def _practice(key: str, fields: Fields) -> Fields:
    note, solved = fields.get("said") or {}, fields.get("solved", False)
    shown = bool(note) and (note["title"] == "That is it" if solved else bool(note["marks"]))
    exercise = _exercise(fields, fields["place"].split("/")[1], shown=int(shown))
    return fields | {"exercise": exercise, "why": solved and not fields.get("answered")}


def _drill(key: str, fields: Fields) -> Fields:
    questions, flagging = [], None
    for question in fields["questions"]:
        saved, missed = question["saved"], question.get("missed", False)
        # Only the note on the first miss names its cost, as in "Not that one: +15 s".
        shown = missed and (1 if saved["said"]["title"].endswith(" s") else 2)
        exercise = _exercise(saved, question["pattern"], shown=int(shown))
        questions.append(exercise | {"clock": question["clock"]})
        if flagging is None and not (missed or saved["solved"]):
            flagging = saved["flagging"]
    return fields | {"questions": questions, "flagging": bool(flagging)}


def _exercise(saved: Fields, pattern: str, *, shown: int) -> Fields:
    attempt = _attempt(saved) if saved.get("played") else None
    return saved | {"pattern": pattern, "shown": shown, "attempt": attempt}


def _attempt(saved: Fields) -> Fields:
    """A right answer shows on the board. Whether any other was a flag shows only in the note."""
    note, cell = saved["said"], saved["played"]
    if saved.get("answered"):
        before, after = (saved[name].splitlines()[1:] for name in ("position", "answered"))
        cells = [
            [x, y] for y, row in enumerate(after) for x in range(len(row)) if row[x] != before[y][x]
        ]
        return {"cells": cells, "flags": after[cell[1]][cell[0]] == "F"}
    if saved["solved"]:
        return {"cells": [cell], "flags": [cell, "mine"] in note["marks"]}
    # "Nothing proves your square a mine: ...", or "Your square is certain to be safe. ..."
    claim = note["text"].replace(":", ".").partition(".")[0]
    is_contrary = claim.startswith("Your") and note["title"] != "True, but"
    return {"cells": [cell], "flags": ("mine" in claim) != is_contrary}


STEPS = [
    Step("study/practice", SavedPractice, _practice),
    Step("drill/latest", SavedDrill, _drill),
    Step("drill/history/.+", DrillHistory),
]
