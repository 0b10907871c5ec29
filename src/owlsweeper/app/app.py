"""The one door that both hosts use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from owlsweeper.app.context import Cache, Context, Handler, NoSuchPlaceError, Show
from owlsweeper.app.dialogs import (
    backup,
    best_times,
    custom,
    installing,
    opening,
    position_size,
    settings,
    sharing,
)
from owlsweeper.app.dialogs import help as help_
from owlsweeper.app.intent import (
    LARGEST_INTENT,
    LARGEST_UPLOAD,
    BadIntentError,
    Intent,
    QuestionError,
)
from owlsweeper.app.pages import contents, editor, lessons, position, records
from owlsweeper.app.play import routes, shared_boards
from owlsweeper.app.practice import drill
from owlsweeper.app.practice import lesson as practice
from owlsweeper.app.protocol import Answer, Dialog, Screen
from owlsweeper.app.review import play_on, replays
from owlsweeper.app.review import routes as review
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.storage import Storage
from owlsweeper.app.words import sentence
from owlsweeper.board.errors import OwlsweeperError

__all__ = ["LARGEST_INTENT", "LARGEST_UPLOAD", "App", "Reply", "first_contents"]

_GONE = (
    "That board is no longer in your saves, so here is a fresh one. If they were cleared, "
    "Restore, in Settings, brings back a backup."
)

_PLACES: dict[str, Show] = {
    "": contents.show,
    "play": routes.show_board,
    "begin": routes.begin,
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
    "start-empty": editor.start_empty,
    "resize": position_size.resize,
}
_COMMANDS_AT: dict[str, Mapping[str, Handler]] = {
    "play": routes.COMMANDS,
    "board": shared_boards.COMMANDS,
    "position": position.COMMANDS,
    "editor": editor.COMMANDS,
    "practice": practice.COMMANDS,
    "drill": drill.COMMANDS,
    "review": review.COMMANDS,
}


@dataclass
class Reply:
    answer: Answer
    writes: dict[str, str | None]
    """To store in one transaction before the answer is sent. None removes a record."""
    must_be_stored: bool = False
    """If the store does not take the writes at once, they are dropped and the intent refused."""


class App:
    """Holds no state of its own, only caches, so a host may retry an intent or lose a write."""

    def __init__(self) -> None:
        self._cache = Cache()

    def handle(
        self, intent: object, storage: Storage, entropy: bytes, file: bytes | None = None
    ) -> Reply:
        saves = Saves(storage)
        try:
            read = Intent(intent)
            answer = _answer(Context(read, saves, self._cache, entropy, file, read.at))
        except QuestionError as error:
            return Reply({"error": sentence(str(error)), "replies": error.replies}, {})
        except OwlsweeperError as error:
            return Reply({"error": sentence(str(error))}, {})
        if saves.notice:
            answer["notice"] = saves.notice
        if answer.get("stale") and saves.made_a_missing_game:
            answer["message"] = _GONE
        return Reply(answer, saves.writes(), saves.must_be_stored)


def _answer(context: Context) -> Answer:
    do = context.intent.do
    context.player  # noqa: B018 - read first, so that a newer store is met before anything else
    if do == "limits":
        return {"helps": custom.limits(context)}
    if do in ("reel", "marks"):
        return {"playback": review.playback_part(context)}
    routes.keep_time(context)
    drill.keep_time(context)
    if do not in ("show", "rest"):
        act = _COMMANDS_ANYWHERE.get(do) or _COMMANDS_AT.get(_head(context), {}).get(do)
        if act is None:
            raise BadIntentError(f"{do[:40]!r} cannot be done here")
        act(context)
    context.answer["screen"] = _screen(context)
    context.answer["preferences"] = settings.preferences(context.player.settings)
    installing.advise(context)
    return context.answer


def _head(context: Context) -> str:
    return context.place.partition("/")[0]


def _screen(context: Context) -> Screen:
    """An address that leads nowhere, as a mistyped link, gives the contents and the reason."""
    try:
        if _head(context) not in _PLACES:
            raise NoSuchPlaceError
        shown = _PLACES[_head(context)](context)
    except OwlsweeperError as error:
        context.answer["message"] = sentence(str(error))
        with context.saves.skipping_unreachable():
            return contents.show(context)
    if isinstance(shown, str):
        context.place = shown
        return _screen(context)
    return shown


class _EmptyStorage:
    def get(self, key: str) -> None:
        return None

    def __contains__(self, key: str) -> bool:
        return False

    def everything(self) -> Mapping[str, str]:
        return {}


def first_contents() -> Answer:
    """A new player's contents page, with no date, to show while Python starts."""
    intent = {"at": "", "do": "show", "today": "2000-01-01"}
    answer = App().handle(intent, _EmptyStorage(), b"").answer
    if answer["screen"]["kind"] == "page":
        answer["screen"]["dateline"] = ""
    return answer
