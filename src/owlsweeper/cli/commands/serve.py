"""`owlsweeper` with no command: the game, served to this computer."""

from argparse import ArgumentParser, Namespace

from owlsweeper.cli.options import integer


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=integer(0, 65535), metavar="N", help="the port to try first")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--data-dir", metavar="DIR", help="the folder for saved games")


def run(options: Namespace) -> None:
    # Only now, since every command loads this module for its arguments.
    from pathlib import Path

    from owlsweeper.web.server.serve import serve

    serve(
        options.port, Path(options.data_dir) if options.data_dir else None, not options.no_browser
    )
