"""The choices in the Settings dialog."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.protocol.answer import Preferences
from owlsweeper.app.protocol.blocks import Block
from owlsweeper.app.protocol.commands.settings import ChangeSetting
from owlsweeper.app.protocol.screens import Dialog
from owlsweeper.app.saves.player import Settings
from owlsweeper.app.settings.backup import backup_blocks
from owlsweeper.app.views import button, dialog_button, radio


class _Choice(NamedTuple):
    label: str
    change: Callable[[Settings, Any], Settings]
    """Gives the settings with a value chosen. Choosing the current value changes nothing."""
    values: Mapping[Any, str] = {True: "On", False: "Off"}
    """Each value, with its label."""


_CHOICES = {
    "long_press": _Choice(
        "A long press flags",
        lambda old, value: replace(old, long_press=value),
        {"short": "Short", "normal": "Normal", "off": "Off"},
    ),
    "tap_opens_round": _Choice(
        "A tap on a number opens round it", lambda old, on: replace(old, tap_opens_round=on)
    ),
    "tap_flags_round": _Choice(
        "A tap on a number also flags round it", lambda old, on: replace(old, tap_flags_round=on)
    ),
    "after_a_mine": _Choice(
        "After a mine",
        lambda old, value: replace(old, after_a_mine=value),
        {"every": "Show every mine", "one": "Only that one"},
    ),
    "questions": _Choice(
        "Question marks",
        Settings.with_questions,
        {"on": "On", "timed": "Timed games", "off": "Off"},
    ),
    "cell_size": _Choice(
        "Cell size, in pixels",
        lambda old, value: replace(old, cell_size=value),
        {"fit": "Fit", **{size: size for size in ("16", "20", "24", "32", "40")}},
    ),
    "sound": _Choice("Sound", lambda old, on: replace(old, sound=on)),
    "vibration": _Choice("Vibration", lambda old, on: replace(old, vibration=on)),
    "theme": _Choice(
        "Theme",
        lambda old, value: replace(old, theme=value),
        {"device": "Device", "light": "Light", "dark": "Dark"},
    ),
}
_LONG_PRESS_MILLISECONDS = {"short": 180, "normal": 350, "off": None}


def preferences(settings: Settings) -> Preferences:
    """The settings that the page acts on by itself."""
    return {
        "theme": settings.theme,
        "long_press": _LONG_PRESS_MILLISECONDS[settings.long_press],
        "cell_size": None if settings.cell_size == "fit" else int(settings.cell_size),
        "sound": settings.sound,
        "vibration": settings.vibration,
    }


def dialog(context: Context) -> Dialog:
    settings = context.player.settings
    blocks: list[Block] = []
    for name, choice in _CHOICES.items():
        actions = [
            radio(
                button(label, {"do": "choose", "name": name, "value": str(value)}),
                choice.change(settings, value) == settings,
            )
            for value, label in choice.values.items()
        ]
        if not any(action["on"] for action in actions):  # format 1 set question marks game by game
            actions.append(radio(dialog_button("As before", "settings"), True))
        blocks.append({"type": "choice", "label": choice.label, "actions": actions})
    return {"name": "settings", "title": "Settings", "blocks": blocks + backup_blocks(context)}


def choose(context: Context) -> None:
    """Change a setting from the dialog, which stays open."""
    command = context.intent.read(ChangeSetting)
    name, sent = command["name"], command["value"]
    choice = _CHOICES.get(name)
    values = {str(value): value for value in choice.values} if choice else {}
    if not choice or sent not in values:
        raise BadIntentError(f"there is no setting {name[:40]!r} with the value {sent[:40]!r}")
    context.player.settings = choice.change(context.player.settings, values[sent])
    context.answer["dialog"] = dialog(context)
