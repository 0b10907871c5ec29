"""Marking the reader's answer to a picture."""

from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.jobs import finish
from owlsweeper.screenshot.decoder import decode
from owlsweeper.screenshot.reader import reading
from owlsweeper.screenshot.screenshot import Screenshot
from tests.skins.truth import Truth

RIGHT = ("right", "right with doubt")
VERDICTS = (*RIGHT, "wrong with doubt", "refused", "confidently wrong")


def verdict_on(file: bytes, truth: Truth | None) -> str:
    """One of `VERDICTS`. A picture with no board has no truth, so any reading of it is wrong."""
    try:
        return verdict_of(finish(reading(decode(file))), truth)
    except UnreadableError:
        return "refused"


def verdict_of(read: Screenshot, truth: Truth | None) -> str:
    doubted = bool(read.doubtful or read.doubts)
    if (
        truth
        and (read.draft.grid.shape, read.draft.rows) == (truth.shape, truth.position)
        # To miss a cut edge would have the owl prove what is not so.
        and set(truth.cut) <= set(read.cut)
    ):
        return "right with doubt" if doubted else "right"
    return "wrong with doubt" if doubted else "confidently wrong"
