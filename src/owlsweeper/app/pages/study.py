"""What a position brought in and a lesson's position have in common."""

from functools import lru_cache

from owlsweeper.app import drawing
from owlsweeper.app.saves.records import Said, Study
from owlsweeper.app.view import Action, BoardScreen, Menu
from owlsweeper.app.visit import Visit
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.position import Position
from owlsweeper.formats.reading import read

HINT = drawing.button("Hint", "hint")


def load(visit: Visit, key: str) -> Study | None:
    study = visit.saves.get(key, Study)
    if study and _read(study.position) is None:
        visit.saves.set_aside(key)
        return None
    return study


def position_of(study: Study) -> Position:
    position = _read(study.position)
    assert position is not None
    return position


@lru_cache(maxsize=4)
def _read(text: str) -> Position | None:
    try:
        found = read(text)
    except OwlsweeperError:
        return None
    return found if isinstance(found, Position) else None


def study_screen(
    study: Study, title: str, said: Said, actions: list[Action], bar: list[Menu | Action]
) -> BoardScreen:
    position = position_of(study)
    return {
        "kind": "board",
        "place": study.place,
        "title": title,
        "subject": study.name,
        "revision": study.revision,
        "status": "won" if study.solved else "playing",
        "playable": False,
        "may_turn": False,
        "board": drawing.position_view(position, said),
        "counter": drawing.counter_view(position.mine_count - position.flag_bits.bit_count()),
        "clock": None,
        "note": drawing.note_view(said, actions),
        "top": [],
        "bar": [HINT, *bar],
        "keys": {"h": HINT},
        "words": drawing.WORDS,
    }
