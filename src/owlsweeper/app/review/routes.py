"""`review/GAME` sums a game up, `review/GAME/MOVE` stops before a move, and `review/GAME/watch`
is the first stop, from which the page plays on.

GAME is a finished game's number, or `replay-` and a replay's name.
"""

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.intent import BadIntentError, is_number
from owlsweeper.app.playback_protocol import PlaybackPart
from owlsweeper.app.protocol import Screen
from owlsweeper.app.review import replays, steps, summary
from owlsweeper.app.review.reel import making_reel
from owlsweeper.app.review.reviewed import Reviewed, find, findings_of


def show(context: Context) -> Screen:
    reviewed, stop = _reviewed(context), "/".join(context.address[1:])
    if len(context.address) == 1:
        return summary.page(context, reviewed)
    if stop == "watch":
        return steps.screen(reviewed, 1)
    if not is_number(stop):
        raise NoSuchPlaceError("there is no such move to review")
    return steps.screen(reviewed, min(max(int(stop), 1), len(reviewed.game.moves) + 1))


def _reviewed(context: Context) -> Reviewed:
    if not context.place.startswith("review/"):
        raise NoSuchPlaceError("there is no such game to review")
    return find(context, context.address[0])


def playback_part(context: Context) -> PlaybackPart:
    """The reel or its marks; or nothing yet, after a slice of the work."""
    reviewed = _reviewed(context)
    if context.intent.do == "reel":
        reel = context.slowly((reviewed.name, "reel"), lambda: making_reel(reviewed), "", {})
        return {"reel": reel} if reel else {}
    found = findings_of(context, reviewed)
    return {"marks": steps.marks(reviewed, found)} if found else {}


def _stop(context: Context) -> None:
    """Stop, pressed during a slow summing-up, leads to the first move, which needs none."""
    context.place += "/1"


def _remove(context: Context) -> None:
    if not _reviewed(context).replay:
        raise BadIntentError("only a replay that was brought in can be removed")
    replays.remove(context, context.address[0].removeprefix(replays.PREFIX))
    context.place = "replays"
    context.answer["message"] = "The replay is removed. Its file will open it again."


COMMANDS = {"stop": _stop, "remove-replay": _remove}
