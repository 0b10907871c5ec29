"""Lessons: one for each pattern that the owl knows.

The address of a lesson, its practice or the list may end with its origin: the board, review or
drill from which the player came. So `lesson/1-2/review/3/17` leads back to `review/3/17`.
"""

import re
from collections.abc import Callable

from owlsweeper.app import pages
from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.play.entries import unfinished
from owlsweeper.app.protocol.blocks import Action, Block
from owlsweeper.app.protocol.screens import PageScreen
from owlsweeper.app.saves.learning import MASTERED, Learning
from owlsweeper.app.views import CONTENTS, NEEDS_KEY, figure, link, strong
from owlsweeper.owl import advice
from owlsweeper.owl.drawing import Frame
from owlsweeper.owl.patterns import PATTERNS, Pattern

_RUNGS = {1: "One number", 2: "Two numbers", 3: "Three or more", 4: "With the mine counter"}
_SUGGESTED = 3
_WAYS_BACK = {
    r"review/(?:\d+|replay-\w+)/(\d+)": r"Back to move \1",
    r"review/(\d+|replay-\w+)": "Back to the review",
    r"drill(/\d+)?": "Back to the drill",
    r"play/[\w-]+|position": "Back to the board",
    r"climb": "Back to the Climb",
    r"habits(/replays)?": "Back to your habits",
}
_WELCOME = (
    "A pattern is a way to be sure that a cell is safe, or a mine. Each lesson shows one, then "
    "lets you find it."
)
_MASTERY_RULE = (
    "A pattern earns a point each time you find it without help: in practice, in the Drill, or on "
    f"a board that you clear. A hint or a mistake costs a point, and {MASTERED} points master it."
)
_KEY: list[tuple[Callable[[Frame], object], str]] = [
    (lambda frame: frame.numbers, "The numbers in use are highlighted."),
    (lambda frame: frame.needs, NEEDS_KEY),
    (
        lambda frame: frame.groups,
        "A tag says how many mines the shaded cells hold; ≤1 is at most one.",
    ),
    (lambda frame: frame.supposed, "A question mark shows what I am only trying out."),
    (lambda frame: frame.pencil_mines, "A hollow mine is one that I have worked out on the way."),
    (lambda frame: frame.pencil_safe, "A tick is a cell that I have worked out to be safe."),
    (lambda frame: frame.safe, "A ringed cell is safe."),
    (lambda frame: frame.mines, "A diamond marks a mine."),
]
"""The key to a drawing: each sentence is shown under the first picture that has its mark."""


def show_all(context: Context) -> PageScreen:
    learning, origin = context.player.learning, origin_of(context, 0)

    def entries(label: str, patterns: list[str]) -> list[Block]:
        return pages.entries(label, [_entry(learning, name, origin) for name in patterns])

    first = link("Learn to play", "learn", "the rules, in 3 minutes")
    blocks = [
        pages.owl(_WELCOME),
        *pages.entries("", [first, link("Drill", "drill", "ten against the clock")]),
        *entries("Suggested for you", learning.troubles()[:_SUGGESTED]),
    ]
    for rung, label in _RUNGS.items():
        blocks += entries(label, [one.id for one in PATTERNS.values() if one.rung == rung])
    blocks.append(pages.aside(_MASTERY_RULE))
    back, *foot = *way_back(origin), CONTENTS
    return pages.page(_with_origin("lessons", origin), "Lessons", blocks, back=back, foot=foot)


def _entry(learning: Learning, pattern: str, origin: str) -> Action:
    state = {
        "new": "○ new",
        "learning": f"◐ learning, {learning.points_of(pattern)} of {MASTERED}",
        "mastered": "● mastered",
    }[learning.state_of(pattern)]
    return link(PATTERNS[pattern].name, _with_origin(f"lesson/{pattern}", origin), state)


def origin_of(context: Context, own_parts: int) -> str:
    """Where the player came from: the address after `own_parts` parts. Empty if it is unknown."""
    origin = "/".join(context.address[own_parts:])
    return origin if way_back(origin) else ""


def way_back(origin: str) -> list[Action]:
    """The one link back to where the player came from, or none if `origin` is no such place."""
    return [
        link(found.expand(label), origin)
        for address, label in _WAYS_BACK.items()
        if (found := re.fullmatch(address, origin))
    ]


def _with_origin(place: str, origin: str) -> str:
    return f"{place}/{origin}" if origin else place


def lessons_link(origin: str) -> Action:
    return link("Lessons", _with_origin("lessons", origin))


def link_to(pattern: str, origin: str, label: str = "Lesson") -> Action:
    return link(label, _with_origin(f"lesson/{pattern}", origin))


def pattern_here(context: Context) -> Pattern:
    if not context.address or context.address[0] not in PATTERNS:
        raise NoSuchPlaceError("there is no such lesson")
    return PATTERNS[context.address[0]]


def next_lesson(context: Context, pattern: Pattern, origin: str) -> list[Action]:
    """A link to the next pattern that is not mastered, going round to the first after the last."""
    names, unmastered = list(PATTERNS), context.player.learning.unmastered()
    at = names.index(pattern.id)
    others = [name for name in names[at + 1 :] + names[:at] if name in unmastered]
    return [link_to(name, origin, "Next lesson") for name in others[:1]]


def back_to_play(context: Context, origin: str) -> list[Action]:
    """A link to the latest half-played board, unless the way back leads there already."""
    places = [f"play/{entry}" for entry in unfinished(context.player)[:1]]
    return [link("Continue your board", place) for place in places if place != origin]


def show_one(context: Context) -> PageScreen:
    pattern, origin = pattern_here(context), origin_of(context, 1)
    blocks = [pages.text(pattern.reasoning)]
    unexplained = _KEY
    for shape in pattern.grids:
        example = pattern.example(shape)
        hint, cells = advice.hint(example), f"{example.grid.cell_word}s"
        blocks.append(figure(f"{pattern.name}, on {cells}", example, hint))
        if not hint.steps:  # else the figure has each step's words
            blocks.append(pages.owl(hint.text))
        if key := [line for line in unexplained if any(map(line[0], hint.drawing))]:
            blocks.append(pages.aside(" ".join(words for _, words in key)))
        unexplained = [line for line in unexplained if line not in key]
        practice = _with_origin(f"practice/{pattern.id}/{shape}", origin)
        blocks.append(pages.buttons(strong(link(f"Practise on {cells}", practice))))
    # The list of lessons is the way back, unless the player came from elsewhere.
    back, *to_list = *way_back(origin), lessons_link(origin)
    foot = [
        *back_to_play(context, origin),
        *next_lesson(context, pattern, origin),
        *to_list,
        CONTENTS,
    ]
    place = _with_origin(f"lesson/{pattern.id}", origin)
    return pages.page(place, pattern.name, blocks, back=back, foot=foot)
