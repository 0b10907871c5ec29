"""Right-to-Left, No guessing and question marks. Hexagons and Classic each have their own.

An option is a setting: its tick shows what the next board will be dealt under. A board keeps the
terms that it was dealt under, and its subtitle shows those.
"""

from dataclasses import replace
from typing import Literal

from owlsweeper.app.play import entries
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.player import Player, Settings, Terms
from owlsweeper.board.errors import CannotDealError
from owlsweeper.dealing.dealer import check_request
from owlsweeper.dealing.levels import CLIMB, LEVELS

Option = Literal["right_to_left", "no_guessing"]

LABELS: dict[Option, str] = {"right_to_left": "Right-to-Left", "no_guessing": "No guessing"}


def _setting(level: str, option: Option) -> str:
    return f"classic_{option}" if level in entries.CLASSIC else option


def is_on(settings: Settings, level: str, option: Option) -> bool:
    return bool(getattr(settings, _setting(level, option)))


def turn(settings: Settings, level: str, option: Option, *, on: bool) -> None:
    setattr(settings, _setting(level, option), on)


def questions_setting(saved: SavedGame) -> str:
    """The name of the setting that gives this board question marks."""
    if saved.level in entries.CLASSIC:
        return "questions_on_classic"
    return "questions_on_hexagons" if entries.is_timed(saved) else "questions_on_squares"


def applied(terms: Terms, level: str, settings: Settings) -> Terms:
    """The same size under the player's options, if the level has options."""
    if level not in entries.WITH_OPTIONS:
        return terms
    return replace(
        terms,
        luck=not is_on(settings, level, "no_guessing"),
        right_to_left=is_on(settings, level, "right_to_left"),
    )


def terms_for(level: str, player: Player) -> Terms:
    """What the next board of a level is dealt under."""
    if level == "custom":
        return applied(player.custom, level, player.settings)
    named = CLIMB[entries.step_to_play(player) - 1] if level == "climb" else LEVELS[level]
    return applied(entries.terms_of_level(named), level, player.settings)


def check_dealable(terms: Terms) -> None:
    check_request(terms.grid, terms.mines, luck=terms.luck, right_to_left=terms.right_to_left)


def obstacle(saved: SavedGame) -> str | None:
    """Why a board cannot be dealt. Options chosen on another level may not suit a Custom size."""
    try:
        if saved.mines is None and saved.level == "custom":
            check_dealable(saved.terms)
    except CannotDealError as refusal:
        return str(refusal)
    return None


def kind_words(terms: Terms) -> str:
    mines = "Mines at random" if terms.luck else LABELS["no_guessing"]
    return f"{LABELS['right_to_left']} · {mines}" if terms.right_to_left else mines
