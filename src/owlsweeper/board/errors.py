"""Every refusal, by cause. Each message is a plain sentence fit to show a player."""

from owlsweeper.board.plurals import typed_count


class OwlsweeperError(ValueError):
    """The input was refused; the message names the cause."""


class BadBoardError(OwlsweeperError):
    """A size, cell or number of mines that no board can have."""


class ImpossiblePositionError(OwlsweeperError):
    """No layout of mines fits the numbers and the total."""


class TooTangledError(OwlsweeperError):
    """The position cannot be counted exactly within the limit of work."""

    def __init__(self, message: str = "this position is too tangled to count exactly") -> None:
        super().__init__(message)


class CannotDealError(OwlsweeperError):
    """No board of the kind asked for could be dealt."""


class UnreadableError(OwlsweeperError):
    """A file, paste or code is not in a known format, or is ambiguous."""


class ContradictionError(ImpossiblePositionError):
    """The numbers round a cell cannot all be met."""

    def __init__(self, near: tuple[int, int]) -> None:
        super().__init__(near)
        self.near = near

    def __str__(self) -> str:
        x, y = self.near
        return f"the numbers contradict each other near column {x + 1}, row {y + 1}"


class WrongTotalError(ImpossiblePositionError):
    """The numbers can be met, but not with the total of mines that was given."""

    @classmethod
    def among(cls, allowed: list[int], total: int) -> "WrongTotalError":
        """`allowed` holds the totals that would fit, in order."""
        fewest, most = allowed[0], allowed[-1]
        if fewest == most:
            return cls(f"the numbers allow {typed_count(most, 'mine')}, not {total}")
        if fewest < total < most:
            below = max(count for count in allowed if count < total)
            above = min(count for count in allowed if count > total)
            return cls(f"the numbers allow {below} or {above} mines, not {total}")
        joint = "or" if len(allowed) == 2 else "to"
        return cls(f"the numbers allow {fewest} {joint} {most} mines, not {total}")
