"""The words for rungs 3 and 4, in short steps."""

from owlsweeper.board.errors import TooTangledError
from owlsweeper.logic.bounds import need_of
from owlsweeper.logic.frontier import Clues, cells_of
from owlsweeper.logic.hints import Step
from owlsweeper.logic.proof import Link, Move
from owlsweeper.logic.suppose import NoProofError, Scene, prove
from owlsweeper.logic.sweep import split, tally
from owlsweeper.logic.tell_simple import mines_left, pair_words
from owlsweeper.logic.voice import Voice
from owlsweeper.logic.words import all_of, are, are_mines, capital, counted, listed, spelt
from owlsweeper.logic.work import PROVING, Work

_LONGEST_SUM = 6


def tell_shared_out(voice: Voice, move: Move) -> list[Step]:
    (first, (ones, one)), (middle, (cells, need)), (last, (others, other)) = move.clues.items()
    own, common = len(move.mines), cells & ones & others
    opening = (
        f"{voice.name(middle)} needs {voice.needs(middle, need)} among {voice.cells(len(cells))}."
    )
    steps = [voice.step(opening, [middle], cells)]
    for side in (first, last):
        shared, allowed = move.clues[side][0] & cells, move.clues[side][1]
        text = (
            f"{spelt(len(shared))} of those touch {voice.name(side)}, which allows only "
            f"{voice.needs(side, allowed)} there."
        )
        steps.append(voice.step(text, [middle, side], shared))
    text = f"That makes {spelt(one + other)} at most"
    if own:
        text += f", so {voice.again(middle)}'s {voice.other(own)} {are_mines(own)}."
        steps.append(voice.step(text, [middle], move.mines))
        text = f"Even then {voice.again(middle)} needs {all_of(one + other)}."
    else:
        text += (
            f", and {voice.again(middle)} has no other {voice.word}, so it needs {all_of(need)}."
        )
    if outer := move.safe - common:
        sides = [side for side in (first, last) if move.clues[side][0] & outer]
        its = "its" if len(sides) == 1 else "their"
        text += (
            f" That fills {listed([voice.again(side) for side in sides])}, "
            f"so {its} {voice.other(len(outer))} {are(len(outer))} safe."
        )
    if outer or not own:
        steps.append(voice.step(text, move.clues, outer))
    if common:
        which = f"The {voice.word}" if len(common) == 1 else f"The {voice.cells(len(common))}"
        text = (
            f"{which} that all three touch {are(len(common))} safe: one mine there would count for "
            f"both {voice.again(first)} and {voice.again(last)}, and leave {voice.again(middle)} short."
        )
        steps.append(voice.step(text, move.clues, common))
    return steps


def tell_squeeze(voice: Voice, move: Move) -> list[Step]:
    first, middle, last = move.clues
    cells, need = move.clues[middle]
    steps, pushing = [], []
    for side in (first, last):
        own, wanted = move.clues[side]
        text = f"{voice.name(side)} needs {voice.needs(side, wanted)}"
        if away := len(own - cells):
            pushing.append(voice.again(side))
            text += (
                f" and has only {voice.cells(away)} away from {voice.name(middle)}. "
                f"So at least {counted(wanted - away, 'mine')} must lie in those they share."
            )
        else:
            text += f", and {all_of(len(own))} its {voice.word}s touch {voice.name(middle)}."
        steps.append(voice.step(text, [side, middle], own))
    text = f"That makes {counted(need, 'mine')}, which is all that {voice.again(middle)} "
    text += "still needs" if voice.more(middle, need) else "needs"
    if count := len(move.safe):
        text += f", so its {voice.other(count)} {are(count)} safe"
    steps.append(voice.step(text + ".", [middle], move.safe or cells))
    if count := len(move.mines):
        one = len(pushing) == 1
        text = (
            f"{listed(pushing)} can put no more beside {voice.again(middle)}, "
            f"so {'its' if one else 'their'} {voice.other(count)} {are_mines(count)}."
        )
        steps.append(voice.step(text, move.clues, move.mines))
    return steps


