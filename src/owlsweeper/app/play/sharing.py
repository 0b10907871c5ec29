"""Share a board."""

from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.play.active_game import active_game_here
from owlsweeper.app.play.result import link_to, result_line
from owlsweeper.app.protocol.screens import Block, Dialog
from owlsweeper.formats.code import write_code

_HOW = "This code holds the very same board and start. A friend pastes it into Open a board."


def dialog(context: Context) -> Dialog:
    active = active_game_here(context)
    if active is None or active.saved.play.mines is None:
        raise BadIntentError("there is no board to share until its mines are laid")
    code = write_code(active.game.board)
    blocks: list[Block] = [
        {"type": "text", "text": _HOW},
        {"type": "copy", "label": "Code", "text": code},
        {"type": "copy", "label": "Link", "text": link_to(active), "link": True},
    ]
    if active.game.status == "won":
        label = "Your result, with no spoilers"
        blocks.insert(0, {"type": "copy", "label": label, "text": result_line(active)})
    return {"name": "share", "title": "Share this board", "blocks": blocks}
