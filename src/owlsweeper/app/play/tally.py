"""Counting games for Records.

Only a first go at a board is a game, and it is counted once, when its result is settled: won if it
is cleared with no mine, lost at its first mine whatever follows, given up once it can no longer
be brought back.
"""

from owlsweeper.app.context import Context
from owlsweeper.app.play import entries
from owlsweeper.app.saves.games import Cause, SavedGame
from owlsweeper.app.saves.tallies import TALLY_INDEX, Tally, TallyIndex
from owlsweeper.owl.verdict import Judgement


def cause_of(verdict: Judgement) -> Cause:
    """Why a game was lost, from the verdict on its last move."""
    if verdict.kind == "proved-mine":
        return "slip"
    if verdict.kind == "needless-guess":
        return "needless-guess"
    if verdict.kind == "forced-guess":
        return "worse-guess" if verdict.worse else "bad-luck"
    return "unknown"


def count_win(context: Context, saved: SavedGame) -> None:
    """Call before the board is marked as cleared."""
    if tally := _tally_for(context, saved):
        tally.won += 1
        tally.won_with_help += bool(saved.score.helps)
        tally.run += 1
        tally.longest_run = max(tally.longest_run, tally.run)


def count_loss(context: Context, saved: SavedGame, cause: Cause) -> None:
    """Call before the board is marked as having had a mine."""
    if tally := _tally_for(context, saved):
        tally.lost[cause] = tally.lost.get(cause, 0) + 1
        tally.run = 0


def count_given_up(context: Context, saved: SavedGame) -> None:
    if tally := _tally_for(context, saved):
        tally.given_up += 1
        tally.run = 0


def _tally_for(context: Context, saved: SavedGame) -> Tally | None:
    """The tally that this go has yet to be counted in, if there is one."""
    if (
        saved.origin.level == entries.BROUGHT
        or saved.score.mine_hit
        or saved.score.counted
        or "seen" in saved.score.helps
    ):
        return None
    name, title = entries.list_of(saved.origin.level, saved.origin.terms)
    tally = context.saves.get_or_new(f"tally/{name}", Tally)
    if not tally.title:
        tally.title = title
        _add_to_index(context, name, saved)
    return tally


def _add_to_index(context: Context, name: str, saved: SavedGame) -> None:
    index = context.saves.get_or_new(TALLY_INDEX, TallyIndex)
    earlier_games = context.player.finished - (saved.score.number is not None)
    if not index.names and earlier_games:
        index.since = context.intent.today.isoformat()
    if name not in index.names:
        index.names.append(name)
