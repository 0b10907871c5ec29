"""What a position brought in and a lesson's position have in common."""

from functools import lru_cache

from owlsweeper.app import views
from owlsweeper.app.context import Context
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.screens import Action, BoardScreen, Menu
from owlsweeper.app.saves.positions import SavedPosition
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.position import Position
from owlsweeper.formats.read import read

HINT = views.button("Hint", {"do": "hint"})


def load(context: Context, key: str) -> SavedPosition | None:
    saved = context.saves.get(key, SavedPosition)
    if saved and not is_sound(saved):
        context.saves.set_aside(key)
        return None
    return saved


def is_sound(saved: SavedPosition) -> bool:
    return all(_read(text) for text in (saved.position, saved.answered) if text is not None)


def position_of(saved: SavedPosition) -> Position:
    position = _read(saved.position)
    assert position is not None
    return position


@lru_cache(maxsize=4)
def _read(text: str) -> Position | None:
    try:
        found = read(text)
    except OwlsweeperError:
        return None
    return found if isinstance(found, Position) else None


def position_screen(
    saved: SavedPosition,
    title: str,
    said: OwlNote,
    actions: list[Action],
    bar: list[Menu | Action],
) -> BoardScreen:
    position = position_of(saved)
    board, note = views.position_view(position, said), views.note_view(said, actions)
    screen = views.board_screen(
        saved, saved.place, title, position, board=board, note=note, bar=[HINT, *bar]
    )
    screen["status"] = "won" if saved.solved else "playing"
    screen["keys"] = {"h": HINT}
    return screen
