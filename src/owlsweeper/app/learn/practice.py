"""A lesson's fresh positions, at `practice/PATTERN/SHAPE`: the player finds the move."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.learn import exercise, lessons, saved_position, setting
from owlsweeper.app.learn.marking import Attempt, mark
from owlsweeper.app.learn.saved_position import position_of
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.screens import Block, Screen
from owlsweeper.app.saves.positions import SavedPosition
from owlsweeper.app.views import button, link, note_of, strong
from owlsweeper.board.grid import Shape
from owlsweeper.board.position import Position
from owlsweeper.dealing.by_pattern.practice import CAN_BE_DISGUISED, is_disguised
from owlsweeper.owl import advice
from owlsweeper.owl.patterns import Pattern
from owlsweeper.solver.counting.odds import odds

_KEY = "study/practice"
_ANOTHER = button("Another", {"do": "new"})
_PLAIN_FINDS = 3
"""Until a player has found a pattern so often, it is never set in disguise."""


def _shape_here(context: Context) -> Shape:
    for shape in lessons.pattern_here(context).grids:
        if [shape] == context.address[1:2]:
            return shape
    raise NoSuchPlaceError("that lesson has no such practice")


def _place(context: Context) -> str:
    """The address without its way back, which makes no other position of it."""
    return f"practice/{lessons.pattern_here(context).id}/{_shape_here(context)}"


def _current(context: Context) -> SavedPosition | None:
    current = saved_position.load(context, _KEY)
    return current if current and current.place == _place(context) else None


def _fresh(
    context: Context, do: Literal["show", "new"], *, disguised: bool = False
) -> SavedPosition | None:
    """None while it is being dealt; the page then sends `do` again."""
    pattern, shape = lessons.pattern_here(context), _shape_here(context)
    dealt = setting.deal(context, shape, lambda _: [pattern.id], {"do": do}, disguised=disguised)
    if not dealt:
        return None
    fresh = exercise.set_out(context, dealt[0].position, _place(context))
    context.saves.put(_KEY, fresh)
    return fresh


def show(context: Context) -> Screen:
    pattern, origin = lessons.pattern_here(context), lessons.origin_of(context, 2)
    current, back = _current(context) or _fresh(context, "show"), lessons.way_back(origin)
    if not current:
        wait: Block = {"type": "owl", "text": "One moment: I am looking for a position."}
        return {
            "kind": "page",
            "place": context.place,
            "title": "Practice",
            "blocks": [wait],
            "foot": [],
        }
    actions = [lessons.link_to(pattern.id, origin), *back]
    if current.solved:
        actions = [strong(_ANOTHER), *(back or lessons.next_lesson(pattern, origin))]
        actions += [button("Why?", {"do": "hint"})] if current.answered else []
    leave = [*back, *lessons.back_to_play(context), lessons.lessons_link(origin)]
    menu = [[_ANOTHER], [*leave, link("Contents", "")]]
    task = _task(pattern, position_of(current))
    screen = exercise.screen_of(current, "Practice", task, actions, menu)
    screen["place"] = context.place
    screen["keys"]["F2"] = _ANOTHER
    return screen


def _task(pattern: Pattern, position: Position) -> OwlNote:
    word = position.grid.cell_word
    text = f"Find the pattern, then open a {word} it proves safe or flag one it proves a mine."
    if position.flag_bits:
        text += " The flags are right"
        subtracts = pattern.rung > 1 and is_disguised(position)
        text += ": first subtract them from the numbers beside them." if subtracts else "."
    return OwlNote(pattern.name, text)


def _was_shown(current: SavedPosition) -> bool:
    """Whether the owl has marked the move. Its marks stay until the position is solved."""
    return bool(current.said and current.said.marks)


def _answer(context: Context, current: SavedPosition) -> None:
    attempt = exercise.attempt_of(context, current)
    if current.solved or not attempt:
        return
    pattern = lessons.pattern_here(context)
    marking = mark(position_of(current), pattern, attempt)
    if not marking.is_certain:
        exercise.correct(current, attempt, marking, "Not that one")
    elif marking.proof.pattern != pattern.id:
        if _was_shown(current):
            # Shown again, so that the marks do not go while the player is still looking for them.
            shown = replace(marking, proof=advice.hint(position_of(current)))
            exercise.correct(current, attempt, shown, "True, but")
        else:
            text = f"{marking.remark} {exercise.OTHER_REASONING} Look for this: {pattern.name}."
            current.said, current.played = OwlNote("True, but", text), attempt.cells[0]
    elif _was_shown(current):
        text = f"{marking.remark} I showed you this pattern, so now find one yourself."
        exercise.accept(current, attempt, "That is it", text, marking.proof)
    else:
        practised = context.player.practised
        found = practised[pattern.id] = practised.get(pattern.id, 0) + 1
        text = f"{marking.remark} That makes {found:,} found."
        exercise.accept(current, attempt, "Found it", text, marking.proof)


def _hint(context: Context, current: SavedPosition) -> None:
    """Once it is solved, the proof of the player's own answer, on the board as it was."""
    position = position_of(current)
    if current.solved and current.played:
        is_mine = odds(position)[current.played] == 1
        attempt = Attempt((current.played,), flags=is_mine)
        proof = mark(position, lessons.pattern_here(context), attempt).proof
    else:
        proof, current.played = advice.hint(position), None
    current.said, current.answered = note_of(proof), None


def _switch_flagging(context: Context, current: SavedPosition) -> None:
    current.flagging = not current.flagging


def _another(context: Context, current: SavedPosition) -> None:
    """Once the plain shape is known, every other position has it in disguise."""
    pattern = lessons.pattern_here(context)
    knows_it = context.player.practised.get(pattern.id, 0) >= _PLAIN_FINDS
    disguised = (
        pattern.id in CAN_BE_DISGUISED and knows_it and not is_disguised(position_of(current))
    )
    _fresh(context, "new", disguised=disguised)


_COMMANDS: dict[str, Callable[[Context, SavedPosition], None]] = {
    **dict.fromkeys(exercise.GESTURES, _answer),
    "hint": _hint,
    "flagging": _switch_flagging,
    "new": _another,
}


def _act(context: Context) -> None:
    current = _current(context)
    if not current:
        context.is_stale("")  # another window has gone on to another lesson
    elif context.may_play_on(current):
        _COMMANDS[context.intent.do](context, current)
        context.note_played_on(_current(context) or current)


def _stop(context: Context) -> None:
    setting.stop(context)
    if not _current(context):
        pattern, origin = lessons.pattern_here(context), lessons.origin_of(context, 2)
        context.place = lessons.link_to(pattern.id, origin)["to"]


COMMANDS = {**dict.fromkeys(_COMMANDS, _act), "stop": _stop}
