"""The commands of a review, of Habits, and of opening many replays together."""

from typing import Literal, NotRequired, TypedDict


class PlainReviewCommand(TypedDict):
    """`reel` and `marks` fetch the parts of a playback."""

    do: Literal["reel", "marks", "remove-replay", "remove-replays", "save-replay"]


class SetSpeed(TypedDict):
    """The page answers this itself, since the speed of a playback is its own affair."""

    do: Literal["speed"]
    speed: float


class SumUp(TypedDict):
    """Makes the next few of the summaries that Habits lacks."""

    do: Literal["sum-up"]
    games: list[str]
    done: int
    count: int


class BeginBatch(TypedDict):
    """The player has brought several files, or a folder. See opening/batch.py."""

    do: Literal["begin-batch"]
    count: int


class BatchFile(TypedDict):
    """The page adds the file's `name` and `size`, and its bytes if it could read them."""

    do: Literal["batch-file"]
    batch: str
    index: int
    name: NotRequired[str]
    size: NotRequired[int]


class EndBatch(TypedDict):
    """The page adds the `refusal` that it was sent for a file, if that is why it stopped."""

    do: Literal["end-batch"]
    batch: str
    done: int
    refusal: NotRequired[str]


ReviewCommand = PlainReviewCommand | SetSpeed | SumUp | BeginBatch | BatchFile | EndBatch