def tell_chain(voice: Voice, move: Move) -> list[Step]:
    cell = min(move.cells)
    try:
        links = prove(Scene(move.clues), cell, not move.safe, Work(PROVING))
    except (NoProofError, TooTangledError):
        text = (
            f"These {len(move.clues)} numbers cannot all be met if {voice.tag(cell)} is "
            f"{_state(bool(move.safe))}. The chain between them is too long to tell here."
        )
        return [voice.step(text, move.clues, [cell]), _conclusion(voice, move)]
    return _tell_links(voice, move, links)


def _tell_links(voice: Voice, move: Move, links: list[Link]) -> list[Step]:
    steps = []
    supposed = 0
    for before, link in zip([None, *links], links, strict=False):
        decided = link.safe | link.mines
        if link.kind == "suppose":
            too = " also that" if supposed else ""
            text = f"Suppose{too} {voice.tag(min(decided))} is {_state(bool(link.mines))}."
            supposed += 1
        elif link.kind == "therefore":
            supposed -= 1
            if not supposed:
                return [*steps, _conclusion(voice, move)]
            text = f"So {voice.tag(min(decided))} would have to be {_state(bool(link.mines))}."
        else:
            text = _link_words(voice, link)
            if link.kind not in ("one", "two"):
                text = f"But {text}"
            elif before:
                text = f"{'Then' if before.kind in ('suppose', 'therefore') else 'Now'} {text}"
        steps.append(voice.step(text, link.clues, decided or cells_of(link.clues)))
    return steps


def _state(mine: bool) -> str:
    return "a mine" if mine else "safe"


def _conclusion(voice: Voice, move: Move) -> Step:
    text = f"So {voice.tag(min(move.cells))} must be {_state(not move.safe)}."
    if twins := len(move.cells) - 1:
        kind = voice.word if twins == 1 else voice.cells(twins)
        text += f" The same goes for the other marked {kind}."
    return voice.step(text, (), move.cells)


def _link_words(voice: Voice, link: Link) -> str:
    if link.kind == "two":
        return pair_words(voice, link.clues)
    if link.kind == "clash":
        return _clash_words(voice, link.clues)
    if link.kind in ("too-many", "too-few"):
        return _counter_words(voice, link)
    ((number, (cells, need)),) = link.clues.items()
    name, shown, count = voice.name(number), voice.shown(number), len(cells)
    if need < 0:
        return f"{name} now touches {counted(shown - need, 'mine')}, which is too many."
    if need == 0:
        its = "no mine" if not shown else "its mine" if shown == 1 else f"{all_of(shown)} its mines"
        return f"{name} has {its}, so its {voice.other(count)} {are(count)} safe."
    needs = f"{name} needs {voice.needs(number, need)} and has"
    if need > count:
        return f"{needs} {'only ' if count else ''}{voice.cells(count) if count else 'no ' + voice.word} left."
    they = "that is a mine" if count == 1 else f"{all_of(count)} are mines"
    return f"{needs} just {voice.cells(count)} left, so {they}."


def _clash_words(voice: Voice, pair: Clues) -> str:
    (small, (others, allowed)), (big, (cells, need)) = pair.items()
    own = len(cells - others)
    return (
        f"{voice.name(big)} needs {voice.needs(big, need)}. {capital(voice.name(small))} allows "
        f"only {spelt(allowed)} in the {voice.word}s they share, and {voice.again(big)} has "
        f"{'only ' + counted(own, 'other') if own else 'no other'}, so it falls short."
    )


