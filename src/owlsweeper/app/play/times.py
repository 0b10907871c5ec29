"""A win's time: its place in Best Times, and how it compares with the player's others."""

from bisect import bisect_right

from owlsweeper.app.play import entries
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.tallies import BestTimes, LatestTimes
from owlsweeper.game.measures import three_bv_done
from owlsweeper.owl.english import time_words

BEST_TIMES_KEPT = 10
LATEST_TIMES_KEPT = 100

_PLACES = {2: "2nd", 3: "3rd"}


def _best(active: ActiveGame) -> BestTimes:
    return active.context.saves.get_or_new(f"best/{_list(active.saved).name}", BestTimes)


def _latest(active: ActiveGame) -> LatestTimes:
    return active.context.saves.get_or_new(f"times/{_list(active.saved).name}", LatestTimes)


def _list(saved: SavedGame) -> entries.TimeList:
    return entries.list_of(saved.level, saved.terms, saved.step)


def _may_enter(active: ActiveGame) -> bool:
    won_at_once = sum(move.opens for move in active.game.moves) == 1
    return not (active.saved.helps or active.saved.level == entries.BROUGHT or won_at_once)


def figures(active: ActiveGame) -> list[tuple[str, str]]:
    """This win beside the earlier ones, so call it before the win is entered."""
    saved, best = active.saved, _best(active).times
    times = {"Time": saved.clock}
    if best:
        beaten = _may_enter(active) and saved.clock < best[0][0]
        times["Old best" if beaten else "Best"] = best[0][0]
    if earlier := sorted(time for time, _ in _latest(active).times):
        times["Usual"] = (earlier[len(earlier) // 2] + earlier[(len(earlier) - 1) // 2]) // 2
    minutes = not entries.is_timed(saved)
    shown = [(label, time_words(time, minutes=minutes)) for label, time in times.items()]
    if saved.clock:
        shown.append(("3BV per second", f"{speed(three_bv_done(active.game), saved.clock):.2f}"))
    return shown


def speed(three_bv: int, milliseconds: int) -> float:
    """3BV per second."""
    return 1000 * three_bv / milliseconds


def enter_best_times(active: ActiveGame) -> str:
    """Enter the win if it earns a place, and say so if that place is worth a word."""
    saved, player, best = active.saved, active.context.player, _best(active)
    place = 1 + bisect_right([time for time, _ in best.times], saved.clock)
    if place > BEST_TIMES_KEPT or not _may_enter(active):
        return ""
    name, best.title = _list(saved)
    unaided = sum(not helped for _, helped in _latest(active).times)
    wins = 1 + max(len(best.times), unaided)
    best.times.insert(place - 1, (saved.clock, active.context.intent.today.isoformat()))
    del best.times[BEST_TIMES_KEPT:]
    player.best_lists = [name, *(other for other in player.best_lists if other != name)]
    if place == 1:
        return "That sets your best time." if wins == 1 else "A new best time!"
    # The slowest of seven is no "7th best": only the faster half is news.
    return f"Your {_PLACES.get(place, f'{place}th')} best time." if 2 * place <= wins else ""


def note_latest(active: ActiveGame) -> None:
    """Add a first clear to its list. A step of the Climb is added to the whole Climb's too."""
    saved = active.saved
    if saved.level == entries.BROUGHT:
        return
    three_bv = three_bv_done(active.game)
    for name in {_list(saved).name, entries.list_of(saved.level, saved.terms).name}:
        latest = active.context.saves.get_or_new(f"times/{name}", LatestTimes)
        latest.times = [*latest.times, (saved.clock, bool(saved.helps))][-LATEST_TIMES_KEPT:]
        latest.three_bvs = [*latest.three_bvs, three_bv][-LATEST_TIMES_KEPT:]
