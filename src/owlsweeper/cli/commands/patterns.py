"""`owlsweeper patterns`."""

import json
from argparse import ArgumentParser, Namespace

from owlsweeper.cli.options import add_json
from owlsweeper.cli.output import write_out
from owlsweeper.owl.patterns import PATTERNS


def add_arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(options: Namespace) -> None:
    known = PATTERNS.values()
    if options.json:
        for one in known:
            facts = {"pattern": one.id, "name": one.name, "rung": one.rung, "grids": one.grids}
            write_out(json.dumps(facts) + "\n")
        return
    rows = [("Pattern", "Rung", "Grids", "Name")]
    rows += [(one.id, str(one.rung), ", ".join(one.grids), one.name) for one in known]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        write_out("  ".join(map(str.ljust, row, widths)).rstrip() + "\n")
