"""The commands that several features answer."""

from typing import Literal, NotRequired, TypedDict

from owlsweeper.board.grid import Cell

Gesture = Literal["tap", "enter", "flag", "round"]
"""A left click or tap; Enter or Space; a right click, long press or F; a chord of the buttons."""


class PlainCommand(TypedDict):
    """`show` draws the place, `rest` only reports `elapsed`, and `stop` gives up a slow job."""

    do: Literal["show", "rest", "stop", "hint", "odds", "flagging", "new"]


class OnCell(TypedDict):
    do: Gesture
    cell: Cell
    """The board's own, also when it lies on its side."""


class OpenDialog(TypedDict):
    do: Literal["dialog"]
    name: str
    list: NotRequired[str]
    """Which list of Best Times to show."""


CommonCommand = PlainCommand | OnCell | OpenDialog
