"""Rebuilds a damaged record from the others, where it only sums them up.

To have a new field or record rebuilt, write a function that raises it to what the evidence proves,
and list it in _REBUILDERS. It must never lower a figure, since it also runs on a partly sound
record, and after a merge.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from owlsweeper.app.saves.decoding import DamagedError, Record, decode
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.list_names import list_of
from owlsweeper.app.saves.player import Player
from owlsweeper.app.saves.replays import (
    REPLAY_LIST,
    REPLAYS,
    SHELVES,
    ReplayLine,
    ReplayList,
    SavedReplay,
    unpacked,
)
from owlsweeper.app.saves.shared import BROUGHT, SHARED, SharedIndex
from owlsweeper.app.saves.storage import ARCHIVE, FINISHED
from owlsweeper.app.saves.tallies import (
    BEST_TIMES_KEPT,
    BestTimes,
    LatestTimes,
    Tally,
    TallyIndex,
    Year,
)

_OPENING_MOVE = re.compile(r"(?:^| )o")


class Evidence:
    """The other records, as far as they can be read."""

    def __init__(self, key: str, texts: Mapping[str, str]) -> None:
        self.key = key
        """The key of the record that is being rebuilt."""
        self._texts = texts

    def under(self, prefix: str, kind: type[Record]) -> dict[str, Record]:
        """The sound records whose keys have this prefix, by the rest of the key."""
        records = {}
        for key, text in self._texts.items():
            if key.startswith(prefix):
                with suppress(DamagedError):
                    records[key.removeprefix(prefix)] = decode(kind, text)
        return records

    @cached_property
    def finished(self) -> dict[int, SavedGame]:
        """The finished games by number, the oldest first."""
        games = self.under(FINISHED, SavedGame)
        return {int(n): games[n] for n in sorted(filter(str.isdecimal, games), key=int)}

    @cached_property
    def unhelped_wins(self) -> Mapping[str, list[tuple[int, str, int]]]:
        """By list of Best Times, the time, date and number of each win that may enter it."""
        wins = defaultdict(list)
        for number, game in self.finished.items():
            score, at_once = game.score, len(re.findall("[or]", game.play.moves)) == 1
            may_enter = not (score.helps or at_once or game.origin.level == BROUGHT)
            if score.ended and is_won(game) and may_enter:
                wins[list_of(game.origin)].append((game.play.clock, score.ended[1], number))
        return wins

    @cached_property
    def boards(self) -> dict[str, SavedGame]:
        """Each entry's board. The days come first, from the latest back."""
        days = self.under(f"{ARCHIVE}day/", SavedGame)
        latest_first = {day: days[day] for day in sorted(days)[::-1]}
        return latest_first | self.under("board/", SavedGame) | self.under(SHARED, SavedGame)


def can_rebuild(kind: type) -> bool:
    return kind in _REBUILDERS


def rebuild(key: str, record: object, texts: Mapping[str, str]) -> None:
    evidence = Evidence(key, texts)
    for rebuilder in _REBUILDERS[type(record)]:
        rebuilder(record, evidence)


def is_won(game: SavedGame) -> bool:
    return game.score.ended is not None and game.score.ended[0] == "won"


def _finished(player: Player, evidence: Evidence) -> None:
    player.finished = max([player.finished, *evidence.finished])


def _cleared(player: Player, evidence: Evidence) -> None:
    """Counts each won board once. The lists of times tell of games that a backup left out."""
    boards = {
        (game.origin.level, game.play.mines) for game in evidence.finished.values() if is_won(game)
    }
    timed: Counter[str] = Counter()
    for name, latest in evidence.under("times/", LatestTimes).items():
        level = name.partition("+")[0]
        if not level.startswith("climb-"):  # a step's wins are in the whole Climb's list too
            timed[re.sub("custom-.*", "custom", level)] += len(latest.times)
    player.cleared = dict(Counter(player.cleared) | Counter(level for level, _ in boards) | timed)


def _best_lists(player: Player, evidence: Evidence) -> None:
    lists = evidence.under("best/", BestTimes)
    latest = {
        name: max(day for _, day, _ in best.times) for name, best in lists.items() if best.times
    }
    found = sorted(latest, key=latest.__getitem__, reverse=True)
    player.best_lists = list(dict.fromkeys(player.best_lists + found))


def _best_times(best: BestTimes, evidence: Evidence) -> None:
    wins = evidence.unhelped_wins[evidence.key.removeprefix("best/")]
    best.times = best.times or [*sorted(wins)[:BEST_TIMES_KEPT]]


def list_half_played(player: Player, evidence: Evidence) -> None:
    found = [
        entry
        for entry, game in evidence.boards.items()
        if _OPENING_MOVE.search(game.play.moves) and not is_won(game)
    ]
    player.half_played = list(dict.fromkeys(player.half_played + found))


def _climb(player: Player, evidence: Evidence) -> None:
    """The Climb also goes down, so only its latest board tells."""
    games = [*evidence.finished.values(), *evidence.boards.values()]
    for game in reversed(games):
        if game.origin.step:
            stepped_up = (game.score.counted or is_won(game)) and not game.score.mine_hit
            player.climb = max(player.climb, game.origin.step + stepped_up)
            return


def _days(year: Year, evidence: Evidence) -> None:
    for game in evidence.finished.values():
        if game.origin.day and is_won(game) and evidence.key == f"year/{game.origin.day[:4]}":
            year.days.setdefault(game.origin.day, "cleared" if game.score.on_time else "late")


def _shared_digests(index: SharedIndex, evidence: Evidence) -> None:
    for entry, game in evidence.under(SHARED, SavedGame).items():
        index.add(entry, game)


def _tally_names(index: TallyIndex, evidence: Evidence) -> None:
    index.names = list(dict.fromkeys([*index.names, *evidence.under("tally/", Tally)]))


def _replay_lines(listed: ReplayList, evidence: Evidence) -> None:
    """The head or a shelf takes the replays that no sound part of the list has."""
    shelves = evidence.under(SHELVES, ReplayList)
    parts = [listed, *evidence.under(REPLAY_LIST, ReplayList).values(), *shelves.values()]
    lines = [line for part in parts for line in part.lines]
    names = {line.name for line in lines}
    if evidence.key == REPLAY_LIST:
        listed.shelved = {number: len(shelf.lines) for number, shelf in shelves.items()}
        listed.serial = max([listed.serial, *(line.serial for line in lines)])
    for name, saved in evidence.under(REPLAYS, SavedReplay).items():
        with suppress(DamagedError):
            listed.lines += [] if name in names else [ReplayLine.of(name, unpacked(saved))]


_REBUILDERS: dict[type, tuple[Callable[[Any, Evidence], None], ...]] = {
    Player: (_finished, _cleared, _best_lists, list_half_played, _climb),
    BestTimes: (_best_times,),
    SharedIndex: (_shared_digests,),
    Year: (_days,),
    TallyIndex: (_tally_names,),
    ReplayList: (_replay_lines,),
}
