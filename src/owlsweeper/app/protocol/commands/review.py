"""The commands of a review."""

from typing import Literal, TypedDict


class PlainReviewCommand(TypedDict):
    """`reel` and `marks` fetch the parts of a playback."""

    do: Literal["reel", "marks", "remove-replay"]


class SetSpeed(TypedDict):
    """The page answers this itself, since the speed of a playback is its own affair."""

    do: Literal["speed"]
    speed: float


ReviewCommand = PlainReviewCommand | SetSpeed
