"""The commands of Settings."""

from typing import Literal, NotRequired, TypedDict


class ChangeSetting(TypedDict):
    """`choose` also redraws the dialog."""

    do: Literal["set", "choose"]
    name: str
    value: str


class BackUp(TypedDict):
    do: Literal["back-up"]
    name: NotRequired[str]
    """The dialog to stay in, if it is not Settings."""


class Restore(TypedDict):
    do: Literal["restore"]
    step: NotRequired[str]
    ticket: NotRequired[str]


class UndoRestore(TypedDict):
    do: Literal["undo-restore"]
    step: NotRequired[str]
    which: NotRequired[str]


SettingsCommand = ChangeSetting | BackUp | Restore | UndoRestore
