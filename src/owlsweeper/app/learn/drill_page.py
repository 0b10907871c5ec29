"""The Drill's own page, at `drill`: how to start, and how the last one went."""

from owlsweeper.app import pages
from owlsweeper.app.context import Context
from owlsweeper.app.learn import lessons
from owlsweeper.app.learn.drill_scores import MOST_MISSES, PENALTY, history_of, is_new_best
from owlsweeper.app.protocol.blocks import Action, Block
from owlsweeper.app.protocol.screens import PageScreen
from owlsweeper.app.saves.drills import Exercise, SavedDrill
from owlsweeper.app.views import CONTENTS, button, link, strong
from owlsweeper.app.words import short_date
from owlsweeper.board.grid import Shape
from owlsweeper.owl.english import spelt, time_words
from owlsweeper.owl.patterns import PATTERNS

_CELLS: dict[Shape, str] = {"square": "squares", "hex": "hexagons"}
_WELCOME = (
    "Ten small boards against the clock. On each, make one move that you can be sure of: open a "
    "safe cell, or flag a mine. The flags that are there already are right."
)
_RULES = (
    f"A hint or a wrong answer is a miss. It adds {PENALTY // 1000} seconds, and the clock "
    f"rests while I show the move. A drill with more than {spelt(MOST_MISSES)} misses sets "
    "no best time. Every drill has the same share of easy and hard boards, and within that I "
    "favour the patterns that you are still learning, or are slow at."
)


def start_button(label: str, shape: Shape) -> Action:
    return button(label, {"do": "start", "shape": shape})


def next_place(drill: SavedDrill | None) -> str:
    """The address of the first open question, or else of this page."""
    return "drill" if not drill or drill.is_over else f"drill/{drill.done + 1}"


def _time(milliseconds: int) -> str:
    return time_words(milliseconds, minutes=True)


def drill_page(context: Context, drill: SavedDrill | None) -> PageScreen:
    # The last drill's grid is offered first.
    shapes = sorted(_CELLS, key=lambda shape: bool(drill and shape != drill.shape))
    actions = [start_button(f"Start on {_CELLS[shape]}", shape) for shape in shapes]
    if drill and not drill.is_over:
        reached = f"{drill.done + 1} of {len(drill.questions)}"
        actions.insert(0, link("Continue", next_place(drill), reached))
    actions[0] = strong(actions[0])
    ended = drill if drill and drill.is_over else None
    blocks = [
        pages.owl(_result_words(ended) if ended else _WELCOME),
        *([_by_pattern(ended)] if ended else []),
        pages.buttons(*actions),
        *_best_times(context),
        pages.aside(_RULES),
    ]
    return pages.page("drill", "Drill", blocks, foot=[link("Lessons", "lessons"), CONTENTS])


def _result_words(drill: SavedDrill) -> str:
    misses = f"{spelt(drill.misses)} {'miss' if drill.misses == 1 else 'misses'}"
    told = f"Last drill: {_time(drill.clock)} on {_CELLS[drill.shape]}, with {misses}."
    if drill.misses > MOST_MISSES:
        return f"{told} That is too many for a best time."
    if drill.best_before is None:
        return f"{told} That is the time to beat."
    if is_new_best(drill):
        return f"{told} A new best, down from {_time(drill.best_before)}."
    return f"{told} Your best is {_time(drill.best_before)}."


def _by_pattern(drill: SavedDrill) -> Block:
    asked: dict[str, list[Exercise]] = {}
    for question in drill.questions:
        asked.setdefault(question.pattern, []).append(question)
    means = {name: sum(one.clock for one in some) // len(some) for name, some in asked.items()}
    rows: list[list[str | Action]] = [
        [
            lessons.link_to(name, "drill", PATTERNS[name].name),
            f"{sum(not one.shown for one in asked[name])} of {len(asked[name])}",
            _time(means[name]),
        ]
        for name in sorted(asked, key=lambda name: -means[name])
    ]
    return pages.table("By pattern, slowest first", ["Lesson", "Found", "Time each"], rows)


def _best_times(context: Context) -> list[Block]:
    rows = [
        [cells.capitalize(), _time(best[0]), short_date(best[1])]
        for shape, cells in _CELLS.items()
        if (best := history_of(context, shape).best)
    ]
    return [pages.table("Best times", ["Drill", "Time", "Date"], rows)] if rows else []
