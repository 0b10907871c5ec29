from hashlib import sha256

import pytest

import owlsweeper as ow
from owlsweeper.dealing.by_pattern.practice import CAN_BE_DISGUISED, practice
from owlsweeper.owl.patterns import PATTERNS
from tests import oracle


def flags_to_subtract(position):
    numbers = ow.hint(position).numbers
    return any(oracle.neighbours(position.grid, number) & position.flags for number in numbers)


@pytest.mark.parametrize("pattern", ["1-1", "1-2", *CAN_BE_DISGUISED[:-1]])
def test_a_named_shape_is_set_plain(pattern):
    assert not any(flags_to_subtract(ow.puzzle(pattern, seed=seed)) for seed in range(5))


@pytest.mark.parametrize("pattern", ["1-2-1", "1-2-2-1"])
def test_it_is_disguised_when_asked_for(pattern):
    for seed in range(3):
        position = practice(pattern, "square", seed, disguised=True)
        assert ow.hint(position).pattern == pattern
        assert flags_to_subtract(position)


def test_a_seed_keeps_its_puzzle():
    puzzles = [str(ow.puzzle(one.id, shape, 1)) for one in PATTERNS.values() for shape in one.grids]
    assert sha256("".join(puzzles).encode()).hexdigest()[:16] == "f05d24e860ecdbc9"


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        (("1-9-1",), ow.CannotDealError, "no pattern '1-9-1'"),
        (("1-2-1", "hex"), ow.CannotDealError, "does not turn up on hexagons"),
        (("1-1", "round"), ow.BadBoardError, "'square' or 'hex'"),
        (("1-1", ow.square(7, 7)), TypeError, "shape must be str"),
        (("1-1", "square", "7"), TypeError, "seed must be int"),
    ],
)
def test_a_wrong_argument_is_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        ow.puzzle(*arguments)
