"""A position brought in from another game, with the owl's hint and the odds."""

from owlsweeper.app import drawing
from owlsweeper.app.drawing import button, link, sheet_button
from owlsweeper.app.pages import study
from owlsweeper.app.saves.records import Said, Study
from owlsweeper.app.view import Action, BoardScreen, Menu
from owlsweeper.app.visit import NoSuchPlaceError, Visit
from owlsweeper.app.words import sentence
from owlsweeper.board.position import Position
from owlsweeper.formats.position_text import write_position
from owlsweeper.logic import owl

_KEY = "study/position"
_PLACE = "position"


def bring_in(visit: Visit, position: Position) -> None:
    brought = Study(write_position(position), visit.token(), visit.token(), _PLACE)
    brought.said = drawing.hint_said(owl.hint(position), went_on=False)
    visit.saves.put(_KEY, brought)
    visit.place = _PLACE


def _brought(visit: Visit) -> Study:
    brought = study.load(visit, _KEY)
    if brought is None:
        raise NoSuchPlaceError("no position has been brought in; choose Open a board")
    return brought


def show(visit: Visit) -> BoardScreen:
    brought = _brought(visit)
    said = brought.said or Said("", "")
    odds: Action = {**button("Show odds", "odds"), "on": brought.odds_shown}
    others = [sheet_button("Open a board", "open"), sheet_button("Help", "help")]
    menu: Menu = {"label": "Menu", "groups": [[*others, link("Contents", "")]]}
    screen = study.study_screen(
        brought, "Your position", said, drawing.lesson_link(said), [odds, menu]
    )
    if brought.odds_shown:
        shown = drawing.odds_view(study.position_of(brought))
        if isinstance(shown, str):
            visit.answer["message"] = sentence(shown)
            brought.odds_shown = odds["on"] = False
        else:
            screen["board"]["odds"] = shown
    return screen


def _hint(visit: Visit) -> None:
    brought = _brought(visit)
    goes_on = brought.said is not None and brought.said.goes_on
    found = owl.hint(study.position_of(brought), to_safe=goes_on)
    brought.said = drawing.hint_said(found, went_on=goes_on)


def _switch_odds(visit: Visit) -> None:
    brought = _brought(visit)
    brought.odds_shown = not brought.odds_shown


WISHES = {"hint": _hint, "odds": _switch_odds}
