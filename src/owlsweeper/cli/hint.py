"""`owlsweeper hint`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from owlsweeper.board.errors import OwlsweeperError, TooTangledError
from owlsweeper.board.excerpt import Excerpt
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.cli.arguments import ONE_SVG
from owlsweeper.cli.positions import answer_each
from owlsweeper.cli.terminal import MINE, SAFE, Canvas, CellText, places
from owlsweeper.formats.draft import Draft
from owlsweeper.owl import advice
from owlsweeper.owl.answer import answer
from owlsweeper.owl.description import describe
from owlsweeper.owl.drawing import Frame
from owlsweeper.owl.guess import best_guess, with_best_guess
from owlsweeper.owl.hint import Hint

if TYPE_CHECKING:
    from owlsweeper.screenshot.reading import Reading

_NUMBER = CellText("[n]", "black on bright_yellow")
_UNFLAG = CellText("xFx", "bold magenta")
_GUESS = CellText("{?}", "bold cyan")
_BEYOND = CellText(" ~ ", "dim")
_SHADES = {"hatched": "///", "dotted": ":::"}


def hint(options: Namespace) -> None:
    if options.svg and len(options.files) > 1:
        raise OwlsweeperError(ONE_SVG)

    def excerpt_of(draft: Draft) -> Excerpt:
        draft.check(options.cut)
        return draft.excerpt(options.cut)

    show = _picture if options.svg else _for_people
    answer_each(
        options,
        lambda draft: _as_json(excerpt_of(draft)),
        lambda draft: show(excerpt_of(draft)),
        lambda reading: _on_screenshot(reading, options),
    )


def _on_screenshot(reading: "Reading", options: Namespace) -> str:
    """What was read, whether the mine that went off could have been known, and the move."""
    from owlsweeper.cli import screenshots
    from owlsweeper.owl.hindsight import hindsight

    reading.draft.check(reading.cut)
    excerpt, mine = reading.draft.excerpt(reading.cut), reading.screenshot.exploded
    if options.svg:
        return _picture(excerpt)
    loss = mine and hindsight(excerpt, excerpt.shown(mine))
    if options.json:
        verdict = loss and {"kind": loss.kind, "title": loss.hint.title, "text": loss.hint.text}
        read = screenshots.for_programs(reading) | {"verdict": verdict}
        return json.dumps(_as_json(excerpt) | {"picture": read})
    parts = [screenshots.for_people(reading)]
    if loss:
        parts.append(_told(excerpt, loss.hint.title, loss.hint))
    if not (loss and loss.kind in ("needless-guess", "forced-guess")):  # which hold the move
        # Else its "No" or "Yes" would seem to answer the verdict.
        parts += ["Was a guess needed?"] * bool(loss) + [_for_people(excerpt)]
    return "\n\n".join(parts)


def _move(excerpt: Excerpt) -> Hint:
    """On a whole position, the simplest move even if it only finds mines."""
    return advice.hint(excerpt.position) if excerpt.is_whole else answer(excerpt).hint


def _picture(excerpt: Excerpt) -> str:
    return with_best_guess(_move(excerpt)).svg(excerpt.position)


def _as_json(excerpt: Excerpt) -> dict[str, object]:
    position, said = excerpt.position, _move(excerpt)
    may_need_luck = excerpt.is_whole and not said.safe and said.title != advice.TOO_TANGLED
    best = _best_guess_for_programs(position) if may_need_luck else None
    members = _for_programs(position, said) | {"best_guess": best}
    return _counted_from(excerpt.origin, members) if any(excerpt.origin) else members


def _counted_from(origin: Cell, value: Any) -> Any:
    """With every cell as the file numbers it. Descriptions name cells in words, so they go."""
    match value:
        case (int(x), int(y), *rest):
            return x - origin[0], y - origin[1], *rest
        case [*items]:
            return [_counted_from(origin, item) for item in items]
        case {**members}:
            members.pop("description", None)
            return {name: _counted_from(origin, member) for name, member in members.items()}
    return value


def _for_programs(position: Position, said: Hint) -> dict[str, object]:
    return {
        "rung": said.rung,
        "pattern": said.pattern,
        "text": said.text,
        "numbers": said.numbers,
        "safe": said.safe,
        "mines": said.mines,
        "unflag": said.unflag,
        "guess": said.guess and {"cell": said.guess.cell, "chance": float(said.guess.chance)},
        "title": said.title,
        "steps": [
            {"text": step.text, "numbers": step.numbers, "cells": step.cells} for step in said.steps
        ],
        "letters": {letter: cell for cell, letter in said.letters},
        "drawing": [_frame_for_programs(position, frame) for frame in said.drawing],
    }


def _best_guess_for_programs(position: Position) -> object:
    try:
        guess = best_guess(position)
    except TooTangledError:
        return None
    return guess and {
        "cell": guess.cell,
        "chance": float(guess.chance),
        "wins": None if guess.wins is None else float(guess.wins),
        "text": guess.text,
    }


def _frame_for_programs(position: Position, frame: Frame) -> object:
    return asdict(frame) | {"description": describe(frame, position)}


def _for_people(excerpt: Excerpt) -> str:
    finding = answer(excerpt)
    return _told(excerpt, finding.heading, finding.hint)


def _told(excerpt: Excerpt, heading: str, said: Hint) -> str:
    position, origin, canvas = excerpt.position, excerpt.origin, Canvas()
    kinds = (
        (_NUMBER, "Because of", said.numbers),
        (SAFE, "Open", said.safe),
        (MINE, "Flag", said.mines),
        (_UNFLAG, "Take the flag off", said.unflag),
        (_GUESS, "Best guess", (said.guess.cell,) if said.guess else ()),
    )
    title = canvas.paint(said.title, "bold") + (f" (rung {said.rung})" if said.rung else "")
    titles = [title] if heading == said.title else [canvas.paint(heading, "bold"), title]
    key = [
        f"{canvas.paint(*mark)} {verb} {places(_counted_from(origin, cells))}"
        for mark, verb, cells in kinds
        if cells
    ]
    if said.steps and not said.guess:
        # The board shows the move, and each step has a small picture of its own.
        whole, reasons = said.marks, list(_steps(canvas, excerpt, said))
    else:
        whole, reasons = said.drawing[0], [canvas.prose(said.text)]
    marks = _beyond(excerpt) | _marks(position, whole)
    board = canvas.board(position, marks, crop=True, origin=origin)
    return "\n\n".join([board, "\n".join([*titles, *reasons]), "\n".join(key)])


def _steps(canvas: Canvas, excerpt: Excerpt, said: Hint) -> Iterator[str]:
    marks = [_marks(excerpt.position, frame) for frame in said.drawing]
    in_the_proof = [cell for drawn in marks for cell in drawn]
    for number, (step, drawn) in enumerate(zip(said.steps, marks, strict=True), 1):
        yield canvas.prose(step.text, f"{number}. ")
        if drawn:
            yield canvas.board(
                excerpt.position,
                _beyond(excerpt) | drawn,
                close_up=in_the_proof,
                origin=excerpt.origin,
            )


def _beyond(excerpt: Excerpt) -> dict[Cell, CellText]:
    return dict.fromkeys(excerpt.position.grid.cells(excerpt.margin_bits), _BEYOND)


def _marks(position: Position, frame: Frame) -> dict[Cell, CellText]:
    """A frame in three signs a cell. The later kinds replace the earlier."""
    marks: dict[Cell, CellText] = {}
    for group in frame.groups:
        for cell in group.cells:
            marks[cell] = CellText("/:/" if cell in marks else _SHADES[group.shade], "cyan")
    marks |= dict.fromkeys(frame.outlined, CellText("[#]", "bold"))
    for cells, sign in ((frame.pencil_mines, "*"), (frame.pencil_safe, "o")):
        for cell in cells:
            signs = (
                f"[{sign}]" if cell in frame.outlined else f" {sign}{' ?'[cell in frame.supposed]}"
            )
            marks[cell] = CellText(signs, "bold")
    for cell in frame.numbers:
        broken = frame.broken and frame.broken.number == cell
        left, right = "!!" if broken else "||" if cell == frame.boxed else "[]"
        marks[cell] = CellText(f"{left}{position.number(cell)}{right}", _NUMBER.style)
    for cells, mark in ((frame.safe, SAFE), (frame.mines, MINE), (frame.unflag, _UNFLAG)):
        marks |= dict.fromkeys(cells, mark)
    return marks | ({frame.guess: _GUESS} if frame.guess else {})
