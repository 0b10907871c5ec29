"""The owl's answer to Hint."""

from dataclasses import replace

from owlsweeper.board.bits import Bits, indexes
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl.english import chance_words, spelt, spelt_count
from owlsweeper.owl.explain.deduction import as_wrong_flag, explain
from owlsweeper.owl.hint import WRONG_FLAG, Hint
from owlsweeper.solver.analysis import Analysis
from owlsweeper.solver.counting.odds import check_possible
from owlsweeper.solver.deduction.simplest import nearest


def hint(position: Position, *, near: Cell | None = None, to_safe: bool = False) -> Hint:
    """The simplest move that is certain, or else the safest guess.

    `near` is the player's last move. With `to_safe`, a move that only finds mines is passed over
    for the next one that opens a cell. Raises ImpossiblePositionError if no layout fits.
    """
    return _advice(position, near, to_safe).on(position)


def _advice(position: Position, near: Cell | None, to_safe: bool) -> Hint:
    analysis = Analysis(position)
    if position.flag_bits & ~analysis.safe & ~analysis.mines:
        analysis.settle(position.flag_bits)
    else:
        check_possible(position)
    if wrong := position.flag_bits & analysis.safe:
        return _proved_wrong_flag(analysis, wrong, near)
    if position.right_to_left and position.open_bits & position.grid.left_bits:
        return Hint("You are across: the left edge is open.", "Across", kind="game-over")
    try:
        argument = analysis.next_move(near, to_safe=to_safe)
        return explain(argument) if argument else _no_certain_move(analysis, near)
    except TooTangledError:
        return Hint(
            "I see no simple move, and this position is too tangled for me to count exactly. "
            "There may be a certain move that I cannot find.",
            "Too tangled",
            kind="tangled",
        )


def wrong_flag_hint(position: Position, wrong: Bits, *, near: Cell | None = None) -> Hint:
    """The note on flags that the game knows to be wrong: why, where the numbers show it."""
    analysis, grid = Analysis(position), position.grid
    analysis.settle(wrong)
    if shown_wrong := wrong & analysis.safe:
        return _proved_wrong_flag(analysis, shown_wrong, near)
    cells = frozenset(indexes(wrong))
    cell = min(nearest(grid, cells, near) if near else cells)
    text = (
        "Take off the marked flag. The numbers do not show it yet, but I have peeked: "
        "there is no mine under it."
    )
    unflag = (grid.cell_at[cell],)
    peeked = Hint(text, WRONG_FLAG, unflag=unflag, position=position, kind="wrong-flag")
    for number in grid.beside[cell]:
        flags = (grid.around(1 << number) & position.flag_bits).bit_count()
        if position.open_bits >> number & 1 and flags > (shown := position.numbers[number]):
            text = (
                f"This {shown} touches {spelt_count(flags, 'flag')}, "
                f"{spelt(flags - shown)} too many. "
                "The numbers cannot tell which, but I have peeked: take off the marked one."
            )
            return replace(peeked, text=text, numbers=(grid.cell_at[number],))
    return peeked


def _proved_wrong_flag(analysis: Analysis, wrong: Bits, near: Cell | None) -> Hint:
    """The note on flags that the numbers prove wrong."""
    # Flags go anywhere in a crossing, so the proof may be of a cell that is out of reach.
    position = analysis.position
    argument = analysis.why(wrong, near, anywhere=True)
    proof = explain(argument, out_of_reach=position.covered_bits & ~position.reach_bits)
    flags = "flag" if len(proof.unflag) == 1 else "flags"
    return as_wrong_flag(proof, f"Take off the marked {flags}.").on(position)


def _no_certain_move(analysis: Analysis, near: Cell | None) -> Hint:
    """The note on a position with no certain move."""
    position, word = analysis.position, analysis.position.grid.cell_word
    if position.is_won:
        return Hint(
            f"Every safe {word} is open: the board is cleared.", "Cleared", kind="game-over"
        )
    try:
        guess = analysis.safest(near)
    except TooTangledError:
        text = f"No {word} is sure to be safe, and the chances are too tangled to count exactly."
        return Hint(text, "Luck is needed", kind="guess")
    if not guess:
        text = f"Every {word} in reach is a mine, so there is no way across."
        return Hint(text, "No way across", kind="game-over")
    chance = chance_words(guess.chance)
    if not position.open_bits:
        text = (
            "Nothing is open yet. In Owlsweeper the first tap is always safe; where mines are "
            f"laid beforehand, any {word}'s chance of one is {chance}."
        )
        return Hint(text, "The first tap", guess=guess, kind="first-tap")
    reach = " in reach" if position.right_to_left else ""
    text = (
        f"No {word}{reach} is sure to be safe, even counting the mines left, so luck is needed. "
        f"None is safer than the starred one: its chance of a mine is {chance}."
    )
    if position.grid.bit(guess.cell) & position.flag_bits:
        text += " Its flag is not proved."
    return Hint(text, "Luck is needed", guess=guess, kind="guess")
