"""The views that concern a screenshot. The page holds the picture, and Python only its name.

    page                                    Python
    "open" with the file           ──▶      checks its header
                                   ◀──      `decode`
    that `command` with the pixels    ──▶      reads them, a slice for each `carry_on`
                                   ◀──      the editor, or a dialog with a `Crop`

Pixels travel as the intent's file, three bytes each, with `width` and `height` in the intent.
"""

from typing import Literal, TypedDict

from owlsweeper.app.protocol.commands import Command
from owlsweeper.app.protocol.commands.analysis import ReadPicture

PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom, in the pixels that were sent."""


class Decode(TypedDict):
    """The file is a picture: decode it, and send `command` with its pixels."""

    picture: str
    """The name to keep it under."""
    most_pixels: int
    command: Command
    damaged: str
    """Shown if the browser cannot decode it."""


class Comparison(TypedDict):
    """The picture that a position was read from, shown round the cell under the cursor."""

    picture: str
    box: PixelBox
    """Where the whole board lies in it. The cells beyond a cut may reach outside the picture."""
    overlaid: bool
    """It is also painted in place of the board."""
    label: str
    caption: str
    """A word on the picture, to show that it can be pressed."""
    command: Command
    """Sent by a press on the picture."""


class Crop(TypedDict):
    """A picture to drag a box on. Its button sends `command` with the `box` and the pixels."""

    type: Literal["crop"]
    picture: str
    box: PixelBox | None
    edges: list[str]
    """What the box's handles are called, in the order of its sides."""
    submit: str
    command: ReadPicture
    gone: str
    """Shown if the page no longer holds the picture."""
