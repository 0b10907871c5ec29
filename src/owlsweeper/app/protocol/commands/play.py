"""The commands of a board in play."""

from typing import Literal, TypedDict

from owlsweeper.board.grid import Cell


class PlainPlayCommand(TypedDict):
    do: Literal[
        "take-back",
        "again",
        "bring-back",
        "right-to-left",
        "no-guessing",
        "questions",
        "custom",
        "limits",
    ]


class DealOn(TypedDict):
    """Carries on a slow deal round the first tap."""

    do: Literal["deal-on"]
    cell: Cell


class RemoveBoard(TypedDict):
    """Removes a half-played board from their list, or undoes that."""

    do: Literal["remove-board", "put-back"]
    entry: str


PlayCommand = PlainPlayCommand | DealOn | RemoveBoard
