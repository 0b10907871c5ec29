"""The game under review: one of the player's own, or a replay that was brought in."""

from dataclasses import dataclass, replace
from functools import lru_cache

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.intent import is_number
from owlsweeper.app.play import entries
from owlsweeper.app.play.active_game import game_of, load
from owlsweeper.app.protocol.screens import Action
from owlsweeper.app.review import origin, replays
from owlsweeper.app.saves.games import Origin, SavedGame, game_key
from owlsweeper.app.views import link, strong
from owlsweeper.formats.code import write_code
from owlsweeper.game import review
from owlsweeper.game.game import Game
from owlsweeper.game.replay import Replay


@dataclass(frozen=True)
class Reviewed:
    place: str
    """That of its summary."""
    game: Game
    saved: SavedGame
    """For a replay, a stand-in that is never stored: it has the terms, clock and clicks."""
    replay: Replay | None
    every_mine: bool
    """Whether the hidden mines and the wrong flags may be shown."""
    back: Action

    @property
    def name(self) -> str:
        """Changes whenever anything that is worked out from the game would."""
        return f"{self.saved.name} {len(self.game.moves)} {self.every_mine}"

    @property
    def mines_move(self) -> bool:
        return self.replay is not None and self.replay.mines_move

    @property
    def as_played(self) -> Replay:
        """`replay` is only for one that was brought in. This is for a game of our own too."""
        return self.replay or Replay.of(self.game, self.saved.play.clock)

    def clock_at(self, stop: int) -> int:
        """As that move, counted from 1, is made; or at the end."""
        moves = self.game.moves
        return moves[stop - 1].at if stop <= len(moves) else self.saved.play.clock

    @property
    def actions(self) -> list[Action]:
        """For its summary."""
        actions = [
            strong(link("Watch the game", f"{self.place}/watch")),
            link("Step through", f"{self.place}/1"),
        ]
        if self.replay:
            code = write_code(replace(self.game.board, start=None))
            actions.append(link("Play this board", f"board/{code}"))
        return actions


def find(context: Context, game: str) -> Reviewed:
    """By its part of an address: a finished game's number, or a replay's prefix and name."""
    if game.startswith(replays.PREFIX):
        replay = replays.load(context, game.removeprefix(replays.PREFIX))
        if replay is None:
            raise NoSuchPlaceError("that replay is not kept here; open its file again")
        saved = SavedGame(game, game, Origin(entries.REPLAY, entries.terms_of(replay.board)))
        saved.play.clock, saved.play.clicks = replay.milliseconds, len(replay.clicks)
        every_mine = origin.shows_every_mine(context, saved, replay.board)
        back = link("Replays", "replays")
        return Reviewed(f"review/{game}", _played(replay), saved, replay, every_mine, back)
    own = load(context, game_key(int(game))) if is_number(game) else None
    if own is None or own.score.ended is None:
        raise NoSuchPlaceError("there is no such game to review")
    played = game_of(context, own)
    every_mine = origin.shows_every_mine(context, own, played.board)
    back = origin.way_back(context, own)
    return Reviewed(f"review/{int(game)}", played, own, None, every_mine, back)


_played = lru_cache(maxsize=2)(Replay.game)


def findings_of(context: Context, reviewed: Reviewed) -> review.Findings | None:
    """None while the owl is still going over it."""
    game = reviewed.game
    return context.slowly(
        (reviewed.name, "findings"),
        # A copy, since a game that is taken back is played on in place.
        lambda: review.going_over(game.afresh(game.moves), peek=reviewed.every_mine),
        "Going over it.",
        {"do": "show"},
    )
