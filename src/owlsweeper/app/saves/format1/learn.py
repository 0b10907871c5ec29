"""Practice and the Drill, from format 1."""

from owlsweeper.app.saves.drills import DrillHistory, SavedDrill
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.positions import SavedPosition

STEPS = [
    Step("study/practice", SavedPosition),
    Step("drill/latest", SavedDrill),
    Step("drill/history/.+", DrillHistory),
]
