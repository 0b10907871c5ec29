"""The player's record and the games, from format 1."""

from contextlib import suppress

from owlsweeper.app.saves.decoding import Fields, from_fields
from owlsweeper.app.saves.format1.game_notes import note_from
from owlsweeper.app.saves.format1.learn import learning_from
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.player import Player

_OPTIONS = {
    "squares": {"questions": "questions_on_squares"},
    "hexagons": {
        "questions": "questions_on_hexagons",
        "right_to_left": "right_to_left",
        "no_guessing": "no_guessing",
    },
    "classic": {
        "questions": "questions_on_classic",
        "right_to_left": "classic_right_to_left",
        "no_guessing": "classic_no_guessing",
    },
}
"""For each game's options, the setting that each of them was."""


def _player(key: str, fields: Fields) -> Fields:
    if isinstance(settings := fields.get("settings"), dict):
        for game, options in _OPTIONS.items():
            settings[game] = {new: settings[old] for new, old in options.items() if old in settings}
    return fields | {"learning": learning_from(fields)}


def _game(key: str, fields: Fields) -> Fields:
    """The fields kept their names, so each part is offered all of them, and takes its own."""
    old_note = fields.pop("said", None)
    game = {name: dict(fields) for name in ("origin", "play", "score", "display")} | fields
    if old_note:
        # A note that cannot be made out costs only itself.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            game["display"]["note"] = note_from(old_note, from_fields(SavedGame, game).replayed())
    return game


STEPS = [
    Step("player", Player, _player),
    Step("(board|dropped|archive/day|archive/game)/.+", SavedGame, _game),
]
