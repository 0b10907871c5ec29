"""Which patterns a drill asks.

Every drill on a grid has as many positions from each rung, so that its times can be compared. The
weighting works within a rung: by weighted random sampling, it favours the patterns that the
player is still learning, and those that took longer than the rung's others in drills.
"""

from collections.abc import Mapping

from owlsweeper.app.saves.learning import Learning, State
from owlsweeper.board.grid import Shape
from owlsweeper.board.rng import Rng
from owlsweeper.owl.patterns import PATTERNS

PLACES_BY_RUNG: dict[Shape, dict[int, int]] = {
    "square": {1: 2, 2: 5, 3: 2, 4: 1},
    "hex": {1: 2, 2: 6, 3: 1, 4: 1},  # the third rung has one pattern there
}
"""How many of a drill's ten positions come from each rung."""
_MOST_OF_A_PATTERN = 2
_MOST_SLOWNESS = 2.5
"""Caps a pattern's time against the usual, so that one long pause cannot rule the mix."""
_WEIGHTS: dict[State, int] = {"mastered": 15, "new": 50, "learning": 75}


def choose(shape: Shape, learning: Learning, times: Mapping[str, list[int]], rng: Rng) -> list[str]:
    chosen: list[str] = []
    for rung, places in PLACES_BY_RUNG[shape].items():
        names = [one.id for one in PATTERNS.values() if one.rung == rung and shape in one.grids]
        weights = _weights(names, learning, times)
        for _ in range(places):
            tickets = [
                name
                for name in names
                if chosen.count(name) < _MOST_OF_A_PATTERN
                for _ in range(weights[name] >> chosen.count(name))  # halved once it is in
            ]
            chosen.insert(rng.below(len(chosen) + 1), rng.pick(tickets))
    return chosen


def _weights(
    names: list[str], learning: Learning, times: Mapping[str, list[int]]
) -> dict[str, int]:
    """A pattern's state gives its weight. Stumbles raise that up to fourfold, slowness sixfold."""
    means = {name: sum(times[name]) / len(times[name]) for name in names if name in times}
    usual = sum(means.values()) / len(means) if any(means.values()) else 1
    weights = {}
    for name in names:
        slowness = min(max(means.get(name, usual) / usual, 1 / _MOST_SLOWNESS), _MOST_SLOWNESS)
        need = _WEIGHTS[learning.state_of(name)] * (1 + learning.stumbles_on(name))
        weights[name] = round(need * slowness**2)
    return weights
