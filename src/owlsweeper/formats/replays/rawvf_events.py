"""The game in a RAWVF replay: lines such as `1.25 lc 2 1 (17 5)`, and its options."""

import re

from owlsweeper.board.errors import UnreadableError
from owlsweeper.formats.replays.rawvf import Heading, number_for
from owlsweeper.formats.replays.recording import (
    Event,
    MouseAction,
    Recording,
    name_in,
    refuse_if_too_many,
)
from owlsweeper.formats.text import quoted
from owlsweeper.game.played_game import Result

_ACTIONS = {
    "mv": MouseAction.MOVE,
    "lc": MouseAction.LEFT_DOWN,
    "lr": MouseAction.LEFT_UP,
    "rc": MouseAction.RIGHT_DOWN,
    "rr": MouseAction.RIGHT_UP,
    "mc": MouseAction.MIDDLE_DOWN,
    "mr": MouseAction.MIDDLE_UP,
    "sc": MouseAction.SHIFT_LEFT_DOWN,
    "mt": MouseAction.SWITCH_QUESTIONS,
}
_ENDINGS: dict[str, Result] = {"won": "won"}
_ENDINGS |= dict.fromkeys(("lost", "loss", "boom", "blast"), "lost")
_OTHER_RULES = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")

# In these patterns, `_` stands for a run of spaces or tabs.
_MOUSE_LINE = rf"^_?(?P<time>[-0-9]\S{{0,20}})_(?P<code>{'|'.join(_ACTIONS)})\b(?P<where>.*)"
_ENDING_LINE = rf"^_?(?:[0-9.,]{{1,20}}_)?({'|'.join(_ENDINGS)})_?$"
_CELL_AND_PIXELS = r"(?:_-?[0-9]{1,9}){0,2}_?\(_?(-?[0-9]{1,9}),?_(-?[0-9]{1,9})_?\)"
_MOUSE, _ENDING, _PIXELS = (
    re.compile(pattern.replace("_", r"(?:[ \t]{1,40})"), re.IGNORECASE | re.MULTILINE | re.ASCII)
    for pattern in (_MOUSE_LINE, _ENDING_LINE, _CELL_AND_PIXELS)
)
_HALF_A_LINE = re.compile(r"-?[0-9.]{1,20}(?: | [lrm]| [lrm][crv][-0-9( ]{0,40})?")
_TIME = re.compile(r"(-?)([0-9]{1,9})(?:[.,]([0-9]*))?")


def has_events(text: str, start: int = 0) -> bool:
    return _MOUSE.search(text, start) is not None


def read_rawvf(text: str, heading: Heading) -> Recording:
    names = {key: name_in(line.text) for key, line in heading.keys.items()}
    values = {key: line.text.lower() for key, line in heading.keys.items()}
    size = number_for(heading.keys, "squaresize")
    if size == 0:
        raise UnreadableError(f"line {heading.keys['squaresize'].number}: SquareSize is 0")
    ending = _ENDING.search(text, heading.end)
    return Recording(
        heading.board,
        _events(text, heading.end),
        program=f"{names.get('program', '')} {names.get('version', '')}".strip(),
        player=names.get("player", ""),
        cell_size=size or 16,
        questions="on" in (values.get("marks"), values.get("questionmarks")),
        left_chords=values.get("superclick") == "on",
        mines_move=values.get("mode") == "lucky",
        other_rules=_other_rules(values),
        stated=_ENDINGS.get(ending[1].lower() if ending else values.get("status", "")),
        stated_milliseconds=_milliseconds(values.get("time", "")),
        open_ended=True,
    )


def _events(text: str, start: int) -> list[Event]:
    if _HALF_A_LINE.fullmatch(text, text.rfind("\n") + 1):
        last = text.count("\n") + 1
        raise UnreadableError(f"this RAWVF replay is cut short, in line {last}")
    events: list[Event] = []
    for line in _MOUSE.finditer(text, start):
        action, at = _ACTIONS[line["code"].lower()], _milliseconds(line["time"])
        pixels = _PIXELS.match(line["where"])
        if at is None or not (pixels or action == MouseAction.SWITCH_QUESTIONS):
            number = text.count("\n", 0, line.start()) + 1
            raise UnreadableError(
                f"line {number}: an event is written as 1.25 lc (17 5), not {quoted(line[0])}"
            )
        x, y = map(int, pixels.groups()) if pixels else (0, 0)
        events.append((action, at, x, y))
        refuse_if_too_many(len(events))
    return events


def _milliseconds(seconds: str) -> int | None:
    if not (found := _TIME.fullmatch(seconds)):
        return None
    sign, whole, fraction = found.groups("")
    return int(sign + whole + fraction[:3].ljust(3, "0"))


def _other_rules(values: dict[str, str]) -> str:
    if values.get("level") == "marathon":
        return "the boards of a marathon"
    return next((option for option in _OTHER_RULES if values.get(option.lower()) == "on"), "")
