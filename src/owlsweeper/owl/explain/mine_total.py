"""The steps of rung 4 that set what some numbers hold against the mines that are left."""

from owlsweeper.owl.drawing import Contradiction, Group
from owlsweeper.owl.english import are, capital, spelt, spelt_count
from owlsweeper.owl.explain.sketch import Sketch
from owlsweeper.solver.constraints import Clues, cells_of
from owlsweeper.solver.deduction.bounds import need_of
from owlsweeper.solver.deduction.proof import Deduction
from owlsweeper.solver.deduction.refutation import ProofState, taking
from owlsweeper.solver.deduction.retelling import mines_held

_LONGEST_SUM = 8
"""The most terms of a sum that are written out. A longer one gives only its total."""
_TOO_MANY = Contradiction(None, "too-many-mines")
_NO_ROOM = Contradiction(None, "too-little-room")


def used_up(sketch: Sketch, move: Deduction) -> None:
    numbers, groups = list(move.clues), _disjoint_groups(sketch, move.clues)
    sketch.step(_disjoint_words(sketch, move.clues), numbers, *groups)
    text = f"{sketch.counter_words()} That leaves none for anywhere else"
    text += f", so {sketch.are_safe(move.safe)}."
    sketch.step(text, numbers, *groups, counter=True, safe=move.safe)


def too_many(sketch: Sketch, clues: Clues) -> None:
    """The step in which numbers that share no cell need more mines than are left."""
    if not clues:
        sketch.step("But that is more mines than were left.", counter=True, broken=_TOO_MANY)
        return
    numbers, groups, left = list(clues), _disjoint_groups(sketch, clues), sketch.mines_left
    only = f"only {spelt(left)}" if left else "none"
    text = f"{_disjoint_words(sketch, clues)} But {only} would be left."
    sketch.step(text, numbers, *groups, counter=True, broken=_TOO_MANY)


def too_few(sketch: Sketch, clues: Clues) -> None:
    """The steps in which the mines left have no room. `clues` may overlap, so sum to a bound."""
    cells = cells_of(clues)
    others = sketch.undecided - cells
    rest = [sketch.group("dotted", others)] if others else []
    dotted, groups = sketch.the("dotted", len(others)), rest
    room = f"there is room for only {spelt(len(others))}, in {dotted}"
    if clues:
        groups = [sketch.group("hatched", cells, most=need_of(clues)), *rest]
        who = sketch.name(min(clues)) + " allows" if len(clues) == 1 else "These numbers allow"
        text = f"{who} at most {_sum(clues)} in {sketch.the('hatched', len(cells))}."
        if others:
            text += f" {capital(dotted)} can take only {spelt(len(others))} more."
        else:
            text += f" There is no other {sketch.word}."
        sketch.step(text, list(clues), *groups)
        room = f"there is room for only {spelt(need_of(clues) + len(others))}"
    elif not others:
        room = f"there is no {sketch.word} to put {'it' if sketch.mines_left == 1 else 'them'} in"
    text = f"But {spelt_count(sketch.mines_left, 'mine')} would be left to place, and {room}."
    sketch.step(text, list(clues), *groups, counter=True, broken=_NO_ROOM)


def count_without_working(sketch: Sketch, move: Deduction, state: ProofState, apology: str) -> None:
    """Why the pencilled supposition fails, where the proof is too long: only the totals."""
    clues = state.after(taking("suppose", min(move.cells), bool(move.safe))).clues
    cells, left = cells_of(clues), sketch.mines_left
    others, held = len(sketch.undecided - cells), mines_held(clues)
    hatched = sketch.the("hatched", len(cells))
    groups, broken = [], None
    if held and held.fewest > left:
        text = f"Then {hatched} would hold at least {spelt_count(held.fewest, 'mine')}"
        text += f", with {f'only {spelt(left)}' if left else 'none'} left."
        groups, broken = [sketch.group("hatched", cells, held.fewest)], _TOO_MANY
    elif held and held.most + others < left:
        elsewhere = f" and the rest at most {spelt(others)}" if others else ""
        text = f"Then {hatched} would hold at most {spelt_count(held.most, 'mine')}{elsewhere}"
        text += f", but {spelt(left)} {are(left)} left."
        groups, broken = [sketch.group("hatched", cells, most=held.most)], _NO_ROOM
    else:
        text = (
            f"Then there is no way to fit these numbers with exactly {spelt_count(left, 'mine')}."
        )
    sketch.step(f"{text} {apology}", list(move.clues), *groups, counter=True, broken=broken)


def _disjoint_groups(sketch: Sketch, clues: Clues) -> list[Group]:
    """Two numbers get a shade each. More are shaded as one region."""
    if len(clues) == 2:
        (one, first), (other, second) = clues.values()
        return [
            sketch.group("hatched", one, first, first),
            sketch.group("dotted", other, second, second),
        ]
    return [sketch.group("hatched", cells_of(clues), need_of(clues), need_of(clues))]


def _disjoint_words(sketch: Sketch, clues: Clues) -> str:
    if len(clues) == 1:
        ((number, (cells, _)),) = clues.items()
        hatched = sketch.the("hatched", len(cells))
        return f"{sketch.name(number)} needs {sketch.needs(number)}, in {hatched}."
    still = "still " if any(map(sketch.found, clues)) else ""
    return (
        f"The highlighted numbers share no shaded {sketch.word}. "
        f"Between them they {still}need {_sum(clues)}."
    )


def _sum(clues: Clues) -> str:
    """As in "two mines", "1 + 2 = 3 mines"."""
    if not 1 < len(clues) <= _LONGEST_SUM:
        return spelt_count(need_of(clues), "mine")
    return f"{' + '.join([str(need) for _, need in clues.values()])} = {need_of(clues)} mines"
