"""The words for chains and for counting: a supposition, followed step by step until it breaks."""

from collections.abc import Sequence

from owlsweeper.board.errors import TooTangledError
from owlsweeper.logic.bounds import need_of
from owlsweeper.logic.frontier import Clues, cells_of
from owlsweeper.logic.hints import Step
from owlsweeper.logic.proof import Link, Move
from owlsweeper.logic.suppose import NoProofError, Scene, prove, taking
from owlsweeper.logic.sweep import split, tally
from owlsweeper.logic.tell_simple import mines_left, pair_words
from owlsweeper.logic.voice import Voice
from owlsweeper.logic.words import all_are_mines, all_its, are, counted, listed, spelt
from owlsweeper.logic.work import TELLING, Work

_LONGEST_SUM = 6


def tell_chain(voice: Voice, move: Move) -> list[Step]:
    cell = min(move.cells)
    try:
        links = prove(Scene(move.clues), cell, not move.safe, Work(TELLING))
    except (NoProofError, TooTangledError):
        text = (
            f"These {spelt(len(move.clues))} numbers cannot all be met if {voice.tag(cell)} is "
            f"{_state(bool(move.safe))}. The chain between them is too long to tell here."
        )
        return [voice.step(text, move.clues, [cell]), _conclusion(voice, move)]
    return _tell_links(voice, move, links)


def tell_used_up(voice: Voice, move: Move) -> list[Step]:
    count = len(move.safe)
    reach = " in reach" if voice.position.right_to_left else ""
    rest = f"the {voice.other(count, 'covered')}{reach} {are(count)} safe"
    return [
        voice.step(mines_left(voice)),
        voice.step(f"{_apart(voice, move.clues)}.", move.clues, cells_of(move.clues)),
        voice.step(f"That leaves no mine for anywhere else, so {rest}.", (), move.safe),
    ]


def tell_counting(voice: Voice, move: Move) -> list[Step]:
    opening = voice.step(mines_left(voice))
    if move.links:
        return [opening, *_tell_links(voice, move, move.links)]
    cell = min(move.cells)
    suppose = voice.step(f"Suppose {voice.tag(cell)} is {_state(bool(move.safe))}.", (), [cell])
    figures = voice.step(_figures(voice, move), move.clues, cells_of(move.clues))
    return [opening, suppose, figures, _conclusion(voice, move)]


def _tell_links(voice: Voice, move: Move, links: Sequence[Link]) -> list[Step]:
    voice.tag(min(move.cells))
    steps: list[Step] = []
    supposed, before = 0, ""
    for link in links:
        decided = link.safe | link.mines
        if link.kind == "suppose":
            also = " also that" if supposed else ""
            text = f"Suppose{also} {voice.tag(min(decided))} is {_state(bool(link.mines))}."
            supposed += 1
        elif link.kind == "therefore":
            supposed -= 1
            if not supposed:
                break
            text = f"So {voice.tag(min(decided))} would have to be {_state(bool(link.mines))}."
        elif link.kind == "two" and link.safe and link.mines:
            first, text = pair_words(voice, link.clues)
            steps.append(voice.step(_then(before) + first, link.clues, link.mines))
            decided = link.safe
        else:
            text = _link_words(voice, link, before)
        steps.append(voice.step(text, link.clues, decided or cells_of(link.clues)))
        before = link.kind
    return [*steps, _conclusion(voice, move)]


def _state(mine: bool) -> str:
    return "a mine" if mine else "safe"


def _conclusion(voice: Voice, move: Move) -> Step:
    text = f"So {voice.tag(min(move.cells))} must be {_state(not move.safe)}."
    if twins := len(move.cells) - 1:
        text += f" The same goes for the {voice.other(twins, 'marked')}."
    return voice.step(text, (), move.cells)


def _then(before: str) -> str:
    return "Then " if before in ("suppose", "therefore") else ""


def _link_words(voice: Voice, link: Link, before: str) -> str:
    """One step, worded to follow a step of the kind `before`."""
    then = _then(before)
    match link.kind:
        case "one":
            return then + _one_words(voice, link.clues, "now " if before and not then else "")
        case "two":
            return then + pair_words(voice, link.clues)[0]
        case "broken":
            return f"But then {_broken_words(voice, link.clues)}."
        case "clash":
            return _clash_words(voice, link.clues)
        case "too-many":
            return _too_many_words(voice, link)
        case _:
            return _too_few_words(voice, link)


def _its_mines(voice: Voice, number: int, need: int) -> str:
    last = "last " if voice.more(number, need) else ""
    return f"its {last}{'mine' if need == 1 else counted(need, 'mine')}"


