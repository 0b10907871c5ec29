"""The commands of Settings."""

from typing import Literal, NotRequired, TypedDict


class ChangeSetting(TypedDict):
    do: Literal["choose"]
    name: str
    value: str


class BackUp(TypedDict):
    do: Literal["back-up"]
    name: NotRequired[str]
    """The dialog to stay in, if it is not Settings."""


class Restore(TypedDict):
    """Comes with a file, and only asks."""

    do: Literal["restore"]


class ConfirmRestore(TypedDict):
    do: Literal["confirm-restore"]
    ticket: str


class OnCopy(TypedDict):
    """Each of these only asks, unless it begins with `confirm`."""

    do: Literal["undo-restore", "confirm-undo", "delete-copy", "confirm-delete"]
    copy: NotRequired[str]
    """The key of a kept copy of the saves, if it is not the latest."""


SettingsCommand = ChangeSetting | BackUp | Restore | ConfirmRestore | OnCopy
