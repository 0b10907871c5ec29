"""The Drill: ten positions against the clock, at `drill/1` to `drill/10`.

Each position has its own address. A gesture names the place where it was made, so one that was
meant for a position can never be played on the next.
"""

from collections.abc import Callable
from functools import partial

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.learn import exercise, lessons, mix, saved_position, scoring, setting
from owlsweeper.app.learn.drill_page import drill_page, start_button
from owlsweeper.app.learn.marking import mark
from owlsweeper.app.learn.saved_position import position_of
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.commands.learn import StartDrill
from owlsweeper.app.protocol.screens import Action, BoardScreen, Screen
from owlsweeper.app.saves.drills import LATEST_DRILL, Question, SavedDrill
from owlsweeper.app.views import link, note_of, strong
from owlsweeper.owl import advice
from owlsweeper.owl.english import time_words
from owlsweeper.owl.patterns import PATTERNS

_TOO_SOON = 300
"""Milliseconds. Nobody reads a position in less, so such a tap was meant for the one before."""
_COST = f"+{scoring.PENALTY // 1000} s"


def _load(context: Context) -> SavedDrill | None:
    drill = context.saves.get(LATEST_DRILL, SavedDrill)
    question = _question_here(context, drill) if drill else None
    if question and not saved_position.is_sound(question.saved):
        context.saves.set_aside(LATEST_DRILL)
        return None
    return drill


def _question_here(context: Context, drill: SavedDrill) -> Question | None:
    """None at the address of a position that has not been reached."""
    reached = drill.questions[: drill.done + 1]
    return next((one for one in reached if one.saved.place == context.place), None)


def _onward(drill: SavedDrill | None) -> str:
    return "drill" if not drill or drill.is_over else drill.questions[drill.done].saved.place


def show(context: Context) -> Screen | str:
    drill = _load(context)
    if context.place == "drill":
        return drill_page(context, drill)
    question = _question_here(context, drill) if drill else None
    return _screen(drill, question) if drill and question else _onward(drill)


def _screen(drill: SavedDrill, question: Question) -> BoardScreen:
    saved, number = question.saved, drill.questions.index(question) + 1
    actions: list[Action] = []
    if question.missed and not saved.solved:
        onward = link("Results" if drill.is_over else "Next", _onward(drill))
        actions = [strong(onward), lessons.link_to(question.pattern, saved.place)]
    again = start_button("New drill", drill.shape)
    menu = [[again], [link("About the drill", "drill"), link("Contents", "")]]
    title = f"Drill: {number} of {len(drill.questions)}"
    screen = exercise.screen_of(saved, title, _task(drill, number), actions, menu)
    running = not question.is_over
    screen["clock"] = {"milliseconds": drill.clock, "running": running, "style": "minutes"}
    screen["keys"]["F2"] = again
    if saved.solved:
        screen["onward"] = _onward(drill)
    return screen


def _task(drill: SavedDrill, number: int) -> OwlNote:
    word = position_of(drill.questions[number - 1].saved).grid.cell_word
    text = f"Open a safe {word}, or flag a mine. Any certain move counts."
    if number > 1 and not (last := drill.questions[number - 2]).missed:
        text += f" The last took {time_words(last.clock, minutes=True)}."
    return OwlNote("Find a move", text)


def keep_time(context: Context) -> None:
    """Any intent may report time."""
    drill = (
        _load(context) if context.intent.elapsed and context.place.startswith("drill/") else None
    )
    if drill and (question := _question_here(context, drill)) and not question.is_over:
        question.clock += context.take_time_on(question.saved)


def _answer(context: Context, drill: SavedDrill, question: Question) -> None:
    saved = question.saved
    attempt = exercise.attempt_of(context, saved)
    if not attempt or saved.solved or question.clock < _TOO_SOON:
        return
    pattern = PATTERNS[question.pattern]
    marking = mark(position_of(saved), pattern, attempt)
    if not marking.is_certain:
        title = "Not that one" if question.missed else f"Not that one: {_COST}"
        exercise.correct(saved, attempt, marking, title)
        _miss(context, drill, question)
    elif question.missed:
        exercise.accept(saved, attempt, "That is it", marking.remark, marking.proof)
    else:
        # A harder move mostly follows on from the simplest, which then keeps the credit.
        if marking.proof.pattern and marking.proof.rung == pattern.rung:
            question.pattern = marking.proof.pattern
        title = f"Right, in {time_words(question.clock, minutes=True)}"
        exercise.accept(saved, attempt, title, marking.remark, marking.proof)
        scoring.record(context, drill, question)


def _hint(context: Context, drill: SavedDrill, question: Question) -> None:
    saved = question.saved
    if not saved.solved:
        hint = advice.hint(position_of(saved))
        title = hint.title if question.missed else f"{hint.title}: {_COST}"
        saved.said, saved.played = note_of(hint, title=title), None
        _miss(context, drill, question)


def _miss(context: Context, drill: SavedDrill, question: Question) -> None:
    if not question.missed:
        question.missed = True
        question.clock += scoring.PENALTY
        scoring.record(context, drill, question)


def _switch_flagging(context: Context, drill: SavedDrill, question: Question) -> None:
    question.saved.flagging = not question.saved.flagging


_COMMANDS: dict[str, Callable[[Context, SavedDrill, Question], None]] = {
    **dict.fromkeys(exercise.GESTURES, _answer),
    "hint": _hint,
    "flagging": _switch_flagging,
}


def _act(context: Context) -> None:
    drill = _load(context)
    question = _question_here(context, drill) if drill else None
    if not (drill and question):
        if not context.address:
            raise NoSuchPlaceError("the drill has no position here")
        context.is_stale("")  # another window has begun a new drill
        return
    if context.may_play_on(question.saved):
        _COMMANDS[context.intent.do](context, drill, question)
        context.note_played_on(question.saved)


def _start(context: Context) -> None:
    shape = context.intent.read(StartDrill)["shape"]
    history = scoring.history_of(context, shape)
    choose = partial(mix.choose, shape, context.player.stumbles, history.times)
    if dealt := setting.deal(context, shape, choose, {"do": "start", "shape": shape}):
        questions = [
            Question(pattern, exercise.set_out(context, position, f"drill/{number}"))
            for number, (pattern, position) in enumerate(dealt, 1)
        ]
        drill = SavedDrill(shape, questions, history.best[0] if history.best else None)
        context.saves.put(LATEST_DRILL, drill)
        context.place = _onward(drill)


COMMANDS = {**dict.fromkeys(_COMMANDS, _act), "start": _start, "stop": setting.stop}
