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


PlayCommand = PlainPlayCommand | DealOn
