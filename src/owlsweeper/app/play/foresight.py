"""What a tap will show, worked out while the finger is still down (speculative execution).

The page can then paint the result at the release, while the tap itself is played and stored.
Nothing is kept of this go. A move that begins or ends a game is never foreseen, so no mine and no
win is shown before it is stored.
"""

from owlsweeper.app.context import Context
from owlsweeper.app.play import moves
from owlsweeper.app.play.active_game import active_game_here
from owlsweeper.app.play.screen import play_screen
from owlsweeper.app.protocol.screens import BoardScreen


def screen_after_tap(context: Context) -> BoardScreen | None:
    active = active_game_here(context) if context.intent.do == "tap" else None
    if not active or active.game.status != "playing":
        return None
    # The odds may take seconds to count, and the press may turn out to be a drag.
    if active.saved.odds_shown or active.saved.revision != context.intent.revision:
        return None
    moves.tap(active)
    return play_screen(active) if active.game.status == "playing" else None
