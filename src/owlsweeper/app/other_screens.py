"""Every place, dialog and command but those of the contents page and of a board in play.

`app.py` imports this on first use, so that the site's first visit need not wait for it to compile.
"""

from collections.abc import Callable, Mapping

from owlsweeper.app.context import Context, Handler, Show
from owlsweeper.app.dialogs import (
    backup,
    best_times,
    custom,
    installing,
    opening,
    position_size,
    screenshots,
    settings,
    sharing,
)
from owlsweeper.app.dialogs import help as help_
from owlsweeper.app.intent import (
    BadIntentError,
)
from owlsweeper.app.pages import editor, lessons, position, records
from owlsweeper.app.play import shared_boards
from owlsweeper.app.practice import drill
from owlsweeper.app.practice import lesson as practice
from owlsweeper.app.protocol import Dialog
from owlsweeper.app.review import play_on, replays
from owlsweeper.app.review import routes as review

PLACES: dict[str, Show] = {
    "board": shared_boards.show,
    "position": position.show,
    "editor": editor.show,
    "lessons": lessons.show_all,
    "lesson": lessons.show_one,
    "practice": practice.show,
    "drill": drill.show,
    "review": review.show,
    "play-on": play_on.show,
    "replays": replays.show_list,
    "records": records.show,
    "games": records.show_games,
}
_DIALOGS: dict[str, Callable[[Context], Dialog]] = {
    "help": help_.dialog,
    "settings": settings.dialog,
    "best-times": best_times.dialog,
    "custom": custom.dialog,
    "open": opening.dialog,
    "position-size": position_size.dialog,
    "crop": screenshots.dialog,
    "share": sharing.dialog,
    "installing": installing.dialog,
}


def _open_dialog(context: Context, otherwise: str | None = None) -> None:
    name = context.intent.get("name", str, otherwise)
    if name not in _DIALOGS:
        raise BadIntentError(f"there is no dialog {name[:40]!r}")
    context.answer["sheet"] = _DIALOGS[name](context)


def _back_up(context: Context) -> None:
    backup.back_up(context)
    _open_dialog(context, "settings")


_COMMANDS_ANYWHERE: dict[str, Handler] = {
    "sheet": _open_dialog,
    "set": settings.change,
    "choose": settings.choose,
    "back-up": _back_up,
    "restore": backup.restore,
    "undo-restore": backup.undo_restore,
    "custom": custom.play,
    "open": opening.open_file,
    "read-picture": screenshots.read,
    "stop-reading": screenshots.stop,
    "start-empty": editor.start_empty,
    "resize": position_size.resize,
}
_COMMANDS_AT: dict[str, Mapping[str, Handler]] = {
    "board": shared_boards.COMMANDS,
    "position": position.COMMANDS,
    "editor": editor.COMMANDS,
    "practice": practice.COMMANDS,
    "drill": drill.COMMANDS,
    "review": review.COMMANDS,
}


def command_at(head: str, do: str) -> Handler | None:
    """`head` is the first part of the place."""
    return _COMMANDS_ANYWHERE.get(do) or _COMMANDS_AT.get(head, {}).get(do)
