"""The position that was brought in or typed, from format 1."""

from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.positions import SavedPosition

STEPS = [
    Step("study/position", SavedPosition),
]
