"""Changing one board for another. The one put away can be brought back."""

from dataclasses import replace

from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.play import entries
from owlsweeper.app.play.table import Table, lay, load, new_sitting, table_at
from owlsweeper.app.saves.records import Sitting
from owlsweeper.app.visit import Visit
from owlsweeper.board.board import Board
from owlsweeper.dealing.dealer import check_request
from owlsweeper.logic.solution import best_start


def dropped_from(table: Table) -> Sitting | None:
    ready = table.game.status == "ready"
    return load(table.visit, f"dropped/{table.entry}") if ready else None


def _change(table: Table, sitting: Sitting) -> None:
    if table.is_half_played:
        table.visit.saves.put(f"dropped/{table.entry}", table.sitting)
    table.seat(sitting)
    table.visit.place = f"play/{table.entry}"


def new_board(table: Table) -> None:
    visit, sitting = table.visit, table.sitting
    level = entries.level_after(sitting)
    if sitting.step and sitting.mine_hit and not sitting.counted:
        visit.player.climb = max(1, sitting.step - 1)
        if sitting.step > 1:
            visit.answer["message"] = f"After that mine, down to step {sitting.step - 1}."
    if level != table.entry:
        table = table_at(visit, level)
        if table.is_half_played:
            name = entries.NAMES[level]
            visit.answer["message"] = f"Your half-played {name} can be brought back until you tap."
    _change(table, new_sitting(visit, level))
    visit.answer["say"] = "A new board."


def start_again(table: Table) -> None:
    visit, old = table.visit, table.sitting
    again = Sitting(old.level, old.terms, visit.token(), visit.token(), step=old.step, day=old.day)
    again.mines, again.start, again.on_time = old.mines, old.start, old.on_time
    again.mine_hit, again.counted = old.mine_hit, old.counted
    if table.game.open_bits or "seen" in old.helps:
        again.helps = ["seen"]
    _change(table, again)
    visit.answer["say"] = "The same board, from its start."


def bring_back(table: Table) -> None:
    dropped, player = dropped_from(table), table.visit.player
    if dropped is None:
        raise BadIntentError("there is no board to bring back")
    if dropped.step and not dropped.counted:
        player.climb = dropped.step
    if table.entry in entries.HEXAGONS:
        player.settings.right_to_left = dropped.terms.right_to_left
    table.visit.saves.put(f"dropped/{table.entry}", None)
    table.seat(dropped)
    table.visit.answer["say"] = "Your last board is back."


def switch_right_to_left(table: Table) -> None:
    _require_options(table)
    table.visit.player.settings.right_to_left = not table.sitting.terms.right_to_left
    _require_dealable(table)
    new_board(table)


def switch_no_guessing(table: Table) -> None:
    _require_options(table)
    settings = table.visit.player.settings
    settings.no_guessing = not settings.no_guessing
    _require_dealable(table)
    if table.sitting.mines is not None:
        turned = "on" if settings.no_guessing else "off"
        table.visit.answer["message"] = f"No guessing is {turned} from the next board."


def _require_options(table: Table) -> None:
    if table.entry not in entries.HEXAGONS:
        raise BadIntentError("only Hexagons has that option")


def _require_dealable(table: Table) -> None:
    terms = entries.terms_for(table.entry, table.visit.player)
    check_request(terms.grid, terms.mines, luck=terms.luck, right_to_left=terms.right_to_left)


def bring_in(visit: Visit, board: Board) -> None:
    """Lay out a board from elsewhere, unless it is the one already half played."""
    if board.start is None:
        board = replace(board, start=best_start(board))
    sitting = Sitting(entries.BROUGHT, entries.terms_of(board), visit.token(), visit.token())
    lay(sitting, board)
    old = load(visit, entries.key_of(entries.BROUGHT))
    table = Table(visit, entries.BROUGHT, old or sitting)
    if table.game.board != board or not table.is_half_played:
        _change(table, sitting)
    visit.place = f"play/{entries.BROUGHT}"
