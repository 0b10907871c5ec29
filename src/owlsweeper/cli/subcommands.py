"""Each subcommand behind a function that imports it, so that a run loads only its own."""

from argparse import Namespace


def serve(options: Namespace) -> None:
    from owlsweeper.cli.hosting import serve

    serve(options)


def deal(options: Namespace) -> None:
    from owlsweeper.cli.deal import deal

    deal(options)


def hint(options: Namespace) -> None:
    from owlsweeper.cli.hint import hint

    hint(options)


def odds(options: Namespace) -> None:
    from owlsweeper.cli.odds import odds

    odds(options)


def inspect(options: Namespace) -> None:
    from owlsweeper.cli.inspect import inspect

    inspect(options)


def review(options: Namespace) -> None:
    from owlsweeper.cli.review import review

    review(options)


def patterns(options: Namespace) -> None:
    from owlsweeper.cli.patterns import patterns

    patterns(options)


def export(options: Namespace) -> None:
    from owlsweeper.cli.hosting import export

    export(options)
