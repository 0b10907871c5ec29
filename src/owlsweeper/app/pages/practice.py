"""A lesson's fresh positions, at `practice/PATTERN/SHAPE`: the player finds the move."""

from collections.abc import Callable

from owlsweeper.app.drawing import button, link, said_of, strong
from owlsweeper.app.pages import study
from owlsweeper.app.pages.lessons import back_to_play, next_lesson, pattern_here
from owlsweeper.app.saves.records import Said, Study
from owlsweeper.app.view import Action, BoardScreen, Menu
from owlsweeper.app.visit import NoSuchPlaceError, Visit
from owlsweeper.dealing.practice import practice
from owlsweeper.formats.position_text import write_position
from owlsweeper.logic import owl
from owlsweeper.logic.verdict import judge, judge_flag

_KEY = "study/practice"
_ANOTHER = button("Another", "new")


def _current(visit: Visit) -> Study:
    current = study.load(visit, _KEY)
    return current if current and current.place == visit.place else _fresh(visit)


def _fresh(visit: Visit) -> Study:
    pattern = pattern_here(visit)
    shapes = [shape for shape in pattern.grids if [shape] == visit.address[1:]]
    if not shapes:
        raise NoSuchPlaceError("that lesson has no such practice")
    position = practice(pattern.id, shapes[0], visit.seed())
    fresh = Study(write_position(position), visit.token(), visit.token(), visit.place)
    visit.saves.put(_KEY, fresh)
    return fresh


def show(visit: Visit) -> BoardScreen:
    pattern, current = pattern_here(visit), _current(visit)
    position = study.position_of(current)
    word = position.grid.cell_word
    task = f"Find the pattern, then open a {word} it proves safe or flag one it proves a mine."
    said = current.said or Said(
        pattern.name, f"{task} The flags are right." if position.flags else task
    )
    lesson = link("Lesson", f"lesson/{pattern.id}")
    actions = [strong(_ANOTHER), *next_lesson(pattern)] if current.solved else [lesson]
    flag: Action = {**button("Flag", "flagging"), "on": current.flagging}
    leave = [*back_to_play(visit), link("Lessons", "lessons"), link("Contents", "")]
    menu: Menu = {"label": "Menu", "groups": [[_ANOTHER], leave]}
    screen = study.study_screen(current, "Practice", said, actions, [flag, menu])
    screen["playable"] = True
    screen["keys"]["F2"] = _ANOTHER
    return screen


def _answer(visit: Visit, current: Study, *, flags: bool) -> None:
    pattern, position, cell = pattern_here(visit), study.position_of(current), visit.intent.cell
    if position.grid.bit(cell) & (position.open_bits | position.flag_bits) or current.solved:
        return
    found = owl.hint(position, near=cell)
    verdict = judge_flag(position, cell) if flags else judge(position, [cell])
    if verdict.kind != "certain":
        current.said = said_of(verdict.hint, title="Not that one")
        return
    if cell not in (found.mines if flags else found.safe) or found.pattern != pattern.id:
        found = verdict.hint
    if found.pattern == pattern.id:
        current.said, current.solved = said_of(found, title="Found it"), True
        practised = visit.player.practised
        practised[pattern.id] = practised.get(pattern.id, 0) + 1
    else:
        text = "That is certain too, but it takes more than this pattern. Look for the first step."
        current.said = Said("True, but", text)


def _tap(visit: Visit, current: Study) -> None:
    _answer(visit, current, flags=current.flagging)


def _flag(visit: Visit, current: Study) -> None:
    _answer(visit, current, flags=True)


def _hint(visit: Visit, current: Study) -> None:
    current.said = said_of(owl.hint(study.position_of(current)))


def _switch_flagging(visit: Visit, current: Study) -> None:
    current.flagging = not current.flagging


def _another(visit: Visit, current: Study) -> None:
    _fresh(visit)


_WISHES: dict[str, Callable[[Visit, Study], None]] = {
    "tap": _tap,
    "enter": _tap,
    "round": _tap,
    "flag": _flag,
    "hint": _hint,
    "flagging": _switch_flagging,
    "new": _another,
}


def _act(visit: Visit) -> None:
    current = _current(visit)
    if not visit.is_stale(current.revision):
        _WISHES[visit.intent.do](visit, current)
        current.revision = visit.token()


WISHES = dict.fromkeys(_WISHES, _act)
