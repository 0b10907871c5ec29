"""The player's record and the games, from format 1."""

from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.player import Player

STEPS = [
    Step("player", Player),
    Step("(board|dropped|archive/day|archive/game)/.+", SavedGame),
]
