"""The owl's words on a whole game: how it went, and what would have saved the most."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from owlsweeper.board.plurals import counted
from owlsweeper.owl.english import (
    capital,
    chance_words,
    listed,
    seconds_words,
    spelt,
    spelt_count,
    times_words,
)
from owlsweeper.owl.patterns import PATTERNS

MINES_MOVE = (
    "This mode moves mines during play, and the file has only where they lay at the end. "
    "I judge as if they had stayed there, so none of my verdicts is sure."
)
LOOKING = "Looking for the next move"
NOTHING_TO_SAVE = "I find no time lost in looking for a move."
WASTED = "A wasted click is one that opened nothing, and helped to open nothing."
THREE_BV = "3BV is the fewest clicks that clear a board without flags."
EFFICIENCY = "Efficiency is the 3BV done, divided by all the clicks made."
ZINI = "ZiNi is how few clicks it takes with flags, for someone who knows the mines."
_AS_GOOD = "as good as the best I can find"


class Person(NamedTuple):
    """How to speak of whoever played the game."""

    you: str
    your: str


YOU, THE_PLAYER = Person("you", "your"), Person("the player", "the player's")


class Moment(NamedTuple):
    move: int
    """The move's place in the game, counted from 0."""
    at: int
    """Milliseconds on the game's clock."""


@dataclass(frozen=True)
class Tip:
    """One thing that would have saved time, clicks or the game."""

    kind: Literal["mine", "pattern", "guess", "clicks"]
    title: str
    text: str
    moment: Moment | None
    """The moment that shows it best, if that is known."""
    pattern: str | None = None
    """The pattern whose lesson would help."""


class Hesitation(NamedTuple):
    """All the long pauses in which one pattern was there to find."""

    pattern: str
    pauses: list[int]
    """Each pause's milliseconds, longest first."""
    lost: int
    """The milliseconds that they took beyond the player's usual pace."""
    longest: Moment
    """When the longest pause began, and the move that ended it."""

    @property
    def is_looking(self) -> bool:
        """Whether the moves were plain ones, so the time went on finding them."""
        return PATTERNS[self.pattern].rung == 1


class Waste(NamedTuple):
    """The clicks that brought the end no nearer."""

    futile: int
    """Clicks that changed nothing."""
    idle_flags: int
    """Clicks that put on flags that no chord ever used."""
    undone: int
    """Clicks that put on question marks, took marks off, or put on flags that later came off."""
    moment: Moment | None = None
    """The longest run of futile clicks, or the first mark of no use."""
    run: int = 0
    """The futile clicks in that run; 0 if `moment` is that of a useless mark."""

    @property
    def clicks(self) -> int:
        return self.futile + self.idle_flags + self.undone


Outlook = Literal["wins", "settles", "never", "unknown"]
"""Where certain moves alone would have led, had the player not guessed: to a win ("wins"), to a
proof of the guessed cell ("settles"), or to neither ("never")."""


def ending_words(result: str) -> str:
    """A replay's result, worded to stand before its time."""
    return {"won": "won in", "lost": "lost after", "unfinished": "left unfinished after"}[result]


def on_certainty(who: Person, verdicts: Sequence[str], worse: Sequence[bool | None]) -> str:
    """How far the player went by the numbers.

    `verdicts` are those on the moves that opened cells, after the first. `worse` has an item for
    each forced guess: whether there was a better one, or None if unknown.
    """
    you, certain = capital(who.you), verdicts.count("certain")
    if certain == len(verdicts):
        proved = "opened only cells that the numbers showed to be safe"
        return f"After the first cell, {who.you} {proved}." if certain else ""
    sentences = []
    if mines := verdicts.count("proved-mine"):
        sentences.append(f"{you} opened a mine that the numbers had shown, {times_words(mines)}.")
    if needless := verdicts.count("needless-guess"):
        sentences.append(f"{you} guessed {times_words(needless)} when there was no need.")
    if worse:
        sentences.append(f"{you} had to guess {times_words(len(worse))}.")
    if worse and None not in worse:
        good = worse.count(False)
        if len(worse) == 1:
            sentences.append(f"That guess was {'' if good else 'not '}{_AS_GOOD}.")
        else:
            some = capital(spelt(good)) if good else "None"
            sentences.append(f"{some} of those guesses {_were(good)} {_AS_GOOD}.")
    if unknown := verdicts.count("unknown"):
        moves = capital(spelt_count(unknown, "move"))
        sentences.append(f"{moves} {_were(unknown)} too tangled for me to judge.")
    if certain:
        sentences.append(f"Otherwise {who.you} went by the numbers.")
    return " ".join(sentences)


def _were(count: int) -> str:
    return "were" if count > 1 else "was"


def _move_words(who: Person, moment: Moment) -> str:
    """A move by its number. A replay may be watched in another program, which goes by time."""
    time = f" ({seconds_words(moment.at)} in)" if who != YOU and moment.at else ""
    return f"move {moment.move + 1:,}{time}"


def on_bad_luck(who: Person, chance: Fraction | None) -> str:
    """The sentence for a game lost by a forced guess, or with no `chance` by its first click."""
    if chance is None:
        return f"The first click met a mine, which nothing could have told {who.you}."
    return f"It ended on a forced guess, whose chance of a mine was {chance_words(chance)}."


