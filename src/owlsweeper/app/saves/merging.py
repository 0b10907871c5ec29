"""Three-way merge of what a window could not save with what was saved meanwhile.

Each record has a base (as the window last saw it stored), and two descendants: ours, which waited,
and theirs, which is stored. Where only one side changed a record, that side is taken. Otherwise:

    a finished game         ours takes the next free number
    a board                 the one that has only gone further; or else theirs, and ours becomes a
                            half-played shared board, in reach from the contents page
    a count                 both gains add up: base 3, ours 5 and theirs 4 give 6
    a list                  what ours added joins theirs
    a setting               ours
    Learn to play           the one that has got further
    a position or a drill   theirs, and ours is kept for Settings to offer

So nothing that the player did in either window is lost.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import is_dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from owlsweeper.app.saves import early_losses
from owlsweeper.app.saves.backup import Backup, write_backup
from owlsweeper.app.saves.decoding import DamagedError, decode, encode
from owlsweeper.app.saves.drills import DrillHistory
from owlsweeper.app.saves.games import Origin, SavedGame, game_key
from owlsweeper.app.saves.kinds import DERIVED, kind_of
from owlsweeper.app.saves.player import PLAYER, Terms
from owlsweeper.app.saves.rebuild import is_won, rebuild
from owlsweeper.app.saves.replays import REPLAY_LIST, SHELVES, ReplayList
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.shared import (
    BROUGHT,
    SHARED,
    SHARED_INDEX,
    SharedIndex,
    free_shared_entry,
)
from owlsweeper.app.saves.storage import FINISHED, UNSAVED, Storage, changed
from owlsweeper.app.saves.tallies import BEST_TIMES_KEPT, BestTimes, LatestTimes, Tally, Year
from owlsweeper.app.saves.tutorial import TUTORIAL, SavedTutorial


class Merged(NamedTuple):
    writes: dict[str, str | None]
    """To make on top of theirs."""
    moved_a_board: bool
    kept_a_version: bool


def merge(base: Mapping[str, str], ours: Mapping[str, str | None], theirs: Storage) -> Merged:
    """`ours` holds only the records that changed, with None for one that was removed."""
    return _Merge(base, ours, theirs).run()


class _Merge:
    def __init__(
        self, base: Mapping[str, str], ours: Mapping[str, str | None], theirs: Storage
    ) -> None:
        self._base, self._ours, self._theirs = base, ours, theirs
        self._saves = Saves(theirs)
        self._numbers: dict[int | None, int] = {}
        """Where our finished games went."""
        self._already_counted = False
        """Theirs holds our new games already, as when a write that seemed to fail went in."""
        self._losing_boards: list[SavedGame] = []
        self._losing_texts: dict[str, str] = {}

    def run(self) -> Merged:
        # Finished games go first and in order, since boards refer to them by number.
        for key in sorted(self._ours, key=lambda k: (not k.startswith(FINISHED), len(k), k)):
            try:
                self._merge_record(key)
            except DamagedError:  # ours is sound, having just been written
                self._saves.set_aside(key)
                self._saves.put_text(key, self._ours[key])
        self._list_the_games()
        self._keep_the_losers()
        return Merged(self._saves.writes(), bool(self._losing_boards), bool(self._losing_texts))

    def _merge_record(self, key: str) -> None:
        base, ours, theirs = self._base.get(key), self._ours[key], self._theirs.get(key)
        kind = kind_of(key)
        if ours == base or (ours is None and theirs != base) or key.startswith(DERIVED):
            return
        if ours and kind is BestTimes:
            ours = self._renumbered(ours)
        if ours and kind is SavedGame:
            (self._merge_finished if key.startswith(FINISHED) else self._merge_board)(key, ours)
        elif ours is None or theirs in (base, None):
            self._saves.put_text(key, ours)
        elif ours == theirs and not self._numbers:  # two wins can change a tally in the same way
            return
        elif key == TUTORIAL:
            self._saves.put_text(key, max(theirs or "", ours, key=_progress_in_tutorial))
        elif kind:
            before = kind()
            with suppress(DamagedError):
                before = decode(kind, base or "")
            merged = self._merge_totals(before, decode(kind, ours), decode(kind, theirs))
            self._saves.put_text(key, encode(merged))
        elif ours != theirs:
            self._losing_texts[key] = ours

    def _merge_finished(self, key: str, text: str) -> None:
        ours = decode(SavedGame, text)
        first = int(key.removeprefix(FINISHED))
        for number in count(first):
            theirs = self._saves.get(game_key(number), SavedGame)
            if theirs is None:
                break
            if theirs.name == ours.name and (_continues(ours, theirs) or _continues(theirs, ours)):
                self._already_counted |= key not in self._base
                ours = theirs if _continues(theirs, ours) else ours  # it may have ended again
                break
        self._numbers[first] = ours.score.number = number
        self._saves.put(game_key(number), ours)
        early_losses.update(self._saves, number, ours)

    def _renumbered(self, text: str) -> str:
        """Our best times, with the numbers that their games have now."""
        times = decode(BestTimes, text).times
        return encode(BestTimes([(time, day, self._numbers.get(n, n)) for time, day, n in times]))

    def _merge_board(self, key: str, text: str) -> None:
        ours, theirs = decode(SavedGame, text), self._saves.get(key, SavedGame)
        ours.score.number = self._numbers.get(ours.score.number, ours.score.number)
        if theirs is None or self._theirs.get(key) == self._base.get(key):
            self._saves.put(key, ours)
            return
        if ours.name == theirs.name:
            ours.score.helps = theirs.score.helps = list(
                dict.fromkeys(theirs.score.helps + ours.score.helps)
            )
        if _continues(theirs, ours):
            return
        # A won board is among the finished games too, so it needs no other place.
        done_with = _continues(ours, theirs) or (
            is_won(theirs) and theirs.play.mines != ours.play.mines
        )
        if done_with and ours.origin.step == theirs.origin.step:
            self._saves.put(key, ours)
        elif not is_won(ours):
            self._losing_boards.append(ours)

    def _merge_totals(self, base: Any, ours: Any, theirs: Any) -> Any:
        """Merges a record that sums up play."""
        merged = self._merge_value(base, ours, theirs, type(ours))
        if isinstance(merged, Tally):
            merged.won, merged.won_with_help, merged.given_up = (
                self._sum(*[getattr(tally, name) for tally in (base, ours, theirs)])
                for name in ("won", "won_with_help", "given_up")
            )
            # Our games come after theirs, so their run goes on unless ours broke it.
            unbroken = (ours.lost, ours.given_up) == (base.lost, base.given_up)
            merged.run = self._sum(base.run, ours.run, theirs.run) if unbroken else ours.run
            merged.longest_run = max(ours.longest_run, theirs.longest_run, merged.run)
        elif isinstance(merged, BestTimes):
            merged.times = sorted(merged.times, key=lambda time: time[:2])[:BEST_TIMES_KEPT]
        elif isinstance(merged, DrillHistory):
            merged.best = min(filter(None, (ours.best, theirs.best)), default=None)
        elif isinstance(merged, Year):
            merged.days |= {day: how for day, how in theirs.days.items() if how == "cleared"}
        return merged

    def _merge_value(self, base: Any, ours: Any, theirs: Any, kind: type) -> Any:
        """Merges a part of a record of this kind. A number in a dict is always a count."""
        if ours == base or theirs == base:
            return theirs if ours == base else ours
        if is_dataclass(ours) and not isinstance(ours, Terms | type):  # a size is one choice
            parts = {
                name: self._merge_value(getattr(base, name), part, getattr(theirs, name), kind)
                for name, part in vars(ours).items()
            }
            return replace(ours, **parts)
        if isinstance(ours, dict):
            return theirs | {
                name: self._sum(base.get(name, 0), item, theirs.get(name, 0))
                if isinstance(item, int)
                else self._merge_value(base.get(name), item, theirs.get(name), kind)
                for name, item in ours.items()
            }
        if isinstance(ours, list):
            return self._merge_list(base or [], ours, theirs or [], kind)
        return max(ours, theirs) if type(ours) is int is type(theirs) else ours

    def _merge_list(
        self, base: list[Any], ours: list[Any], theirs: list[Any], kind: type
    ) -> list[Any]:
        if kind in (LatestTimes, DrillHistory):
            # A log grows at its end and is cut at its start. Find how much of ours is old.
            old = max(n for n in range(len(base) + 1) if ours[:n] == base[len(base) - n :])
            return theirs if self._already_counted else theirs + ours[old:]
        if kind is BestTimes:
            return list((Counter(ours) | Counter(theirs)).elements())
        # The rest name things, the latest first.
        added = [item for item in ours if item not in base]
        removed = [item for item in base if item not in ours]
        return added + [item for item in theirs if item not in added + removed]

    def _sum(self, base: int, ours: int, theirs: int) -> int:
        return max(ours, theirs) if self._already_counted else max(theirs + ours - base, 0)

    def _list_the_games(self) -> None:
        """The count of games and the lists of boards follow from where the games ended up."""
        saves = self._saves
        games = {key: self._theirs.get(key) for key in self._ours if kind_of(key) is SavedGame}
        records = changed({}, games | saves.writes())
        rebuild(PLAYER, saves.player, records)
        rebuild(SHARED_INDEX, saves.get_or_new(SHARED_INDEX, SharedIndex), records)
        for key in self._ours:
            if key.startswith(SHELVES):  # a replay that both windows hold counts once
                head, shelf = (saves.get_or_new(part, ReplayList) for part in (REPLAY_LIST, key))
                shelf.lines = list({line.name: line for line in shelf.lines}.values())
                head.shelved[key.removeprefix(SHELVES)] = len(shelf.lines)

    def _keep_the_losers(self) -> None:
        saves = self._saves
        for game in self._losing_boards:
            entry, old = free_shared_entry(saves.player), game.origin
            if old.level != BROUGHT:
                game.origin = Origin(BROUGHT, old.terms, played_on=old.level)
            game.score.number, game.score.on_time = None, False
            saves.put(SHARED + entry, game)
            saves.player.half_played.append(entry)
            saves.get_or_new(SHARED_INDEX, SharedIndex).add(entry, game)
        if self._losing_texts:
            keys = (f"{UNSAVED}/{number}".removesuffix("/1") for number in count(1))
            key = next(key for key in keys if key not in self._theirs)
            saves.put_text(key, write_backup(Backup(self._losing_texts, partial=True)))


def _progress_in_tutorial(text: str) -> tuple[int, int, int]:
    saved = decode(SavedTutorial, text)
    return saved.board, saved.step, len(saved.moves.split())


def _continues(game: SavedGame, earlier: SavedGame) -> bool:
    """Whether `earlier` holds no play that `game` lacks."""
    if earlier.play.mines is None or not earlier.play.moves:
        return True
    return game.play.mines == earlier.play.mines and game.play.moves.startswith(earlier.play.moves)
