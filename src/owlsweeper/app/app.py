"""The one door that both hosts use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from owlsweeper.app.intent import LARGEST_INTENT, LARGEST_UPLOAD, BadIntentError, Intent
from owlsweeper.app.pages import contents, lessons, position, practice, records, review
from owlsweeper.app.play import places
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.sheets import backup, best_times, custom, opening, settings, sharing
from owlsweeper.app.sheets import help as help_
from owlsweeper.app.shelf import Shelf
from owlsweeper.app.view import Answer, Screen, Sheet
from owlsweeper.app.visit import Act, Memory, NoSuchPlaceError, Show, Visit
from owlsweeper.app.words import sentence
from owlsweeper.board.errors import OwlsweeperError

__all__ = ["LARGEST_INTENT", "LARGEST_UPLOAD", "App", "Reply", "first_contents"]

_DAMAGE = "A damaged save was set aside, not deleted. Everything else is as you left it."

_PLACES: dict[str, Show] = {
    "": contents.show,
    "play": places.show_board,
    "begin": places.begin,
    "board": places.open_code,
    "position": position.show,
    "lessons": lessons.show_all,
    "lesson": lessons.show_one,
    "practice": practice.show,
    "review": review.show,
    "records": records.show,
    "games": records.show_games,
}
_SHEETS: dict[str, Callable[[Visit], Sheet]] = {
    "help": help_.sheet,
    "settings": settings.sheet,
    "best-times": best_times.sheet,
    "custom": custom.sheet,
    "open": opening.sheet,
    "share": sharing.sheet,
}


def _open_sheet(visit: Visit) -> None:
    name = visit.intent.get("name", str)
    if name not in _SHEETS:
        raise BadIntentError(f"there is no sheet {name[:40]!r}")
    visit.answer["sheet"] = _SHEETS[name](visit)


def _back_up(visit: Visit) -> None:
    backup.back_up(visit)
    visit.answer["sheet"] = settings.sheet(visit)


_WISHES_ANYWHERE: dict[str, Act] = {
    "sheet": _open_sheet,
    "set": settings.change,
    "choose": settings.choose,
    "back-up": _back_up,
    "restore": backup.restore,
    "undo-restore": backup.undo_restore,
    "custom": custom.play,
    "open": opening.open_file,
}
_WISHES_AT: dict[str, Mapping[str, Act]] = {
    "play": places.WISHES,
    "position": position.WISHES,
    "practice": practice.WISHES,
    "review": review.WISHES,
}


@dataclass
class Reply:
    answer: Answer
    writes: dict[str, str | None]
    """To store in one transaction before the answer is sent. None removes a record."""


class App:
    """Holds no state of its own, only caches, so a host may retry an intent or lose a write."""

    def __init__(self) -> None:
        self._memory = Memory()

    def handle(
        self, intent: object, shelf: Shelf, entropy: bytes, file: bytes | None = None
    ) -> Reply:
        saves = Saves(shelf)
        try:
            read = Intent(intent)
            answer = _answer(Visit(read, saves, self._memory, entropy, file, read.at))
        except OwlsweeperError as error:
            return Reply({"error": sentence(str(error))}, {})
        if saves.found_damage:
            answer["notice"] = _DAMAGE
        return Reply(answer, saves.writes())


def _answer(visit: Visit) -> Answer:
    do = visit.intent.do
    visit.player  # noqa: B018 - read first, so that a newer store is met before anything else
    if do == "limits":
        return {"helps": custom.limits(visit)}
    places.keep_time(visit)
    if do not in ("show", "rest"):
        act = _WISHES_ANYWHERE.get(do) or _WISHES_AT.get(_head(visit), {}).get(do)
        if act is None:
            raise BadIntentError(f"{do[:40]!r} cannot be done here")
        act(visit)
    visit.answer["screen"] = _screen(visit)
    visit.answer["preferences"] = settings.preferences(visit.player.settings)
    return visit.answer


def _head(visit: Visit) -> str:
    return visit.place.partition("/")[0]


def _screen(visit: Visit) -> Screen:
    """An address that leads nowhere, as a mistyped link, gives the contents and the reason."""
    try:
        if _head(visit) not in _PLACES:
            raise NoSuchPlaceError
        shown = _PLACES[_head(visit)](visit)
    except OwlsweeperError as error:
        visit.answer["message"] = sentence(str(error))
        return contents.show(visit)
    if isinstance(shown, str):
        visit.place = shown
        return _screen(visit)
    return shown


class _EmptyShelf:
    def get(self, key: str) -> None:
        return None

    def everything(self) -> Mapping[str, str]:
        return {}


def first_contents() -> Answer:
    """A new player's contents page, with no date, to show while Python starts."""
    intent = {"at": "", "do": "show", "today": "2000-01-01"}
    answer = App().handle(intent, _EmptyShelf(), b"").answer
    if answer["screen"]["kind"] == "page":
        answer["screen"]["dateline"] = ""
    return answer
