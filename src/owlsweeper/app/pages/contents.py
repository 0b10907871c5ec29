"""The contents page, where the game opens."""

from owlsweeper.app import run_of_days
from owlsweeper.app.drawing import link, sheet_button, strong
from owlsweeper.app.play import entries
from owlsweeper.app.play.table import Table, load
from owlsweeper.app.saves.records import CLIMBED, BestTimes, MarkKind
from owlsweeper.app.view import Action, Block, BoardView, PageScreen
from owlsweeper.app.visit import NoSuchPlaceError, Visit
from owlsweeper.app.words import WEEKDAYS, counted, date_words, time_words
from owlsweeper.board.grid import Cell, Shape
from owlsweeper.dealing.levels import CLIMB

_WELCOME = "Open every cell that has no mine. Stuck? Ask me, and I will name the pattern."


def _ornament(shape: Shape, picture: str, marks: dict[MarkKind, list[Cell]]) -> BoardView:
    rows = picture.split()
    return {
        "shape": shape,
        "width": len(rows[0]),
        "height": len(rows),
        "cells": "".join(rows),
        "marks": [{"cell": cell, "kind": kind} for kind, cells in marks.items() for cell in cells],
        "letters": [],
    }


_SQUARES = _ornament("square", "HHHHHHHHH HH322F2HH HF20113HH H110002FH", {})
_HEXAGONS = _ornament("hex", "HHHHHHHHH HH21F3HHH HH20112FH HF100012H", {})
_ONE_TWO_ONE = _ornament(
    "square",
    "HHHHHHHHH F2112112F 121100011 01F100000",
    {
        "number": [(3, 1), (4, 1), (5, 1)],
        "safe": [(2, 0), (4, 0), (6, 0)],
        "mine": [(3, 0), (5, 0)],
    },
)


def show(visit: Visit) -> PageScreen:
    today = visit.intent.today
    squares = [_entry(visit, level) for level in entries.SQUARES]
    hexagons = [_entry(visit, level) for level in entries.HEXAGONS]
    more: list[Action] = [
        link("Lessons", "lessons", "the owl's patterns"),
        {**sheet_button("Open a board", "open"), "detail": "from anywhere"},
    ]
    if entries.BROUGHT in visit.player.half_played:
        more.append(_entry(visit, entries.BROUGHT))
    blocks: list[Block] = [
        {"type": "owl", "text": _WELCOME},
        *_continue(visit),
        _column("Squares · never a guess", squares, _SQUARES),
        _column("Hexagons · against the clock", hexagons, _HEXAGONS),
        _column("With the owl", more, _ONE_TWO_ONE),
    ]
    return {
        "kind": "page",
        "place": "",
        "title": "Owlsweeper",
        "dateline": f"{WEEKDAYS[today.weekday()]} {date_words(today)}",
        "blocks": blocks,
        "foot": [
            link("Records", "records"),
            sheet_button("Best Times", "best-times"),
            sheet_button("Settings", "settings"),
            sheet_button("Help", "help"),
        ],
    }


def _column(label: str, actions: list[Action], ornament: BoardView) -> Block:
    return {"type": "entries", "label": label, "actions": actions, "ornament": ornament}


def _continue(visit: Visit) -> list[Block]:
    for entry in visit.player.half_played:
        try:
            sitting = load(visit, entries.key_of(entry))
        except NoSuchPlaceError:
            continue
        if sitting and (table := Table(visit, entry, sitting)).is_half_played:
            left = f"{counted(table.mines_left, 'mine')} left"
            state = "on a mine" if table.game.status == "lost" else left
            detail = f"{entries.title_of(sitting, visit.intent.today)}, {state}"
            action = strong(link("Continue", f"play/{entry}", detail))
            return [{"type": "entries", "label": "", "actions": [action]}]
    return []


def _entry(visit: Visit, level: str) -> Action:
    entry = visit.intent.today.isoformat() if level == "today" else level
    half_played = entry in visit.player.half_played
    facts = [*_facts(visit, level), *(["in play"] if half_played else [])]
    detail = ", ".join(facts[-2:])
    if level == "custom" and not half_played:
        return {**sheet_button("Custom", "custom"), "detail": detail}
    return link(entries.NAMES[level], f"begin/{level}", detail)


def _facts(visit: Visit, level: str) -> list[str]:
    """What an entry might say, the least telling first; there is room for two."""
    player, today = visit.player, visit.intent.today
    if level == "climb":
        climbed = player.climb == CLIMBED
        return ["finished; climb again" if climbed else f"step {player.climb} of {len(CLIMB)}"]
    if level == entries.BROUGHT:
        return []
    terms = entries.terms_for(level, player)
    facts = ["any size" if level == "custom" else entries.size_words(terms)]
    if level == "today":
        if (run := run_of_days.length(visit.saves, today)) > 1:
            facts.append(f"{run} days running")
        return facts if run_of_days.state(visit.saves, today) == "open" else [*facts, "cleared"]
    if cleared := player.cleared.get(level):
        facts.append(f"{cleared:,} cleared")
    if level in entries.SKILL_LEVELS:
        best = visit.saves.get(f"best/{entries.list_of(level, terms)[0]}", BestTimes)
        if best and best.times:
            facts.append(f"best {time_words(best.times[0][0])}")
    return facts
