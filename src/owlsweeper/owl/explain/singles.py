"""Rung 1: one number, or the counter alone. Each takes one step."""

from owlsweeper.board.bits import bits_of
from owlsweeper.board.plurals import plural
from owlsweeper.owl.english import all_are_mines, all_its, are, spelt
from owlsweeper.owl.explain.sketch import Sketch
from owlsweeper.solver.deduction.proof import Deduction


def all_found(sketch: Sketch, move: Deduction) -> None:
    (number,) = move.clues
    reason = "This blank touches no mine"
    if shown := sketch.shown(number):
        mines = all_its(shown, "mine") + _where(sketch, number)
        reason = f"{sketch.name(number)} already touches {mines}"
    sketch.step(f"{reason}. So {sketch.are_safe(move.safe)}.", [number], safe=move.safe)


def _where(sketch: Sketch, number: int) -> str:
    """A clause that says where a number's mines are, as in ", under the flags"."""
    found = sketch.found(number)
    if blown := (bits_of(found) & sketch.position.blown_bits).bit_count():
        return f", {'counting ' if blown < len(found) else ''}the {spelt(blown)} that went off"
    if not sketch.flags.issuperset(found):
        return ""
    return f", under the {plural(len(found), sketch.found_word(number))}"


def no_room(sketch: Sketch, move: Deduction) -> None:
    if not move.clues:
        count, any_found = len(move.mines), sketch.mines_left < sketch.position.mine_count
        covered = sketch.cells(count, "other covered" if any_found else "covered")
        text = f"There {are(count)} only {covered}, so {all_are_mines(count)}."
        sketch.step(f"{sketch.counter_words()} {text}", counter=True, mines=move.mines)
        return
    (number,) = move.clues
    sketch.step(no_room_words(sketch, number), [number], mines=move.mines)


def no_room_words(sketch: Sketch, number: int) -> str:
    """Flagged cells are counted in, so that it stays true while the player flags the rest."""
    shown = sketch.shown(number)
    text = f"{sketch.name(number)} touches only {sketch.cells(shown, 'covered')}"
    if found := sketch.found(number):
        text += f", counting the {plural(len(found), sketch.found_word(number))}"
    return f"{text}. So {all_are_mines(shown)}."


def no_mines_left(sketch: Sketch, move: Deduction) -> None:
    text = f"{sketch.counter_words()} So {sketch.are_safe(move.safe)}."
    sketch.step(text, counter=True, safe=move.safe)
