"""What `hint` and `odds` share: an answer for each file's position."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from owlsweeper.cli.sources import Remark, each_source
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.image_header import is_picture
from owlsweeper.formats.read import read_draft

if TYPE_CHECKING:
    from owlsweeper.screenshot.reading import Reading


def answer_each(
    options: Namespace,
    for_programs: Callable[[Draft], object],
    for_people: Callable[[Draft], str],
    for_picture: Callable[["Reading"], str],
) -> None:
    def results(data: bytes | str, title: str) -> Iterable[str | Remark]:
        title = "" if options.json else title
        if isinstance(data, bytes) and is_picture(data):
            from owlsweeper.cli.screenshots import results_of  # Pillow is slow to load

            return results_of(data, options, lambda reading: title + for_picture(reading))
        draft = read_draft(data, mines=options.mines, signs=dict(options.sign))
        return [json.dumps(for_programs(draft)) if options.json else title + for_people(draft)]

    each_source(options.files, "Thinking", results)