def _one_words(voice: Voice, clues: Clues, now: str) -> str:
    ((number, (cells, need)),) = clues.items()
    name, shown, count = voice.name(number), voice.shown(number), len(cells)
    if need:
        room = f"only {voice.cells(count)} left for {_its_mines(voice, number, need)}"
        return f"{name} has {room}, so {all_are_mines(count)}."
    if not shown:
        return f"a blank touches no mine, so every covered {voice.word} beside this one is safe."
    return (
        f"{name} {now}has {all_its(shown, 'mine')}, so its {voice.other(count)} {are(count)} safe."
    )


def _broken_words(voice: Voice, clues: Clues) -> str:
    ((number, (cells, need)),) = clues.items()
    name = voice.name(number)
    if need < 0:
        return f"{name} touches {counted(voice.shown(number) - need, 'mine')}, which is too many"
    room = f"only {voice.cells(len(cells))}" if cells else f"no {voice.word}"
    return f"{name} has {room} left for {_its_mines(voice, number, need)}"


def _clash_words(voice: Voice, pair: Clues) -> str:
    (small, (others, allowed)), (big, (cells, need)) = pair.items()
    own = len(cells - others)
    rest = f"only {counted(own, 'other')}" if own else "no other"
    return (
        f"But then {voice.name(big)} cannot get {_its_mines(voice, big, need)}: "
        f"{voice.name(small)} allows only {spelt(allowed)}{voice.more(small, allowed)} in the "
        f"{voice.word}s they share, and {voice.again(big)} has {rest}."
    )


def _too_many_words(voice: Voice, link: Link) -> str:
    if not link.clues:
        return "But that is more mines than were left."
    return f"That leaves {counted(link.left, 'mine')}. But {_apart(voice, link.clues, named=True)}."


def _too_few_words(voice: Voice, link: Link) -> str:
    opening = f"That leaves {counted(link.left, 'mine')} to place"
    kind = "other" if link.clues else ""
    room = f"there is no {kind or 'covered'} {voice.word}"
    if link.missed:
        room = f"there {are(link.missed)} only {voice.cells(link.missed, kind)}"
    if not link.clues:
        return f"{opening}, but {room} to choose from."
    who, more = _who(voice, link.clues, named=True), " more" if _begun(voice, link.clues) else ""
    return f"{opening}. But {who} can take only {_sum(link.clues)}{more}, and {room}."


def _apart(voice: Voice, clues: Clues, *, named: bool = False) -> str:
    who, still = _who(voice, clues, named=named), "still " if _begun(voice, clues) else ""
    if len(clues) == 1:
        return f"{who} {still}needs {counted(need_of(clues), 'mine')} beside it"
    return f"{who} share no {voice.word}, and {still}need {_sum(clues)} mines"


def _who(voice: Voice, clues: Clues, *, named: bool) -> str:
    if len(clues) == 1:
        return voice.name(min(clues))
    others_are_marked = len(clues) < voice.marked.total()
    if (named or others_are_marked) and len(clues) <= _LONGEST_SUM:
        return listed([voice.again(number) for number in clues])
    return f"these {spelt(len(clues))} numbers"


def _sum(clues: Clues) -> str:
    if not 1 < len(clues) <= _LONGEST_SUM:
        return spelt(need_of(clues))
    return f"{' + '.join([str(need) for _, need in clues.values()])} = {need_of(clues)}"


def _begun(voice: Voice, clues: Clues) -> bool:
    return any(voice.more(number, need) for number, (_, need) in clues.items())


def _figures(voice: Voice, move: Move) -> str:
    """How many mines there would be, were the move's first cell the opposite of what it is."""
    position, cell = voice.position, min(move.cells)
    supposed = taking("suppose", cell, bool(move.safe))
    clues = Scene(move.clues).after(supposed).clues
    left = position.mine_count - len(voice.known)
    missed = position.covered_bits.bit_count() - len(voice.known) - len(cells_of(clues) | {cell})
    fewest, most = len(supposed.mines), len(supposed.mines) + missed
    work = Work(TELLING)
    try:
        for part in filter(None, [tally(part, work) for part in split(clues)]):
            fewest += part.fewest
            most += part.fewest + len(part.ways) - 1
    except TooTangledError:
        fewest = most = left
    if fewest > left:
        return f"Then these numbers take at least {counted(fewest, 'mine')} in all: too many."
    if most < left:
        return f"Then these numbers leave room for at most {counted(most, 'mine')} in all: too few."
    return f"Then these numbers cannot all be met with exactly {counted(left, 'mine')}."
