"""The sentences on a guess. The best cell is "starred", and its rival is "outlined".

Every figure here is exact. A claim that rests on the look-ahead's estimates says "I reckon".
`sealed` means that the guess lies in a part of the board that nothing elsewhere can help with.
"""

from collections.abc import Iterator
from fractions import Fraction

from owlsweeper.board.position import Position
from owlsweeper.owl.english import chance_words, spelt
from owlsweeper.solver.guessing.guesser import Weighing
from owlsweeper.solver.guessing.reasons import Advice, Appraisal, Reason

_RIVAL = "the outlined one"


def on_advice(
    position: Position, advice: Advice, *, sealed: bool, wins: Fraction | None
) -> Iterator[str]:
    """Why the starred cell is the best guess."""
    best, word = advice.best, position.grid.cell_word
    if not position.open_bits:
        yield "Suppose that the mines are laid, and even the first tap may find one."
    if sealed:
        yield f"Nothing elsewhere can help with the hatched {word}s, so guess among them now."
    if advice.rival and advice.reason != "toss-anyway":
        yield from _why_better_than_rival(word, advice.reason, best, advice.rival)
    else:
        yield _why_best(position, advice)
    if position.flag_bits >> best.cell & 1:
        yield f"The flag on the starred {word} is not proved."
    if best.clears and advice.reason not in ("toss", "blind"):
        against = _versus_rival(best, advice.rival)
        yield f"From the starred {word}, {_best_play(position, best.clears, sealed)}{against}."
    if wins is not None and wins != best.clears:
        yield f"Best play wins the whole game {chance_words(wins)}."


def on_weighing(position: Position, weighing: Weighing, *, sealed: bool) -> Iterator[str]:
    """How the guess that was made compares with the best one."""
    chosen, best, word = weighing.chosen, weighing.best, position.grid.cell_word
    yield had_to_guess(chosen.chance)
    if weighing.verdict == "unknown":
        yield "There is too much here for me to look ahead."
        yield on_safest(word, chosen.chance, best.chance)
    elif weighing.reason:
        merit = _advantage(weighing.reason, best, chosen, "it")
        if best.clears is None:
            yield f"I reckon that the starred {word} was better, as {merit}."
        else:
            yield f"The starred {word} was better, as {merit}."
            outcome = _best_play(position, best.clears, sealed) + _versus_rival(best, chosen)
            yield f"From the starred {word}, {outcome}."
    elif chosen.clears is None:
        yield "Looking ahead, I reckon that it was about as good as any."
    elif chosen.clears:
        yield f"It was as good as any: from there, {_best_play(position, chosen.clears, sealed)}."
    else:
        yield "However the mines lay, there was no way across."


def forced_title(*, worse: bool) -> str:
    return "A forced guess, but not the best" if worse else "A forced guess"


def had_to_guess(chance: Fraction) -> str:
    return f"A guess was needed, and this one's chance of a mine was {chance_words(chance)}."


def on_safest(word: str, taken: Fraction, least: Fraction) -> str:
    """For a guess that is judged by its risk alone. A safer cell, if there is one, is starred."""
    if taken <= least:
        return f"No {word} was safer."
    if chance_words(taken) == chance_words(least):
        return f"The starred {word} was safer by a hair."
    return f"The safest {word}, starred here, was {chance_words(least)}."


def _why_best(position: Position, advice: Advice) -> str:
    best, word = advice.best, position.grid.cell_word
    risk = f"its chance of a mine is {chance_words(best.chance)}"
    reach = " in reach" if position.right_to_left else ""
    match advice.reason:
        case "toss":
            return (
                f"These {spelt(len(advice.toss))} {word}s are a coin toss whatever you do, "
                f"so toss it now. The starred one will do: {risk}."
            )
        case "toss-anyway":
            return (
                f"The outlined {word}s may come down to a coin toss, so I reckon it best to "
                f"settle them now, by the starred {word}: {risk}."
            )
        case "blind":
            assert best.clears
            return (
                f"The mines here can lie in {best.clears.denominator:,} ways, and no play survives "
                f"more than one of them. The starred {word} is as good as any: {risk}."
            )
        case "no-way":
            return (
                "However the mines lie, there is no way across. "
                f"The starred {word} is the safest in reach: {risk}."
            )
        case "not-weighed":
            return (
                f"There is too much here for me to look ahead, so the starred {word} is simply the "
                f"safest{reach}: {risk}."
            )
        case "safest":
            return (
                f"No {word}{reach} is safer than the starred one, and looking ahead I find none "
                f"better: {risk}."
            )
    if best.clears is None:
        return f"Looking ahead, I find no better guess than the starred {word}: {risk}."
    return f"No guess does better than the starred {word}: {risk}."


def _why_better_than_rival(
    word: str, reason: Reason, best: Appraisal, rival: Appraisal
) -> Iterator[str]:
    own, other = chance_words(best.chance), chance_words(rival.chance)
    reckoning = "I reckon that " if best.clears is None and reason == "better-next" else ""
    if best.chance == rival.chance:
        merit = _advantage(reason, best, rival, "the starred one")
        yield f"The starred and outlined {word}s are equally safe, but {reckoning}{merit}."
        yield f"Each one's chance of a mine is {own}."
    else:
        merit = _advantage(reason, best, rival, "it")
        yield f"The starred {word} is riskier than {_RIVAL}, but {reckoning}{merit}."
        less = "a hair less" if own == other else other
        yield f"Its chance of a mine is {own}; the other's is {less}."
    if best.clears is None and not reckoning:
        yield "I reckon it the best guess."


def _advantage(reason: Reason, best: Appraisal, other: Appraisal, subject: str) -> str:
    """What the better guess has over the other, as a clause."""
    own = chance_words(best.chance)
    margin = " by a hair" if own == chance_words(other.chance) else f", at {own}"
    merits: dict[Reason, str] = {
        "dead": f"{subject} says something of the rest; {_RIVAL} would say nothing",
        "toss-anyway": f"{subject} settles a coin toss that might have to be made anyway",
        "safer": f"{subject} is safer{margin}",
        "nearer": f"{subject} has a shorter way across",
        "sure-progress": f"whatever {subject} shows gives a safe move",
        "progress": f"{subject} is likelier to give a safe move",
        "better-next": f"{subject} is a better start for the guesses to come",
    }
    return merits[reason]


def _best_play(position: Position, clears: Fraction, sealed: bool) -> str:
    aim = "gets across" if position.right_to_left else "wins"
    if sealed:
        aim = f"clears the hatched {position.grid.cell_word}s"
    return f"best play {aim} {chance_words(clears)}"


def _versus_rival(best: Appraisal, other: Appraisal | None) -> str:
    if other is None or best.clears is None or other.clears is None:
        return ""
    if chance_words(best.clears) == chance_words(other.clears):
        return f", a hair more than from {_RIVAL}"
    return f", against {chance_words(other.clears)} from {_RIVAL}"
