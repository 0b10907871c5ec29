"""What the signs of a block mean: their candidates, and the choice among the readings that fit."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, product

from owlsweeper.board.errors import OwlsweeperError, TooTangledError, UnreadableError
from owlsweeper.formats.draft import COVERED, FLAG, NUMBERS, Draft
from owlsweeper.formats.meanings import Ranks, readings
from owlsweeper.formats.paste.block import CellBlock
from owlsweeper.formats.paste.cells import BLANK, COUNTS, LONG_SIGNS, PLAIN, as_typed
from owlsweeper.formats.paste.heading import heading_in
from owlsweeper.formats.paste.labels import counts_up
from owlsweeper.formats.questions import MEANINGS, AmbiguousSignError, sign_name
from owlsweeper.formats.text import Line, quoted

Meanings = dict[str, str]

MINES = "*M💣💥☀✱✹¤" + LONG_SIGNS["-1"] + LONG_SIGNS["-2"]
"""A mine on a whole board. In a position, a flag before a covered cell."""
_SURE = (
    {n: n for n in NUMBERS} | dict.fromkeys("HX#?❓❔", COVERED) | dict.fromkeys("F!🚩⚑⚐⛳", FLAG)
)
_EITHER = ". -_/~•■□▪▫▢◻◼◽◾█▓▒░⬜⬛🔲🔳🟦🟩🟫🟪🟨🟧🟥" + LONG_SIGNS["NONE"]
"""As often covered as zero."""
_ANYTHING = "H0F"
_WRAPPING = re.compile(r"[+|`\[\u2500-\u257f]")  # how a box's edge, a fence or a list begins


@dataclass(frozen=True)
class Paste:
    """A block, with what came beside it."""

    block: CellBlock
    mines: int | None
    answers: Mapping[str, str]
    text: str

    @property
    def total(self) -> int | None:
        return self.mines if self.block.heading.mines is None else self.block.heading.mines

    @cached_property
    def signs(self) -> set[str]:
        return set(self.block.cells)

    def with_rows(self, rows: list[Line]) -> "Paste":
        return replace(self, block=replace(self.block, rows=rows))

    def mine_sign(self) -> str | None:
        """The sign for a mine, if these are the signs of a whole board with no numbers."""
        mines, rest = self.signs & set(MINES), self.signs - set(MINES)
        bare = len(mines) == 1 and (rest <= set(".0") or rest in map(set, "-_O "))
        return mines.pop() if bare else None

    def is_rectangle(self) -> bool:
        try:
            return bool(self.block.grid.area)
        except OwlsweeperError:
            return False

    def has_meanings_enough(self) -> bool:
        """Whether each sign can mean something that no other does."""
        unasked = self.signs - COUNTS - self.answers.keys()
        choices = product(*("".join(self.candidates[sign]) for sign in unasked))
        return len(unasked) <= 3 and any(len(set(one)) == len(one) for one in choices)

    def looks_played(self) -> bool:
        """The total has no say: a wrong one is to be reported, not to cost the board an edge."""
        return self.is_rectangle() and bool(self.mine_sign() or self.fitting(totalled=False))

    @cached_property
    def candidates(self) -> dict[str, Ranks]:
        signs, sized = self.signs, self.block.heading.width
        sure = {**_SURE, **self.answers}
        ranks: dict[str, Ranks] = dict.fromkeys(_EITHER, ("H0",))
        ranks |= dict.fromkeys(MINES + "9", ("F", "H"))
        if sized:  # JSMinesweeper's further signs
            sure = {"I": COVERED} | sure
            ranks["O"] = ("F",) if "0" in signs else ("F", "0H")
        elif signs <= set(NUMBERS) and "9" not in self.answers:
            del sure["9"]
        rest, covered = signs - sure.keys(), COVERED in map(sure.get, signs)
        if covered or rest - ranks.keys():
            ranks |= dict.fromkeys(MINES, (FLAG,) if covered else ("FH",))
        # In the plain spellings, a dot and an empty cell have their customs.
        if rest <= {*MINES, ".", BLANK, *(["O"] if sized else [])}:
            if covered or not signs >= {".", BLANK}:
                ranks |= dict.fromkeys("." + BLANK, ("0", "H") if covered else ("H", "0"))
            elif self.block.separator not in ("", "|"):
                ranks |= {BLANK: ("H", "0"), ".": ("0", "H")}
        ranks |= {sign: (meaning,) for sign, meaning in sure.items()}
        return {sign: ranks.get(sign, (_ANYTHING,)) for sign in dict.fromkeys(self.block.cells)}

    @cached_property
    def unsure(self) -> list[str]:
        return [sign for sign, ranks in self.candidates.items() if len("".join(ranks)) > 1]

    def fitting(self, *, distinct: bool = True, totalled: bool = True) -> list[Meanings]:
        """The likeliest readings. With `distinct`, no guess repeats another sign's meaning."""
        rows, total = [row.text for row in self.block.rows], self.total if totalled else None
        grid, cut = self.block.grid, self.block.heading.cut
        found = readings(grid, rows, self.candidates, total, cut=cut, distinct=distinct)
        try:
            _, cheapest = next(groupby(found, lambda reading: reading.cost), (0, ()))
            return [reading.meanings for reading in cheapest]
        except TooTangledError:
            raise self.question((self.unsure or rows[0])[0], _ANYTHING) from None

    def draft(self) -> Draft:
        """The one reading that fits. Several are a question."""
        found = self.fitting() if self.unsure else []
        for sign in self.unsure:
            options = "".join({meanings[sign] for meanings in found})
            # No rule tells a flag from a covered cell, so no unknown sign is taken for a flag.
            if len(options) > 1 or (options == FLAG and self.candidates[sign] == (_ANYTHING,)):
                raise self.question(sign, options + COVERED * (FLAG in options))
        return self._drawn(found[0]) if found else self._usual_draft()

    def _usual_draft(self) -> Draft:
        """With no reading like play: the custom if there is one, or a guess that cannot be."""
        usual = {sign: ranks[0][0] for sign, ranks in self.candidates.items()}
        if all(len(self.candidates[sign]) > 1 and sign in {*PLAIN, "O"} for sign in self.unsure):
            return self._drawn(usual)
        unknown = [sign for sign in self.unsure if self.candidates[sign] == (_ANYTHING,)]
        if not unknown and not self.fitting(distinct=False):
            if list(usual.values()).count(COVERED) > 1:
                usual |= {sign: "0" for sign in self.unsure if usual[sign] == COVERED}
            draft = self._drawn((self.fitting(totalled=False) or [usual])[0])
            if not draft.fits():
                return draft
        raise self.question(min(unknown or self.unsure, key=self.block.cells.count), _ANYTHING)

    def _drawn(self, meanings: Meanings) -> Draft:
        heading, rows, grid = self.block.heading, self.block.rows, self.block.grid
        if BLANK not in self.answers and list(meanings.values()).count(meanings.get(BLANK, "")) > 1:
            raise UnreadableError(
                f"line {self._first_with(BLANK).number} has an empty cell, "
                "though zeros and covered cells both have signs: fill it in"
            )
        drawn = tuple(row.text.translate(str.maketrans(meanings)) for row in rows)
        numbers, doubts = tuple(row.number for row in rows), tuple(self._doubts(meanings))
        draft = Draft(grid, drawn, heading.mines, numbers, doubts, heading.cut)
        if heading.mines_left is not None:
            draft = draft.with_total(heading.mines_left + "".join(drawn).count(FLAG))
        return draft.with_total(self.mines)

    def _doubts(self, meanings: Meanings) -> Iterator[str]:
        """The signs that were guessed, and the edges that were kept or left on a guess."""
        guessed = [sign for sign in meanings if sign not in {*_SURE, *self.answers}]
        for sign in [sign for sign in guessed if meanings[sign] == "0" or sign not in PLAIN][:3]:
            yield f"{sign_name(self._typed(sign))} was read as {MEANINGS[meanings[sign]]}"
        rows, lines = self.block.rows, dict(enumerate(map(str.strip, self.text.split("\n")), 1))
        for name, edge in (("row", rows[0].text), ("column", "".join(r.text[0] for r in rows))):
            if len(edge.lstrip()) > 2 and counts_up(edge.lstrip()):
                yield f"if the first {name} is labels, take it out"
        for number, outwards in ((rows[0].number, -1), (rows[-1].number, 1)):
            beside = lines.get(number + outwards, "")
            as_wide = len(beside) in (len(rows[0].text), len(lines[number]))
            if beside and as_wide and not (_WRAPPING.match(beside) or heading_in(beside)):
                yield f"line {number + outwards}, {quoted(beside)}, was not read as a row"

    def question(self, sign: str, options: str) -> AmbiguousSignError:
        line, row = self._first_with(sign)
        names = tuple(name for meaning, name in MEANINGS.items() if meaning in options)
        return AmbiguousSignError(self._typed(sign), names, line, row.index(sign) + 1)

    def _first_with(self, sign: str) -> Line:
        return next(row for row in self.block.rows if sign in row.text)

    def _typed(self, sign: str) -> str:
        return as_typed(sign, self.text.split("\n")[self._first_with(sign).number - 1])
