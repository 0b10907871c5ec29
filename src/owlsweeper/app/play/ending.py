"""What a win or a mine adds to the player's records, and the owl's note on it."""

from collections.abc import Generator
from copy import deepcopy
from datetime import date
from typing import Literal

from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries, run_of_days, tally, times
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.saves.games import game_key
from owlsweeper.app.saves.player import CLIMBED
from owlsweeper.app.views import note_of
from owlsweeper.board.board import Board
from owlsweeper.game.review import why_a_mine
from owlsweeper.owl.summary import summing_up
from owlsweeper.solver.solution import solving


def win(active: ActiveGame) -> None:
    context, saved = active.context, active.saved
    _archive(active, "won")
    title = f"{entries.win_word(saved)} in {entries.clock_words(saved)}"
    figures = times.figures(active)
    news = [times.enter_best_times(active)]
    tally.count_win(context, saved)
    if not saved.counted:
        saved.counted = True
        times.note_latest(active)
        news.append(_count(active))
    if saved.on_time and (run := run_of_days.length(context.saves, context.intent.today)):
        figures.append(("Run of days", f"{run:,}"))
    title += ", with help" if saved.helps else ""
    saved.said = OwlNote(title, " ".join(filter(None, news)), figures=figures)
    saved.summing_up_due = True


def sum_up(active: ActiveGame) -> None:
    """Finish the note on a win. On a large board that takes several intents."""
    saved, board = active.saved, active.game.board
    words = active.context.slowly(
        (saved.name, "summing up"), lambda: _summing_up(board), "Summing up.", {"do": "show"}
    )
    if words is not None and saved.said:
        saved.said.text = f"{saved.said.text} {words}".strip()
    saved.summing_up_due = words is None


def _summing_up(board: Board) -> Generator[float, None, str]:
    return summing_up((yield from solving(board)))


def lose(active: ActiveGame) -> None:
    saved = active.saved
    _archive(active, "lost")
    verdict = why_a_mine(active.game, peek=active.shows_every_mine)
    tally.count_loss(active.context, saved, tally.cause_of(verdict))
    saved.mine_hit = True
    saved.said = note_of(verdict.hint, title="Why was that a mine?")
    note_stumble(active, verdict.hint.pattern)


def note_stumble(active: ActiveGame, pattern: str | None) -> None:
    if pattern:
        stumbles = active.context.player.stumbles
        stumbles[pattern] = stumbles.get(pattern, 0) + 1


def _archive(active: ActiveGame, result: Literal["won", "lost"]) -> None:
    """A game that is taken back and ends again replaces its own record.

    Comes before the owl's work, since in a browser reading the archive starts the intent again.
    """
    saved, player, saves = active.saved, active.context.player, active.context.saves
    saved.ended = (result, active.context.intent.today.isoformat())
    while saved.number is None:
        player.finished += 1
        # The count starts afresh if the player's record was damaged; the games are still there.
        if saves.storage.get(game_key(player.finished)) is None:
            saved.number = player.finished
    kept = deepcopy(saved)
    kept.said, kept.mine_hit = None, saved.mine_hit or result == "lost"
    saves.put(game_key(saved.number), kept)


def _count(active: ActiveGame) -> str:
    """Count a board's first clear, and say what it has earned."""
    saved, saves, player = active.saved, active.context.saves, active.context.player
    player.cleared[saved.level] = player.cleared.get(saved.level, 0) + 1
    if saved.day:
        run_of_days.note_cleared(saves, date.fromisoformat(saved.day), on_time=saved.on_time)
        run = run_of_days.length(saves, active.context.intent.today)
        return f"That is {run} days running." if saved.on_time and run > 1 else ""
    if saved.step is None:
        return ""
    if saved.mine_hit:
        player.climb = saved.step
        return f"A mine went off, so step {saved.step} comes again."
    player.climb = saved.step + 1
    if player.climb == CLIMBED:
        return "You have finished the Climb! A new board begins it again."
    return "One step up."
