"""A picture file, decoded and read in one go: for the command and the library."""

from dataclasses import replace

from owlsweeper.board.jobs import finish
from owlsweeper.screenshot import reader
from owlsweeper.screenshot.decoder import decode
from owlsweeper.screenshot.screenshot import Screenshot


def read_picture(data: bytes, mines: int | None = None) -> Screenshot:
    """`mines` becomes the total of its draft, since a picture gives none."""
    screenshot = finish(reader.reading(decode(data)))
    return replace(screenshot, draft=replace(screenshot.draft, mines=mines))
