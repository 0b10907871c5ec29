"""Times, tallies, the calendar and replays, from format 1."""

import re

from owlsweeper.app.saves.decoding import Fields
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.replays import ReplayList, SavedReplay
from owlsweeper.app.saves.tallies import BestTimes, LatestTimes, Tally, TallyIndex, Year

_LEVELS = {"Beginner": "9 9 10", "Intermediate": "16 16 40", "Expert": "30 16 99"}


def _replay_list(key: str, fields: Fields) -> Fields:
    """Each line was a name and two texts, such as "8 by 8, 10 mines" and "lost, 31.39 s"."""
    lines = []
    for name, label, detail in fields.get("lines", []):
        board = re.findall(r"\d+", _LEVELS.get(label, label).replace(",", ""))
        result, time = detail.removesuffix(" s").split(", ")
        lines.append([name, *map(int, board), result, round(1000 * float(time))])
    return {"lines": lines}


def _replay(key: str, fields: Fields) -> Fields:
    """The mismatch was stored as one of three sentences."""
    warning = fields.get("warning", "")
    result = re.search(r"this game was (\w+),", warning)
    took = re.search(r"this game took (\S+) s", warning)
    mismatch = [result and result[1], took and round(1000 * float(took[1]))]
    return fields | {"mismatch": mismatch if warning else None}


STEPS = [
    Step("best/.+", BestTimes),
    Step("times/.+", LatestTimes),
    Step("tally/.+", Tally),
    Step("tallies", TallyIndex),
    Step("year/.+", Year),
    Step("replays", ReplayList, _replay_list),
    Step("archive/replay/.+", SavedReplay, _replay),
]
