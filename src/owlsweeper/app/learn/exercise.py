"""One position to answer: the gestures, the notes and the screen that lessons and drills share."""

from dataclasses import replace

from owlsweeper.app import views
from owlsweeper.app.context import Context
from owlsweeper.app.learn.marking import Attempt, Marking, after
from owlsweeper.app.learn.saved_position import position_of, position_screen
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.screens import Action, BoardScreen, Menu
from owlsweeper.app.saves.positions import SavedPosition
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.formats.position_text import write_position
from owlsweeper.owl.hint import Hint

GESTURES = ("tap", "enter", "round", "flag")
OTHER_REASONING = "That takes other reasoning."


def set_out(context: Context, position: Position, place: str) -> SavedPosition:
    return SavedPosition(write_position(position), context.token(), context.token(), place)


def attempt_of(context: Context, saved: SavedPosition) -> Attempt | None:
    """What the intent's gesture would do in a game; None if nothing."""
    gesture, cell, position = context.intent.do, context.intent.cell, position_of(saved)
    if position.number(cell) is not None:
        return None if gesture == "flag" else _round(context, position, cell)
    if gesture == "round" or cell in position.flags:
        return None
    return Attempt((cell,), flags=gesture == "flag" or saved.flagging)


def _round(context: Context, position: Position, number: Cell) -> Attempt | None:
    grid, settings, gesture = position.grid, context.player.settings, context.intent.do
    near = grid.around(grid.bit(number)) & position.covered_bits
    cells = tuple(grid.cells(near & ~position.flag_bits))
    if not cells:
        return None
    if (near & position.flag_bits).bit_count() == position.number(number):
        return Attempt(cells, flags=False) if gesture != "tap" or settings.tap_opens_round else None
    flags_round = settings.tap_flags_round and gesture != "round"
    fills = near.bit_count() == position.number(number)
    return Attempt(cells, flags=True) if flags_round and fills else None


def accept(saved: SavedPosition, attempt: Attempt, title: str, text: str, proof: Hint) -> None:
    """Play a right answer. Its proof speaks of the board before it, so only the numbers stay."""
    saved.solved, saved.played = True, attempt.cells[0]
    saved.answered = write_position(after(position_of(saved), attempt))
    saved.said = views.note_of(Hint(text, title, numbers=proof.numbers))


def correct(saved: SavedPosition, attempt: Attempt, marking: Marking, title: str) -> None:
    """Say what is true of a wrong answer's cell, and show a move that was there."""
    proof, saved.played = marking.proof, attempt.cells[0]
    apart = marking.is_decided and saved.played not in proof.safe + proof.mines
    other = f" {OTHER_REASONING}" if apart else ""
    opening = f"{marking.remark}{other} The pattern here: {proof.title}."
    saved.said = views.note_of(proof, title=title, first=opening)


def screen_of(
    saved: SavedPosition,
    title: str,
    task: OwlNote,
    actions: list[Action],
    menu: list[list[Action]],
) -> BoardScreen:
    """`task` is the note until the owl has said anything else."""
    flag: Action = {**views.button("Flag", {"do": "flagging"}), "on": saved.flagging}
    bar: list[Menu | Action] = [flag, {"label": "Menu", "groups": menu}]
    shown = replace(saved, position=saved.answered) if saved.answered else saved
    screen = position_screen(shown, title, saved.said or task, actions, bar)
    screen["playable"] = True
    if saved.played:
        screen["board"]["played"] = saved.played
    return screen
