"""Finds the game: `review/GAME` sums it up, and `review/GAME/MOVE` steps through."""

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.intent import is_number
from owlsweeper.app.play.active_game import game_of, load
from owlsweeper.app.protocol import Screen
from owlsweeper.app.review import steps, summary
from owlsweeper.app.saves.records import game_key


def show(context: Context) -> Screen:
    address = context.address
    numbered = 1 <= len(address) <= 2 and all(map(is_number, address))
    saved = load(context, game_key(int(address[0]))) if numbered else None
    if saved is None or saved.ended is None:
        raise NoSuchPlaceError("there is no such game to review")
    game = game_of(context, saved)
    if len(address) == 1:
        return summary.page(context, saved, game)
    return steps.screen(context, saved, game, min(max(int(address[1]), 1), len(game.moves) + 1))


def _stop(context: Context) -> None:
    context.place += "/1"


COMMANDS = {"stop": _stop}
