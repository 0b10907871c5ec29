"""`owlsweeper export`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from owlsweeper.cli.output import say
from owlsweeper.web.site import export


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder to write the site to")
    parser.add_argument("--pyodide", metavar="DIR", help="use this copy of Pyodide, not a download")


def run(options: Namespace) -> None:
    export.export(Path(options.folder), Path(options.pyodide) if options.pyodide else None, say)
