"""The words for rungs 1 and 2."""

from owlsweeper.board.bits import bits_of
from owlsweeper.logic.frontier import Clues, cells_of
from owlsweeper.logic.hints import Step
from owlsweeper.logic.proof import Move
from owlsweeper.logic.voice import Voice
from owlsweeper.logic.words import all_of, are, are_mines, capital, counted, spelt


def tell_all_found(voice: Voice, move: Move) -> list[Step]:
    (number,) = move.clues
    name, shown, count = voice.name(number), voice.shown(number), len(move.safe)
    if shown == 0:
        around = (
            f"the covered {voice.word}" if count == 1 else f"the {voice.cells(count, 'covered')}"
        )
        text = f"A blank touches no mine, so {around} beside this one {are(count)} safe."
    else:
        its = "its mine" if shown == 1 else f"{all_of(shown)} its mines"
        others = f"covered {voice.word}" if count == 1 else voice.cells(count, "covered")
        text = (
            f"{name} already touches {its}{_which_mines(voice, number)}, "
            f"so its other {others} {are(count)} safe."
        )
    return [voice.step(text, move.clues, move.safe)]


def _which_mines(voice: Voice, number: int) -> str:
    position, found = voice.position, bits_of(voice.known_beside(number))
    if blown := (found & position.blown_bits).bit_count():
        which = "the one" if blown == 1 else f"the {spelt(blown)}"
        return (
            f", {which} that went off"
            if found & position.blown_bits == found
            else (f", counting {which} that went off")
        )
    if found & ~position.flag_bits:
        return ""
    flags = "flag" if found.bit_count() == 1 else "flags"
    doubted = position.grid.around(1 << number) & position.flag_bits & ~found
    return f", under the {'proved ' if doubted else ''}{flags}"


def tell_no_room(voice: Voice, move: Move) -> list[Step]:
    count = len(move.mines)
    if not move.clues:
        they = "it is a mine" if count == 1 else f"{all_of(count)} are mines"
        text = f"{mines_left(voice)} So {are(count)} just {voice.cells(count, 'covered')}: {they}."
        return [voice.step(text, (), move.mines)]
    (number,) = move.clues
    name, shown = voice.name(number), voice.shown(number)
    if count == shown:
        they = "that must be its mine" if count == 1 else f"{all_of(count)} must be mines"
        text = f"{name} touches only {voice.cells(count, 'covered')}, so {they}."
    else:
        they = "that must be a mine" if count == 1 else f"{all_of(count)} must be mines"
        text = (
            f"{name} has {spelt(shown - count)} of its mines and needs {spelt(count)} more. "
            f"It touches only {voice.cells(count, 'other covered')}, so {they}."
        )
    return [voice.step(text, move.clues, move.mines)]


def mines_left(voice: Voice) -> str:
    """A sentence that gives the figure, from the counter if the flags make that the right one."""
    position, found = voice.position, len(voice.known)
    left = position.mine_count - found
    there = f"{counted(left, 'mine')} {are(left)} left"
    if bits_of(voice.known) == position.flag_bits:
        return f"The counter says that {there}."
    total = counted(position.mine_count, "mine")
    if not found:
        return f"No flag is proved yet, so the counter's full {total} {are(left)} left."
    return f"The counter began at {position.mine_count:,}, and {counted(found, 'mine')} {are(found)} proved, so {there}."


def tell_no_mines_left(voice: Voice, move: Move) -> list[Step]:
    position = voice.position
    others = "other " if voice.known else ""
    reach = " in reach" if position.right_to_left else ""
    if len(move.safe) == 1:
        rest = f"the one {others}covered {voice.word}{reach}"
    else:
        rest = f"every {others}covered {voice.word}{reach}"
    return [voice.step(f"{mines_left(voice)} So {rest} is safe.", (), move.safe)]


def tell_pair(voice: Voice, move: Move) -> list[Step]:
    return [voice.step(pair_words(voice, move.clues), move.clues, cells_of(move.clues))]


def pair_words(voice: Voice, pair: Clues) -> str:
    (small, (others, allowed)), (big, (cells, need)) = pair.items()
    safe, mines, shared = len(others - cells), len(cells - others), len(cells & others)
    first = f"{voice.name(big)} needs {voice.needs(big, need)}"
    if not mines:
        that = "just that one" if need == 1 else f"just those {spelt(need)}"
        if voice.more(small, allowed):
            that = f"only {spelt(need)} more"
        return (
            f"{first} in {voice.cells(shared)}, and {all_of(shared)} touch {voice.name(small)}. "
            f"{capital(voice.again(small))} has room for {that}, "
            f"so its {voice.other(safe)} {are(safe)} safe."
        )
    text = (
        f"{first}. {capital(voice.name(small))} allows only "
        f"{spelt(allowed)}{voice.more(small, allowed)} in the {voice.word}s they share, "
        f"so {voice.again(big)}'s {voice.other(mines)} {are_mines(mines)}."
    )
    if safe:
        fills = "one fills" if allowed == 1 else "ones fill"
        rest = "other is" if safe == 1 else "others are"
        text += f" The shared {fills} {voice.again(small)}, so its {rest} safe."
    return text


def tell_1_2_1(voice: Voice, move: Move) -> list[Step]:
    rest = "the third is" if len(move.safe) == 1 else "the rest are"
    if prefix := _reads(voice, move):
        text = f"{prefix}A mine touching all three would fill both 1s and leave the 2 short. "
        text += f"So the 2's {voice.other(2)} are mines; {rest} safe."
    else:
        text = f"A mine in the {voice.word} that all three touch would fill both 1s and leave "
        text += "the 2 short. So the 2's other two are mines. "
        text += (
            "That one is safe."
            if len(move.safe) == 1
            else "They fill the 1s, so the rest are safe."
        )
    return [voice.step(text, move.clues, cells_of(move.clues))]


def tell_1_2_2_1(voice: Voice, move: Move) -> list[Step]:
    prefix = _reads(voice, move)
    where = "beside its 1" if prefix else f"in the {voice.word}s it shares with a 1"
    text = (
        f"{prefix}Each 2 can have only one mine {where}, so its third {voice.word} is a mine. "
        "Those two fill all four numbers; the rest are safe."
    )
    return [voice.step(text, move.clues, cells_of(move.clues))]


def _reads(voice: Voice, move: Move) -> str:
    if any(voice.more(number, need) for number, (_, need) in move.clues.items()):
        return f"Less found mines, these read {move.pattern}. "
    return ""
