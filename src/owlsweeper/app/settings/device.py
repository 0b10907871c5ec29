"""What the exported site's page reports of its browser, as an intent's `device`."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from owlsweeper.app.intent import Intent


@dataclass(frozen=True)
class Device:
    """The defaults are those of the server's page, which reports nothing."""

    persisted: bool = True
    """The browser has promised not to delete the site's storage by itself."""
    standalone: bool = False
    """The game was opened from the home screen, as an app."""
    ios: bool = False
    """An iPhone or iPad, where that app has storage of its own."""

    @property
    def may_lose_saves(self) -> bool:
        """False once the game is installed, since the player can do no more to keep the saves."""
        return not self.persisted and not self.standalone


class _Report(TypedDict):
    device: NotRequired[Device]


def device_of(intent: Intent) -> Device:
    return intent.read(_Report).get("device", Device())