def _counter_words(voice: Voice, link: Link) -> str:
    left = f"{counted(link.left, 'mine')} {are(link.left)} left"
    if link.kind == "too-many":
        if not link.clues:
            return "that is more mines than were left."
        return (
            f"now {'only ' if link.left > 0 else ''}{left}, and {_apart(voice, link.clues, True)}."
        )
    room = []
    if link.clues:
        room.append(f"{_at_most(voice, link.clues, True)}")
    if link.missed:
        room.append(f"there {are(link.missed)} only {voice.cells(link.missed, 'other')}")
    return f"{left}, and {listed(room or ['there is nowhere to put one'])}: too little room."


def _who(voice: Voice, clues: Clues, by_name: bool) -> str:
    if len(clues) == 1:
        return voice.name(min(clues))
    if by_name and len(clues) <= _LONGEST_SUM:
        return listed([voice.again(number) for number in clues])
    return f"{'the' if by_name else 'these'} {spelt(len(clues))} numbers"


def _sum(clues: Clues) -> str:
    total = need_of(clues)
    if len(clues) == 1:
        return spelt(total)
    if len(clues) > _LONGEST_SUM:
        return f"{spelt(total)} in all"
    return " + ".join([str(need) for _, need in clues.values()]) + f" = {total}"


def _more(voice: Voice, clues: Clues) -> str:
    return " more" if any(voice.more(number, need) for number, (_, need) in clues.items()) else ""


def _apart(voice: Voice, clues: Clues, by_name: bool = False) -> str:
    who, still = _who(voice, clues, by_name), "still " * bool(_more(voice, clues))
    if len(clues) == 1:
        return f"{who} {still}needs {_sum(clues)}"
    return f"{who}, with no {voice.word} in common, {still}need {_sum(clues)}"


def _at_most(voice: Voice, clues: Clues, by_name: bool = False) -> str:
    return f"{_who(voice, clues, by_name)} can take only {_sum(clues)}{_more(voice, clues)}"


def tell_used_up(voice: Voice, move: Move) -> list[Step]:
    count = len(move.safe)
    reach = " in reach" if voice.position.right_to_left else ""
    rest = (
        f"the other covered {voice.word}"
        if count == 1
        else f"the other {voice.cells(count, 'covered')}"
    )
    return [
        voice.step(mines_left(voice)),
        voice.step(f"{_apart(voice, move.clues)}.", move.clues, cells_of(move.clues)),
        voice.step(
            f"That leaves no mine for anywhere else, so {rest}{reach} {are(count)} safe.",
            (),
            move.safe,
        ),
    ]


def tell_counting(voice: Voice, move: Move) -> list[Step]:
    opening = voice.step(mines_left(voice))
    if move.links:
        return [opening, *_tell_links(voice, move, list(move.links))]
    cell = min(move.cells)
    suppose = voice.step(f"Suppose {voice.tag(cell)} is {_state(bool(move.safe))}.", (), [cell])
    figures = voice.step(_figures(voice, move), move.clues, cells_of(move.clues))
    return [opening, suppose, figures, _conclusion(voice, move)]


def _figures(voice: Voice, move: Move) -> str:
    """How many mines there would be, were the move's first cell the opposite of what it is."""
    position, one = voice.position, frozenset([min(move.cells)])
    supposed = Link("suppose", {}, mines=one) if move.safe else Link("suppose", {}, safe=one)
    clues = Scene(move.clues).after(supposed).clues
    fewest = most = len(supposed.mines)
    left = position.mine_count - len(voice.known)
    work = Work(PROVING)
    try:
        for part in split(clues):
            if counted_part := tally(part, work):
                fewest += counted_part.fewest
                most += counted_part.fewest + len(counted_part.ways) - 1
    except TooTangledError:
        fewest = most = left
    most += position.covered_bits.bit_count() - len(voice.known) - len(cells_of(clues) | one)
    if fewest > left:
        return f"Then meeting all these numbers takes at least {counted(fewest, 'mine')} in all, which is too many."
    if most < left:
        return f"Then these numbers leave room for at most {counted(most, 'mine')} in all, which is too few."
    return f"Then these numbers cannot all be met with exactly {counted(left, 'mine')} in all."
