"""Every refusal, by cause. Each message is a plain sentence fit to show a player."""


class OwlsweeperError(ValueError):
    """The input was refused; the message names the cause."""


class BadBoardError(OwlsweeperError):
    """A size, cell or number of mines that no board can have."""


class ImpossiblePositionError(OwlsweeperError):
    """No layout of mines fits the numbers and the total."""


class TooTangledError(OwlsweeperError):
    """The position cannot be counted exactly within the limit of work."""


class CannotDealError(OwlsweeperError):
    """No board of the kind asked for could be dealt."""


class UnreadableError(OwlsweeperError):
    """A file, paste or code is not in a known format, or is ambiguous."""


def counted(count: int, noun: str) -> str:
    """As in "1 mine", "1200 mines": in plain figures, as they would be typed."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
