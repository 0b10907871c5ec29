from dataclasses import replace

from owlsweeper.owl.summary import Summary, summing_up
from owlsweeper.solver.solution import Solution, solve
from tests.pictures import pictured


def board_of(picture, start, **options):
    return replace(pictured(picture, **options)[0], start=start)


def summed_up(board):
    return summing_up(Summary.of(solve(board)), board)


def test_the_summing_up_counts_the_patterns():
    board = board_of(".*.*. ..... .....", (2, 2))
    assert summed_up(board) == "This board needed the pattern “1-2-1” once."

    def sentence(patterns):
        return summing_up(Summary.of(Solution(patterns, 2, True, None)), board)

    easy = {"all-found": 48, "no-room": 33}
    assert sentence(easy) == (
        "This board needed the patterns “Nowhere else to hide” 33 times and "
        "“Finished number” 48 times."
    )
    assert sentence(easy | {"1-1": 9, "1-2": 4, "1-2-1": 2, "hole": 1}) == (
        "This board needed the patterns “Hole” once, “1-2-1” twice, “1-2” four times "
        "and simpler ones 90 times."
    )
    assert summed_up(board_of("*.. ... ...", (2, 2))) == "The first move did it all."


def test_the_summing_up_says_where_logic_ran_out():
    assert summed_up(board_of("*... ....", (3, 0))) == (
        "Straight after the first move logic ran out, with one safe square still covered."
    )
    assert summed_up(board_of("*....* ......", (2, 0))).endswith("two safe squares still covered.")
    crossing = board_of(".*... .....", (4, 0), right_to_left=True)
    crossing = replace(crossing, mine_bits=crossing.grid.bits([(1, 0), (0, 1)]))
    assert summed_up(crossing).endswith("logic ran out, two columns short of the far side.")