def on_hesitations(who: Person, hesitations: Sequence[Hesitation], usual_gap: int) -> Tip:
    """The tip on the costliest pattern above rung 1, or else on looking for plain moves."""
    looking = next((one for one in hesitations if one.is_looking), None)
    worst = next((one for one in hesitations if not one.is_looking), hesitations[0])
    name, there = PATTERNS[worst.pattern].name, "this pattern was there to find"
    if worst is looking:
        name, there = LOOKING, "one number was enough to show a move"
    longest, when = seconds_words(worst.pauses[0]), _move_words(who, worst.longest)
    if len(worst.pauses) == 1:
        text = f"Before {when}, {who.you} paused for {longest} while {there}."
    else:
        text = (
            f"{capital(who.you)} paused {times_words(len(worst.pauses))} while {there}. "
            f"The longest pause came before {when}, and lasted {longest}."
        )
    if usual_gap:
        text += f" {capital(who.your)} usual move took {seconds_words(usual_gap)}."
    if looking and looking is not worst:
        pauses = spelt_count(len(looking.pauses), "pause")
        text += f" Looking for easy moves cost another {seconds_words(looking.lost)}, in {pauses}."
    elif looking:
        text += f" None of {who.your} longest pauses needed a harder pattern."
    title = f"{name}: {seconds_words(worst.lost)} lost"
    return Tip("pattern", title, text, worst.longest, worst.pattern)


def on_needless_guess(
    who: Person,
    moment: Moment,
    chance: Fraction,
    pattern: str | None,
    outlook: Outlook,
    *,
    hit: bool,
) -> Tip:
    """The tip on a needless guess. `pattern` names the certain move that stood elsewhere."""
    stood = f"the numbers showed a safe cell elsewhere{_pattern_aside(pattern)}"
    sentences = [
        f"On {_move_words(who, moment)} {who.you} guessed, though {stood}.",
        f"The chance of a mine was {chance_words(chance)}, and "
        + ("there was one." if hit else f"{who.you} got away with it."),
        {
            "wins": "Logic alone would have won from there.",
            "settles": "Logic would have settled it in time.",
            "never": "To be fair, logic alone would never have settled it.",
            "unknown": "",
        }[outlook],
    ]
    title = "A guess that could have waited" if outlook == "never" else "A needless guess"
    title += " set off a mine" if hit else ""
    return Tip("guess", title, " ".join(filter(None, sentences)), moment, pattern)


def on_proved_mine(who: Person, moment: Moment, pattern: str | None, word: str) -> Tip:
    text = (
        f"On {_move_words(who, moment)} {who.you} opened a {word} that was certain to be a mine"
        f"{_pattern_aside(pattern)}."
    )
    return Tip("mine", "A proved mine went off", text, moment, pattern)


def on_wrong_flag(
    who: Person, flagged: Moment, blown: Moment, pattern: str | None, word: str
) -> Tip:
    """The tip on a wrong flag. `pattern` proved the cell safe when it was flagged, if any did."""
    what = f"the numbers proved safe{_pattern_aside(pattern)}" if pattern else "held no mine"
    text = (
        f"On {_move_words(who, flagged)} {who.you} flagged a {word} that {what}. "
        f"On {_move_words(who, blown)} {who.you} opened the {word}s round a number beside it, "
        "trusting that flag."
    )
    return Tip("mine", "A wrong flag set off a mine", text, flagged, pattern)


def _pattern_aside(pattern: str | None) -> str:
    """A pattern's name in brackets; nothing for a plain move, whose name would not help."""
    if pattern is None or PATTERNS[pattern].rung == 1:
        return ""
    return f" (the pattern: {PATTERNS[pattern].name})"


def hedged(tip: Tip) -> Tip:
    """The tip with a doubt added, for a mode that moves mines. Only counts of clicks are sure."""
    return tip if tip.kind == "clicks" else replace(tip, title=f"{tip.title}, it seems")


def on_waste(who: Person, waste: Waste, clicks: int, zini: int | None) -> Tip:
    """The tip on wasted clicks. `zini` is given only for a board that was cleared."""
    text = f"{WASTED} Of {who.your} {counted(clicks, 'click')}, {listed(waste_words(waste))}."
    if waste.moment and waste.run > 1:
        run = capital(spelt(waste.run))
        text += f" {run} in a row changed nothing, {seconds_words(waste.moment.at)} into the game."
    if zini is not None and zini < clicks:
        text += f" Someone who knew the mines could clear the board in {zini:,}, its ZiNi."
    title = capital(spelt_count(waste.clicks, "wasted click"))
    return Tip("clicks", title, text, waste.moment)


def waste_words(waste: Waste) -> Sequence[str]:
    """A clause for each kind of wasted click that there was, the commonest first."""
    flags = "a flag that was" if waste.idle_flags == 1 else "flags that were"
    kinds = [
        (waste.futile, "changed nothing"),
        (waste.idle_flags, f"put on {flags} never used to open round a number"),
        (waste.undone, "went on question marks or second thoughts about flags"),
    ]
    kinds.sort(key=lambda kind: -kind[0])
    return [f"{count:,} {words}" for count, words in kinds if count]
