"""What a miss costs in a drill, and what is kept of one."""

from owlsweeper.app.context import Context
from owlsweeper.app.saves.drills import DrillHistory, Exercise, SavedDrill, history_key
from owlsweeper.board.grid import Shape

PENALTY = 15_000
"""Milliseconds, for a hint or a wrong answer."""
MOST_MISSES = 3
"""With more a drill sets no best time, or a slow player would do best by asking for ten hints."""
_TIMES_KEPT = 5


def history_of(context: Context, shape: Shape) -> DrillHistory:
    return context.saves.get_or_new(history_key(shape), DrillHistory)


def is_new_best(drill: SavedDrill) -> bool:
    faster = drill.best_before is None or drill.clock < drill.best_before
    return drill.is_over and drill.misses <= MOST_MISSES and faster


def record(context: Context, drill: SavedDrill, question: Exercise) -> None:
    """Call it as each question ends, so that a drill left half done still tells what is slow."""
    history = history_of(context, drill.shape)
    times = [*history.times.get(question.pattern, []), question.clock]
    history.times[question.pattern] = times[-_TIMES_KEPT:]
    if is_new_best(drill):
        history.best = drill.clock, context.intent.today.isoformat()
