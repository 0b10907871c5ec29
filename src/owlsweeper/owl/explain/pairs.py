"""Rung 2: two numbers, and the lines 1-2-1 and 1-2-2-1. The cells that two share are hatched."""

from owlsweeper.owl.drawing import Group
from owlsweeper.owl.english import are_mines, capital, listed
from owlsweeper.owl.explain.sketch import Sketch
from owlsweeper.solver.constraints import Clues
from owlsweeper.solver.deduction.proof import Deduction


class Pair:
    """The two-number rule in words, for a hint and for a link of a chain.

    `small` allows only so many mines in the shared cells (the *limit*), so `big` has mines outside
    them. `big` then puts the rest there (they are *filled*), so `small` has no other mine.
    """

    def __init__(self, sketch: Sketch, clues: Clues) -> None:
        self.sketch = sketch
        (self.small, (others, self.allowed)), (self.big, (cells, _)) = clues.items()
        self.shared = cells & others
        self.hatched = sketch.the("hatched", len(self.shared))
        self.numbers = (self.big, self.small) if cells <= others else (self.small, self.big)
        """The two numbers, in the order in which the words name them."""
        first, second = self.numbers
        self.boxed = first if sketch.shown(first) == sketch.shown(second) else None
        self.small_name, self.big_name = self._name(self.small), self._name(self.big)

    def _name(self, number: int) -> str:
        which = "" if self.boxed is None else "boxed " if number == self.boxed else "other "
        return f"the {which}{self.sketch.shown(number)}"

    def subtraction(self) -> str:
        sentences = [self.sketch.subtraction(number, self._name(number)) for number in self.numbers]
        return " ".join(filter(None, sentences))

    def limit(self) -> Group:
        return self.sketch.group("hatched", self.shared, most=self.allowed)

    def limit_words(self) -> str:
        return (
            f"{self.small_name} allows at most {self.sketch.needs(self.small)} in {self.hatched}."
        )

    def filled(self) -> Group:
        return self.sketch.group("hatched", self.shared, self.allowed, self.allowed)

    def filled_words(self) -> str:
        also = "That mine also touches" if self.allowed == 1 else "Those mines also touch"
        return (
            f"{self.big_name} has only {self.hatched} for {self.sketch.its_mines(self.big)}. "
            f"{also} {self.small_name}, which needs no other."
        )


def pair(sketch: Sketch, move: Deduction) -> None:
    two = Pair(sketch, move.clues)
    lead = two.subtraction()
    if count := len(move.mines):
        text = (
            f"{two.limit_words()} {capital(two.big_name)} needs {sketch.need_words(two.big)}, "
            f"so its {sketch.cells(count)} outside the shade {are_mines(count)}."
        )
        sketch.step(text, two.numbers, two.limit(), lead=lead, boxed=two.boxed, mines=move.mines)
        lead = ""
    if move.safe:
        now = "Now " if move.mines else ""
        text = f"{now}{two.filled_words()} So {sketch.are_safe(move.safe)}."
        sketch.step(text, two.numbers, two.filled(), lead=lead, boxed=two.boxed, safe=move.safe)


def one_two_one(sketch: Sketch, move: Deduction) -> None:
    end, middle = ("end number", "middle number") if _is_disguised(sketch, move) else ("1", "2")
    text = (
        f"Each {end} allows at most one mine in its shaded pair. "
        f"The {middle} needs two, so neither mine can lie where the shades overlap."
    )
    numbers = list(move.clues)
    sketch.step(text, numbers, *_end_groups(sketch, move), lead=_subtraction(sketch, move))
    sketch.pencil_in(move.mines, mine=True)
    text = f"That leaves the two outer {sketch.word}s as the mines. They {_rest_safe(sketch, move)}"
    sketch.step(text, numbers, safe=move.safe, mines=move.mines)


def one_two_two_one(sketch: Sketch, move: Deduction) -> None:
    """Tells one end and then the other, since each finds a mine among the other's cells."""
    numbers = end, inner, *others = list(move.clues)
    two = Pair(sketch, {number: move.clues[number] for number in (end, inner)})
    third = move.clues[inner][0] - two.shared
    if subtraction := _subtraction(sketch, move):
        sketch.step(subtraction, numbers)
    text = (
        f"{two.limit_words()} {capital(two.big_name)} needs {sketch.need_words(inner)}, "
        f"so its third {sketch.word} is a mine."
    )
    sketch.step(text, two.numbers, two.limit(), boxed=two.boxed, mines=third)
    text = f"The same goes for the other end of the line, so {sketch.the('outlined', 1)} is a mine."
    sketch.step(text, others, outlined=move.mines - third, mines=move.mines - third)
    sketch.step(f"Those two mines {_rest_safe(sketch, move)}", numbers, safe=move.safe)


def _is_disguised(sketch: Sketch, line: Deduction) -> bool:
    """Whether known mines must be subtracted before the numbers read as the pattern."""
    return any(map(sketch.found, line.clues))


def _subtraction(sketch: Sketch, line: Deduction) -> str:
    if not _is_disguised(sketch, line):
        return ""
    shown = listed([str(sketch.shown(number)) for number in line.clues])
    needs = listed([str(sketch.need(number)) for number in line.clues])
    found = sketch.found_word(*line.clues)
    return f"With their {found}s, the highlighted {shown} still need {needs}."


def _end_groups(sketch: Sketch, line: Deduction) -> tuple[Group, Group]:
    """For each end of a line, the cells that it shares with the next number: one mine at most."""
    cells = [cells for cells, _ in line.clues.values()]
    return (
        sketch.group("hatched", cells[0] & cells[1], most=1),
        sketch.group("dotted", cells[-1] & cells[-2], most=1),
    )


def _rest_safe(sketch: Sketch, line: Deduction) -> str:
    return f"give each highlighted number all it needs. So {sketch.are_safe(line.safe)}."
