"""What a win or a mine adds to the player's records."""

from bisect import bisect_right
from copy import deepcopy
from datetime import date
from typing import Literal

from owlsweeper.app import run_of_days
from owlsweeper.app.drawing import said_of
from owlsweeper.app.play import entries
from owlsweeper.app.play.table import Table
from owlsweeper.app.saves.records import CLIMBED, BestTimes, LatestTimes, Said, game_key
from owlsweeper.game.review import why_a_mine
from owlsweeper.logic.solution import solve, summing_up

BEST_TIMES_KEPT = 10
LATEST_TIMES_KEPT = 100

_PLACES = ("", "2nd ", "3rd ", *(f"{place}th " for place in range(4, BEST_TIMES_KEPT + 1)))


def win(table: Table) -> None:
    sitting = table.sitting
    _archive(table, "won")
    done = "Crossed" if sitting.terms.right_to_left else "Cleared"
    title = f"{done} in {entries.clock_words(sitting)}" + (", with help" if sitting.helps else "")
    news = [_enter_best_times(table)]
    if not sitting.counted:
        sitting.counted = True
        news.append(_count(table))
    news.append(summing_up(solve(table.game.board)))
    sitting.said = Said(title, " ".join(filter(None, news)))


def lose(table: Table) -> None:
    sitting = table.sitting
    sitting.mine_hit = True
    _archive(table, "lost")
    verdict = why_a_mine(table.game)
    sitting.said = said_of(verdict.hint, title="Why was that a mine?")
    note_stumble(table, verdict.hint.pattern)


def note_stumble(table: Table, pattern: str | None) -> None:
    if pattern:
        stumbles = table.visit.player.stumbles
        stumbles[pattern] = stumbles.get(pattern, 0) + 1


def _archive(table: Table, result: Literal["won", "lost"]) -> None:
    """A game that is taken back and ends again replaces its own record.

    Comes before the owl's work, since in a browser reading the archive starts the intent again.
    """
    sitting, player, saves = table.sitting, table.visit.player, table.visit.saves
    sitting.ended = (result, table.visit.intent.today.isoformat())
    while sitting.number is None:
        player.finished += 1
        # The count starts afresh if the player's record was damaged; the games are still there.
        if saves.shelf.get(game_key(player.finished)) is None:
            sitting.number = player.finished
    kept = deepcopy(sitting)
    kept.said = None
    saves.put(game_key(sitting.number), kept)


def _enter_best_times(table: Table) -> str:
    sitting, visit = table.sitting, table.visit
    won_at_once = sum(move.opens for move in table.game.moves) == 1
    if sitting.helps or sitting.level == entries.BROUGHT or won_at_once:
        return ""
    name, title = entries.list_of(sitting.level, sitting.terms, sitting.step)
    best = visit.saves.get_or_new(f"best/{name}", BestTimes)
    place = bisect_right([time for time, _ in best.times], sitting.clock)
    if place >= BEST_TIMES_KEPT:
        return ""
    best.title = title
    best.times.insert(place, (sitting.clock, visit.intent.today.isoformat()))
    del best.times[BEST_TIMES_KEPT:]
    visit.player.best_lists = [name, *(other for other in visit.player.best_lists if other != name)]
    return f"Your {_PLACES[place]}best time."


def _count(table: Table) -> str:
    """Count a board's first clear, and say what it has earned."""
    sitting, saves, player = table.sitting, table.visit.saves, table.visit.player
    player.cleared[sitting.level] = player.cleared.get(sitting.level, 0) + 1
    if sitting.level not in ("climb", "custom", entries.BROUGHT):
        name, _ = entries.list_of(sitting.level, sitting.terms)
        latest = saves.get_or_new(f"times/{name}", LatestTimes)
        latest.times = [*latest.times, (sitting.clock, bool(sitting.helps))][-LATEST_TIMES_KEPT:]
    if sitting.day:
        run_of_days.note_cleared(saves, date.fromisoformat(sitting.day), on_time=sitting.on_time)
        run = run_of_days.length(saves, table.visit.intent.today)
        return f"That is {run} days running." if sitting.on_time and run > 1 else ""
    if sitting.step is None:
        return ""
    if sitting.mine_hit:
        player.climb = sitting.step
        return f"A mine went off, so step {sitting.step} comes again."
    player.climb = sitting.step + 1
    if player.climb == CLIMBED:
        return "You have finished the Climb! A new board begins it again."
    return "One step up."
