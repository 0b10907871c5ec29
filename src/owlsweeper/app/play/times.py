"""A win's time: its place in Best Times, and how it compares with the player's others."""

from bisect import bisect_right

from owlsweeper.app.play import entries
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.saves.list_names import list_name, list_of
from owlsweeper.app.saves.tallies import BEST_TIMES_KEPT, BestTimes, LatestTimes
from owlsweeper.game.measures import three_bv_done

LATEST_TIMES_KEPT = 100


def _best(active: ActiveGame) -> BestTimes:
    return active.context.saves.get_or_new(f"best/{list_of(active.saved.origin)}", BestTimes)


def _latest(active: ActiveGame) -> LatestTimes:
    return active.context.saves.get_or_new(f"times/{list_of(active.saved.origin)}", LatestTimes)


def _may_enter(active: ActiveGame) -> bool:
    saved, won_at_once = active.saved, sum(move.opens for move in active.game.moves) == 1
    return not (saved.score.helps or saved.origin.level == entries.BROUGHT or won_at_once)


def best_and_usual(active: ActiveGame) -> tuple[int | None, int | None]:
    """The best and the median of the earlier wins, so call it before this one is entered."""
    best, earlier = _best(active).times, sorted(time for time, _ in _latest(active).times)
    middle = len(earlier) // 2
    usual = (earlier[middle] + earlier[~middle]) // 2 if earlier else None
    return best[0][0] if best else None, usual


def speed(three_bv: int, milliseconds: int) -> float:
    """3BV per second."""
    return 1000 * three_bv / milliseconds


def enter_best_times(active: ActiveGame) -> int | None:
    """Enter the win if it earns a place. Returns that place if the owl should mention it."""
    saved, player, best = active.saved, active.context.player, _best(active)
    place = 1 + bisect_right([time for time, *_ in best.times], saved.play.clock)
    if place > BEST_TIMES_KEPT or not _may_enter(active):
        return None
    name = list_of(saved.origin)
    unaided = sum(not helped for _, helped in _latest(active).times)
    wins = 1 + max(len(best.times), unaided)
    day = active.context.intent.today.isoformat()
    best.times.insert(place - 1, (saved.play.clock, day, saved.score.number))
    del best.times[BEST_TIMES_KEPT:]
    player.best_lists = [name, *(other for other in player.best_lists if other != name)]
    # The slowest of seven is no "7th best": only the faster half is news.
    return place if place == 1 or 2 * place <= wins else None


def enter_latest_times(active: ActiveGame) -> None:
    """Add a first clear to its list. A step of the Climb is added to the whole Climb's too."""
    saved = active.saved
    if saved.origin.level == entries.BROUGHT:
        return
    win, three_bv = (saved.play.clock, bool(saved.score.helps)), three_bv_done(active.game)
    for name in {list_of(saved.origin), list_name(saved.origin.level, saved.origin.terms)}:
        latest = active.context.saves.get_or_new(f"times/{name}", LatestTimes)
        latest.times = [*latest.times, win][-LATEST_TIMES_KEPT:]
        latest.three_bvs = [*latest.three_bvs, three_bv][-LATEST_TIMES_KEPT:]
