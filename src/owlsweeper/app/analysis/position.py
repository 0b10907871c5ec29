"""A position from another game: whether it needs a guess, the odds, and carrying on from it."""

from dataclasses import replace

from owlsweeper.app import views
from owlsweeper.app.analysis import position_board, position_picture, position_state
from owlsweeper.app.analysis.position_state import ANSWER, EDITOR, BroughtPosition
from owlsweeper.app.context import Context
from owlsweeper.app.learn.saved_position import HINT
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.screens import Action, BoardScreen, Menu
from owlsweeper.app.saves.positions import SavedDraft
from owlsweeper.app.views import button, link
from owlsweeper.app.words import sentence
from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.grid import Cell
from owlsweeper.owl.answer import answer
from owlsweeper.owl.hindsight import hindsight

_CARRY_ON = "To carry on, choose a cell, then what it showed."
_NO_TOTAL = "the odds need the total of mines: give it in Menu, under Size and total"


def bring_in(context: Context, draft: SavedDraft) -> None:
    context.place = EDITOR if position_state.begin(context, draft).fault else ANSWER


def show(context: Context) -> BoardScreen:
    context.place = ANSWER
    brought = position_state.load(context)
    saved, excerpt = brought.saved, brought.excerpt
    said = saved.said = saved.said or _answer(brought, on_the_loss=True)
    actions = views.lesson_link(said)
    if not (excerpt.has_total or excerpt.margin_bits or said.pattern):
        actions = [position_board.GIVE_TOTAL]
    if position_picture.is_in_doubt(brought.draft):
        actions = [position_picture.COMPARE, *actions]
    odds: Action = {**button("Show odds", {"do": "odds"}), "on": saved.odds_shown}
    again = [button("Could I have known?", {"do": "hindsight"})] * bool(_exploded(brought))
    menu = position_board.menu(*again, position_board.undo_button(brought), position_board.SIZE)
    bar: list[Menu | Action] = [HINT, odds, link("Edit", EDITOR), menu]
    keypad = position_board.keypad(brought.draft.grid, _CARRY_ON)
    # Left where it was, the cursor would pass for the cell that "this cell is safe" speaks of.
    if context.intent.do in ("hint", "hindsight") and (cell := _subject(brought, said)):
        keypad["cursor"] = cell
    screen = position_board.screen_of(brought, "Your position", said, actions, bar, keypad)
    screen["keys"]["h"] = HINT
    if saved.odds_shown and not brought.fault:
        shown = _no_odds(brought) or views.odds_view(excerpt.position)
        if isinstance(shown, str):
            context.answer["message"] = sentence(shown)
            saved.odds_shown = odds["on"] = False
        else:
            screen["board"]["odds"] = shown
    return screen


def _exploded(brought: BroughtPosition) -> Cell | None:
    reading = brought.draft.reading
    return brought.excerpt.shown(reading.exploded) if reading and reading.exploded else None


def _subject(brought: BroughtPosition, said: OwlNote) -> Cell | None:
    if said.goes_on:
        return _exploded(brought)
    return next((cell for cell, kind in said.marks if kind not in ("number", "mine")), None)


def _answer(brought: BroughtPosition, *, on_the_loss: bool) -> OwlNote:
    """Only a verdict on the loss `goes_on`: from it, Hint leads to the usual answer."""
    if brought.fault:
        return OwlNote("", "")
    excerpt, mine = brought.excerpt, _exploded(brought) if on_the_loss else None
    try:
        hint = hindsight(excerpt, mine).hint if mine else answer(excerpt).note()
        said = replace(views.note_of(hint), goes_on=mine is not None)
        return position_picture.with_doubt(said, brought.draft)
    except ImpossiblePositionError as error:  # in a tangle, the owl counts further than the check
        return OwlNote("This position cannot be", sentence(str(error)))


def _no_odds(brought: BroughtPosition) -> str:
    if brought.excerpt.margin_bits:
        return "the odds need the whole board, and an edge of this one is cut off"
    return "" if brought.excerpt.has_total else _NO_TOTAL


def _hint(context: Context) -> None:
    brought = position_state.load(context)
    brought.saved.said = _answer(brought, on_the_loss=context.intent.do == "hindsight")


def _switch_odds(context: Context) -> None:
    saved = position_state.load(context).saved
    if not context.is_repeat_on(saved):
        saved.odds_shown, saved.last_intent = not saved.odds_shown, context.intent.id


COMMANDS = {**position_board.COMMANDS, "hint": _hint, "hindsight": _hint, "odds": _switch_odds}
