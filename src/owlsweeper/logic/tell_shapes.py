"""The words for the moves of rung 3 that weigh two numbers against a third."""

from owlsweeper.logic.hints import Step
from owlsweeper.logic.proof import Move
from owlsweeper.logic.voice import Voice
from owlsweeper.logic.words import all_its, all_of, are, are_mines, counted, listed, spelt


def tell_shared_out(voice: Voice, move: Move) -> list[Step]:
    (first, (ones, one)), (middle, (cells, need)), (last, (others, other)) = move.clues.items()
    common = cells & ones & others
    text = (
        f"{voice.name(middle)} needs {voice.needs(middle, need)} among {voice.cells(len(cells))}."
    )
    steps = [voice.step(text, [middle], cells)]
    for side, which in ((first, "of those"), (last, "of them" if common else "others")):
        shared, allowed = move.clues[side][0] & cells, move.clues[side][1]
        text = (
            f"{spelt(len(shared))} {which} touch {voice.name(side)}, "
            f"which allows only {voice.needs(side, allowed)} there."
        )
        steps.append(voice.step(text, [middle, side], shared))
    again, text = voice.again(middle), f"That makes {spelt(one + other)} at most"
    if own := len(move.mines):
        text += f", so {again}'s {voice.other(own)} {are_mines(own)}."
    else:
        text += f", and {again} has no other {voice.word}, so it needs {all_of(need)}."
    steps.append(voice.step(text, [middle], move.mines or cells))
    if outer := move.safe - common:
        sides = [voice.again(side) for side in (first, last) if move.clues[side][0] & outer]
        text = f"Even so, {again} needs {all_of(one + other)} shared mines. " if own else ""
        needs = "needs no more, so its" if len(sides) == 1 else "need no more, so their"
        text += f"Then {listed(sides)} {needs} {voice.other(len(outer))} {are(len(outer))} safe."
        steps.append(voice.step(text, move.clues, outer))
    if common:
        text = (
            f"Any {voice.word} that all three touch is safe: one mine there would count for both "
            f"{voice.again(first)} and {voice.again(last)}, and leave {again} short."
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
                f" and has only {voice.cells(away)} away from {voice.name(middle)}. So at least "
                f"{counted(wanted - away, 'mine')} must lie in the {voice.word}s they share."
            )
        else:
            text += f", and {all_its(len(own), voice.word)} touch {voice.name(middle)}."
        steps.append(voice.step(text, [side, middle], own))
    again, still = voice.again(middle), "still " if voice.more(middle, need) else ""
    text = f"That puts {counted(need, 'mine')} beside {again}, which is all that it {still}needs."
    if count := len(move.safe):
        text += f" So its {voice.other(count)} {are(count)} safe."
    steps.append(voice.step(text, [middle], move.safe or cells))
    if count := len(move.mines):
        whose = "its own" if len(pushing) == 1 else "their"
        text = (
            f"{listed(pushing)} can put no more beside {again}, "
            f"so {whose} {voice.other(count)} {are_mines(count)}."
        )
        steps.append(voice.step(text, move.clues, move.mines))
    return steps
