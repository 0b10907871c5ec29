"""Reading what the page sent. Nothing in it is taken on trust."""

from datetime import date
from typing import Any, TypeVar, cast

from owlsweeper.app.protocol.commands.common import OnCell
from owlsweeper.app.protocol.screens import Action
from owlsweeper.app.typed_json import checks_of
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.grid import Cell, Shape

LARGEST_INTENT = 64 * 1024
LARGEST_UPLOAD = 64 * 1024 * 1024
_LONGEST_ELAPSED = 30 * 24 * 3_600_000
_LONGEST_ID = 100

Value = TypeVar("Value")

_KINDS: dict[type, str] = {str: "text", int: "a whole number", dict: "an object", list: "a list"}


class BadIntentError(OwlsweeperError):
    """The intent is malformed, or asks for what cannot be done at its place."""


class QuestionError(BadIntentError):
    """The intent can be played once the player has chosen one of the replies."""

    def __init__(self, question: str, replies: list[Action]) -> None:
        super().__init__(question)
        self.replies = replies


class Intent:
    def __init__(self, sent: object) -> None:
        if not isinstance(sent, dict):
            raise BadIntentError("an intent is a JSON object")
        self._sent = sent
        self.at = self.get("at", str)
        self.do = self.get("do", str)
        self.today = read_date(self.get("today", str))
        self.id = self.get("id", str, "")
        self.revision = self.get("revision", str, "")
        self.elapsed = self.get("elapsed", int, 0)
        if not 0 <= self.elapsed <= _LONGEST_ELAPSED:
            raise BadIntentError("an intent's 'elapsed' is from 0 to 30 days, in milliseconds")
        if len(self.id) > _LONGEST_ID:
            raise BadIntentError(f"an intent's 'id' stops at {_LONGEST_ID} characters")

    def get(self, name: str, kind: type[Value], otherwise: Value | None = None) -> Value:
        value = self._sent.get(name)
        if value is None:
            value = otherwise
        if type(value) is not kind:
            raise BadIntentError(f"this intent needs '{name}', as {_KINDS[kind]}")
        return value

    def read(self, command: type[Value]) -> Value:
        """The command's details, checked against its TypedDict. The route has matched `do`."""
        kind, details = cast(Any, command), {}
        for name, check in checks_of(kind).items():
            if name in self._sent or name in kind.__required_keys__:
                try:
                    details[name] = self.do if name == "do" else check(self._sent.get(name))
                except ValueError:
                    raise BadIntentError(f"this intent needs a proper '{name}'") from None
        return cast(Value, details)

    @property
    def cell(self) -> Cell:
        return self.read(OnCell)["cell"]

    def field(self, name: str) -> str:
        """What was typed in a form."""
        typed = self.get("fields", dict, {}).get(name, "")
        if not isinstance(typed, str):
            raise BadIntentError(f"the field '{name}' must be text")
        return typed.strip()

    def shape_field(self) -> Shape:
        typed = self.field("shape")
        if typed not in ("hex", "square"):
            raise BadIntentError("the cells are hexagons or squares")
        return "hex" if typed == "hex" else "square"

    def number_field(self, name: str) -> int:
        typed = self.field(name)
        if not is_number(typed):
            raise BadIntentError(f"{name} must be a whole number")
        return int(typed)


def is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def read_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    # Far enough inside the calendar's ends to step a month either way.
    if day is None or day.isoformat() != text or not 1900 <= day.year <= 9000:
        raise BadIntentError(f"{text[:20]!r} is not a date of the form YYYY-MM-DD")
    return day
