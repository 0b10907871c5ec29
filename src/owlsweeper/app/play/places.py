"""The places of play: `play/ENTRY`, and `begin/ENTRY` and `board/CODE`, which lead there."""

from collections.abc import Callable

from owlsweeper.app.play import changing, entries, moves
from owlsweeper.app.play.screen import board_screen
from owlsweeper.app.play.table import Table, table_at
from owlsweeper.app.view import Screen
from owlsweeper.app.visit import NoSuchPlaceError, Visit
from owlsweeper.formats.code import read_code

_WISHES: dict[str, Callable[[Table], None]] = {
    "tap": moves.tap,
    "enter": moves.enter,
    "flag": moves.flag,
    "round": moves.open_round,
    "deal-on": moves.first_tap,
    "take-back": moves.take_back,
    "hint": moves.hint,
    "odds": moves.switch_odds,
    "flagging": moves.switch_flagging,
    "new": changing.new_board,
    "again": changing.start_again,
    "bring-back": changing.bring_back,
    "right-to-left": changing.switch_right_to_left,
    "no-guessing": changing.switch_no_guessing,
}


def table_here(visit: Visit) -> Table | None:
    """The board that is being played at the visit's place, if one is."""
    return table_at(visit, _entry(visit)) if visit.place.startswith("play/") else None


def _entry(visit: Visit) -> str:
    if len(visit.address) != 1:
        raise NoSuchPlaceError
    entry = visit.address[0]
    return visit.intent.today.isoformat() if entry == "today" else entry


def keep_time(visit: Visit) -> None:
    """Add the time that the page reports with any intent, once, and only from a current page."""
    intent = visit.intent
    if intent.elapsed and (table := table_here(visit)):
        sitting = table.sitting
        fresh = intent.revision == sitting.revision and not _is_repeat(table)
        if fresh and table.game.status == "playing":
            sitting.clock += intent.elapsed
            sitting.last_intent = intent.id


def _is_repeat(table: Table) -> bool:
    return bool(table.sitting.last_intent) and table.visit.intent.id == table.sitting.last_intent


def _act(visit: Visit) -> None:
    table = table_at(visit, _entry(visit))
    if visit.intent.revision != table.sitting.revision and _is_repeat(table):
        return  # played already; only its answer was lost
    if not visit.is_stale(table.sitting.revision):
        _WISHES[visit.intent.do](table)
        table.sitting.revision, table.sitting.last_intent = visit.token(), visit.intent.id


def _stop(visit: Visit) -> None:
    visit.memory.jobs.clear()


WISHES = {**dict.fromkeys(_WISHES, _act), "stop": _stop}


def show_board(visit: Visit) -> Screen | str:
    table = table_at(visit, _entry(visit))
    if _is_untouched_today(table) and table.entry < visit.intent.today.isoformat():
        return "play/today"  # midnight has passed on a page left open
    return board_screen(table)


def _is_untouched_today(table: Table) -> bool:
    sitting = table.sitting
    return sitting.on_time and not sitting.moves and "seen" not in sitting.helps


def begin(visit: Visit) -> str:
    """Coming from the contents: a cleared board makes way for a new one, but for a day's."""
    table = table_at(visit, _entry(visit))
    if _is_untouched_today(table):
        table.sitting.on_time = table.entry >= visit.intent.today.isoformat()
    if table.game.status == "won" and entries.level_after(table.sitting) == table.entry:
        changing.new_board(table)
    return f"play/{table.entry}"


def open_code(visit: Visit) -> str:
    changing.bring_in(visit, read_code("/".join(visit.address)))
    return visit.place
