"""What a feature adds to the game. Its `routes.py` says so in one `FEATURE`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from owlsweeper.app.context import Context
from owlsweeper.app.protocol.screens import Dialog, Screen

Handler = Callable[[Context], None]


@dataclass(frozen=True)
class Place:
    show: Callable[[Context], Screen | str]
    """Draws the place, or names another to draw instead."""
    commands: Mapping[str, Handler] = field(default_factory=dict)
    keep_time: Handler | None = None
    """Adds an intent's `elapsed` to the clock there, whatever its command."""


@dataclass(frozen=True)
class Feature:
    places: Mapping[str, Place] = field(default_factory=dict)
    """By the first part of their address."""
    dialogs: Mapping[str, Callable[[Context], Dialog]] = field(default_factory=dict)
    commands: Mapping[str, Handler] = field(default_factory=dict)
    """The commands that work at any place. A dialog opens anywhere, so its commands go here."""
