"""What `hint` and `odds` share: an answer for each file's position."""

import json
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from owlsweeper.board.position import Position
from owlsweeper.cli.boards import spaced_out
from owlsweeper.cli.output import Output, harmless
from owlsweeper.cli.sources import about, contents, label
from owlsweeper.formats.reading import read_position

Answer = TypeVar("Answer")


def answer_each(
    options: Namespace,
    ask: Callable[[Position], Answer],
    for_programs: Callable[[Position, Answer], object],
    for_people: Callable[[Position, Answer], str],
) -> None:
    for done, name in enumerate(options.files):
        with about(name):
            data = contents(name)  # before the bar, which would trample on a paste being typed
            with Output("Thinking") as output:
                output.progress(done / len(options.files))
                position = read_position(data, mines=options.mines)
                answer = ask(position)
                if options.json:
                    output.write(json.dumps(for_programs(position, answer)))
                else:
                    title = f"{harmless(label(name))}\n" if len(options.files) > 1 else ""
                    output.write(spaced_out(title + for_people(position, answer), first=not done))
