"""Counting ahead changes when the work is done, and nothing else."""

from dataclasses import replace

import pytest

import owlsweeper as ow
from owlsweeper.formats.draft import Draft
from owlsweeper.owl.answer import answer, preparing
from owlsweeper.owl.hindsight import hindsight
from owlsweeper.solver import analysis, budget
from owlsweeper.solver.counting import ahead, layouts, odds
from tests.games import SHAPES, scattered


def results(excerpt, mine):
    try:
        chances = ow.odds(excerpt.position) if excerpt.is_whole else None
    except ow.TooTangledError:
        chances = "too tangled"
    return answer(excerpt), hindsight(excerpt, mine), chances


@pytest.mark.parametrize("units", [budget.COUNTING, 700, 300])
def test_the_results_are_the_same_and_nothing_is_counted_again(monkeypatch, units):
    for module in (analysis, ahead, odds):
        monkeypatch.setattr(module, "COUNTING", units)
    monkeypatch.setattr(budget, "_SLICE", 20)
    full_counts, build = [], layouts.ComponentLayouts.__init__

    def spy(self, position, budget, **how):
        full_counts.append(not how)  # a check that the position is possible passes `by_cell`
        build(self, position, budget, **how)

    monkeypatch.setattr(layouts.ComponentLayouts, "__init__", spy)
    pauses = 0
    for seed in range(12):
        monkeypatch.setattr(ahead, "_latest", {})
        board, position = scattered(seed, SHAPES[seed % 2], 9, 9, 28, 14)
        draft = Draft.of(position)
        excerpt = (draft if seed % 3 else replace(draft, mines=None)).excerpt()
        plain = results(excerpt, min(board.mines))
        assert any(full_counts)
        progress = list(preparing(excerpt))
        assert progress == sorted(progress) and all(0 < share <= 1 for share in progress)
        pauses += len(progress)
        full_counts.clear()
        assert results(excerpt, min(board.mines)) == plain
        assert not any(full_counts)
    assert pauses
