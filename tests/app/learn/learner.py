"""What the oracle knows of the position in front of a player."""

from types import SimpleNamespace

from tests import oracle


def grid_of(seat):
    return SimpleNamespace(**{n: seat.screen["board"][n] for n in ("shape", "width", "height")})


def numbers_of(seat):
    return {cell: int(sign) for cell, sign in seat.cells.items() if sign.isdigit()}


def flags_of(seat):
    return frozenset(cell for cell, sign in seat.cells.items() if sign == "F")


def chances_of(seat):
    """Of each covered cell with no flag."""
    flags = flags_of(seat)
    total = seat.screen["counter"]["number"] + len(flags)
    chances = oracle.odds(grid_of(seat), numbers_of(seat), total)
    assert all(chances[flag] == 1 for flag in flags), "the flags are said to be right"
    return {cell: chances[cell] for cell, sign in seat.cells.items() if sign == "H"}


def certain_moves(seat):
    """As (gesture, cell)."""
    return [("flag" if p else "tap", cell) for cell, p in chances_of(seat).items() if p in (0, 1)]


def wrong_move(seat):
    cell, chance = next(iter(chances_of(seat).items()))
    return "tap" if chance else "flag", cell


def marked_moves(seat):
    taps = [("tap", cell) for cell in seat.marked("safe")]
    return taps + [("flag", cell) for cell in seat.marked("mine")]
