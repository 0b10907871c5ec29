"""The words for rungs 1 and 2."""

from owlsweeper.board.bits import bits_of
from owlsweeper.logic.frontier import Clues, cells_of
from owlsweeper.logic.hints import Step
from owlsweeper.logic.proof import Move
from owlsweeper.logic.voice import Voice
from owlsweeper.logic.words import (
    LONGEST_STEP,
    all_are_mines,
    all_its,
    all_of,
    are,
    are_mines,
    counted,
    plural,
    spelt,
)


def tell_all_found(voice: Voice, move: Move) -> list[Step]:
    (number,) = move.clues
    count = len(move.safe)
    if shown := voice.shown(number):
        text = (
            f"{voice.name(number)} already touches {all_its(shown, 'mine')}{_where(voice, number)},"
            f" so its {voice.other(count, 'covered')} {are(count)} safe."
        )
    else:
        text = f"A blank touches no mine, so every covered {voice.word} beside this one is safe."
    return [voice.step(text, move.clues, move.safe)]


def _where(voice: Voice, number: int) -> str:
    """Which of a number's neighbours are the mines that it has found."""
    position, found = voice.position, bits_of(voice.known_beside(number))
    if blown := (found & position.blown_bits).bit_count():
        counting = "counting " if found & ~position.blown_bits else ""
        return f", {counting}the {spelt(blown)} that went off"
    if found & ~position.flag_bits:
        return ""
    proved = "proved " if position.grid.around(1 << number) & position.flag_bits & ~found else ""
    return f", under the {proved}{plural(found.bit_count(), 'flag')}"


def tell_no_room(voice: Voice, move: Move) -> list[Step]:
    count = len(move.mines)
    if not move.clues:
        covered = voice.cells(count, "other covered" if voice.known else "covered")
        text = f"{mines_left(voice)} There {are(count)} only {covered}, so {all_are_mines(count)}."
        return [voice.step(text, (), move.mines)]
    (number,) = move.clues
    name, shown = voice.name(number), voice.shown(number)
    if shown == 1:
        text = f"{name} touches only one covered {voice.word}, so that must be its mine."
        return [voice.step(text, move.clues, move.mines)]
    if count == shown:
        text = f"{name} needs {counted(count, 'mine')} and touches only "
        text += voice.cells(count, "covered")
    else:
        text = f"{name} has {spelt(shown - count)} of its mines and needs {spelt(count)} more. "
        text += f"It touches only {voice.cells(count, 'other covered')}"
    return [voice.step(f"{text}, so {all_are_mines(count)}.", move.clues, move.mines)]


def mines_left(voice: Voice) -> str:
    """A sentence that gives the figure: the counter's own, if the flags make that the right one."""
    position, found = voice.position, len(voice.known)
    left = position.mine_count - found
    there = f"{counted(left, 'mine')} {are(left)} left"
    if bits_of(voice.known) == position.flag_bits:
        return f"The counter says that {there}."
    proved = f"{counted(found, 'mine')} {are(found)} proved"
    return f"The counter began at {position.mine_count:,} and {proved}, so {there}."


def tell_no_mines_left(voice: Voice, move: Move) -> list[Step]:
    other = " other" if voice.known else ""
    reach = " in reach" if voice.position.right_to_left else ""
    text = f"{mines_left(voice)} So every{other} covered {voice.word}{reach} is safe."
    return [voice.step(text, (), move.safe)]


def tell_pair(voice: Voice, move: Move) -> list[Step]:
    text = " ".join(pair_words(voice, move.clues))
    if len(text) > LONGEST_STEP:
        text = " ".join(pair_words(voice, move.clues, brief=True))
    return [voice.step(text, move.clues, cells_of(move.clues))]


def pair_words(voice: Voice, pair: Clues, *, brief: bool = False) -> list[str]:
    """Why the pair's mines are mines, if it has any; then why its safe cells are safe."""
    (others, _), (cells, _) = pair.values()
    if cells <= others:
        return [_one_within_the_other(voice, pair)]
    return _big_and_small(voice, pair, brief)


def _one_within_the_other(voice: Voice, pair: Clues) -> str:
    (outer, (others, _)), (inner, (cells, need)) = pair.items()

    def mines_of(number: int) -> str:
        last = "last " if voice.more(number, need) else ""
        return last + ("mine" if need == 1 else counted(need, "mine"))

    safe = len(others - cells)
    return (
        f"{voice.name(inner)} has its {mines_of(inner)} {'in one of' if need == 1 else 'among'} "
        f"{voice.cells(len(cells))}, and {all_of(len(cells))} touch {voice.name(outer)}. "
        f"{'That is' if need == 1 else 'Those are'} {voice.again(outer)}'s {mines_of(outer)} too, "
        f"so {voice.again(outer)}'s {voice.other(safe)} {are(safe)} safe."
    )


def _big_and_small(voice: Voice, pair: Clues, brief: bool) -> list[str]:
    (small, (others, allowed)), (big, (cells, need)) = pair.items()
    safe, mines = len(others - cells), len(cells - others)
    needs = f"{spelt(need)} more" if brief and voice.more(big, need) else voice.needs(big, need)
    where = "where they overlap" if brief else f"in the {voice.word}s they share"
    text = (
        f"{voice.name(big)} needs {needs}, but {voice.name(small)} allows only "
        f"{spelt(allowed)}{voice.more(small, allowed)} {where}{':' if brief else '. So'} "
        f"{voice.again(big)}'s {voice.other(mines)} {are_mines(mines)}."
    )
    if not safe:
        return [text]
    shared = "mine is" if allowed == 1 else "mines are"
    rest = f"other {spelt(safe)}" if brief and safe > 1 else voice.other(safe)
    enough = f"The shared {shared} all {voice.again(small)} needs"
    return [text, f"{enough}, so its {rest} {are(safe)} safe."]


def tell_1_2_1(voice: Voice, move: Move) -> list[Step]:
    rest = "the middle one is" if len(move.safe) == 1 else "the rest are"
    text = f"A mine in the 2's middle {voice.word} would use up both 1s and leave "
    if opening := _in_disguise(voice, move):
        text = f"{opening} {text}the 2 short. So its outer two are mines, and {rest} safe."
    else:
        text += "no place for its second. So its outer two are mines. "
        text += f"No number needs more, so {rest} safe."
    return [voice.step(text, move.clues, cells_of(move.clues))]


def tell_1_2_2_1(voice: Voice, move: Move) -> list[Step]:
    if opening := _in_disguise(voice, move):
        text = f"{opening} Each 2 can share only one mine with its 1"
    else:
        text = f"Each 2 can have only one mine in the two {voice.word}s it shares with a 1"
    text += f", so its third {voice.word} is a mine. "
    text += "No number then needs more, so the rest are safe."
    return [voice.step(text, move.clues, cells_of(move.clues))]


def _in_disguise(voice: Voice, move: Move) -> str:
    found = bits_of(mine for number in move.clues for mine in voice.known_beside(number))
    if not found:
        return ""
    less = "known mines" if found & ~voice.position.flag_bits else "their flags"
    return f"Minus {less}, these are {move.pattern}."
