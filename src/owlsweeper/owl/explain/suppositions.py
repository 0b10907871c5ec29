"""Chains and counting: a supposition, pencilled in and followed until something breaks."""

from collections.abc import Sequence

from owlsweeper.owl.drawing import Contradiction
from owlsweeper.owl.english import all_its, are, are_mines, capital, spelt, spelt_count
from owlsweeper.owl.explain import mine_total
from owlsweeper.owl.explain.pairs import Pair
from owlsweeper.owl.explain.sketch import Sketch
from owlsweeper.solver.constraints import Cells
from owlsweeper.solver.deduction.proof import Deduction, Inference
from owlsweeper.solver.deduction.refutation import ProofState, Remainder
from owlsweeper.solver.deduction.retelling import steps_of

TOO_LONG = "too long to tell"


def chain(sketch: Sketch, move: Deduction) -> None:
    if inferences := steps_of(move, ProofState(move.clues)):
        _tell_inferences(sketch, move, inferences)
        return
    _suppose(sketch, min(move.cells), bool(move.safe))
    text = f"Then no mines fit all the highlighted numbers. The chain between them is {TOO_LONG}."
    sketch.step(text, list(move.clues))
    _conclude(sketch, move)


def counting(sketch: Sketch, move: Deduction) -> None:
    sketch.step(sketch.counter_words(), counter=True)
    state = ProofState(move.clues, Remainder(sketch.mines_left, len(sketch.undecided)))
    if inferences := move.inferences or steps_of(move, state):
        _tell_inferences(sketch, move, inferences)
        return
    _suppose(sketch, min(move.cells), bool(move.safe))
    mine_total.count_without_working(sketch, move, state, f"The working is {TOO_LONG}.")
    _conclude(sketch, move)


def _tell_inferences(sketch: Sketch, move: Deduction, inferences: Sequence[Inference]) -> None:
    for place, inference in enumerate(inferences):
        later = inferences[place + 1 :]
        match inference.kind:
            case "suppose":
                _suppose(sketch, min(inference.safe | inference.mines), bool(inference.mines))
            case "therefore":
                if later:
                    _therefore(sketch, inference)
            case "one":
                _by_one_number(sketch, inference)
            case "two":
                _by_two_numbers(sketch, inference, _is_needed(sketch, move, inference.safe, later))
            case "broken":
                _broken_number(sketch, inference)
            case "clash":
                _clashing_pair(sketch, inference)
            case "too-many":
                mine_total.too_many(sketch, inference.clues)
            case "too-few":
                mine_total.too_few(sketch, inference.clues)
    _conclude(sketch, move)


def _is_needed(sketch: Sketch, move: Deduction, safe: Cells, later: Sequence[Inference]) -> bool:
    """Whether the rest of the proof stands on these cells being safe."""
    beside = sketch.position.grid.beside
    return bool(safe & move.cells) or any(
        inference.kind == "too-few" or any(safe.intersection(beside[n]) for n in inference.clues)
        for inference in later
    )


def _outlined_are(sketch: Sketch, count: int, *, mine: bool) -> str:
    """What the outlined cells are, or would be under a supposition."""
    verb = "would be" if sketch.suppositions else are(count)
    state = "safe" if not mine else "a mine" if count == 1 else "mines"
    return f"{sketch.the('outlined', count)} {verb} {state}"


def _suppose(sketch: Sketch, cell: int, mine: bool) -> None:
    opening = "Suppose also" if sketch.suppositions else "Suppose"
    sketch.suppose(cell, mine=mine)
    text = f"{opening} that the outlined {sketch.word} is {'a mine' if mine else 'safe'}."
    sketch.step(text, outlined=[cell])


def _therefore(sketch: Sketch, inference: Inference) -> None:
    cells, mine = inference.safe | inference.mines, bool(inference.mines)
    sketch.rub_out()
    sketch.pencil_in(cells, mine=mine)
    text = "That cannot be, so what I last supposed was wrong."
    sketch.step(f"{text} Instead, {_outlined_are(sketch, 1, mine=mine)}.", outlined=cells)


def _conclude(sketch: Sketch, move: Deduction) -> None:
    count, opening = len(move.cells), "That settles it:"
    if sketch.suppositions:
        sketch.rub_out()
        opening = "That cannot be, so what I supposed was wrong. Instead,"
    if move.safe:
        verdict = sketch.are_safe(move.safe)
    else:
        verdict = f"{sketch.the('outlined', count)} {are_mines(count)}"
    each = ": the same reasoning fits each" if count > 1 else ""
    sketch.step(
        f"{opening} {verdict}{each}.", outlined=move.mines, safe=move.safe, mines=move.mines
    )


def _by_one_number(sketch: Sketch, inference: Inference) -> None:
    ((number, (cells, need)),) = inference.clues.items()
    name, shown = sketch.name(number), sketch.shown(number)
    if need:
        # In the past tense, since the frame shows the number with these mines pencilled in.
        reason = f"{name} had only {sketch.cells(need)} left for {sketch.its_mines(number)}"
    else:
        reason = f"{name} has {all_its(shown, 'mine')}" if shown else "This blank touches no mine"
    sketch.pencil_in(cells, mine=bool(need))
    text = f"{reason}. So {_outlined_are(sketch, len(cells), mine=bool(need))}."
    sketch.step(text, [number], outlined=cells)


def _by_two_numbers(sketch: Sketch, inference: Inference, needs_safe_cells: bool) -> None:
    two = Pair(sketch, inference.clues)
    if mines := inference.mines:
        text = (
            f"{two.limit_words()} {capital(two.big_name)} needed {sketch.need_words(two.big)}, "
            f"so {_outlined_are(sketch, len(mines), mine=True)}."
        )
        sketch.pencil_in(mines, mine=True)
        sketch.step(text, two.numbers, two.limit(), boxed=two.boxed, outlined=mines)
    if (safe := inference.safe) and needs_safe_cells:
        text = f"{two.filled_words()} So {_outlined_are(sketch, len(safe), mine=False)}."
        sketch.pencil_in(safe, mine=False)
        sketch.step(text, two.numbers, two.filled(), boxed=two.boxed, outlined=safe)


def _broken_number(sketch: Sketch, inference: Inference) -> None:
    ((number, (cells, need)),) = inference.clues.items()
    shown, place = sketch.shown(number), sketch.position.grid.cell_at[number]
    name = sketch.name(number) if shown else "this blank"
    if need < 0:
        mines = spelt_count(shown - need, "mine")
        text = f"But then {name} would touch {mines}, {spelt(-need)} too many."
        sketch.step(text, [number], broken=Contradiction(place, "too-many-mines"))
        return
    room = f"only {sketch.cells(len(cells))}" if cells else f"no {sketch.word}"
    text = f"But then {name} would have {room} left for {sketch.its_mines(number)}."
    sketch.step(text, [number], outlined=cells, broken=Contradiction(place, "too-little-room"))


def _clashing_pair(sketch: Sketch, inference: Inference) -> None:
    two = Pair(sketch, inference.clues)
    own = inference.clues[two.big][0] - two.shared
    rest = f"only {sketch.the('outlined', len(own))} besides" if own else f"no other {sketch.word}"
    text = f"But {two.limit_words()} {capital(two.big_name)} needs {sketch.need_words(two.big)}"
    broken = Contradiction(sketch.position.grid.cell_at[two.big], "too-little-room")
    sketch.step(
        f"{text}, and has {rest}.",
        two.numbers,
        two.limit(),
        boxed=two.boxed,
        outlined=own,
        broken=broken,
    )
