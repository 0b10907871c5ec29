"""Times, tallies, the calendar and replays, from format 1."""

import re
from collections import defaultdict

from owlsweeper.app.saves import early_losses
from owlsweeper.app.saves.decoding import Fields, encode
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.rebuild import Evidence
from owlsweeper.app.saves.replays import ReplayList, SavedReplay
from owlsweeper.app.saves.tallies import BestTimes, LatestTimes, Tally, TallyIndex, Year

_LEVELS = {"Beginner": "9 9 10", "Intermediate": "16 16 40", "Expert": "30 16 99"}


def _best_times(key: str, fields: Fields) -> Fields:
    """`index_games` fills in the games' numbers."""
    return {"times": [[*time, None] for time in fields.get("times", [])]}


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


def index_games(records: dict[str, str]) -> dict[str, str]:
    """Adds what format 1 did not note: the early losses, and the game behind each best time.

    Takes records that are of format 2 already. A time's game is the unhelped win of that
    list with the same date and the same time, to the millisecond.
    """
    evidence = Evidence("", records)
    losses: dict[str, early_losses.EarlyLosses] = defaultdict(early_losses.EarlyLosses)
    for number, game in evidence.finished.items():
        if early_losses.is_early_loss(game):
            losses[early_losses.key_of(number)].numbers.append(number)
    indexed = {key: encode(record) for key, record in losses.items()}
    for name, best in evidence.under("best/", BestTimes).items():
        for place, (time, day, known) in enumerate(best.times):
            found = [n for *when, n in evidence.unhelped_wins[name] if when == [time, day]]
            if known is None and len(found) == 1:
                best.times[place] = time, day, found[0]
                indexed[f"best/{name}"] = encode(best)
    return records | indexed


STEPS = [
    Step("best/.+", BestTimes, _best_times),
    Step("times/.+", LatestTimes),
    Step("tally/.+", Tally),
    Step("tallies", TallyIndex),
    Step("year/.+", Year),
    Step("replays", ReplayList, _replay_list),
    Step("archive/replay/.+", SavedReplay, _replay),
]
