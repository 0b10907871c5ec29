"""A note in the making: the pencil marks so far, and the steps drawn with them.

Words and drawing come from one call, `Sketch.step`, so they cannot drift apart. The words point
only by what a frame shows: "highlighted", "boxed", "hatched", "dotted", "outlined", "ringed".
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from owlsweeper.board.bits import indexes
from owlsweeper.board.grid import Cell
from owlsweeper.board.plurals import plural
from owlsweeper.board.position import Position
from owlsweeper.owl.drawing import Contradiction, Frame, Group, Need, Shade
from owlsweeper.owl.english import LONGEST_STEP, are, capital, ringed_are_safe, spelt, spelt_count
from owlsweeper.owl.hint import Step
from owlsweeper.solver.constraints import NO_CELLS, Cells


class _Supposition(NamedTuple):
    cell: int
    pencil_before: dict[int, bool]


class Sketch:
    def __init__(
        self, position: Position, numbers: Iterable[int], counted: Cells, out_of_reach: Cells
    ) -> None:
        """A proof from these numbers. `counted` are the proved flags and the mines that went off,
        and a cell that is `out_of_reach` gets no ring."""
        self.position = position
        self.word = position.grid.cell_word
        self.flags = frozenset(indexes(position.flag_bits))
        self.counted = counted
        self.out_of_reach = out_of_reach
        self.numbers = sorted(numbers)
        self.pencil: dict[int, bool] = {}
        """Whether each pencilled cell is a mine."""
        self.suppositions: list[_Supposition] = []
        self.safe = self.mines = NO_CELLS
        """What the steps so far have concluded."""
        self.steps: list[Step] = []
        self.frames: list[Frame] = []

    # The pencil

    def pencil_in(self, cells: Iterable[int], *, mine: bool) -> None:
        self.pencil.update(dict.fromkeys(cells, mine))

    def suppose(self, cell: int, *, mine: bool) -> None:
        self.suppositions.append(_Supposition(cell, dict(self.pencil)))
        self.pencil[cell] = mine

    def rub_out(self) -> None:
        """Take back the latest supposition, and all that followed from it."""
        self.pencil = self.suppositions.pop().pencil_before

    def shown(self, number: int) -> int:
        return self.position.numbers[number]

    def found(self, number: int) -> list[int]:
        """The mines that a number has so far."""
        beside = self.position.grid.beside[number]
        return [cell for cell in beside if cell in self.counted or self.pencil.get(cell)]

    def need(self, number: int) -> int:
        return self.shown(number) - len(self.found(number))

    @property
    def mines_left(self) -> int:
        return self.position.mine_count - len(self.counted) - sum(self.pencil.values())

    @property
    def undecided(self) -> Cells:
        return frozenset(indexes(self.position.covered_bits)).difference(self.counted, self.pencil)

    # The drawing

    def group(self, shade: Shade, cells: Cells, least: int = 0, most: int | None = None) -> Group:
        return Group(self.places(cells), least, len(cells) if most is None else most, shade)

    def step(
        self,
        text: str,
        numbers: Sequence[int] = (),
        *groups: Group,
        lead: str = "",
        boxed: int | None = None,
        outlined: Iterable[int] = (),
        broken: Contradiction | None = None,
        counter: bool = False,
        safe: Cells = NO_CELLS,
        mines: Cells = NO_CELLS,
    ) -> None:
        """Add a step that concludes `safe` and `mines`, which stay pencilled for the later ones.

        `lead` goes in front, as a step of its own if the two are too long to read at once.
        """
        text = capital(text)
        if lead and len(lead) + len(text) >= LONGEST_STEP:
            self.step(lead, numbers, boxed=boxed)
        elif lead:
            text = f"{capital(lead)} {text}"
        self.safe |= safe
        self.mines |= mines
        cell_at, pencil = self.position.grid.cell_at, self.pencil
        needs = {number: self.need(number) for number in self.numbers}
        frame = Frame(
            numbers=self.places(numbers),
            boxed=None if boxed is None else cell_at[boxed],
            needs=tuple(
                Need(*cell_at[n], need) for n, need in needs.items() if need != self.shown(n)
            ),
            groups=groups,
            pencil_mines=self.places([cell for cell in pencil if pencil[cell]]),
            pencil_safe=self.places([cell for cell in pencil if not pencil[cell]]),
            supposed=tuple(cell_at[supposed.cell] for supposed in self.suppositions),
            outlined=self.places(outlined),
            broken=broken,
            mines_left=self.mines_left if counter else None,
            safe=self.places(self.safe - self.flags - self.out_of_reach),
            mines=self.places(self.mines - self.flags),
            unflag=self.places(self.safe & self.flags),
        )
        spoken_of = {*frame.outlined, *self.places(safe | mines)}.union(*[g.cells for g in groups])
        cells = tuple(sorted(spoken_of, key=self.position.grid.index))
        self.steps.append(Step(text, frame.numbers, cells))
        self.frames.append(frame)
        self.pencil_in(safe, mine=False)
        self.pencil_in(mines - self.counted, mine=True)

    def places(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        cell_at = self.position.grid.cell_at
        return tuple([cell_at[index] for index in sorted(cells)]) if cells else ()

    # The words

    def name(self, number: int) -> str:
        """As in "this 2", for a step that has only one number."""
        return f"this {self.shown(number)}"

    def cells(self, count: int, kind: str = "") -> str:
        """As in "two squares", "one covered hexagon"."""
        return spelt_count(count, f"{kind} {self.word}".lstrip())

    def the(self, kind: str, count: int) -> str:
        """As in "the hatched squares"."""
        return f"the {kind} {plural(count, self.word)}"

    def need_words(self, number: int) -> str:
        """What a number needs: "two", or "two more" if it has some already."""
        return spelt(self.need(number)) + (" more" if self.found(number) else "")

    def needs(self, number: int) -> str:
        """As in "two mines", "two more mines"."""
        return f"{self.need_words(number)} {plural(self.need(number), 'mine')}"

    def its_mines(self, number: int) -> str:
        """What a number still needs: "its mine", "its last two mines"."""
        need, last = self.need(number), "last " if self.found(number) else ""
        return f"its {last}{'mine' if need == 1 else spelt_count(need, 'mine')}"

    def found_word(self, *numbers: int) -> str:
        """What to call one of the mines that these numbers have."""
        if not self.flags.issuperset(cell for number in numbers for cell in self.found(number)):
            return "known mine"
        beside = [cell for number in numbers for cell in self.position.grid.beside[number]]
        return "proved flag" if self.flags.intersection(beside) - self.counted else "flag"

    def subtraction(self, number: int, name: str) -> str:
        """A sentence that reduces a number; none if it has no mine yet."""
        if not (found := len(self.found(number))):
            return ""
        mines = spelt_count(found, self.found_word(number))
        return f"{capital(name)} has {mines}, and needs {self.need_words(number)}."

    def are_safe(self, cells: Cells) -> str:
        """The conclusion that these cells are safe. It gives no count, which opening one of them
        would make untrue."""
        parts, safe = [], self.safe | cells
        if cells - self.flags - self.out_of_reach:
            count = len(safe - self.flags - self.out_of_reach)
            parts.append(ringed_are_safe(count, self.word))
        if cells & self.flags:
            count = len(safe & self.flags)
            parts.append(f"the crossed-out {plural(count, 'flag')} {are(count)} wrong")
        return " and ".join(parts) or "no mine lies in what is unknown there"

    def counter_words(self) -> str:
        """A sentence that gives the mines left: the counter's own figure, if that is right."""
        total, left = self.position.mine_count, self.mines_left
        there = f"{spelt_count(left, 'mine')} {are(left)} left"
        if left == self.position.mines_left and self.flags <= self.counted:
            return f"The counter says that {there}."
        proved = f"{spelt_count(total - left, 'mine')} {are(total - left)} proved"
        return f"The counter began at {total:,} and {proved}, so {there}."
