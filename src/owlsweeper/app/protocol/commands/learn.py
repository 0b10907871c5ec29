"""The commands of Learn to play, practice and the Drill."""

from typing import Literal, NotRequired, TypedDict

from owlsweeper.board.grid import Shape


class StartDrill(TypedDict):
    do: Literal["start"]
    shape: Shape
    seed: NotRequired[int]


class DealExercise(TypedDict):
    """Carries on the search for a practice position."""

    do: Literal["show", "new"]
    seed: NotRequired[int]


class NextInTutorial(TypedDict):
    do: Literal["next"]


LearnCommand = StartDrill | DealExercise | NextInTutorial
