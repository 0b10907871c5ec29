"""Lessons: one for each pattern that the owl knows.

The address of a lesson, its practice or the list may end with its origin: the place in a review or
a drill from which the player came. So `lesson/1-2/review/3/17` leads back to `review/3/17`.
"""

import re
from collections.abc import Callable

from owlsweeper.app import pages
from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.play.entries import unfinished
from owlsweeper.app.protocol.screens import Action, PageScreen
from owlsweeper.app.views import CONTENTS, figure, link, strong
from owlsweeper.board.plurals import counted
from owlsweeper.owl import advice
from owlsweeper.owl.drawing import Frame
from owlsweeper.owl.patterns import PATTERNS, Pattern

_RUNGS = {1: "One number", 2: "Two numbers", 3: "Three or more", 4: "With the counter"}
_SUGGESTED = 3
_WAYS_BACK = {
    r"review/(?:\d+|replay-\w+)/(\d+)": r"Back to move \1",
    r"review/(\d+|replay-\w+)": "Back to the review",
    r"drill(/\d+)?": "Back to the drill",
}
_WELCOME = (
    "Every certain move is one of these patterns. Each lesson shows why, then lets you find it. "
    "The Drill mixes them."
)
_KEY: list[tuple[Callable[[Frame], object], str]] = [
    (lambda frame: frame.numbers, "The numbers in use are highlighted."),
    (lambda frame: frame.needs, "A circled figure by a number is what it still needs."),
    (lambda frame: frame.groups, "A tag says how many mines a shade holds."),
    (lambda frame: frame.supposed, "A question mark shows what is supposed."),
    (lambda frame: frame.pencil_mines, "A hollow mine is one in pencil."),
    (lambda frame: frame.pencil_safe, "A tick is safe, in pencil."),
    (lambda frame: frame.safe, "A ring is safe."),
    (lambda frame: frame.mines, "A diamond is a mine."),
]
"""The key to a drawing: each sentence is shown under the first picture that has its mark."""


def show_all(context: Context) -> PageScreen:
    player, origin = context.player, origin_of(context, 0)
    drill = link("Drill", "drill", "ten against the clock")
    blocks = [pages.owl(_WELCOME), *pages.entries("", [drill])]
    stumbled = [name for name in PATTERNS if player.stumbles.get(name)]
    stumbled.sort(key=lambda name: -player.stumbles[name])
    suggested = [
        _entry(PATTERNS[name], origin, f"stuck {counted(player.stumbles[name], 'time')}")
        for name in stumbled[:_SUGGESTED]
    ]
    blocks += pages.entries("Suggested for you", suggested)
    found = {name: f"{count} found" for name, count in player.practised.items() if count}
    for rung, label in _RUNGS.items():
        patterns = [one for one in PATTERNS.values() if one.rung == rung]
        links = [_entry(one, origin, found.get(one.id, "")) for one in patterns]
        blocks += pages.entries(label, links)
    back, *foot = *way_back(origin), CONTENTS
    return pages.page(_with_origin("lessons", origin), "Lessons", blocks, back=back, foot=foot)


def _entry(pattern: Pattern, origin: str, detail: str) -> Action:
    return link(pattern.name, _with_origin(f"lesson/{pattern.id}", origin), detail)


def origin_of(context: Context, own_parts: int) -> str:
    """The address after its first `own_parts` parts, if that is a review or a drill; else empty."""
    origin = "/".join(context.address[own_parts:])
    return origin if way_back(origin) else ""


def way_back(origin: str) -> list[Action]:
    """The one link back to a review or a drill, or none if `origin` is neither."""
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


def next_lesson(pattern: Pattern, origin: str) -> list[Action]:
    names = list(PATTERNS)
    later = names[names.index(pattern.id) + 1 :]
    return [link_to(name, origin, "Next lesson") for name in later[:1]]


def back_to_play(context: Context) -> list[Action]:
    """A link to the latest half-played board, for a player who came from the owl's note."""
    return [
        link("Continue your board", f"play/{entry}") for entry in unfinished(context.player)[:1]
    ]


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
    foot = [*back_to_play(context), *next_lesson(pattern, origin), *to_list, CONTENTS]
    place = _with_origin(f"lesson/{pattern.id}", origin)
    return pages.page(place, pattern.name, blocks, back=back, foot=foot)
