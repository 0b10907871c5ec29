"""How one kind of record is migrated."""

from collections.abc import Callable
from typing import NamedTuple

from owlsweeper.app.saves.decoding import Fields


def unchanged(key: str, fields: Fields) -> Fields:
    """Enough for a record that has only lost fields, or gained some with defaults."""
    return fields


class Step(NamedTuple):
    keys: str
    """A regular expression that matches the whole of the records' keys."""
    kind: type
    """The dataclass that reads the result."""
    convert: Callable[[str, Fields], Fields] = unchanged
    """From a record's key and its fields in format 1 to its fields now. It may change them in
    place, and may raise on a damaged record. A field that the second release added may be missing.
    """
